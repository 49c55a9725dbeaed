//! The search for a win on an open board, where no draw can be proved: best first over the
//! attacker's likeliest moves, with relevance zones to cut down the defender's replies.
//!
//! Every reply is searched or lies outside a zone, so a win is a proof. But few attacking moves are
//! tried, so a failure proves nothing, and is never reported.
//!
//! Each open position has a *cost*, a guess at the work left that plays the part of a proof number.
//! The attacker works on its cheapest move, and the defender on its dearest reply. The first costs
//! come from the position's patterns, and only order the work.

mod moves;
mod parameters;
mod replies;
#[cfg(test)]
mod tests;

use self::moves::Moves;
use self::parameters::SUNK_NODES;
use self::replies::Replies;
use super::geometry::Geometry;
use super::goal::Goal;
use super::meter::{Meter, Stopped};
use super::node::Node;
use super::search::{Grounds, Key, Path, Store};
use super::side::Side::{self, Attacker, Defender};
use super::zone::Zone;
use crate::patterns::Patterns;
use crate::rules::{Bits, Cell};

/// The cost of a position that this search has given up.
const HOPELESS: f32 = f32::INFINITY;
/// A line that is longer than this is given up. It leaves room on the path for a VCF.
const DEEPEST_ATTACK: usize = 128;

/// A turn goes on until its cost has grown by this factor at least, so that every turn progresses.
const LEAST_GROWTH: f32 = 1.02;

/// What this search knows of the positions that it has met.
pub(super) type ZoneTable<const C: usize> = Store<C, Record<C>>;

#[derive(Clone, Copy, Default)]
pub(super) struct Record<const C: usize> {
    state: State<C>,
    /// The nodes spent on it so far.
    work: u64,
}

#[derive(Clone, Copy, Default)]
#[allow(
    clippy::large_enum_variant,
    reason = "the store holds it in place, and zones are large too"
)]
enum State<const C: usize> {
    Won(Zone<C>, Option<Cell>),
    Attacking(Moves),
    Defending(Replies<C>),
    #[default]
    GivenUp,
}

/// How a visit to a position ends. Large values are boxed, to keep the recursion's frames small.
enum Outcome<const C: usize> {
    Won(Box<Zone<C>>, Grounds),
    Costs(f32),
}

/// A position that is being worked on.
struct Visit<const C: usize> {
    key: Key<C>,
    record: Record<C>,
}

/// What to do next at a position.
#[derive(Clone, Copy)]
enum Next {
    /// Work on this cell until its cost reaches this threshold.
    Try(usize, f32),
    /// The position's own cost has reached its threshold.
    Leave(f32),
}

pub(super) struct ZoneSearch<'a, const C: usize, const L: usize> {
    geometry: &'a Geometry<C, L>,
    table: &'a ZoneTable<C>,
    pub path: Path<'a, C, L>,
    /// They follow the path, but not into a VCF.
    patterns: Patterns,
    /// The move that last won after each reply, and the one that last won at each ply.
    countermoves: Vec<Option<Cell>>,
    killers: Vec<Option<Cell>>,
}

impl<'a, const C: usize, const L: usize> ZoneSearch<'a, C, L> {
    pub fn new(geometry: &'a Geometry<C, L>, table: &'a ZoneTable<C>, meter: &'a Meter) -> Self {
        Self {
            geometry,
            table,
            path: Path::new(geometry, meter),
            patterns: Patterns::empty(geometry.board),
            countermoves: vec![None; geometry.board.size()],
            killers: vec![None; DEEPEST_ATTACK + 1],
        }
    }

    /// Why the attacker wins from `node`, and the relevant cells of that win. `None` proves nothing.
    pub fn start(
        &mut self,
        node: &Node<C, L>,
        mover: Side,
    ) -> Result<Option<(Grounds, Bits<C>)>, Stopped> {
        self.put_root(node);
        self.path.count()?;
        Ok(match self.search(0, mover, None, HOPELESS)? {
            Outcome::Won(zone, grounds) => Some((grounds, zone.relevant())),
            Outcome::Costs(_) => None,
        })
    }

