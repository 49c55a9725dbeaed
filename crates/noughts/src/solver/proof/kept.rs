//! The positions whose proofs have been written, and can be referred to.

use std::collections::hash_map::{Entry, HashMap};

use crate::rules::{Bits, Board, Cell};
use crate::solver::geometry::Geometry;
use crate::solver::search::{Key, Sets};
use crate::solver::zone::Zone;

/// How many slots for kept positions the format gives `board`.
fn slots(board: Board) -> usize {
    (1 << 28) / (board.size() + 64)
}

/// A finished proof.
pub struct Written<const C: usize, const L: usize> {
    pub slot: usize,
    pub key: Key<C>,
    /// It is `None` unless the attacker wins.
    pub win: Option<Box<WrittenWin<C, L>>>,
}

impl<const C: usize, const L: usize> Written<C, L> {
    /// Where each cell of the position with this `key` lies in the one that was written.
    pub fn image(&self, geometry: &Geometry<C, L>, key: &Key<C>) -> impl Fn(Cell) -> Cell {
        let [ours, theirs] = [key, &self.key].map(|key| geometry.symmetries[key.symmetry]);
        move |cell| theirs.inverse().apply(ours.apply(cell))
    }
}

pub struct WrittenWin<const C: usize, const L: usize> {
    pub zone: Zone<C, L>,
    /// The attacker's marks, and the cells that it had conceded.
    pub marks: [Bits<C>; 2],
}

/// The proofs of positions before this ply are long, so they have slots of their own.
const EARLY_PLIES: usize = 8;
/// How many of the latest wins with the same marks are worth a look.
const MOST_ALIKE: usize = 64;

/// Slots are used in turn, so that the oldest proofs are the first to be forgotten. Early positions
/// take every eighth slot, and late ones the rest.
#[derive(Default)]
pub struct Kept<const C: usize, const L: usize> {
    by_slot: Vec<Option<Written<C, L>>>,
    by_key: HashMap<Sets<C>, usize>,
    by_marks: HashMap<[Bits<C>; 2], Vec<usize>>,
    slots: usize,
    early: usize,
    late: usize,
}

impl<const C: usize, const L: usize> Kept<C, L> {
    /// Keeps as many proofs as the format allows for `board`, in at most `bytes`.
    pub fn new(board: Board, bytes: usize, has_wins: bool) -> Self {
        // While a collection grows, it has an old and a new copy, each with room to spare.
        let win = size_of::<WrittenWin<C, L>>() + 4 * size_of::<([Bits<C>; 2], Vec<usize>)>();
        let each = 3 * size_of::<(Written<C, L>, Sets<C>, usize)>() + win * usize::from(has_wins);
        Self { slots: slots(board).min(bytes / each).max(8) / 8 * 8, ..Self::default() }
    }

    pub fn get(&self, key: &Key<C>) -> Option<&Written<C, L>> {
        self.by_slot[*self.by_key.get(&key.sets)?].as_ref()
    }

    /// The slots and zones of the latest wins with these marks.
    pub fn alike(&self, marks: &[Bits<C>; 2]) -> impl Iterator<Item = (usize, &Zone<C, L>)> {
        let slots = self.by_marks.get(marks).into_iter().flatten().rev().take(MOST_ALIKE);
        slots.filter_map(|&slot| Some((slot, &self.by_slot[slot].as_ref()?.win.as_ref()?.zone)))
    }

    /// The slot for a proof that is about to be written.
    pub fn next_slot(&mut self, ply: usize) -> usize {
        let (used, per_eight, first) =
            if ply < EARLY_PLIES { (&mut self.early, 1, 0) } else { (&mut self.late, 7, 1) };
        let turn = std::mem::replace(used, *used + 1);
        (turn / per_eight * 8 + turn % per_eight + first) % self.slots
    }

    pub fn insert(&mut self, written: Written<C, L>) {
        let slot = written.slot;
        if self.by_slot.len() <= slot {
            self.by_slot.resize_with(slot + 1, || None);
        }
        if let Some(old) = self.by_slot[slot].take() {
            self.by_key.remove(&old.key.sets);
            if let Some(Entry::Occupied(mut alike)) =
                old.win.map(|it| self.by_marks.entry(it.marks))
            {
                alike.get_mut().retain(|&other| other != slot);
                if alike.get().is_empty() {
                    alike.remove();
                }
            }
        }
        self.by_key.insert(written.key.sets, slot);
        if let Some(win) = &written.win {
            self.by_marks.entry(win.marks).or_default().push(slot);
        }
        self.by_slot[slot] = Some(written);
    }
}
