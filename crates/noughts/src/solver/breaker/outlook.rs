//! Looks ahead before a reply that decides much work, by minimax over guesses at a proof's size.

use super::BreakerSearch;
use super::parameters::{
    OUTLOOK_ATTACKS, OUTLOOK_FOLLOWED, OUTLOOK_FROM, OUTLOOK_REPLIES, OUTLOOK_STEP, OUTLOOK_WIDTH,
    REPEAT_SHARE,
};
use super::replies::{Ranked, Reply, sort};
use crate::solver::meter::Stopped;
use crate::solver::search::Blocking;
use crate::solver::side::Side::{Attacker, Defender};

/// It never looks further ahead than this many moves of each side.
const FURTHEST: usize = 3;

impl<const C: usize, const L: usize> BreakerSearch<'_, C, L> {
    /// Puts the first of the `replies` at `ply` in a better order, if the work ahead is worth it.
    #[inline(never)]
    pub(super) fn reorder(
        &mut self,
        ply: usize,
        replies: &mut [Reply],
        last: Option<usize>,
    ) -> Result<(), Stopped> {
        let [first, _, ..] = replies else { return Ok(()) };
        if let Some(excess) = first.shortfall.checked_sub(*OUTLOOK_FROM) {
            let depth = FURTHEST.min(1 + excess / *OUTLOOK_STEP);
            let compared = replies.len().min(*OUTLOOK_REPLIES);
            for reply in &mut replies[..compared] {
                let share = if Some(reply.cell) == last { *REPEAT_SHARE } else { 1.0 };
                reply.cost = share * self.size_after(ply, reply.cell, depth)?;
            }
            sort(&mut replies[..compared]);
        }
        Ok(())
    }

    /// A guess at the size of the proof after `reply` at `ply`.
    fn size_after(&mut self, ply: usize, reply: usize, depth: usize) -> Result<f32, Stopped> {
        self.path.play(ply, Defender, reply)?;
        self.reduce(ply + 1, |_| {});
        match self.table.blocking(&self.key(ply + 1, Attacker)) {
            Blocking::Held(_) => return Ok(0.0),
            Blocking::Open(_) if !self.is_lost(ply + 1)? => {}
            _ => return Ok(f32::INFINITY),
        }
        let mut size = 0.0;
        for attack in self.attacks(ply + 1).into_iter().take(*OUTLOOK_ATTACKS) {
            self.path.play(ply + 1, Attacker, attack.into())?;
            let Ranked::Open(replies) = self.rank_replies(ply + 2, None, *OUTLOOK_WIDTH)? else {
                continue;
            };
            let mut least = f32::INFINITY;
            for reply in replies.iter().take(*OUTLOOK_FOLLOWED) {
                least = least.min(match depth {
                    1 => reply.size(),
                    _ => self.size_after(ply + 2, reply.cell, depth - 1)?,
                });
            }
            size += least;
        }
        Ok(size)
    }
}