    /// The replies whose zones together cover the rest, where the defender is to move and has lost,
    /// but faces no VCF.
    pub fn covering_replies(&mut self, node: &Node<C, L>) -> Result<Vec<u16>, Stopped> {
        self.put_root(node);
        let (mut replies, mut listed) =
            (Replies::of_quiet_position(self.geometry, node), Vec::new());
        while !replies.are_all_answered()
            && let Next::Try(cell, _) = replies.next(&self.patterns, HOPELESS)
            && let Outcome::Won(zone, _) = self.after(0, Defender, cell, HOPELESS)?
        {
            replies.answer(cell, *zone, node.empty);
            listed.push(cell as u16);
        }
        Ok(listed)
    }

    fn put_root(&mut self, node: &Node<C, L>) {
        self.path.put(0, node);
        self.patterns.clear();
        for cell in Bits::below(self.geometry.board.size()) - node.empty {
            let side = if node.attackers.contains(cell) { Attacker } else { Defender };
            self.patterns.play(cell, side as usize);
        }
    }

    /// Works on the position at `ply` until it is won, or its cost reaches `threshold`. `last` is the
    /// move that led to it.
    fn search(
        &mut self,
        ply: usize,
        mover: Side,
        last: Option<usize>,
        threshold: f32,
    ) -> Result<Outcome<C>, Stopped> {
        let sides = &self.path[ply].sides;
        match (mover, sides[mover].threats.first(), sides[!mover].threats.first()) {
            (Attacker, Some(win), _) => return Ok(self.win_in_one(ply, win)),
            (Defender, Some(_), _) => return Ok(Outcome::Costs(HOPELESS)),
            (_, None, Some(block)) => return self.block(ply, mover, block, threshold),
            (_, None, None) => {}
        }
        let mut counted = self.path.visited;
        let mut visit = match self.enter(ply, mover, last)? {
            Ok(visit) => visit,
            Err(outcome) => return Ok(outcome),
        };
        let cost = loop {
            visit.record.work +=
                self.path.visited - std::mem::replace(&mut counted, self.path.visited);
            match self.next(&mut visit.record, threshold) {
                Next::Leave(cost) => break Ok(cost),
                Next::Try(cell, share) => match self.after(ply, mover, cell, share) {
                    Ok(outcome) => self.learn(ply, last, &mut visit.record.state, cell, outcome),
                    // What was learnt so far is kept for the next round.
                    Err(stopped) => break Err(stopped),
                },
            }
        };
        self.leave(&visit, cost)
    }

    /// Searches the position after `cell`.
    fn after(
        &mut self,
        ply: usize,
        mover: Side,
        cell: usize,
        threshold: f32,
    ) -> Result<Outcome<C>, Stopped> {
        if ply >= DEEPEST_ATTACK {
            return Ok(Outcome::Costs(HOPELESS));
        }
        self.path.play(ply, mover, cell)?;
        self.patterns.play(cell, mover as usize);
        let outcome = self.search(ply + 1, !mover, Some(cell), threshold);
        self.patterns.take_back();
        Ok(match outcome? {
            Outcome::Won(mut zone, _) => {
                zone.need(cell);
                Outcome::Won(zone, Grounds::Moves(Some(Cell::at(cell))))
            }
            open => open,
        })
    }

    #[inline(never)]
    fn win_in_one(&self, ply: usize, cell: usize) -> Outcome<C> {
        let zone = Zone::of_win(self.geometry, &self.path[ply], Attacker, cell);
        Outcome::Won(Box::new(zone), Grounds::WinInOne(Cell::at(cell)))
    }

    fn block(
        &mut self,
        ply: usize,
        mover: Side,
        cell: usize,
        threshold: f32,
    ) -> Result<Outcome<C>, Stopped> {
        let mut outcome = self.after(ply, mover, cell, threshold)?;
        if let (Outcome::Won(zone, _), Defender) = (&mut outcome, mover) {
            let node = &self.path[ply];
            zone.join_threat(self.geometry, node, &node.sides[Defender].live, cell);
        }
        Ok(outcome)
    }

