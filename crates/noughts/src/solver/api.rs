//! The solver's public questions: on a [`Solver`] that lasts, or one at a time.

use std::io::Write;
use std::sync::Arc;

use super::answers::{MoveValue, Solution};
use super::case::Case;
use super::engine::{self, Engine};
use super::limits::Limits;
use super::meter::Meter;
use super::proof::ProofError;
use super::prover::Prover;
use super::value::Value;
use crate::rules::{Board, GameOver, Position};

/// A solver that keeps what it has proved, so that related questions cost less.
///
/// It sets nothing up until the first question, and starts afresh when the board changes. Each call
/// takes its own [`Limits`]. What it kept changes node counts and the choice among equal moves, but
/// never a value.
///
/// ```
/// use noughts::{Limits, Position, Solver};
///
/// let (mut solver, position) = (Solver::new(), "5x5:4".parse::<Position>()?);
/// let first = solver.solve(&position, &Limits::new())?;
/// let again = solver.solve(&position, &Limits::new())?;
/// assert!(again.value() == first.value() && again.nodes() < first.nodes() / 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default, derive_more::Debug)]
pub struct Solver {
    #[debug(skip)]
    fitted: Option<(Board, Arc<dyn Engine>)>,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`solve`].
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Solution, GameOver> {
        self.prover(position.board(), limits).solution(Case::new(position), Prover::settle_values)
    }

    /// As [`solve_shortest`].
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn solve_shortest(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Solution, GameOver> {
        self.prover(position.board(), limits).solution(Case::new(position), Prover::settle)
    }

    /// As [`solve`], but stops once the side to move is proved not to lose, and looks only for its
    /// wins by threats. The value may then stay unknown, with a loss ruled out.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn solve_no_loss(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Solution, GameOver> {
        self.prover(position.board(), limits)
            .solution(Case::no_loss(position), Prover::settle_values)
    }

    /// As [`analyze`].
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn analyze(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<MoveValue>, GameOver> {
        position.unfinished()?;
        Ok(self.prover(position.board(), limits).analyze(position, Prover::settle))
    }

    /// Proves the value of a position, and writes a proof of it that the crate `noughts-verify` checks.
    /// After [`Self::solve`] of the same position, only the writing is left to do.
    ///
    /// The limits are for both together. Writing uses one thread.
    ///
    /// ```
    /// use noughts::{Limits, Solver, Value};
    ///
    /// let mut proof = Vec::new();
    /// let value = Solver::new().write_proof(&"5x5:4".parse()?, &Limits::new(), &mut proof)?;
    /// assert_eq!(value, Value::Draw);
    /// assert_eq!(noughts_verify::verify(&proof[..])?.value, noughts_verify::Value::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, a limit is reached, or `out` fails. What was written is then no proof.
    pub fn write_proof(
        &mut self,
        position: &Position,
        limits: &Limits,
        mut out: impl Write,
    ) -> Result<Value, ProofError> {
        self.prover(position.board(), limits).write_proof(Case::new(position), &mut out)
    }

    /// As [`Self::write_proof`], for what [`Self::solve_no_loss`] proves. The proof says `no-loss`,
    /// unless it is of a win or a loss.
    ///
    /// # Errors
    ///
    /// As [`Self::write_proof`].
    pub fn write_no_loss_proof(
        &mut self,
        position: &Position,
        limits: &Limits,
        mut out: impl Write,
    ) -> Result<Value, ProofError> {
        self.prover(position.board(), limits).write_proof(Case::no_loss(position), &mut out)
    }

    /// Opens an account of `limits`, for any number of questions about `board` on this table.
    pub(crate) fn prover(&mut self, board: Board, limits: &Limits) -> Prover {
        let meter = Meter::new(limits);
        self.fitted.take_if(|(fitted, _)| *fitted != board);
        let (_, engine) = self.fitted.get_or_insert_with(|| (board, engine::smallest_for(board)));
        Prover::on(Arc::clone(engine), meter)
    }
}

/// Proves the value of a position, and finds a move that keeps it.
///
/// ```
/// use noughts::{Limits, Value};
///
/// let solution = noughts::solve(&"6x5:4".parse()?, &Limits::new())?;
/// assert_eq!(solution.value(), Value::Win);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the game is over.
pub fn solve(position: &Position, limits: &Limits) -> Result<Solution, GameOver> {
    Prover::new(position.board(), limits).solution(Case::new(position), Prover::settle_values)
}

/// As [`solve`], and also proves how long a won or lost game lasts.
///
/// ```
/// let solution = noughts::solve_shortest(&"4x3".parse()?, &noughts::Limits::new())?;
/// assert_eq!(solution.plies(), Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the game is over.
pub fn solve_shortest(position: &Position, limits: &Limits) -> Result<Solution, GameOver> {
    Prover::new(position.board(), limits).solution(Case::new(position), Prover::settle)
}

/// Proves the value and length of every move, in the order of their cells. The limits are for all
/// the moves together, and the easy ones are proved first. On a large board the likeliest moves get
/// most of the work.
///
/// ```
/// use noughts::{Limits, Value};
///
/// // After a corner, only the centre holds.
/// let moves = noughts::analyze(&"classic a1".parse()?, &Limits::new())?;
/// let draws: Vec<_> = moves.iter().filter(|each| each.value() == Value::Draw).collect();
/// assert_eq!((draws.len(), draws[0].cell().index()), (1, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the game is over.
pub fn analyze(position: &Position, limits: &Limits) -> Result<Vec<MoveValue>, GameOver> {
    position.unfinished()?;
    Ok(Prover::new(position.board(), limits).analyze(position, Prover::settle))
}
