//! Tries to settle a position without trying its moves, by the cheapest argument first.

use super::key::{Key, SYMMETRIC_PLIES};
use super::potential::is_held;
use super::status::{Grounds, Status};
use super::{Search, Turn, Unsettled};
use crate::rules::Cell;
use crate::solver::meter::Stopped;
use crate::solver::pairing::Leftover;
use crate::solver::side::Side::{self, Attacker, Defender};

pub enum Step {
    Done(Status),
    /// Only this block need be tried.
    Forced(usize),
    /// The moves must be tried. The position is now [`Search::current`].
    Expand,
}

fn proved(side: Side, grounds: Grounds) -> Step {
    Step::Done(Status(side, grounds))
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    #[inline(never)]
    pub(super) fn settle(&mut self, turn: Turn) -> Result<Step, Stopped> {
        let Turn { ply, mover, goal } = turn;
        if let Some(step) = self.by_threats(turn) {
            return Ok(step);
        }
        self.forget_slow_lines(turn);
        if let Some(vcf) = self.path.vcf(ply, mover, goal.moves_of(mover))? {
            return Ok(proved(mover, Grounds::Vcf(Cell::at(vcf.first))));
        }
        let leftover = self.pair_off(turn);
        if self.is_held(turn, &leftover) {
            return Ok(proved(Defender, Grounds::Moves(None)));
        }
        let key = Key::new(self.geometry, &self.path[ply], mover, ply <= SYMMETRIC_PLIES);
        if let Some(status) = self.look_up(turn, &key) {
            return Ok(Step::Done(status));
        }
        self.unsettled.push(Unsettled { turn, key, leftover });
        Ok(Step::Expand)
    }

    /// Deals with a win in one for either side, and with a goal that leaves no time for more.
    fn by_threats(&self, Turn { ply, mover, goal }: Turn) -> Option<Step> {
        let sides = &self.path[ply].sides;
        let (ours, theirs) = (sides[mover].threats, sides[!mover].threats);
        let by = |side, cell: Option<usize>| proved(side, Grounds::Moves(cell.map(Cell::at)));
        if goal.moves == 0 {
            return Some(by(Defender, None));
        }
        if let Some(win) = ours.first() {
            return Some(by(mover, Some(win)));
        }
        // Sound: with no win in one, every move but a block loses in two plies, and no loss is
        // faster. Against two threats a block does too.
        match theirs.first() {
            Some(block) if theirs.has_many() => Some(by(!mover, Some(block))),
            Some(block) => Some(Step::Forced(block)),
            None => (goal.moves == 1).then(|| by(Defender, None)),
        }
    }

    /// Sound: a side cannot use a line that takes more moves than it has left.
    fn forget_slow_lines(&mut self, Turn { ply, mover, goal }: Turn) {
        let (node, moves) = (&mut self.path[ply], usize::from(goal.moves));
        node.forget_beyond(self.geometry, Attacker, moves);
        node.forget_beyond(self.geometry, Defender, moves - usize::from(mover == Attacker));
    }

    #[inline]
    fn pair_off(&mut self, Turn { ply, goal, .. }: Turn) -> Leftover<L> {
        let node = &mut self.path[ply];
        let lines = node.sides[Attacker].live;
        if goal.threats_only() {
            return Leftover { lines, shortfall: usize::MAX };
        }
        let leftover = self.pairing.pair_off(self.geometry, lines, node.empty);
        // Sound: the pairs' cells are on no other line of either side, so a move there is answered
        // at once and changes nothing.
        if node.sides[Defender].live.is_empty() {
            node.sides[Attacker].forget(lines - leftover.lines);
        }
        leftover
    }

    /// Sound: pairs hold some lines and the potential holds the rest. The two parts share no cell,
    /// so the defender answers in whichever the attacker plays.
    #[inline]
    fn is_held(&self, turn: Turn, leftover: &Leftover<L>) -> bool {
        let node = &self.path[turn.ply];
        // With no line left any move will do. Otherwise the potential names none.
        let applies = !turn.goal.threats_only() && !self.must_name_a_move(turn, Defender);
        node.sides[Attacker].live.is_empty()
            || applies && is_held(self.geometry, leftover.lines, node.empty, turn.mover)
    }

    fn look_up(&self, turn: Turn, key: &Key<C>) -> Option<Status> {
        let known = self.table.get(key, turn.goal)?;
        let Status(side, Grounds::Table { best, moves }) = known else { return Some(known) };
        if !self.must_name_a_move(turn, side) {
            return Some(Status(side, Grounds::Table { best: None, moves }));
        }
        let best = self.geometry.symmetries[key.symmetry].inverse().apply(best?);
        Some(Status(side, Grounds::Table { best: Some(best), moves }))
    }

    /// Whether a proof for `side` must come with a move, as the root's mover needs.
    #[inline]
    fn must_name_a_move(&self, turn: Turn, side: Side) -> bool {
        turn.ply == self.root && turn.mover == side
    }
}
