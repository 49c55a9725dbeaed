//! Tries a position's moves in turns, always the one that looks nearest to a proof (df-pn).
//!
//! A wrong first choice then costs a little work and not a whole refutation. The guesses only order
//! the work: a position is settled by one move that succeeds, or when every move has failed. Their
//! numbers were tuned by time.

use super::effort::{Bound, Effort};
use super::meter::Stopped;
use super::node::ATTACKER;
use super::pairing::{ONE, potential};
use super::search::{Choice, Search};

/// How many unsettled moves each side keeps in view. The next comes in when one fails.
const VIEW: [usize; 2] = [12, 4];
/// What each of a side's moves but the hardest adds to the work of refuting them all. It is less
/// than the whole, because the refutations share positions.
const OVERLAP: [f32; 2] = [0.5, 0.25];
/// What a move out of view counts for, beside one in view.
const UNSEEN: f32 = 0.25;
/// A move keeps its turn until it looks this many times as hard as its rival, and as it did itself.
/// The second makes every turn progress, even with no room in the table.
const PATIENCE: f32 = 1.25;
/// How many times as hard a move looks while another thread is on it.
const CROWDING: f32 = 4.0;

/// An unsettled move.
struct Lead {
    cell: usize,
    effort: Effort,
}

/// Puts the mover's number and the other side's in the order of sides.
fn by_side(mover: usize, ours: f32, theirs: f32) -> [f32; 2] {
    if mover == ATTACKER { [ours, theirs] } else { [theirs, ours] }
}

/// A position's effort, from its moves: the mover needs the easiest, and the other side all.
fn combine(mover: usize, leads: &[Lead], unseen: usize) -> Effort {
    let efforts = |side| leads.iter().map(move |lead| lead.effort.of(side));
    let hardest = efforts(1 - mover).fold(0.0, f32::max);
    let all = efforts(1 - mover).sum::<f32>() * (1.0 + UNSEEN * unseen as f32 / leads.len() as f32);
    let easiest = efforts(mover).fold(f32::INFINITY, f32::min);
    Effort::open(by_side(mover, easiest, hardest + OVERLAP[mover] * (all - hardest)))
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// A first guess. The attack looks stronger for its potential, for its edge over the defender's,
    /// for the cells that a pairing lacks, and for having the move.
    pub(super) fn guess(&self, ply: usize, mover: usize, shortfall: usize) -> Effort {
        let node = &self.path[ply];
        let [attack, defence] = (node.sides.each_ref())
            .map(|side| potential(self.geometry, side.live, node.empty) as f32 / ONE as f32);
        let edge = attack / (defence + 1.0);
        let tempo = if mover == ATTACKER { 2.0 } else { 1.0 };
        let danger = attack * edge * (shortfall + 1) as f32 * tempo;
        Effort::open([1.0 / (danger * edge), danger])
    }

    /// Works on the moves until the position's effort reaches `bound`.
    pub(super) fn try_best_first(
        &mut self,
        choice: Choice<C>,
        bound: Bound,
    ) -> Result<Effort, Stopped> {
        let Choice { ply, mover, goal, key, start } = choice;
        let team = self.team_at(ply);
        let cost = |lead: &Lead| {
            let crowded = team.is_some_and(|team| team.is_claimed(key.hash, lead.cell));
            lead.effort.of(mover) * if crowded { CROWDING } else { 1.0 }
        };
        let mut unseen = start..self.moves.stack.len();
        let mut leads = Vec::with_capacity(VIEW[mover]);
        loop {
            let (cell, turn) = if leads.len() < VIEW[mover]
                && let Some(next) = unseen.next()
            {
                (self.moves.stack[next].cell(), Bound::GLANCE)
            } else {
                let costs = leads.iter().map(cost).enumerate();
                let Some((easiest, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) else {
                    return Ok(Effort::settled(mover != ATTACKER));
                };
                let whole = combine(mover, &leads, unseen.len());
                if whole.reaches(bound) {
                    return Ok(whole);
                }
                let Lead { cell, effort } = leads.remove(easiest);
                let rival = leads.iter().map(cost).fold(f32::INFINITY, f32::min);
                let ours = bound.0[mover].min(rival * PATIENCE);
                let theirs = bound.0[1 - mover] - whole.of(1 - mover) + effort.of(1 - mover);
                let turn = by_side(mover, ours, theirs);
                (cell, Bound([0, 1].map(|side| turn[side].max(effort.of(side) * PATIENCE))))
            };
            let _claim =
                team.filter(|_| turn != Bound::GLANCE).map(|team| team.claim(key.hash, cell));
            let effort = self.after(ply, mover, cell, goal, turn)?;
            // If every move fails, the one that held out longest is named.
            self.note(ply, cell);
            match effort.wins() {
                None => leads.push(Lead { cell, effort }),
                Some(wins) if wins == (mover == ATTACKER) => return Ok(effort),
                Some(_) => {}
            }
        }
    }
}
