//! Looks ahead before a reply that decides much work, by minimax over guesses at a proof's size.
//!
//! The constants only order the work. They were tuned by node counts on 8x7:5, either way up, and
//! on early positions of 8x8:5.

use super::BreakerSearch;
use super::replies::{Ranked, Reply, sort};
use crate::solver::meter::Stopped;
use crate::solver::search::Blocking;
use crate::solver::side::Side::{Attacker, Defender};

/// The shortfalls from which the search looks one, two and three moves of each side ahead.
const DEPTHS: [usize; 3] = [4, 7, 10];
/// How many replies are compared, and how many of the attacker's heaviest moves follow each.
const REPLIES: usize = 4;
const ATTACKS: usize = 6;
/// How many replies are looked at further down, and how many of those are followed.
const WIDTH: usize = 8;
const FOLLOWED: usize = 2;
/// What is left of the size after the last reply, whose proof shares positions with its siblings'.
const REPEAT_SHARE: f32 = 0.6;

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
        let depth = DEPTHS.iter().filter(|&&least| first.shortfall >= least).count();
        if depth > 0 {
            let compared = replies.len().min(REPLIES);
            for reply in &mut replies[..compared] {
                let share = if Some(reply.cell) == last { REPEAT_SHARE } else { 1.0 };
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
        for attack in self.attacks(ply + 1).into_iter().take(ATTACKS) {
            self.path.play(ply + 1, Attacker, attack.into())?;
            let Ranked::Open(replies) = self.rank_replies(ply + 2, None, WIDTH)? else { continue };
            let mut least = f32::INFINITY;
            for reply in replies.iter().take(FOLLOWED) {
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
