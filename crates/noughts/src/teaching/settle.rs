//! Where the time goes in proving the positions of a game: mostly to each *brink*, an unproved
//! position whose move is proved to lose. When every alternative falls there, the brink moves back.

use super::standing::Standing;
use crate::rules::Cell;
use crate::solver::{Prover, Value};

/// A move that has stood this effort is seldom refuted by a second look. Only then is another tried.
pub(super) const THOROUGH: u64 = 1 << 17;
/// On an open board, a position that is not at a brink or just before one gets one node in this many.
const FAR_FROM_A_BRINK: u64 = 32;
/// On any other board every position can be proved, and gets this many times the effort.
const SMALL_BOARD: u64 = 16;
/// After this share of the limits only the brinks are worked on, so that each gets its due.
const ALL_POSITIONS_UNTIL: f64 = 0.6;

/// Proves what the limits allow of positions that `moves` lead through. It works from the last to
/// the first, since each proof serves the one before, in rounds of growing effort.
pub(super) fn settle(prover: &mut Prover, standings: &mut [Standing], moves: &[Cell]) {
    standings.iter_mut().rev().for_each(|standing| standing.look_for_short_wins(prover));
    for effort in Prover::efforts() {
        let has_brink = (0..moves.len()).any(|index| is_brink(standings, index));
        for index in (0..standings.len()).rev() {
            if let [standing, next, ..] = &mut standings[index..] {
                standing.inherit(moves[index], next);
            }
            let is_near = index == moves.len() || is_brink(standings, index + 1);
            let own = match standings[index].is_on_open_board() {
                true if is_near => effort,
                true => effort / FAR_FROM_A_BRINK,
                false => effort.saturating_mul(SMALL_BOARD),
            };
            if !has_brink || prover.is_within(ALL_POSITIONS_UNTIL) {
                standings[index].pursue(prover, own);
            }
            if is_brink(standings, index) && prover.meter.left().is_ok() {
                let width = if effort < THOROUGH { 1 } else { 2 };
                standings[index].sift(prover, moves[index], effort, width);
            }
        }
        if prover.meter.left().is_err() || !standings.iter().any(Standing::is_unproved) {
            return;
        }
    }
}

fn is_brink(standings: &[Standing], index: usize) -> bool {
    matches!(&standings[index..], [standing, next, ..]
        if standing.is_unproved() && next.value(standing.position().turn()) == Value::Loss)
}
