//! Tic-tac-toe on any board: K or more in a row on a rectangle of up to 1,024 cells.
//!
//! ```
//! use noughts::{Dice, Game, Level, Limits, Value};
//!
//! // One line of text is a board, a position or a whole game.
//! let mut game: Game = "classic b2 b1".parse()?;
//!
//! // The solver proves what it says, or says unknown.
//! let solution = noughts::solve_shortest(game.position(), &Limits::new())?;
//! assert_eq!((solution.value(), solution.plies()), (Value::Win, Some(5)));
//!
//! // Level 3 plays both sides to the end.
//! let mut dice = Dice::seeded(7);
//! while let Ok(cell) = Level::Best.choose(game.position(), &mut dice, &Limits::new()) {
//!     game.play(cell)?;
//! }
//! assert_eq!((game.position().result(), game.moves().len()), ('x', 7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | keep the rules | [`Board`], [`Position`], [`Game`], which all parse and print |
//! | read what people paste | [`read_game`] |
//! | prove values | a [`Solver`], or [`solve`], [`solve_shortest`] and [`analyze`], within [`Limits`] |
//! | play | [`Level`], with [`Dice`] |
//! | teach | [`hint`], [`review`], [`Solver::attempt`], [`Solver::puzzle`], and the beginners' [`exercise`] |
//!
//! The library opens no terminal, file, socket or process.

mod dice;
pub mod exercise;
mod levels;
mod notation;
mod patterns;
mod rules;
mod solver;
mod teaching;
mod tuned;

pub use dice::Dice;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use levels::tuning;
pub use levels::{Hint, Level, Pattern, Reason, hint};
pub use notation::{OnBoard, OtherRule, ParseError, ReadError, Reading, read_freestyle, read_game};
pub use rules::{
    Board, BoardError, Cell, Game, GameOver, Mark, MoveError, Outcome, Position, Symmetry,
};
pub use solver::{
    Branch, Limits, MoveValue, Progress, ProofError, Solution, Solver, Value, analyze, join_proofs,
    solve, solve_shortest,
};
pub use teaching::{
    Aim, Attempt, Basis, MarkedAs, MarkedMove, NoPuzzle, Puzzle, Review, Verdict, promising, review,
};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
