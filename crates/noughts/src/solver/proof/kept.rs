//! The positions whose proofs have been written, and can be referred to.

use std::collections::HashMap;

use crate::rules::Board;
use crate::solver::search::Sets;
use crate::solver::zone::Zone;

/// How many slots for kept positions the format gives `board`.
fn slots(board: Board) -> usize {
    (1 << 28) / (board.size() + 64)
}

/// A finished proof.
pub struct Written<const C: usize> {
    pub slot: usize,
    /// The index of the symmetry that took its position to its key.
    pub symmetry: usize,
    /// If it is a win, its zone as the key shows it.
    pub zone: Option<Zone<C>>,
}

/// The proofs of positions before this ply are long, so they have slots of their own.
const EARLY_PLIES: usize = 8;

/// Slots are used in turn, so that the oldest proofs are the first to be forgotten. Early positions
/// take every eighth slot, and late ones the rest.
pub struct Kept<const C: usize> {
    by_key: HashMap<Sets<C>, Written<C>>,
    by_slot: Vec<Option<Sets<C>>>,
    slots: usize,
    early: usize,
    late: usize,
}

impl<const C: usize> Kept<C> {
    /// Keeps as many proofs as the format allows for `board`, in at most `bytes`.
    pub fn new(board: Board, bytes: usize) -> Self {
        // While a collection grows, it has an old and a new copy, each with room to spare.
        let each = 4 * size_of::<(Sets<C>, Written<C>, Option<Sets<C>>)>();
        let slots = slots(board).min(bytes / each).max(8) / 8 * 8;
        Self { by_key: HashMap::new(), by_slot: Vec::new(), slots, early: 0, late: 0 }
    }

    pub fn get(&self, key: &Sets<C>) -> Option<&Written<C>> {
        self.by_key.get(key)
    }

    /// The slot for a proof that is about to be written.
    pub fn next_slot(&mut self, ply: usize) -> usize {
        let (used, per_eight, first) =
            if ply < EARLY_PLIES { (&mut self.early, 1, 0) } else { (&mut self.late, 7, 1) };
        let turn = std::mem::replace(used, *used + 1);
        (turn / per_eight * 8 + turn % per_eight + first) % self.slots
    }

    pub fn insert(&mut self, key: Sets<C>, written: Written<C>) {
        if self.by_slot.len() <= written.slot {
            self.by_slot.resize(written.slot + 1, None);
        }
        if let Some(old) = self.by_slot[written.slot].replace(key) {
            self.by_key.remove(&old);
        }
        self.by_key.insert(key, written);
    }
}
