//! Tests of the library. They are one binary, since each further one must be linked.

mod support;

mod exercise;
mod levels;
mod notation;
mod pasted;
mod proofs;
mod puzzles;
mod released;
mod review;
mod rules;
#[cfg(feature = "serde")]
mod serde;
mod solver;
mod stored;
