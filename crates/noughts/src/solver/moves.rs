//! Which moves to try, and in what order.

use std::cmp::Reverse;

use super::geometry::Geometry;
use super::meter::Stopped;
use super::node::{ATTACKER, DEFENDER, Node};
use super::pairing::{HOPELESS, Leftover};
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
    cell: u16,
}

impl Move {
    pub fn cell(self) -> usize {
        self.cell.into()
    }
}

fn sort(moves: &mut [Move]) {
    moves.sort_unstable_by_key(|each| (Reverse(each.weight), each.remoteness, each.cell));
}

/// The moves of each ply, as one stack.
#[derive(Default)]
pub(super) struct Moves {
    pub stack: Vec<Move>,
    /// Room for each line's weight.
    weights: Vec<u64>,
}

impl Moves {
    /// Pushes `cells`, heaviest first, without the dominated ones.
    pub fn push<const C: usize, const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        mover: usize,
        cells: Bits<C>,
    ) {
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
        let start = self.stack.len();
        self.stack.extend(cells.into_iter().map(|cell| Move {
            weight: lines(cell).into_iter().map(|line| self.weights[line]).sum(),
            remoteness: geometry.remoteness[cell],
            cell: cell as u16,
        }));
        sort(&mut self.stack[start..]);

        // Sound: if every live line through u, of both sides, also holds v, then swapping the two
        // cells turns any game after u into one after v that is no worse for the mover, and no
        // slower. Only a move that is kept can stand in for another, so one of a tied set stays.
        let (mut kept, mut end) = (Bits::NONE, start);
        for index in start..self.stack.len() {
            let each = self.stack[index];
            let better =
                lines(each.cell()).into_iter().fold(kept, |v, line| v & geometry.lines[line]);
            if better.is_empty() {
                kept.insert(each.cell());
                self.stack[end] = each;
                end += 1;
            }
        }
        self.stack.truncate(end);
    }

    /// Among the defender's first moves from `start` on, favours those that leave least to pair.
    /// `leftover_after` pairs off what a move leaves.
    pub fn favour_pairings<const L: usize>(
        &mut self,
        start: usize,
        mut leftover_after: impl FnMut(usize) -> Result<Leftover<L>, Stopped>,
    ) -> Result<(), Stopped> {
        let end = self.stack.len().min(start + PAIRING_TRIES);
        for each in &mut self.stack[start..end] {
            let leftover = leftover_after(each.cell())?;
            if leftover.lines.is_empty() {
                each.weight = u64::MAX;
                break;
            }
            each.weight +=
                (2 * HOPELESS).saturating_sub(leftover.shortfall) as u64 * PAIRING_WEIGHT;
        }
        sort(&mut self.stack[start..end]);
        Ok(())
    }
}
