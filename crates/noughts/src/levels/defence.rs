//! Which moves resist best.

use super::wins::{Deepening, Reach, SHORT};
use crate::patterns::lines::heaviest_first;
use crate::rules::{Cell, Position};
use crate::solver::{Prover, Stopped};

/// How many unbeaten moves are attacked at a time. On an open board there are too many for all.
const AT_A_TIME: usize = 4;
const FIRST_RATION: u64 = 1 << 10;

/// A move, and the search for the opponent's win after it.
pub(crate) struct Defence {
    pub cell: Cell,
    /// Whether the move is a threat, and so may only put a loss off.
    pub forcing: bool,
    pub win: Deepening,
    after: Position,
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
            Defence { cell, forcing, win: Deepening::new(&after, !mover, reach), after }
        };
        let mut defences = Vec::from_iter(heaviest_first(position).into_iter().map(defence));
        defences.sort_by_key(|each| each.forcing);
        for each in defences.iter_mut() {
            let _ = each.win.pursue(self, &each.after, most.min(SHORT - 2));
        }
        for ration in std::iter::successors(Some(FIRST_RATION), |ration| ration.checked_mul(2)) {
            let (mut unbeaten, mut finished) = (0, true);
            for Defence { win, after, .. } in defences.iter_mut() {
                if unbeaten == AT_A_TIME && reach == Reach::Threats {
                    break;
                }
                finished &= self.rationed(ration, |prover| win.pursue(prover, after, most)).is_ok();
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
        let longest = keep_least(defences.iter(), |each| {
            Ok((std::cmp::Reverse(each.win.plies), each.win.won))
        });
        let longest = longest.unwrap_or_default();
        let cells: Vec<Cell> = longest.iter().map(|each| each.cell).collect();
        let Some(plies) = longest[0].win.length().filter(|_| cells.len() > 1) else {
            return vec![cells[0]];
        };
        self.fewest_ways(position, &cells, plies, reach).unwrap_or_else(|Stopped| vec![cells[0]])
    }

    /// Of `cells`, those that leave the opponent the fewest moves that win within `plies`.
    fn fewest_ways(
        &self,
        position: &Position,
        cells: &[Cell],
        plies: usize,
        reach: Reach,
    ) -> Result<Vec<Cell>, Stopped> {
        // A mark never hurts its owner, so what wins after a move also wins after a pass.
        let attacker = !position.turn();
        let passed = position.clone().with_turn(attacker);
        let ways: Vec<Cell> =
            self.winning_moves(&passed, plies, reach).collect::<Result<_, _>>()?;
        keep_least(cells.iter().copied(), |&cell| {
            let after = position.after(cell);
            ways.iter().filter(|&&way| way != cell).try_fold(0, |count, &way| {
                let reply = self.forces(&after.after(way), attacker, plies - 1, reach)?;
                Ok(count + usize::from(reply.wins))
            })
        })
    }

    /// Of `cells`, which all lose, those that leave the opponent the fewest moves that win at all.
    pub(super) fn fewest_wins(
        &mut self,
        position: &Position,
        cells: &[Cell],
    ) -> Result<Vec<Cell>, Stopped> {
        keep_least(cells.iter().copied(), |&cell| {
            let after = position.after(cell);
            after.legal_moves().try_fold(0, |count, reply| {
                Ok(count + usize::from(self.wins(&after.after(reply), after.turn())?))
            })
        })
    }
}

/// The items with the least key, in their order.
fn keep_least<T, K: Ord + Copy>(
    items: impl Iterator<Item = T>,
    mut key: impl FnMut(&T) -> Result<K, Stopped>,
) -> Result<Vec<T>, Stopped> {
    let keyed = items.map(|item| Ok((key(&item)?, item))).collect::<Result<Vec<_>, _>>()?;
    let least = keyed.iter().map(|each| each.0).min();
    Ok(keyed.into_iter().filter(|each| Some(each.0) == least).map(|each| each.1).collect())
}
