//! What the example `tune` needs to see of the guess.

use crate::levels::urgent;
use crate::patterns::Patterns;
pub use crate::patterns::catalogue::{LinePattern, PAIRS};
use crate::patterns::worth::pairs;
pub use crate::patterns::worth::{RANK_UNIT, SCORE_UNIT, WEIGHT_UNIT};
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

/// The rows of the weights that count in a cell: six for the side to move, and six for the other,
/// which are numbered from [`PAIRS`] on. Neither side has a win in one.
pub fn rows(position: &Position) -> impl Fn(Cell) -> [u8; 12] + use<> {
    let patterns = Patterns::new(position);
    move |cell| {
        let sides = [0, 1].map(|side| pairs(patterns.made_at(cell.index(), side)));
        std::array::from_fn(|at| (at / 6 * PAIRS + sides[at / 6][at % 6]) as u8)
    }
}
