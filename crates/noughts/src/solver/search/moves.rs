//! The order in which moves are tried.

use enum_map::EnumMap;

use std::cmp::Reverse;

use crate::rules::Bits;
use crate::solver::geometry::Geometry;
use crate::solver::meter::Stopped;
use crate::solver::node::Node;
use crate::solver::pairing::{LARGE_SHORTFALL, Leftover};
use crate::solver::side::Side::{self, Attacker, Defender};

/// A line's weight, for each side, by its empty cells: each one more divides the attacker's by 1.6
/// and the defender's by 2. These numbers only order moves, and were tuned by node counts.
const WEIGHTS: EnumMap<Side, [u32; 24]> = EnumMap::from_array([falling(16), falling(20)]);
/// Sixteenths of their weight that the defender's lines count for, by the side to move.
const DEFENDER_SHARE: EnumMap<Side, u64> = EnumMap::from_array([8, 12]);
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
struct Move {
    weight: u64,
    remoteness: u32,
    cell: u16,
}

fn sort(moves: &mut [Move]) {
    moves.sort_unstable_by_key(|each| (Reverse(each.weight), each.remoteness, each.cell));
}

#[derive(Default)]
pub struct Moves {
    /// The cells to try at each ply, as one stack.
    pub stack: Vec<u16>,
    /// One position's moves, while they are put in order.
    ranked: Vec<Move>,
    /// Room for each line's weight.
    weights: Vec<u64>,
}

impl Moves {
    /// Ranks `cells` by the weight of their live lines.
    pub fn rank<const C: usize, const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        mover: Side,
        cells: Bits<C>,
    ) {
        self.weights.clear();
        self.weights.resize(geometry.lines.len(), 0);
        for (side, share) in [(Attacker, 16), (Defender, DEFENDER_SHARE[mover])] {
            for line in node.sides[side].live {
                let gaps = (geometry.lines[line] & node.empty).len();
                self.weights[line] += u64::from(WEIGHTS[side][gaps.min(23)]) * share;
            }
        }
        let live = node.live();
        self.ranked.clear();
        self.ranked.extend(cells.into_iter().map(|cell| Move {
            weight: (live & geometry.through[cell]).into_iter().map(|at| self.weights[at]).sum(),
            remoteness: geometry.remoteness[cell],
            cell: cell as u16,
        }));
        sort(&mut self.ranked);
    }

    /// Only a move that is kept can stand in for another, so one of a tied set stays.
    pub fn drop_dominated<const C: usize, const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
    ) {
        let mut kept = Bits::NONE;
        self.ranked.retain(|each| {
            let keep = !node.is_dominated(geometry, each.cell.into(), kept);
            if keep {
                kept.insert(each.cell.into());
            }
            keep
        });
    }

    /// Among the defender's first moves, favours those that leave least to pair. `leftover_after`
    /// pairs off what a move leaves.
    pub fn favour_pairings<const L: usize>(
        &mut self,
        mut leftover_after: impl FnMut(usize) -> Result<Leftover<L>, Stopped>,
    ) -> Result<(), Stopped> {
        let end = self.ranked.len().min(PAIRING_TRIES);
        for each in &mut self.ranked[..end] {
            let leftover = leftover_after(each.cell.into())?;
            if leftover.lines.is_empty() {
                each.weight = u64::MAX;
                break;
            }
            each.weight +=
                (2 * LARGE_SHORTFALL).saturating_sub(leftover.shortfall) as u64 * PAIRING_WEIGHT;
        }
        sort(&mut self.ranked[..end]);
        Ok(())
    }

    pub fn push_ranked(&mut self) {
        self.stack.extend(self.ranked.iter().map(|each| each.cell));
    }
}
