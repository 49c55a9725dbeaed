//! What helps a person to play better.

mod attempt;
mod estimate;
mod puzzle;
mod review;
mod settle;
mod standing;

pub use attempt::{Aim, Attempt, Verdict};
pub use estimate::promising;
pub use puzzle::{NoPuzzle, Puzzle};
pub use review::{Basis, MarkedAs, MarkedMove, Review, review};
