//! The exact solver. `docs/solver.md` explains it, and why it can be trusted.
//!
//! Every answer is made of one yes-or-no question, which `search` settles: can the attacker force
//! a line within so many moves? `prover` turns such answers into values and lengths, and `proof`
//! writes them down for a checker.

mod answers;
mod api;
mod breaker;
mod case;
mod engine;
mod geometry;
mod goal;
mod guess;
mod limits;
mod meter;
mod node;
mod pairing;
mod proof;
mod prover;
mod root_moves;
mod schedule;
mod search;
mod side;
#[cfg(test)]
mod tests;
mod tiling;
mod value;
mod zone;
mod zone_search;

pub use answers::{MoveValue, Solution};
pub use api::{Solver, analyze, solve, solve_shortest};
pub(crate) use case::Case;
pub(crate) use goal::{OPEN_BOARD, Reach, SHORT};
pub(crate) use guess::Guess;
pub use limits::{Limits, Progress};
pub(crate) use meter::{Meter, Stopped};
pub use proof::{Branch, ProofError, join_proofs};
pub(crate) use prover::Prover;
pub(crate) use root_moves::RootMove;
pub use value::Value;
