//! The computer's three ways to choose a move.

mod dice;
mod hint;
mod level;
mod lookahead;
mod shapes;
mod strongest;
mod traps;

pub use dice::Dice;
pub use hint::{Hint, Reason, hint};
pub use level::Level;
