//! The search for one question: can the attacker force a line within so many moves?
//!
//! At each position `settle` tries to prove the answer outright, and then `expand` tries moves,
//! depth first.
//!
//! Every rule keeps both the value and the length. Several rest on one fact: with K *or more* in a
//! row, an extra mark never hurts its owner.
//!
//! The functions that recurse hold only small values, and the others are not inlined into them. So
//! the deepest search on the largest board fits a small stack.

mod expand;
mod key;
mod moves;
mod path;
mod potential;
mod settle;
mod status;
mod store;
mod table;
mod team;
mod vcf;

pub(super) use expand::SHORT_VCT;
pub(super) use key::{Key, SYMMETRIC_PLIES, Sets};
pub(super) use moves::Moves;
pub(super) use path::Path;
pub(super) use potential::{ONE, is_held, potential};
pub(super) use status::{Grounds, Status};
pub(super) use store::Store;
pub(super) use table::{Blocking, Table};
pub(super) use team::Team;

use self::settle::Step;
use super::geometry::Geometry;
use super::goal::Goal;
use super::meter::{Meter, Stopped};
use super::node::Node;
use super::pairing::{Leftover, Pairing};
use super::side::Side;

/// A search that would go deeper than this stops.
pub(super) const DEEPEST_PLY: usize = 256;

/// A position on the path, and what is asked of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub ply: usize,
    pub mover: Side,
    pub goal: Goal,
}

impl Turn {
    #[inline]
    pub fn next(self) -> Self {
        Self { ply: self.ply + 1, mover: !self.mover, goal: self.goal.after_move_by(self.mover) }
    }
}

/// What `settle` worked out about a position that it left open.
struct Unsettled<const C: usize, const L: usize> {
    turn: Turn,
    key: Key<C>,
    leftover: Leftover<L>,
}

/// One thread's state.
pub(super) struct Search<'a, const C: usize, const L: usize> {
    geometry: &'a Geometry<C, L>,
    table: &'a Table<C>,
    team: Option<&'a Team>,
    pub path: Path<'a, C, L>,
    /// The ply at which the search began.
    root: usize,
    /// The positions on the path whose moves are being tried, the latest last.
    unsettled: Vec<Unsettled<C, L>>,
    moves: Moves,
    pairing: Pairing<C>,
    /// Whether the search stopped because another thread proved a position on its path.
    pub overtaken: bool,
}

impl<'a, const C: usize, const L: usize> Search<'a, C, L> {
    pub fn new(
        geometry: &'a Geometry<C, L>,
        table: &'a Table<C>,
        meter: &'a Meter,
        team: Option<&'a Team>,
    ) -> Self {
        Self {
            geometry,
            table,
            team,
            path: Path::new(geometry, meter),
            root: 0,
            unsettled: Vec::new(),
            moves: Moves::default(),
            pairing: Pairing::new(),
            overtaken: false,
        }
    }

    /// The most memory that one thread needs: its path, its lists of moves and its stack.
    pub fn most_bytes(geometry: &Geometry<C, L>) -> usize {
        const STACK_FRAMES: usize = 1 << 10;
        let cells = geometry.board.size();
        let ply = size_of::<(Node<C, L>, Unsettled<C, L>)>() + cells * size_of::<u16>();
        // A growing list may hold twice what it needs.
        DEEPEST_PLY.min(cells) * (2 * ply + STACK_FRAMES)
    }

    /// As [`Self::search`], from `node`. A side to move that gets its way names a move.
    pub fn start(&mut self, node: &Node<C, L>, turn: Turn) -> Result<Status, Stopped> {
        (self.root, self.overtaken) = (turn.ply, false);
        self.unsettled.clear();
        self.moves.stack.clear();
        self.path.put(turn.ply, node);
        self.path.count()?;
        self.search(turn)
    }

    /// Proves the position at `turn.ply`, in which nobody has a line yet.
    ///
    /// A proof is exact, but for the defender in a VCT search. The position may lose lines that
    /// cannot matter to the goal; those before it on the path are left as they were.
    fn search(&mut self, turn: Turn) -> Result<Status, Stopped> {
        match self.settle(turn)? {
            Step::Done(status) => Ok(status),
            Step::Forced(block) => Ok(self.after(turn, block)?.by_playing(block)),
            Step::Expand => self.expand(turn),
        }
    }

    /// Searches the position after `cell`.
    fn after(&mut self, turn: Turn, cell: usize) -> Result<Status, Stopped> {
        self.heed_team()?;
        self.path.play(turn.ply, turn.mover, cell)?;
        self.search(turn.next())
    }

    /// The position whose moves are being tried.
    #[inline]
    fn current(&self) -> &Unsettled<C, L> {
        &self.unsettled[self.unsettled.len() - 1]
    }

    /// The other threads, if the moves at `ply` are worth sharing with them.
    #[inline]
    fn team_at(&self, ply: usize) -> Option<&'a Team> {
        self.team.filter(|_| ply < Team::SHARED_PLIES)
    }

    /// Stops, now and then, if another thread has made the work in hand needless.
    fn heed_team(&mut self) -> Result<(), Stopped> {
        let Some(team) = self.team.filter(|_| std::mem::take(&mut self.path.polled)) else {
            return Ok(());
        };
        let shared = |each: &&Unsettled<C, L>| (1..Team::SHARED_PLIES).contains(&each.turn.ply);
        let mut shared = self.unsettled.iter().filter(shared);
        self.overtaken = shared.any(|each| self.table.get(&each.key, each.turn.goal).is_some());
        if self.overtaken || team.is_done() { Err(Stopped) } else { Ok(()) }
    }
}
