//! The value of each empty cell, and the best-looking cells where that is not proved.

use noughts::{Cell, Limits, MoveValue, Position, Solver, Value};
use serde::{Deserialize, Serialize};

use crate::view::Badge;
use crate::words;

/// The best-looking cells: how many are shown, and the nodes that finding them takes.
const MOST_PROMISING: usize = 3;
const ESTIMATE_NODES: u64 = 30_000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Values {
    pub position: Position,
    /// The proved cells.
    badges: Vec<Badge>,
    /// The best-looking of the others, best first.
    promising: Vec<usize>,
}

impl Values {
    pub fn find(solver: &mut Solver, position: &Position, limits: &Limits) -> Self {
        let moves = solver.analyze(position, limits).unwrap_or_default();
        let badge = |each: &MoveValue| Badge {
            cell: each.cell().index(),
            value: each.value(),
            short: words::badge(*each),
            spoken: words::value(each.value(), each.plies()),
        };
        let badges =
            moves.iter().filter(|each| each.value() != Value::Unknown).map(badge).collect();
        let has = |value| moves.iter().any(|each| each.value() == value);
        let mut promising = Vec::new();
        if has(Value::Unknown) && !has(Value::Win) {
            let is_unproved = |cell: &Cell| {
                moves.iter().any(|each| each.cell() == *cell && each.value() == Value::Unknown)
            };
            let cells = noughts::promising(position, &limits.clone().nodes(ESTIMATE_NODES));
            promising.extend(
                cells.into_iter().filter(is_unproved).take(MOST_PROMISING).map(Cell::index),
            );
        }
        Self { position: position.clone(), badges, promising }
    }

    pub fn badge(&self, cell: usize) -> Option<Badge> {
        self.badges.iter().find(|badge| badge.cell == cell).cloned()
    }

    pub fn rank(&self, cell: usize) -> Option<usize> {
        self.promising.iter().position(|&each| each == cell).map(|at| at + 1)
    }

    pub fn legend(&self) -> &'static str {
        let all_proved = self.badges.len() == self.position.empty_cells().count();
        match (self.badges.is_empty(), self.promising.is_empty()) {
            _ if all_proved => "W wins, D draws, L loses. Numbers count both sides' moves.",
            (true, true) => "No cell's value is proved.",
            (true, false) => "Nothing is proved. Cells with ~ look best, and ~1 most of all.",
            (false, true) => "W wins, D draws, L loses. The other cells are not proved.",
            (false, false) => "W wins, D draws, L loses. ~1 looks best, unproved.",
        }
    }
}
