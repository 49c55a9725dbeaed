//! Seeded chance.

use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::rules::{Cell, Position};

/// A stream of chance. Within a release, a seed gives the same stream on every platform.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The stream for this seed.
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A stream that differs every time.
    pub fn random() -> Self {
        Self::seeded(RandomState::new().hash_one(()))
    }

    /// A seed for another stream, drawn from this one.
    pub fn next_seed(&mut self) -> u64 {
        self.0.random()
    }

    /// An empty cell, each equally likely. `None` if the board is full.
    ///
    /// ```
    /// use noughts::{Board, Dice, Position};
    ///
    /// let (mut position, mut dice) = (Position::new(Board::CLASSIC), Dice::seeded(1));
    /// while position.outcome().is_none() {
    ///     position.play(dice.empty_cell(&position).unwrap())?;
    /// }
    /// # Ok::<(), noughts::MoveError>(())
    /// ```
    #[inline]
    pub fn empty_cell(&mut self, position: &Position) -> Option<Cell> {
        let count = position.empty_count();
        (count > 0).then(|| position.nth_empty(self.below(count)))
    }

    /// One of `cells`, each equally likely. `None` if there are none.
    pub fn pick(&mut self, cells: &[Cell]) -> Option<Cell> {
        (!cells.is_empty()).then(|| cells[self.below(cells.len())])
    }

    /// A number from 0 to `end - 1`, each equally likely.
    ///
    /// ```
    /// let throw = 1 + noughts::Dice::seeded(1).below(6);
    /// assert!((1..=6).contains(&throw));
    /// ```
    ///
    /// # Panics
    ///
    /// If `end` is 0.
    #[inline]
    pub fn below(&mut self, end: usize) -> usize {
        // The width of the draw must not depend on the platform's.
        match u32::try_from(end) {
            Ok(end) => self.0.random_range(0..end) as usize,
            Err(_) => self.0.random_range(0..end as u64) as usize,
        }
    }
}
