//! Tries a position's moves one after another, each to its end.

use super::status::{Grounds, Status, Threshold};
use super::{Search, Turn};
use crate::rules::Cell;
use crate::solver::meter::Stopped;

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Proves the position by its moves, which are on the stack from `start` on.
    pub(super) fn try_depth_first(&mut self, turn: Turn, start: usize) -> Result<Status, Stopped> {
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
                let status = self.after(turn, cell, Threshold::NONE)?;
                if status.is_proved_for(turn.mover) {
                    return Ok(status.by_playing(cell));
                }
            }
            next += 1;
        }
        let likeliest = self.moves.stack.get(start).map(|&cell| Cell::at(cell.into()));
        Ok(Status::Proved(!turn.mover, Grounds::Moves(likeliest)))
    }
}
