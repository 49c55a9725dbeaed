//! Wins by threats alone: each move leaves one cell to win, so each reply is forced, until a fork
//! leaves two. With K = 5 such a threat is called a four. Finding no such win proves nothing.

use super::meter::Stopped;
use super::path::Path;
use crate::rules::Bits;

/// How many threats one look may try. The full search finds whatever this misses.
const TRIES: u32 = 30;

/// A win by threats.
pub(super) struct Run<const C: usize> {
    pub first: usize,
    /// The cells where one more mark of the other side could spoil it: those that the run uses,
    /// and those that would make a counter-threat, alone or with the forced blocks. Against a mark
    /// anywhere else, the same moves win in the same time.
    pub zone: Bits<C>,
}

impl<const C: usize, const L: usize> Path<'_, C, L> {
    /// A run for `side` of at most `moves` moves, as if it were to move. It has no win in one.
    #[inline]
    pub(super) fn run(
        &mut self,
        ply: usize,
        side: usize,
        moves: u16,
    ) -> Result<Option<Run<C>>, Stopped> {
        self.extend_run(ply, side, moves, self[ply].sides[side].near, &mut { TRIES })
    }

    /// Tries the threats on the `fresh` lines, which the last move of the run prepared.
    fn extend_run(
        &mut self,
        ply: usize,
        side: usize,
        moves: u16,
        fresh: Bits<L>,
        tries: &mut u32,
    ) -> Result<Option<Run<C>>, Stopped> {
        let geometry = self.geometry;
        let node = &self[ply];
        let (us, them, empty) = (&node.sides[side], &node.sides[1 - side], node.empty);
        if moves < 2 || us.near.is_empty() || them.threats.has_many() {
            return Ok(None);
        }
        // A forced block may have made a threat. Then the run goes on only if our block is one too.
        let forced = !them.threats.is_empty();
        let cells = if forced { them.threats } else { geometry.cells_of(us.near & fresh) & empty };
        let (near, live, their_near) = (us.near, us.live, them.near);
        let with_counters = |zone| zone | (geometry.cells_of(their_near) & empty);
        // A cell, and the cells that would then win.
        let reach = |cell: usize| geometry.cells_of(near & geometry.through[cell]) & empty;

        // A defence must spoil every fork, and one mark cannot take two of a fork's three ends.
        let forks =
            cells.into_iter().filter_map(|first| match reach(first).into_iter().take(4).count() {
                3 => Some(Run { first, zone: reach(first) }),
                4 => Some(Run { first, zone: Bits::from_iter([first]) }),
                _ => None,
            });
        if let Some(fork) = forks.reduce(|one, other| Run { zone: one.zone & other.zone, ..one }) {
            return Ok(Some(Run { zone: with_counters(fork.zone), ..fork }));
        }

        for first in cells {
            if moves < 3 || *tries == 0 {
                break;
            }
            let Some(block) = reach(first).into_iter().find(|&cell| cell != first) else {
                continue;
            };
            let touched = (live & geometry.through[first]) - geometry.through[block];
            let prepares = |line: usize| (geometry.lines[line] & empty).len() == 3;
            if !forced && !touched.into_iter().any(prepares) {
                continue;
            }
            *tries -= 1;
            self.play(ply, side, first)?;
            self.play(ply + 1, 1 - side, block)?;
            let fresh = if forced { fresh | touched } else { touched };
            if let Some(rest) = self.extend_run(ply + 2, side, moves - 1, fresh, tries)? {
                return Ok(Some(Run { first, zone: with_counters(rest.zone | reach(first)) }));
            }
        }
        Ok(None)
    }
}
