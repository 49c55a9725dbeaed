//! What the example `tune` needs to see of the guess.

use crate::levels::urgent;
use crate::patterns::Patterns;
use crate::patterns::worth::pairs;
pub use crate::patterns::worth::{RANK_UNIT, SCORE_UNIT, WEIGHT_UNIT};
pub use crate::patterns::{LinePattern, PAIRS};
use crate::rules::{Cell, Position};
use crate::solver::{Guess, Limits, Meter};

/// The guess alone, with no proof beside it: its moves with the best first, and the best one's score
/// if there was a choice. The position is unfinished.
pub fn guess(position: &Position, limits: &Limits) -> (Vec<Cell>, Option<i32>) {
    let forced = urgent(position);
    if !forced.is_empty() {
        return (forced, None);
    }
    let mut guess = Guess::new(position, None);
    guess.finish(1, &Meter::new(limits));
    (guess.moves().to_vec(), guess.score())
}

/// For each cell, the rows of the weights that count there: for the side to move, and for the other.
pub fn rows(position: &Position) -> Vec<[[u8; 6]; 2]> {
    let patterns = Patterns::new(position);
    let rows = |cell, side| pairs(patterns.made_at(cell, side)).map(|row| row as u8);
    (0..position.board().size()).map(|cell| [rows(cell, 0), rows(cell, 1)]).collect()
}
