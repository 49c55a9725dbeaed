//! The solver's public questions and their answers.

use super::limits::Limits;
use super::prover::{Case, Prover};
use super::value::Value;
use crate::rules::{Cell, GameOver, Position};

/// What [`solve`] proved of a position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    value: Value,
    plies: Option<usize>,
    best: Option<Cell>,
    ruled_out: Vec<Value>,
    nodes: u64,
}

impl Solution {
    /// The value for the side to move.
    pub fn value(&self) -> Value {
        self.value
    }

    /// The moves of both sides to the end, when the winner hurries and the loser delays. `None`
    /// for a draw, and where it is not proved.
    pub fn plies(&self) -> Option<usize> {
        self.plies
    }

    /// A move that keeps the value, and the length if that is proved. `None` if the value is not.
    pub fn best(&self) -> Option<Cell> {
        self.best
    }

    /// Whether the value is proved not to be `value`. A search that was cut short may still have
    /// ruled out a win or a loss.
    pub fn rules_out(&self, value: Value) -> bool {
        self.ruled_out.contains(&value)
    }

    /// The positions visited, those of threat searches included.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// One move, and what it gives the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValue {
    cell: Cell,
    value: Value,
    plies: Option<usize>,
}

impl MoveValue {
    /// The move.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Its value for the side that plays it.
    pub fn value(self) -> Value {
        self.value
    }

    /// As [`Solution::plies`], with this move included.
    pub fn plies(self) -> Option<usize> {
        self.plies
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
    solution(position, limits, Prover::settle_values)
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
    solution(position, limits, Prover::settle)
}

fn solution(
    position: &Position,
    limits: &Limits,
    settle: fn(&mut Prover, &mut [Case]),
) -> Result<Solution, GameOver> {
    position.unfinished()?;
    let mut prover = Prover::new(position.board(), limits);
    let mut case = Case::new(position.clone());
    settle(&mut prover, std::slice::from_mut(&mut case));
    let proved = [Value::Win, Value::Draw, Value::Loss];
    Ok(Solution {
        value: case.value(),
        plies: case.plies,
        best: case.best(),
        ruled_out: proved.into_iter().filter(|&value| case.rules_out(value)).collect(),
        nodes: prover.meter.nodes(),
    })
}

/// Proves the value and length of every move, in the order of their cells. The limits are for all
/// the moves together, and the easy ones are proved first.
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

impl Prover {
    /// Every move of an unfinished position, with what `settle` proves of it.
    pub(crate) fn analyze(
        &mut self,
        position: &Position,
        settle: fn(&mut Self, &mut [Case]),
    ) -> Vec<MoveValue> {
        let mut cases: Vec<_> =
            position.empty_cells().map(|cell| Case::new(position.after(cell))).collect();
        settle(self, &mut cases);
        let of_move = |(cell, after): (Cell, Case)| MoveValue {
            cell,
            value: !after.value(),
            plies: after.plies.map(|plies| plies + 1),
        };
        position.empty_cells().zip(cases).map(of_move).collect()
    }
}
