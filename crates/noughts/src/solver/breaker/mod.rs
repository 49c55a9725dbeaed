//! The search for a draw as a Maker-Breaker game, in which the defender only blocks.
//!
//! Sound: a defender that stops every line without its own threats also stops them with them. The
//! converse is false, and few replies are tried, so a failure proves nothing and is never reported.
//!
//! With one side's lines gone, more cells are dominated and more positions are the same. The search
//! is depth first, and each branch ends in a pairing.

mod parameters;
mod reduce;
mod replies;
#[cfg(test)]
mod tests;

use self::parameters::{TRIES, WIDTH};
use self::reduce::Dominators;
use self::replies::{Ranked, Ranking};
use super::geometry::Geometry;
use super::goal::Goal;
use super::meter::{Meter, Stopped};
use super::node::Node;
use super::pairing::Pairing;
use super::search::{Blocking, Key, Path, Table, Team, is_held};
use super::side::Side::{self, Attacker, Defender};
use crate::rules::{Bits, Cell};

/// Up to this ply a position shares its key with its mirror images.
const SYMMETRIC_PLIES: usize = 7;

/// A reply that holds.
#[derive(Clone, Copy)]
pub(super) enum Hold {
    /// After this cell every line has a pair, in [`BreakerSearch::pairing`].
    Paired(usize),
    Searched(usize),
}

impl Hold {
    pub fn cell(self) -> usize {
        let (Self::Paired(cell) | Self::Searched(cell)) = self;
        cell
    }
}

pub(super) struct BreakerSearch<'a, const C: usize, const L: usize> {
    geometry: &'a Geometry<C, L>,
    table: &'a Table<C>,
    team: Option<&'a Team>,
    pub path: Path<'a, C, L>,
    pub pairing: Pairing<C>,
    ranking: Ranking,
    dominators: Dominators<C>,
    /// How many times the number of replies has been doubled.
    effort: u8,
}

impl<'a, const C: usize, const L: usize> BreakerSearch<'a, C, L> {
    /// The search from `root`, which loses the defender's lines.
    pub fn new(
        geometry: &'a Geometry<C, L>,
        table: &'a Table<C>,
        meter: &'a Meter,
        team: Option<&'a Team>,
        root: &Node<C, L>,
    ) -> Self {
        let mut path = Path::new(geometry, meter);
        path.put(0, root);
        path[0].disarm(Defender);
        let (ranking, dominators) = (Ranking::new(geometry), Dominators::new(geometry));
        Self {
            geometry,
            table,
            team,
            path,
            pairing: Pairing::new(),
            ranking,
            dominators,
            effort: 0,
        }
    }

    /// Whether the defender is proved to hold, with the attacker to move at `ply`.
    pub fn holds(&mut self, ply: usize) -> Result<bool, Stopped> {
        self.reduce(ply, |_| {});
        if self.is_held(ply) {
            return Ok(true);
        }
        let key = Box::new(self.key(ply, Attacker));
        match self.table.blocking(&key) {
            Blocking::Held(_) => return Ok(true),
            Blocking::GivenUp(effort) if effort >= self.effort => return Ok(false),
            _ if self.is_lost(ply)? => return Ok(false),
            _ => {}
        }
        let visited = self.path.visited;
        let held = self.answer_all(ply, key.hash)?;
        let found = if held { Blocking::Held(None) } else { Blocking::GivenUp(self.effort) };
        self.table.put_blocking(&key, found, self.path.visited - visited);
        Ok(held)
    }

    /// Whether each of the attacker's moves has a reply. One that another thread is on is put off.
    fn answer_all(&mut self, ply: usize, hash: u64) -> Result<bool, Stopped> {
        let team = self.team.filter(|_| ply < Team::SHARED_PLIES);
        let (attacks, mut open, mut last) = (self.attacks(ply), self.path[ply].empty, None);
        for may_put_off in [true, false] {
            for cell in attacks.iter().map(|&cell| usize::from(cell)) {
                if !open.contains(cell) {
                    continue;
                }
                let claim = team.map(|team| team.claim(hash, cell));
                if may_put_off && matches!(claim, Some(None)) {
                    continue;
                }
                self.path.play(ply, Attacker, cell)?;
                let Some(hold) = self.reply(ply + 1, last)? else { return Ok(false) };
                open.remove(cell);
                open -= self.spare_cells(ply, hold);
                last = Some(hold.cell());
            }
        }
        Ok(true)
    }

