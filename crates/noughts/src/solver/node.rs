//! A position as the search sees it: the empty cells, and the lines that each side can still fill.

use enum_map::EnumMap;

use super::geometry::Geometry;
use super::side::Side::{self, Attacker, Defender};
use crate::rules::{Bits, Mark, Position};

/// One side's ways to win.
#[derive(Clone, Copy)]
pub(super) struct Prospects<const C: usize, const L: usize> {
    /// The lines that hold none of the other side's marks.
    pub live: Bits<L>,
    /// The live lines with two empty cells, where one more mark makes a threat.
    pub near: Bits<L>,
    /// The cells that win at once.
    pub threats: Bits<C>,
}

impl<const C: usize, const L: usize> Prospects<C, L> {
    const HARMLESS: Self = Self { live: Bits::NONE, near: Bits::NONE, threats: Bits::NONE };

    /// Notes how close a live line is, given its empty cells.
    #[inline]
    fn file(&mut self, line: usize, gaps: Bits<C>) {
        let mut rest = gaps.into_iter().skip(1);
        if rest.next().is_none() {
            self.threats |= gaps;
            self.near.remove(line);
        } else if rest.next().is_none() {
            self.near.insert(line);
        }
    }

    /// Takes lines out of the game.
    #[inline]
    pub fn forget(&mut self, lines: Bits<L>) {
        self.live -= lines;
        self.near -= lines;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<const C: usize, const L: usize> {
    pub empty: Bits<C>,
    /// The attacker's marks.
    pub attackers: Bits<C>,
    pub sides: EnumMap<Side, Prospects<C, L>>,
}

impl<const C: usize, const L: usize> Node<C, L> {
    /// `position` must be unfinished.
    pub fn new(geometry: &Geometry<C, L>, position: &Position, attacker: Mark) -> Self {
        let marks = EnumMap::<Side, _>::from_array(
            [attacker, !attacker].map(|mark| position.marks(mark).narrow::<C>()),
        );
        let empty = Bits::below(geometry.board.size()) - marks[Attacker] - marks[Defender];
        let sides = EnumMap::from_fn(|side: Side| {
            let all = Bits::below(geometry.lines.len());
            let live = marks[!side].into_iter().fold(all, |live, at| live - geometry.through[at]);
            let mut prospects = Prospects { live, ..Prospects::HARMLESS };
            live.into_iter().for_each(|line| prospects.file(line, geometry.lines[line] & empty));
            prospects
        });
        Self { empty, attackers: marks[Attacker], sides }
    }

    /// Plays a cell that does not win.
    #[inline]
    pub fn play(&mut self, geometry: &Geometry<C, L>, mover: Side, cell: usize) {
        debug_assert!(self.empty.contains(cell) && !self.sides[mover].threats.contains(cell));
        let through = geometry.through[cell];
        self.empty.remove(cell);
        if mover == Attacker {
            self.attackers.insert(cell);
        }
        let waiter = &mut self.sides[!mover];
        waiter.forget(through);
        waiter.threats.remove(cell);
        let mover = &mut self.sides[mover];
        for line in mover.live & through {
            mover.file(line, geometry.lines[line] & self.empty);
        }
    }

    /// Takes all of one side's lines out of the game.
    pub fn disarm(&mut self, side: Side) {
        self.sides[side] = Prospects::HARMLESS;
    }

    /// The lines that either side can still fill.
    #[inline]
    pub fn live(&self) -> Bits<L> {
        self.sides[Attacker].live | self.sides[Defender].live
    }

    /// The empty cells on those lines.
    #[inline]
    pub fn live_cells(&self, geometry: &Geometry<C, L>) -> Bits<C> {
        geometry.cells_of(self.live()) & self.empty
    }

    /// The cells where the attacker makes a threat, or prepares one.
    pub fn forcing_cells(&self, geometry: &Geometry<C, L>) -> Bits<C> {
        let gaps =
            self.sides[Attacker].live.into_iter().map(|line| geometry.lines[line] & self.empty);
        gaps.filter(|gaps| gaps.len() <= 3).fold(Bits::NONE, |cells, gaps| cells | gaps)
    }

    /// Forgets the lines that `side` cannot fill in `moves` moves.
    #[inline]
    pub fn forget_beyond(&mut self, geometry: &Geometry<C, L>, side: Side, moves: usize) {
        if moves < geometry.board.k() {
            let far = |&line: &usize| (geometry.lines[line] & self.empty).len() > moves;
            let lines = self.sides[side].live.into_iter().filter(far).collect();
            self.sides[side].forget(lines);
        }
    }

    /// Whether some cell of `others` is as good a move as `cell`, for either side.
    ///
    /// Sound: if every live line through u, of both sides, also holds v, then swapping the two cells
    /// turns any game after u into one after v that is no worse for the mover, and no slower.
    #[inline]
    pub fn is_dominated(&self, geometry: &Geometry<C, L>, cell: usize, others: Bits<C>) -> bool {
        let lines = self.live() & geometry.through[cell];
        #[cfg(test)]
        let lines = super::tests::sabotage::lines_that_matter(lines, self.sides[Attacker].live);
        !lines.into_iter().fold(others, |cells, line| cells & geometry.lines[line]).is_empty()
    }
}
