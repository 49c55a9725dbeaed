//! Tries a position's moves one after another, each to its end.

use super::effort::{Bound, Effort};
use super::meter::Stopped;
use super::node::ATTACKER;
use super::search::{Choice, Search};

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Settles the position by its moves.
    pub(super) fn try_depth_first(&mut self, choice: Choice<C>) -> Result<Effort, Stopped> {
        let Choice { ply, mover, goal, key, start } = choice;
        let team = self.team_at(ply);
        let (mut next, first_pass) = (start, self.moves.stack.len());
        while let Some(&each) = self.moves.stack.get(next) {
            let claim = team.map(|team| team.claim(key.hash, each.cell()));
            // The first move is usually the answer, so all threads help with it. Of the rest, one
            // that another thread is on goes to the back.
            if matches!(claim, Some(None)) && (start + 1..first_pass).contains(&next) {
                self.moves.stack.push(each);
            } else {
                let effort = self.after(ply, mover, each.cell(), goal, Bound::ENDLESS)?;
                if effort.wins() == Some(mover == ATTACKER) {
                    self.note(ply, each.cell());
                    return Ok(effort);
                } else if next == start {
                    self.note(ply, each.cell());
                }
            }
            next += 1;
        }
        Ok(Effort::settled(mover != ATTACKER))
    }
}