    /// What is known of the position, or else a first look at it. A VCF is found again faster than
    /// it is stored, so it ends the visit at once.
    #[inline(never)]
    fn enter(
        &mut self,
        ply: usize,
        mover: Side,
        last: Option<usize>,
    ) -> Result<Result<Box<Visit<C>>, Outcome<C>>, Stopped> {
        let (geometry, node) = (self.geometry, &self.path[ply]);
        let key = Key::of_sets([node.empty, node.attackers, Bits::NONE], mover, 0);
        if let Some(record) = self.table.find(&key) {
            return Ok(Ok(Box::new(Visit { key, record })));
        }
        let ours = self.path.vcf(ply, mover, Goal::ANY)?;
        if let (Some(vcf), Attacker) = (&ours, mover) {
            let zone = Zone::of_vcf(geometry, &self.path[ply], &self.path.fours);
            return Ok(Err(Outcome::Won(Box::new(zone), Grounds::Vcf(Cell::at(vcf.first)))));
        } else if ours.is_some() || self.path[ply].sides[Attacker].live.is_empty() {
            return Ok(Err(Outcome::Costs(HOPELESS)));
        }
        let (theirs, node) = (self.path.vcf(ply, !mover, Goal::ANY)?, &self.path[ply]);
        let state = match (mover, theirs) {
            (Attacker, theirs) => {
                let cells = theirs.map_or(node.empty, |vcf| vcf.zone);
                let hints = [last.and_then(|cell| self.countermoves[cell]), self.killers[ply]];
                State::Attacking(Moves::new(&self.patterns, cells, hints))
            }
            (Defender, Some(vcf)) => {
                let zone = Zone::of_vcf(geometry, node, &self.path.fours);
                State::Defending(Replies::to_vcf(geometry, node, zone, vcf.zone))
            }
            (Defender, None) => State::Defending(Replies::of_quiet_position(geometry, node)),
        };
        Ok(Ok(Box::new(Visit { key, record: Record { state, work: 0 } })))
    }

    /// A position that has swallowed much work is likely to need more, whatever its moves promise.
    #[inline(never)]
    fn next(&self, record: &mut Record<C>, threshold: f32) -> Next {
        let sunk = record.work as f32 / *SUNK_NODES;
        let next = match &mut record.state {
            State::Won(..) | State::GivenUp => Next::Leave(HOPELESS),
            State::Attacking(moves) => moves.next(threshold - sunk),
            State::Defending(replies) => replies.next(&self.patterns, threshold - sunk),
        };
        if let Next::Leave(cost) = next { Next::Leave(cost + sunk) } else { next }
    }

    /// Takes in how the work on `cell` ended.
    #[inline(never)]
    fn learn(
        &mut self,
        ply: usize,
        last: Option<usize>,
        state: &mut State<C>,
        cell: usize,
        outcome: Outcome<C>,
    ) {
        match (&mut *state, outcome) {
            (State::Attacking(moves), Outcome::Costs(cost)) => moves.set_cost(cell, cost),
            (State::Defending(replies), Outcome::Costs(cost)) => replies.set_cost(cell, cost),
            (State::Attacking(_), Outcome::Won(zone, _)) => {
                let best = Some(Cell::at(cell));
                self.killers[ply] = best;
                last.into_iter().for_each(|reply| self.countermoves[reply] = best);
                *state = State::Won(*zone, best);
            }
            (State::Defending(replies), Outcome::Won(zone, _)) => {
                replies.answer(cell, *zone, self.path[ply].empty);
                if replies.are_all_answered() {
                    *state = State::Won(replies.zone, replies.first);
                }
            }
            (State::Won(..) | State::GivenUp, _) => unreachable!("such a position tries no cell"),
        }
    }

    #[inline(never)]
    fn leave(
        &self,
        Visit { key, record }: &Visit<C>,
        cost: Result<f32, Stopped>,
    ) -> Result<Outcome<C>, Stopped> {
        self.table.update(key, record.work, |known| *known = *record);
        Ok(match record.state {
            State::Won(zone, best) => Outcome::Won(Box::new(zone), Grounds::Moves(best)),
            _ => Outcome::Costs(cost?),
        })
    }
}
