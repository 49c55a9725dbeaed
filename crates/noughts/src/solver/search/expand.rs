//! Tries the moves of a position that `settle` left open, and stores what they show.

use super::status::{Grounds, Status};
use super::{Search, Turn};
use crate::rules::Cell;
use crate::solver::goal::{Goal, Method};
use crate::solver::meter::Stopped;
use crate::solver::pairing::LARGE_SHORTFALL;
use crate::solver::side::Side::{Attacker, Defender};

/// The most moves of a win that [`Search::short_vct`] finds. It was tuned by the ladder's time.
pub const SHORT_VCT: u16 = 5;

impl<const C: usize, const L: usize> Search<'_, C, L> {
    #[inline]
    pub(super) fn expand(&mut self, turn: Turn) -> Result<Status, Stopped> {
        let (visited, start) = (self.path.visited, self.moves.stack.len());
        let status = if self.is_worth_a_short_vct(turn)
            && let Some(win) = self.short_vct(turn)?
        {
            win
        } else if !self.push_moves(turn)? {
            Status(Defender, Grounds::NoThreat)
        } else {
            self.try_moves(turn, start)?
        };
        self.moves.stack.truncate(start);
        self.store(status, self.path.visited - visited);
        Ok(status)
    }

    /// Tries the moves on the stack from `start` on, each to its end.
    fn try_moves(&mut self, turn: Turn, start: usize) -> Result<Status, Stopped> {
        let (team, hash) = (self.team_at(turn.ply), self.current().key.hash);
        let (mut next, first_pass) = (start, self.moves.stack.len());
        while let Some(&each) = self.moves.stack.get(next) {
            let cell = usize::from(each);
            let claim = team.map(|team| team.claim(hash, cell));
            // The first move is usually the answer, so all threads help with it. Of the rest, one
            // that another thread is on goes to the back.
            if matches!(claim, Some(None)) && (start + 1..first_pass).contains(&next) {
                self.moves.stack.push(each);
            } else {
                let status = self.after(turn, cell)?;
                if status.0 == turn.mover {
                    return Ok(status.by_playing(cell));
                }
            }
            next += 1;
        }
        let likeliest = self.moves.stack.get(start).map(|&cell| Cell::at(cell.into()));
        Ok(Status(!turn.mover, Grounds::Moves(likeliest)))
    }

    fn is_worth_a_short_vct(&self, Turn { mover, goal, .. }: Turn) -> bool {
        let is_open = self.current().leftover.shortfall > LARGE_SHORTFALL;
        is_open && mover == Attacker && !goal.threats_only() && goal.moves > SHORT_VCT
    }

    /// On an open board a short win by threats costs far less than one wrong move followed to the end.
    #[inline(never)]
    fn short_vct(&mut self, turn: Turn) -> Result<Option<Status>, Stopped> {
        let node = self.path[turn.ply];
        for moves in 3..=SHORT_VCT {
            let goal = Goal { moves, method: Method::Vct };
            let status = self.search(Turn { goal, ..turn })?;
            self.path[turn.ply] = node;
            if status.0 == Attacker {
                return Ok(Some(status));
            }
        }
        Ok(None)
    }

    /// Pushes the moves worth trying, the likeliest first. False if a VCT search has lost the
    /// initiative.
    #[inline(never)]
    fn push_moves(&mut self, turn: Turn) -> Result<bool, Stopped> {
        let (Turn { ply, mover, goal }, geometry) = (turn, self.geometry);
        // Sound: a cell on no live line is a pass, and any other move is at least as good.
        let mut cells = self.path[ply].live_cells(geometry);
        // Sound: if the other side would have a VCF after a pass, it still has it after any move
        // outside its relevance zone.
        match self.path.vcf(ply, !mover, goal.moves_of(!mover))? {
            Some(vcf) => cells &= vcf.zone,
            None if goal.threats_only() && mover == Defender => return Ok(false),
            None if goal.threats_only() => cells &= self.path[ply].forcing_cells(geometry),
            None => {}
        }
        self.moves.rank(geometry, &self.path[ply], mover, cells);
        self.moves.drop_dominated(geometry, &self.path[ply]);

        let leftover = &self.unsettled[self.unsettled.len() - 1].leftover;
        if mover == Defender && leftover.shortfall <= LARGE_SHORTFALL {
            self.moves.favour_pairings(|cell| {
                self.path.count()?;
                let lines = leftover.lines - geometry.through[cell];
                Ok(self.pairing.pair_off(geometry, lines, self.path[ply].empty))
            })?;
        }
        self.moves.push_ranked();
        Ok(true)
    }

    /// Leaves the current position, and tells the table what its `nodes` of work showed.
    #[inline(never)]
    fn store(&mut self, status: Status, nodes: u64) {
        let current = self.current();
        let (best, worth_keeping) = match status {
            Status(_, Grounds::NoThreat) => (None, false),
            Status(side, grounds) if side == current.turn.mover => (grounds.best(), true),
            _ => (None, true),
        };
        if worth_keeping {
            let best = best.map(|cell| self.geometry.symmetries[current.key.symmetry].apply(cell));
            self.table.put(&current.key, current.turn.goal, status, best, nodes);
        }
        self.unsettled.truncate(self.unsettled.len() - 1);
    }
}
