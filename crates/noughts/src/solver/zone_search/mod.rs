//! The search for a win on an open board, where no draw can be proved: best first over the
//! attacker's likeliest moves, with relevance zones to cut down the defender's replies.
//!
//! Every reply is searched or lies outside a zone, so a win is a proof. But few attacking moves are
//! tried, so a failure proves nothing, and is never reported.
//!
//! Each open position has a *cost*, a guess at the work left that plays the part of a proof number.
//! The attacker works on its cheapest move, and the defender on its dearest reply. The first costs
//! come from the position's patterns, and only order the work. Threads take the same move, and
//! different replies.

mod concession;
mod enter;
mod learn;
mod moves;
mod parameters;
mod replies;
mod shape;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::parameters::SUNK_NODES;
pub(super) use self::table::ZoneTable;
use self::table::{Record, State, Win};
use super::geometry::Geometry;
use super::meter::{Meter, Stopped};
use super::node::Node;
use super::search::{Key, Path, Team};
use super::side::Side::{self, Attacker, Defender};
use crate::patterns::Patterns;
use crate::rules::{Bits, Cell};

/// The cost of a position that this search has given up.
const HOPELESS: f32 = f32::INFINITY;
/// The threshold for a first look, which tries none of the attacker's moves.
const GLANCE: f32 = 0.0;
/// A line that is longer than this is given up. It leaves room on the path for a VCF.
const DEEPEST_ATTACK: usize = 128;
/// A turn goes on until its cost has grown by this factor at least, so that every turn progresses.
const LEAST_GROWTH: f32 = 1.02;

/// How a visit to a position ends. Large values are on the heap, to keep the recursion's frames small.
enum Outcome<const C: usize, const L: usize> {
    Won(Arc<Win<C, L>>),
    Costs(f32),
}

/// A position on the path.
#[derive(Clone, Copy)]
struct Turn {
    ply: usize,
    mover: Side,
    /// The defender's move that led here.
    reply: Option<usize>,
    /// The attacker's last move, unless it was forced.
    attack: Option<usize>,
}

/// A position that is being worked on.
struct Visit<const C: usize, const L: usize> {
    turn: Turn,
    key: Key<C>,
    record: Record<C, L>,
    /// The count of nodes when its work was last added up.
    counted: u64,
    /// Whether anything has been tried. A first look alone is not worth its room in the table.
    has_news: bool,
}

#[derive(Clone, Copy)]
enum Step {
    Play(usize),
    /// Concede the defender's idle fours.
    Concede,
}

/// What to do next at a position.
#[derive(Clone, Copy)]
enum Next {
    /// Work on this step until its cost reaches this threshold.
    Try(Step, f32),
    /// The position's own cost has reached its threshold.
    Leave(f32),
}

pub(super) struct ZoneSearch<'a, const C: usize, const L: usize> {
    geometry: &'a Geometry<C, L>,
    table: &'a ZoneTable<C, L>,
    meter: &'a Meter,
    team: Option<&'a Team>,
    path: Path<'a, C, L>,
    /// They follow the path, but not into a VCF. A conceded cell is empty to them.
    patterns: Patterns,
    conceded: Bits<C>,
    /// The move that last won after each reply, and the one that last won at each ply.
    countermoves: Vec<Option<Cell>>,
    killers: Vec<Option<Cell>>,
}

impl<'a, const C: usize, const L: usize> ZoneSearch<'a, C, L> {
    pub fn new(
        geometry: &'a Geometry<C, L>,
        table: &'a ZoneTable<C, L>,
        meter: &'a Meter,
        team: Option<&'a Team>,
    ) -> Self {
        Self {
            geometry,
            table,
            meter,
            team,
            path: Path::new(geometry, meter),
            patterns: Patterns::empty(geometry.board),
            conceded: Bits::NONE,
            countermoves: vec![None; geometry.board.size()],
            killers: vec![None; DEEPEST_ATTACK + 1],
        }
    }

    /// The attacker's win from `node`, which `reply` led to if that is known. `None` proves nothing.
    pub fn start(
        &mut self,
        node: &Node<C, L>,
        conceded: Bits<C>,
        mover: Side,
        reply: Option<usize>,
    ) -> Result<Option<Arc<Win<C, L>>>, Stopped> {
        self.put_root(node, conceded);
        self.path.count()?;
        Ok(match self.search(Turn { ply: 0, mover, reply, attack: None }, HOPELESS)? {
            Outcome::Won(win) => Some(win),
            Outcome::Costs(_) => None,
        })
    }

    /// The `open` replies at a quiet `node`, in the order in which this search tries them.
    pub fn ranked(&mut self, node: &Node<C, L>, conceded: Bits<C>, open: Bits<C>) -> Vec<u16> {
        self.put_root(node, conceded);
        let first =
            self.distinct_cells(Turn { ply: 0, mover: Defender, reply: None, attack: None });
        let mut cells = Vec::from_iter(open);
        cells.sort_by_key(|&cell| (first.contains(cell), replies::rank(&self.patterns, cell)));
        cells.into_iter().rev().map(|cell| cell as u16).collect()
    }

