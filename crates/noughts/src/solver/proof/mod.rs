//! Writes proofs, which `noughts-verify` checks.
//!
//! The search keeps no tree. A second pass walks one side's strategy, and asks the search for each
//! move: mostly the table still knows it, and what it has forgotten is proved again.

mod blocking;
mod kept;
mod output;
mod strategy;

use std::io::{self, Write};

pub(super) use blocking::Blocker;
pub(super) use kept::Kept;
pub(super) use output::Output;
pub(super) use strategy::Strategy;

use self::output::Rule;
use super::Value;
use super::engine::Question;
use super::meter::Stopped;
use super::prover::Prover;
use super::side::Side::{Attacker, Defender};
use crate::rules::{GameOver, Position};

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

impl Prover {
    /// Proves the value of `position`, and writes the proof.
    pub(super) fn write_proof(
        &mut self,
        position: &Position,
        out: &mut dyn Write,
    ) -> Result<Value, ProofError> {
        position.unfinished()?;
        let mut case = self.case(position);
        self.settle_values(std::slice::from_mut(&mut case));
        let (value, mover) = (case.value(), position.turn());
        // For each strategy: who attacks, and whose strategy it is.
        let strategies: &[_] = match value {
            Value::Win => &[(mover, Attacker)],
            Value::Loss => &[(!mover, Attacker)],
            _ if case.is_open() => return Err(ProofError::Unknown),
            _ if case.no_loss_is_enough => &[(!mover, Defender)],
            _ => &[(!mover, Defender), (mover, Defender)],
        };
        let is_partial = case.no_loss_is_enough && !matches!(value, Value::Win | Value::Loss);
        let claim = if is_partial { "no-loss".into() } else { value.to_string() };
        let mut out = Output::new(out, position, &claim)?;
        for &(attacker, side) in strategies {
            if attacker != mover && case.is_stolen() {
                out.rule(Rule::Steal)?;
            } else {
                let goal = case.proved_goal(attacker);
                let question = Question { position, attacker, goal, threads: 1 };
                self.engine.write_strategy(&question, side, &self.meter, &mut out)?;
            }
        }
        out.finish()?;
        Ok(value)
    }
}
