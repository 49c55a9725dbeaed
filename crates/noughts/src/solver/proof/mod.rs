//! Writes proofs, which `noughts-verify` checks.
//!
//! The search keeps no tree. A second pass walks one side's strategy, and asks the search for each
//! move: mostly the table still knows it, and what it has forgotten is proved again.

mod blocking;
mod joining;
mod kept;
mod output;
mod strategy;

use std::io;

pub(super) use blocking::Blocker;
pub use joining::{Branch, join_proofs};
pub(super) use kept::Kept;
pub(super) use output::{Output, Rule};
pub(super) use strategy::Strategy;

use super::meter::Stopped;
use crate::rules::GameOver;

/// Why no whole proof was written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The game is over.
    #[error(transparent)]
    Over(#[from] GameOver),
    /// The value was not proved within the limits. Nothing was written.
    #[error("the value is unknown, so there is no proof")]
    Unknown,
    /// A limit was reached while the proof was being written.
    #[error("the search was stopped before the proof was whole")]
    Stopped,
    /// The second pass disagrees with the first. This is a fault in the solver.
    #[error("the solver contradicts itself: please report this position")]
    Contradiction,
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<Stopped> for ProofError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
