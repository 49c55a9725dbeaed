//! The moves of one position, worked on from the likeliest. On an open board there are too many for
//! all to get the same share, but the relevance zone of one refutation refutes most of the rest.

use std::cmp::Reverse;

use super::case::Case;
use super::prover::Prover;
use super::value::Value;
use crate::patterns::Patterns;
use crate::patterns::lines::heaviest_first;
use crate::rules::{Cell, Position};

/// With a smaller ration, setting the search up would be most of the work.
const LEAST_RATION: u64 = 1 << 11;
/// How many unproved moves an analysis gives its full effort. The others get one node in so many.
const CANDIDATES: usize = 6;
const OUTSIDER: u64 = 16;
/// The length of a loss gets one node in this many.
const LOST_CAUSE: u64 = 64;

/// A move, and what is proved of the position after it.
pub(crate) struct RootMove {
    pub cell: Cell,
    pub after: Case,
}

impl RootMove {
    /// Every move of an unfinished position, the likeliest first.
    pub fn all(position: &Position) -> Vec<Self> {
        let mut cells = heaviest_first(position);
        if Patterns::suit(position.board()) {
            let patterns = Patterns::new(position);
            let rank = |cell: &Cell, side: usize| patterns.worth(cell.index(), side).rank[side];
            cells.sort_by_key(|cell| Reverse(rank(cell, 0) + rank(cell, 1)));
        }
        Vec::from_iter(
            cells.into_iter().map(|cell| Self { cell, after: Case::new(&position.after(cell)) }),
        )
    }

    pub fn loses(&self) -> bool {
        self.after.value() == Value::Win
    }

    /// Whether it is proved not to lose.
    pub fn holds(&self) -> bool {
        self.after.rules_out(Value::Win)
    }
}

impl Prover {
    /// Works on the moves in their order, until `width` of them have stayed open at this `effort`.
    pub fn sift(&mut self, moves: &mut [RootMove], effort: u64, width: usize) {
        let mut open = 0;
        for index in 0..moves.len() {
            if open < width {
                self.pursue_move(moves, index, effort);
                open += usize::from(moves[index].after.is_open());
            }
        }
    }

    /// Proves as many values and lengths as the limits allow.
    pub(super) fn settle_moves(&mut self, moves: &mut [RootMove]) {
        for effort in Self::efforts() {
            // The least likely move is as good as a pass. If it loses, so do most.
            if let Some(last) = moves.iter().rposition(|each| each.after.is_open()) {
                self.pursue_move(moves, last, effort);
            }
            self.sift(moves, effort, CANDIDATES);
            self.sift(moves, effort / OUTSIDER, usize::MAX);
            for each in moves.iter_mut().filter(|each| each.after.lacks_length()) {
                let ration = if each.loses() { effort / LOST_CAUSE } else { effort };
                // A cut leaves the length open for the next round.
                let _ =
                    self.rationed(ration, |prover| prover.pursue_length(&mut each.after, ration));
            }
            let is_open = |each: &RootMove| each.after.is_open() || each.after.lacks_length();
            if self.meter.left().is_err() || !moves.iter().any(is_open) {
                return;
            }
        }
    }

    /// The effort for each round of work.
    pub fn efforts() -> impl Iterator<Item = u64> {
        std::iter::successors(Some(2 * LEAST_RATION), |effort| effort.checked_mul(2))
    }

    /// Works on an open case until it has had `effort` nodes in all, and says whether that settled it.
    pub fn pursue_up_to(&mut self, case: &mut Case, effort: u64) -> bool {
        let (ration, start) = (effort.saturating_sub(case.effort), self.meter.nodes());
        if ration < LEAST_RATION || !case.is_open() || self.meter.left().is_err() {
            return false;
        }
        self.pursue_value(case, ration);
        case.effort += self.meter.left().map_or(ration.min(self.meter.nodes() - start), |_| ration);
        !case.is_open()
    }

    fn pursue_move(&mut self, moves: &mut [RootMove], index: usize, effort: u64) {
        if !self.pursue_up_to(&mut moves[index].after, effort) || !moves[index].loses() {
            return;
        }
        let after = &moves[index].after.position;
        let Some(win) = self.win_by_zones(after, after.turn()) else { return };
        // Sound: the win stands with one more mark of the loser outside its zone. A mark never hurts
        // its owner, so it also stands with that mark in place of this one.
        let is_covered =
            |each: &&mut RootMove| each.after.is_open() && !win.zone.contains(&each.cell);
        moves.iter_mut().filter(is_covered).for_each(|each| each.after.note_win());
    }
}
