//! A position as the search sees it: the empty cells, and the lines that each side can still fill.

use super::geometry::Geometry;
use crate::rules::{Bits, Mark, Position};

/// The side whose win is in question. It indexes [`Node::sides`].
pub(super) const ATTACKER: usize = 0;
/// The side that is content with a draw.
pub(super) const DEFENDER: usize = 1;

/// What the attacker is asked to do.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// To fill a line in at most this many moves of its own.
    pub moves: u16,
    pub method: Method,
}

/// How a win is looked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    DepthFirst,
    /// Only for [`Goal::ANY`] moves.
    BestFirst,
    /// Depth first, by moves that each threaten a run. Then a yes is a proof, but a no is not.
    Threats,
}

impl Goal {
    /// More moves than any game has.
    pub const ANY: u16 = 2048;

    #[inline]
    pub fn threats_only(self) -> bool {
        self.method == Method::Threats
    }

    #[inline]
    pub fn moves_of(self, side: usize) -> u16 {
        if side == ATTACKER { self.moves } else { Self::ANY }
    }

    #[inline]
    pub fn after_move_by(self, side: usize) -> Self {
        let spent = side == ATTACKER && self.moves != Self::ANY;
        Self { moves: self.moves - u16::from(spent), ..self }
    }
}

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
    pub sides: [Prospects<C, L>; 2],
}

impl<const C: usize, const L: usize> Node<C, L> {
    /// `position` must be unfinished.
    pub fn new(geometry: &Geometry<C, L>, position: &Position, attacker: Mark) -> Self {
        let marks = [attacker, !attacker].map(|mark| position.marks(mark).narrow::<C>());
        let empty = Bits::below(geometry.board.size()) - marks[0] - marks[1];
        let mut sides = [Prospects::HARMLESS; 2];
        for (side, theirs) in sides.iter_mut().zip([marks[DEFENDER], marks[ATTACKER]]) {
            let all = Bits::below(geometry.lines.len());
            side.live = theirs.into_iter().fold(all, |live, cell| live - geometry.through[cell]);
            side.live.into_iter().for_each(|line| side.file(line, geometry.lines[line] & empty));
        }
        Self { empty, sides }
    }

    /// Plays a cell that does not win.
    #[inline]
    pub fn play(&mut self, geometry: &Geometry<C, L>, mover: usize, cell: usize) {
        let through = geometry.through[cell];
        self.empty.remove(cell);
        let waiter = &mut self.sides[1 - mover];
        waiter.forget(through);
        waiter.threats.remove(cell);
        let mover = &mut self.sides[mover];
        for line in mover.live & through {
            mover.file(line, geometry.lines[line] & self.empty);
        }
    }

    /// The cells where the attacker makes a threat, or prepares one.
    pub fn forcing_cells(&self, geometry: &Geometry<C, L>) -> Bits<C> {
        let gaps =
            self.sides[ATTACKER].live.into_iter().map(|line| geometry.lines[line] & self.empty);
        gaps.filter(|gaps| gaps.len() <= 3).fold(Bits::NONE, |cells, gaps| cells | gaps)
    }

    /// Forgets the lines that `side` cannot fill in `moves` moves.
    #[inline]
    pub fn forget_beyond(&mut self, geometry: &Geometry<C, L>, side: usize, moves: usize) {
        if moves < geometry.board.k() {
            let far = |&line: &usize| (geometry.lines[line] & self.empty).len() > moves;
            let lines = self.sides[side].live.into_iter().filter(far).collect();
            self.sides[side].forget(lines);
        }
    }
}
