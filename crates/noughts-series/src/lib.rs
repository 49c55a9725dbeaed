//! The game in hand, for every front end of Noughts: the log of games, its score, reviews, puzzles, and
//! the words for them. This is no API: use the crate `noughts` for that.
//!
//! A front end draws a [`Series`]'s [`View`], sends it [`Command`]s, and runs the [`Search`] that it
//! waits for. The page does all three through [`respond`]. The crate opens no terminal or socket,
//! and starts no thread of its own.
//!
//! ```
//! use noughts::{Limits, Solver};
//! use noughts_series::{Command, Series, Settings};
//!
//! let mut series = Series::new("x--/oo-/x--".parse()?, Settings::default());
//! series.apply(Command::Type("b1".into()))?;
//! let mut solver = Solver::new();
//! while let Some(search) = series.search() {
//!     series.accept(search.run(&mut solver, &Limits::new()));
//! }
//! assert_eq!(series.view().status, "The computer wins");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![allow(missing_docs, reason = "it offers no API")]

mod actions;
mod allowance;
mod attempt;
mod cells;
mod command;
mod computer;
mod earlier;
mod entry;
mod link;
mod log;
mod mode;
mod puzzle;
mod refusal;
mod request;
mod review;
mod scene;
mod search;
mod series;
mod side;
#[cfg(test)]
mod tests;
mod values;
mod view;
pub mod words;

pub use allowance::Allowance;
pub use command::Command;
pub use link::is_link;
pub use refusal::{BadRequest, Input, Refusal};
pub use request::{Request, Response, fuzz, respond};
pub use review::review_text;
pub use search::{Finding, Search};
pub use series::{Series, Settings};
pub use side::Side;
pub use values::best_looking;
pub use view::*;
