//! Most programs for a grid give the computer one seat only, and its strategy may rely on that.

use itertools::Itertools;
use noughts::Mark;

use super::Seat;

/// Sets aside each kind of finding that shows only in a seat that the bot may never be given.
pub(super) fn excuse(seats: &mut [Seat], unsure: &[Mark]) {
    let both_break = seats.iter().all(|seat| !seat.failures.is_empty());
    let both_fail = seats.iter().all(Seat::has_findings);
    for seat in seats.iter_mut().filter(|seat| unsure.contains(&seat.mark)) {
        let mut found = None;
        if !both_break && let Some(failure) = seat.failures.drain(..).next() {
            found = Some(failure.fault.detail);
            seat.scores.iter_mut().for_each(|score| score.faults = 0);
        }
        if !both_fail && let Some(defeat) = seat.defeat.take() {
            let board = defeat.game.start().board();
            let moves = defeat.game.moves().iter().map(|&cell| board.cell_name(cell)).join(" ");
            found = Some(format!("it loses the game {moves}"));
            seat.scores = Default::default();
        }
        if let Some(found) = found {
            let order = if seat.mark == Mark::X { "first" } else { "second" };
            seat.gap = Some(format!("its program may never let it go {order}, and there {found}"));
            seat.complete = false;
        }
    }
}