    /// A reply that holds, with the defender to move at `ply`. `last` answered the move before this
    /// one in the attacker's list.
    pub fn reply(&mut self, ply: usize, last: Option<usize>) -> Result<Option<Hold>, Stopped> {
        if self.team.is_some_and(Team::is_done) {
            return Err(Stopped);
        }
        let key = Box::new(self.key(ply, Defender));
        let symmetry = self.geometry.symmetries[key.symmetry];
        let unmapped = |cell| symmetry.inverse().apply(cell).index();
        let begun = match self.table.blocking(&key) {
            Blocking::Held(Some(cell)) => return Ok(Some(Hold::Searched(unmapped(cell)))),
            Blocking::Open(begun) => begun.map(unmapped),
            Blocking::Held(None) | Blocking::GivenUp(_) => None,
        };
        let visited = self.path.visited;
        let replies = match self.rank_replies(ply, last, *WIDTH << self.effort)? {
            Ranked::Held(hold) => return Ok(Some(hold)),
            Ranked::Open(replies) => replies,
        };
        // Threads and later rounds go on with the reply that has been begun.
        let first = if begun.is_some() { begun } else { self.look_ahead(ply, &replies)? };
        let others = replies.into_iter().map(|(cell, _)| cell).filter(|&cell| Some(cell) != first);
        for cell in first.into_iter().chain(others).take(*TRIES << self.effort) {
            let image = Some(symmetry.apply(Cell::at(cell)));
            self.table.put_blocking(&key, Blocking::Open(image), 0);
            self.path.play(ply, Defender, cell)?;
            if self.holds(ply + 1)? {
                self.table.put_blocking(&key, Blocking::Held(image), self.path.visited - visited);
                return Ok(Some(Hold::Searched(cell)));
            }
        }
        Ok(None)
    }

    /// As [`Self::reply`], where one is known to exist: it tries ever more, and at last all.
    pub fn sure_reply(&mut self, ply: usize, last: Option<usize>) -> Result<Option<Hold>, Stopped> {
        for effort in 0..=self.geometry.board.size().ilog2() as u8 {
            self.effort = effort;
            if let Some(hold) = self.reply(ply, last)? {
                return Ok(Some(hold));
            }
        }
        Ok(None)
    }

    /// The attacker's moves at `ply` that `hold` answers by its pairing, if it has one.
    #[inline(never)]
    pub fn spare_cells(&self, ply: usize, hold: Hold) -> Bits<C> {
        let Hold::Paired(reply) = hold else { return Bits::NONE };
        let node = &self.path[ply];
        let lines = node.sides[Attacker].live - self.geometry.through[reply];
        self.pairing.spare_cells(self.geometry, lines, node.empty - Bits::from_iter([reply]))
    }

    /// Whether the potential holds the position, with the attacker to move.
    pub fn is_held(&self, ply: usize) -> bool {
        let node = &self.path[ply];
        is_held(self.geometry, node.sides[Attacker].live, node.empty, Attacker)
    }

    #[inline(never)]
    fn is_lost(&mut self, ply: usize) -> Result<bool, Stopped> {
        let wins_in_one = !self.path[ply].sides[Attacker].threats.is_empty();
        Ok(wins_in_one || self.path.vcf(ply, Attacker, Goal::ANY)?.is_some())
    }

    #[inline(never)]
    pub fn key(&self, ply: usize, mover: Side) -> Key<C> {
        Key::new(self.geometry, &self.path[ply], mover, ply <= SYMMETRIC_PLIES)
    }
}
