//! Depth-first proof-number search: tries a position's moves in turns, always the one that looks
//! nearest to a proof.
//!
//! A wrong first choice then costs a little work and not a whole refutation. Proof numbers only order
//! the work: a position is proved by one move that succeeds, or when every move has failed. The
//! constants were tuned by the time that the ladder takes.

use super::potential::{ONE, potential};
use super::status::{Grounds, ProofNumbers, Status, Threshold};
use super::{Search, Turn};
use crate::rules::Cell;
use crate::solver::meter::Stopped;
use crate::solver::side::BySide;
use crate::solver::side::Side::{self, Attacker, Defender};

/// How many open moves each side keeps in view. The next comes in when one fails.
const VIEW: BySide<usize> = BySide([12, 4]);
/// What each of a side's moves but the hardest adds to the work of refuting them all. It is less
/// than the whole, because the refutations share positions.
const OVERLAP: BySide<f32> = BySide([0.5, 0.25]);
/// What a move out of view counts for, beside one in view.
const UNSEEN: f32 = 0.25;
/// The 1+ε rule: a move keeps its turn until it looks this many times as hard as its rival, and as
/// it did itself. The second makes every turn progress, even with no room in the table.
const ONE_PLUS_EPSILON: f32 = 1.25;
/// How many times as hard a move looks while another thread is on it.
const CROWDING: f32 = 4.0;

/// A move that is still open.
struct Child {
    cell: usize,
    numbers: ProofNumbers,
}

/// A position's numbers, from its moves: the mover needs the easiest, and the other side all.
fn combine(mover: Side, children: &[Child], unseen: usize) -> ProofNumbers {
    let numbers = |side| children.iter().map(move |child| child.numbers.of(side));
    let hardest = numbers(!mover).fold(0.0, f32::max);
    let all = numbers(!mover).sum::<f32>() * (1.0 + UNSEEN * unseen as f32 / children.len() as f32);
    let easiest = numbers(mover).fold(f32::INFINITY, f32::min);
    ProofNumbers::new(BySide::seen_by(mover, easiest, hardest + OVERLAP[mover] * (all - hardest)))
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// The numbers of a new position. The attack looks stronger for its potential, for its edge over
    /// the defender's, for the cells that a pairing lacks, and for having the move.
    pub(super) fn first_numbers(&self, turn: Turn, shortfall: usize) -> ProofNumbers {
        let node = &self.path[turn.ply];
        let potentials = BySide::from_fn(|side| {
            potential(self.geometry, node.sides[side].live, node.empty) as f32 / ONE as f32
        });
        let edge = potentials[Attacker] / (potentials[Defender] + 1.0);
        let tempo = if turn.mover == Attacker { 2.0 } else { 1.0 };
        let danger = potentials[Attacker] * edge * (shortfall + 1) as f32 * tempo;
        ProofNumbers::new(BySide([1.0 / (danger * edge), danger]))
    }

    /// Works on the moves, which are on the stack from `start` on, until the position is proved or
    /// its numbers meet `threshold`.
    pub(super) fn try_by_dfpn(
        &mut self,
        turn: Turn,
        start: usize,
        threshold: Threshold,
    ) -> Result<Status, Stopped> {
        let (mover, team, hash) = (turn.mover, self.team_at(turn.ply), self.current().key.hash);
        let cost = |child: &Child| {
            let crowded = team.is_some_and(|team| team.is_claimed(hash, child.cell));
            child.numbers.of(mover) * if crowded { CROWDING } else { 1.0 }
        };
        let mut unseen = start..self.moves.stack.len();
        let mut children = Vec::with_capacity(VIEW[mover]);
        let mut last_tried = None;
        loop {
            let (cell, share) = if children.len() < VIEW[mover]
                && let Some(next) = unseen.next()
            {
                (self.moves.stack[next].into(), Threshold::GLANCE)
            } else {
                let costs = children.iter().map(cost).enumerate();
                let Some((easiest, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) else {
                    return Ok(Status::Proved(!mover, Grounds::Moves(last_tried)));
                };
                let whole = combine(mover, &children, unseen.len());
                if Status::Open(whole).meets(threshold) {
                    return Ok(Status::Open(whole));
                }
                let Child { cell, numbers } = children.remove(easiest);
                let rival = children.iter().map(cost).fold(f32::INFINITY, f32::min);
                let ours = threshold.0[mover].min(rival * ONE_PLUS_EPSILON);
                let theirs = threshold.0[!mover] - whole.of(!mover) + numbers.of(!mover);
                let share = BySide::seen_by(mover, ours, theirs);
                let at_least = |side| share[side].max(numbers.of(side) * ONE_PLUS_EPSILON);
                (cell, Threshold(BySide::from_fn(at_least)))
            };
            let _claim = team.filter(|_| share != Threshold::GLANCE).map(|it| it.claim(hash, cell));
            last_tried = Some(Cell::at(cell));
            match self.after(turn, cell, share)? {
                Status::Open(numbers) => children.push(Child { cell, numbers }),
                status if status.is_proved_for(mover) => return Ok(status.by_playing(cell)),
                Status::Proved(..) => {}
            }
        }
    }
}