    fn put_root(&mut self, node: &Node<C, L>, conceded: Bits<C>) {
        self.path.put(0, node);
        self.patterns.clear();
        self.conceded = conceded;
        for (side, cells) in self.marks(0).into_iter().enumerate() {
            cells.into_iter().for_each(|cell| self.patterns.play(cell, side));
        }
    }

    /// Works on a position until it is won, or its cost reaches `threshold`.
    fn search(&mut self, turn: Turn, threshold: f32) -> Result<Outcome<C, L>, Stopped> {
        let (mover, sides) = (turn.mover, &self.path[turn.ply].sides);
        match (mover, sides[mover].threats.first(), sides[!mover].threats.first()) {
            (Attacker, Some(win), _) => return Ok(self.win_in_one(turn, win)),
            (Defender, Some(_), _) => return Ok(Outcome::Costs(HOPELESS)),
            _ if turn.ply >= DEEPEST_ATTACK => return Ok(Outcome::Costs(HOPELESS)),
            (_, None, Some(block)) => {
                return Ok(match self.after(turn, block, threshold)? {
                    Outcome::Won(rest) => self.win_by_block(turn, block, &rest),
                    open => open,
                });
            }
            (_, None, None) => {}
        }
        let mut visit = match self.enter(turn)? {
            Ok(visit) => visit,
            Err(outcome) => return Ok(outcome),
        };
        let cost = self.work_on(&mut visit, threshold);
        self.leave(&visit, cost)
    }

    fn work_on(&mut self, visit: &mut Visit<C, L>, threshold: f32) -> Result<f32, Stopped> {
        loop {
            self.seek_advice(visit);
            let (step, share) = match self.next(visit, threshold) {
                Next::Try(step, share) => (step, share),
                Next::Leave(cost) => return Ok(cost),
            };
            let outcome = match step {
                Step::Concede => self.concede(visit.turn, share)?,
                Step::Play(cell) => {
                    let team = self.team_at(visit.turn).filter(|_| visit.turn.mover == Defender);
                    let _claim = team.map(|team| team.claim(visit.key.hash, cell));
                    self.after(visit.turn, cell, share)?
                }
            };
            self.learn(visit, step, &outcome);
        }
    }

    /// A position that has swallowed much work is likely to need more, whatever its moves promise.
    #[inline(never)]
    fn next(&self, Visit { turn, key, record, .. }: &Visit<C, L>, threshold: f32) -> Next {
        let sunk = record.work as f32 / *SUNK_NODES;
        let is_busy =
            |cell| self.team_at(*turn).is_some_and(|team| team.is_claimed(key.hash, cell));
        let next = match &record.state {
            State::Won(_) | State::Unseen => Next::Leave(HOPELESS),
            State::Attacking(moves) => moves.next(threshold - sunk),
            State::Defending(replies) => replies.next(&self.patterns, threshold - sunk, is_busy),
        };
        if let Next::Leave(cost) = next { Next::Leave(cost + sunk) } else { next }
    }

    /// Searches the position after `cell`.
    fn after(&mut self, turn: Turn, cell: usize, threshold: f32) -> Result<Outcome<C, L>, Stopped> {
        let Turn { ply, mover, attack, .. } = turn;
        if self.team.is_some_and(Team::is_done) {
            return Err(Stopped);
        }
        let is_forced = !self.path[ply].sides[!mover].threats.is_empty();
        let (reply, attack) = match mover {
            Attacker => (None, Some(cell).filter(|_| !is_forced)),
            Defender => (Some(cell), attack),
        };
        self.path.play(ply, mover, cell)?;
        self.patterns.play(cell, mover as usize);
        let outcome = self.search(Turn { ply: ply + 1, mover: !mover, reply, attack }, threshold);
        self.patterns.take_back();
        outcome
    }

    /// Searches the position with its idle fours conceded.
    fn concede(&mut self, turn: Turn, threshold: f32) -> Result<Outcome<C, L>, Stopped> {
        let (ply, before) = (turn.ply + 1, self.conceded);
        self.path.repeat(turn.ply);
        let pairs = self.path[ply].concede_idle_fours(self.geometry, &mut self.conceded);
        if pairs.is_empty() {
            return Ok(Outcome::Costs(HOPELESS));
        }
        let outcome = self.search(Turn { ply, ..turn }, threshold);
        self.conceded = before;
        Ok(match outcome? {
            Outcome::Won(rest) => self.win_by_concession(turn, pairs, &rest),
            open => open,
        })
    }

    /// The other threads, if the replies at `turn` are worth sharing with them.
    fn team_at(&self, turn: Turn) -> Option<&'a Team> {
        self.team.filter(|_| turn.ply < Team::SHARED_PLIES)
    }
}
