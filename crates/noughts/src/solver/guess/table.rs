//! The guess's transposition table. It trusts hashes, and the newest entry always wins its slot.

use super::parameters::TABLE_SLOTS;
use crate::dice::Dice;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub at_least: i32,
    pub at_most: i32,
    pub depth: i16,
    pub best: Option<u16>,
}

/// It follows the position in hand.
pub struct Table {
    /// Zobrist keys, by cell and side.
    keys: Vec<[u64; 2]>,
    hash: u64,
    /// For each slot, its entry's hash and its place in `entries`, counted from 1. Memory that is
    /// all zeros costs nothing until it is used, so a short search sets little up.
    slots: Vec<(u32, u32)>,
    entries: Vec<Entry>,
}

impl Table {
    pub fn new(cells: usize) -> Self {
        let mut dice = Dice::seeded(0);
        let keys = (0..cells).map(|_| [dice.next_seed(), dice.next_seed()]).collect();
        Self { keys, hash: 0, slots: vec![(0, 0); TABLE_SLOTS], entries: Vec::new() }
    }

    /// A mark is played or taken back.
    pub fn toggle(&mut self, cell: usize, side: usize) {
        self.hash ^= self.keys[cell][side];
    }

    pub fn get(&self) -> Option<Entry> {
        let (check, place) = self.slots[self.hash as usize % TABLE_SLOTS];
        (check == (self.hash >> 32) as u32 && place > 0).then(|| self.entries[place as usize - 1])
    }

    pub fn put(&mut self, entry: Entry) {
        let (check, place) = &mut self.slots[self.hash as usize % TABLE_SLOTS];
        if *place == 0 {
            self.entries.push(entry);
            *place = self.entries.len() as u32;
        }
        (*check, self.entries[*place as usize - 1]) = ((self.hash >> 32) as u32, entry);
    }
}
