//! The transposition table: what has been proved so far.

use super::key::Key;
use super::status::{Grounds, Status};
use super::store::Store;
use crate::rules::Cell;
use crate::solver::goal::Goal;
use crate::solver::side::Side::{self, Attacker, Defender};

pub type Table<const C: usize> = Store<C, Known>;

#[derive(Clone, Copy)]
pub struct Known {
    /// This many moves are enough for the attacker.
    enough: u16,
    /// This many are not.
    too_few: u16,
    /// A VCT search found no win in this many, which proves nothing.
    too_few_threats: u16,
    memo: Memo,
}

/// What helps the next search of a position. The later replaces the earlier.
#[derive(Clone, Copy)]
enum Memo {
    Nothing,
    /// The move behind the mover's strongest claim, as the key's symmetry shows it.
    Best(Cell),
    /// The reply that the Maker-Breaker search has begun, as the key's symmetry shows it.
    Begun(Cell),
    /// The Maker-Breaker search found no way to hold with this effort. That proves nothing.
    GivenUp(u8),
}

/// What is known of a position in which the defender only blocks. A cell is the defender's reply,
/// as the key's symmetry shows it.
#[derive(Clone, Copy)]
pub enum Blocking {
    Held(Option<Cell>),
    Open(Option<Cell>),
    GivenUp(u8),
}

impl Default for Known {
    fn default() -> Self {
        Self { enough: u16::MAX, too_few: 0, too_few_threats: 0, memo: Memo::Nothing }
    }
}

impl<const C: usize> Table<C> {
    /// Who gets their way with `goal`, if that is known.
    #[inline]
    pub fn get(&self, key: &Key<C>, goal: Goal) -> Option<Status> {
        let known = self.find(key)?;
        let proved = |side: Side, moves: u16| {
            let best = if let Memo::Best(cell) = known.memo { Some(cell) } else { None };
            Some(Status(side, Grounds::Table { best, moves }))
        };
        if goal.moves >= known.enough {
            proved(Attacker, known.enough)
        } else if goal.moves <= known.too_few {
            proved(Defender, known.too_few)
        } else {
            let has_no_threats = goal.threats_only() && goal.moves <= known.too_few_threats;
            has_no_threats.then_some(Status(Defender, Grounds::NoThreat))
        }
    }

    #[inline]
    pub fn blocking(&self, key: &Key<C>) -> Blocking {
        let known = self.find(key).unwrap_or_default();
        match (known.too_few == Goal::ANY, known.memo) {
            (true, Memo::Best(cell)) => Blocking::Held(Some(cell)),
            (true, _) => Blocking::Held(None),
            (false, Memo::Begun(cell)) => Blocking::Open(Some(cell)),
            (false, Memo::GivenUp(effort)) => Blocking::GivenUp(effort),
            (false, _) => Blocking::Open(None),
        }
    }

    /// Adds what a Maker-Breaker search of `nodes` found.
    pub fn put_blocking(&self, key: &Key<C>, found: Blocking, nodes: u64) {
        self.update(key, nodes, |known| match found {
            Blocking::Held(reply) => {
                (known.too_few, known.memo) = (Goal::ANY, reply.map_or(Memo::Nothing, Memo::Best));
            }
            _ if known.too_few == Goal::ANY => {}
            Blocking::Open(reply) => known.memo = reply.map_or(Memo::Nothing, Memo::Begun),
            Blocking::GivenUp(effort) => known.memo = Memo::GivenUp(effort),
        });
    }

    /// Adds what a search of `nodes` found. `best` is the mover's move, if the mover got its way.
    pub fn put(&self, key: &Key<C>, goal: Goal, status: Status, best: Option<Cell>, nodes: u64) {
        self.update(key, nodes, |known| {
            match status {
                Status(Defender, _) if goal.threats_only() => {
                    return known.too_few_threats = known.too_few_threats.max(goal.moves);
                }
                Status(Attacker, _) if goal.moves <= known.enough => known.enough = goal.moves,
                Status(Defender, _) if goal.moves >= known.too_few => known.too_few = goal.moves,
                Status(..) => return,
            }
            if status.0 == key.mover {
                known.memo = best.map_or(Memo::Nothing, Memo::Best);
            }
        });
    }
}
