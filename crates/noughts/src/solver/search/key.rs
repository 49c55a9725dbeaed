//! What identifies a position in the transposition table.

use crate::rules::Bits;
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;
use crate::solver::side::Side::{self, Attacker, Defender};

/// Up to this ply a position shares its key with its mirror images. Later that seldom pays.
pub const SYMMETRIC_PLIES: usize = 10;

/// The empty cells that matter, then the cells of each side's live lines.
///
/// That is the whole game, because a side's live lines are exactly those inside its set. Positions
/// that differ only in marks that no longer matter have the same sets.
pub type Sets<const C: usize> = [Bits<C>; 3];

#[derive(Clone, Copy)]
pub struct Key<const C: usize> {
    pub sets: Sets<C>,
    pub mover: Side,
    /// The index of the symmetry that takes the position to `sets`.
    pub symmetry: usize,
    pub hash: u64,
}

impl<const C: usize> Key<C> {
    /// If `symmetric`, the position's mirror images have the same key.
    #[inline]
    pub fn new<const L: usize>(
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        mover: Side,
        symmetric: bool,
    ) -> Self {
        let attack = geometry.cells_of(node.sides[Attacker].live);
        let defence = geometry.cells_of(node.sides[Defender].live);
        let open = (attack | defence) & node.empty;
        let mut least = ([open, attack, defence], 0);
        for symmetry in 1..if symmetric { geometry.symmetries.len() } else { 1 } {
            let image = |set| geometry.image(symmetry, set);
            let first = image(open);
            // The first set alone rules out most images.
            if first <= least.0[0] {
                least = least.min(([first, image(attack), image(defence)], symmetry));
            }
        }
        Self::of_sets(least.0, mover, least.1)
    }

    #[inline]
    pub fn of_sets(sets: Sets<C>, mover: Side, symmetry: usize) -> Self {
        let hash = sets.iter().flat_map(|set| set.0).fold(mover as u64, |hash, word| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        });
        Self { sets, mover, symmetry, hash }
    }
}
