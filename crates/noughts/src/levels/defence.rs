//! Which moves resist best.

use std::cmp::Reverse;

use itertools::Itertools;

use super::wins::Deepening;
use crate::patterns::lines::heaviest_first;
use crate::rules::{Cell, Position};
use crate::solver::{Prover, Reach, SHORT, Stopped};

/// How many unbeaten moves are attacked at a time. On an open board there are too many for all.
const AT_A_TIME: usize = 4;
const FIRST_RATION: u64 = 1 << 10;

/// A move, and the search for the opponent's win after it.
pub(crate) struct Defence {
    pub cell: Cell,
    /// Whether the move is a threat, and so may only put a loss off.
    pub forcing: bool,
    pub win: Deepening,
}

impl Prover {
    /// Every move of the side to move, attacked with wins of up to `most` plies after it until a few
    /// have held or the limits end. The quiet ones come first, in the order of a first glance.
    pub(crate) fn defences(
        &mut self,
        position: &Position,
        most: usize,
        reach: Reach,
    ) -> Vec<Defence> {
        let mover = position.turn();
        let defence = |cell| {
            let after = position.after(cell);
            let forcing = after.threats(mover).next().is_some();
            Defence { cell, forcing, win: Deepening::new(&after, !mover, reach) }
        };
        let mut defences = Vec::from_iter(heaviest_first(position).into_iter().map(defence));
        defences.sort_by_key(|each| each.forcing);
        for each in defences.iter_mut() {
            let _ = each.win.pursue(self, most.min(SHORT - 2));
        }
        for ration in std::iter::successors(Some(FIRST_RATION), |ration| ration.checked_mul(2)) {
            let (mut unbeaten, mut finished) = (0, true);
            for Defence { win, .. } in defences.iter_mut() {
                if unbeaten == AT_A_TIME && reach == Reach::Threats {
                    break;
                }
                finished &= self.rationed(ration, |prover| win.pursue(prover, most)).is_ok();
                unbeaten += usize::from(!win.won);
            }
            if finished || self.meter.left().is_err() {
                break;
            }
        }
        defences
    }

    /// Of `defences`, those that are shown to last longest. Among moves that lose equally soon,
    /// those that leave the opponent the fewest ways to do it. Among unbeaten ones the first, since
    /// the others may only not have been attacked yet.
    pub(crate) fn stoutest(
        &self,
        position: &Position,
        defences: &[Defence],
        reach: Reach,
    ) -> Vec<Cell> {
        let longest =
            defences.iter().min_set_by_key(|each| (Reverse(each.win.plies), each.win.won));
        let cells: Vec<Cell> = longest.iter().map(|each| each.cell).collect();
        let Some(plies) = longest[0].win.length().filter(|_| cells.len() > 1) else {
            return vec![cells[0]];
        };
        // A mark never hurts its owner, so what wins after a move also wins after a pass.
        let attacker = !position.turn();
        let passed = position.clone().with_turn(attacker);
        let ways: Result<Vec<Cell>, _> = self.winning_moves(&passed, plies, reach).collect();
        let wins = |next: &Position| Ok(self.forces(next, attacker, plies - 1, reach)?.wins);
        let hardest = ways.and_then(|ways| hardest_to_beat(position, &cells, &ways, wins));
        hardest.unwrap_or_else(|Stopped| vec![cells[0]])
    }
}

/// Of `cells`, which all lose, those after which the fewest `replies` lead to a position that `wins`.
pub(super) fn hardest_to_beat(
    position: &Position,
    cells: &[Cell],
    replies: &[Cell],
    mut wins: impl FnMut(&Position) -> Result<bool, Stopped>,
) -> Result<Vec<Cell>, Stopped> {
    let mut counted = Vec::new();
    for &cell in cells {
        let (after, mut count) = (position.after(cell), 0);
        for &reply in replies.iter().filter(|&&reply| reply != cell) {
            count += usize::from(wins(&after.after(reply))?);
        }
        counted.push((cell, count));
    }
    Ok(counted.iter().min_set_by_key(|each| each.1).iter().map(|each| each.0).collect())
}
