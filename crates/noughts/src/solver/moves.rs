//! Which moves to try, and in what order.

use std::cmp::Reverse;

use super::meter::Stopped;
use super::node::{ATTACKER, DEFENDER};
use super::pairing::{HOPELESS, Leftover};
use super::search::Search;
use crate::rules::Bits;

/// A line's weight, for each side, by its empty cells: each one more divides the attacker's by 1.6
/// and the defender's by 2. These numbers only order moves, and were tuned by node counts.
const WEIGHTS: [[u32; 24]; 2] = [falling(16), falling(20)];
/// Sixteenths of their weight that the defender's lines count for, by the side to move.
const DEFENDER_SHARE: [u64; 2] = [8, 12];
/// What it is worth to the defender to bring a pairing one cell nearer.
const PAIRING_WEIGHT: u64 = 10 << 20;
/// How many of the defender's heaviest moves are tried for that.
const PAIRING_TRIES: usize = 8;

const fn falling(tenths: u32) -> [u32; 24] {
    let mut weights = [1 << 22; 24];
    let mut gaps = 3;
    while gaps < weights.len() {
        weights[gaps] = weights[gaps - 1] * 10 / tenths;
        gaps += 1;
    }
    weights
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    weight: u64,
    remoteness: u32,
    pub cell: usize,
}

fn sort(moves: &mut [Move]) {
    moves.sort_unstable_by_key(|each| (Reverse(each.weight), each.remoteness, each.cell));
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Pushes `cells` on the stack of moves, heaviest first, without the dominated ones.
    pub(super) fn push_moves(&mut self, ply: usize, mover: usize, cells: Bits<C>) {
        let (geometry, node) = (self.geometry, &self.path[ply]);
        let live = node.sides.each_ref().map(|side| side.live);
        self.weights.clear();
        self.weights.resize(geometry.lines.len(), 0);
        for (side, share) in [(ATTACKER, 16), (DEFENDER, DEFENDER_SHARE[mover])] {
            for line in live[side] {
                let gaps = (geometry.lines[line] & node.empty).len();
                self.weights[line] += u64::from(WEIGHTS[side][gaps.min(23)]) * share;
            }
        }
        let lines = |cell: usize| (live[ATTACKER] | live[DEFENDER]) & geometry.through[cell];
        let start = self.moves.len();
        self.moves.extend(cells.into_iter().map(|cell| Move {
            weight: lines(cell).into_iter().map(|line| self.weights[line]).sum(),
            remoteness: geometry.remoteness[cell],
            cell,
        }));
        sort(&mut self.moves[start..]);

        // Sound: if every live line through u, of both sides, also holds v, then swapping the two
        // cells turns any game after u into one after v that is no worse for the mover, and no
        // slower. Only a move that is kept can stand in for another, so one of a tied set stays.
        let (mut kept, mut end) = (Bits::NONE, start);
        for index in start..self.moves.len() {
            let each = self.moves[index];
            let better =
                lines(each.cell).into_iter().fold(kept, |v, line| v & geometry.lines[line]);
            if better.is_empty() {
                kept.insert(each.cell);
                self.moves[end] = each;
                end += 1;
            }
        }
        self.moves.truncate(end);
    }

    /// Among the defender's first moves from `start` on, favours those that leave least to pair.
    pub(super) fn favour_pairings(
        &mut self,
        ply: usize,
        start: usize,
        leftover: &Leftover<L>,
    ) -> Result<(), Stopped> {
        if leftover.shortfall > HOPELESS {
            return Ok(());
        }
        let end = self.moves.len().min(start + PAIRING_TRIES);
        for index in start..end {
            self.count_node()?;
            let cell = self.moves[index].cell;
            let lines = leftover.lines - self.geometry.through[cell];
            let after = self.pairing.pair_off(self.geometry, lines, self.path[ply].empty);
            if after.lines.is_empty() {
                self.moves[index].weight = u64::MAX;
                break;
            }
            let nearness = (2 * HOPELESS).saturating_sub(after.shortfall);
            self.moves[index].weight += nearness as u64 * PAIRING_WEIGHT;
        }
        sort(&mut self.moves[start..end]);
        Ok(())
    }

    /// The cells where the attacker makes a threat, or prepares one.
    pub(super) fn forcing_cells(&self, ply: usize) -> Bits<C> {
        let node = &self.path[ply];
        let gaps =
            node.sides[ATTACKER].live.into_iter().map(|l| self.geometry.lines[l] & node.empty);
        gaps.filter(|gaps| gaps.len() <= 3).fold(Bits::NONE, |cells, gaps| cells | gaps)
    }
}
