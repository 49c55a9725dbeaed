//! The answers to the solver's public questions.

use std::io::Write;

use super::case::{Case, is_stolen};
use super::engine::Question;
use super::goal::{Method, OPEN_BOARD};
use super::proof::{Output, ProofError, Rule};
use super::prover::Prover;
use super::root_moves::RootMove;
use super::side::Side::{Attacker, Defender};
use super::value::Value;
use crate::rules::{Cell, GameOver, Position};

/// What [`solve`](super::solve) proved of a position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Solution {
    /// The value for the side to move.
    #[field(copy)]
    value: Value,
    /// The moves of both sides to the end, when the winner hurries and the loser delays. `None`
    /// for a draw, and where it is not proved.
    plies: Option<usize>,
    /// A move that keeps the value, and the length if that is proved. `None` if the value is not.
    #[field(copy)]
    best: Option<Cell>,
    #[field(skip)]
    ruled_out: Vec<Value>,
    /// The positions visited, those of threat searches included.
    nodes: u64,
}

impl Solution {
    /// Whether the value is proved not to be `value`. A search that was cut short may still have
    /// ruled out a win or a loss.
    pub fn rules_out(&self, value: Value) -> bool {
        self.ruled_out.contains(&value)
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

impl Prover {
    /// What `settle` proves of a position.
    pub(super) fn solution(
        &mut self,
        mut case: Case,
        settle: fn(&mut Self, &mut [Case]),
    ) -> Result<Solution, GameOver> {
        case.position.unfinished()?;
        settle(self, std::slice::from_mut(&mut case));
        let proved = [Value::Win, Value::Draw, Value::Loss];
        Ok(Solution {
            value: case.value(),
            plies: case.plies,
            best: case.best(),
            ruled_out: proved.into_iter().filter(|&value| case.rules_out(value)).collect(),
            nodes: self.meter.nodes(),
        })
    }

    /// Every move of an unfinished position, with what `settle` proves of it. On an open board the
    /// likeliest moves come first, whatever `settle` would do.
    pub(crate) fn analyze(
        &mut self,
        position: &Position,
        settle: fn(&mut Self, &mut [Case]),
    ) -> Vec<MoveValue> {
        let mut cases = Vec::new();
        if position.empty_count() > OPEN_BOARD {
            let mut moves = RootMove::all(position);
            self.settle_moves(&mut moves);
            moves.sort_by_key(|each| each.cell);
            cases.extend(moves.into_iter().map(|each| each.after));
        } else {
            cases.extend(position.empty_cells().map(|cell| Case::new(&position.after(cell))));
            settle(self, &mut cases);
        }
        let of_move = |(cell, after): (Cell, Case)| MoveValue {
            cell,
            value: !after.value(),
            plies: after.plies.map(|plies| plies + 1),
        };
        position.empty_cells().zip(cases).map(of_move).collect()
    }

    /// Proves the value of `case`, and writes the proof.
    pub(super) fn write_proof(
        &mut self,
        mut case: Case,
        out: &mut dyn Write,
    ) -> Result<Value, ProofError> {
        case.position.unfinished()?;
        self.settle_values(std::slice::from_mut(&mut case));
        let (position, value, mover) = (&case.position, case.value(), case.position.turn());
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
            let attack = case.attack_of(attacker);
            let goal = attack.goal;
            if attacker != mover && is_stolen(position) {
                out.rule(Rule::Steal)?;
            } else if goal.method == Method::Tiles {
                attack.tiling.write(position, attacker, &self.meter, &mut out)?;
            } else {
                let question = Question { position, attacker, goal, threads: 1 };
                self.engine.write_strategy(&question, side, &self.meter, &mut out)?;
            }
        }
        out.finish()?;
        Ok(value)
    }
}
