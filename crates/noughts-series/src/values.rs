//! The value of each empty cell, and the best-looking cells where that is not proved.

use itertools::Itertools;
use noughts::{Cell, Limits, MoveValue, Position, Solver, Value};
use serde::{Deserialize, Serialize};

use crate::{Badge, words};

/// The best-looking cells: how many are shown, and the nodes that finding them takes.
const MOST_PROMISING: usize = 3;
const ESTIMATE_NODES: u64 = 30_000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Values {
    pub position: Position,
    /// The proved cells, or where `blanks_lose` all those that are not proved to lose.
    badges: Vec<Badge>,
    #[serde(default)]
    blanks_lose: bool,
    /// The best-looking of the others, best first.
    pub promising: Vec<Cell>,
}

/// The unproved moves that look best, the best first. Beside a proved win there are none.
pub fn best_looking(position: &Position, moves: &[MoveValue], limits: &Limits) -> Vec<Cell> {
    let with = |value| moves.iter().filter(move |each| each.value() == value);
    if with(Value::Unknown).count() == 0 || with(Value::Win).count() > 0 {
        return Vec::new();
    }
    let mut cells = noughts::promising(position, &limits.clone().nodes(ESTIMATE_NODES));
    cells.retain(|&cell| with(Value::Unknown).any(|each| each.cell() == cell));
    cells
}

impl Values {
    pub fn find(solver: &mut Solver, position: &Position, limits: &Limits) -> Self {
        let moves = solver.analyze(position, limits).unwrap_or_default();
        let badge = |each: &MoveValue| Badge {
            cell: each.cell(),
            value: each.value(),
            short: words::badge(*each),
            spoken: words::value(each.value(), each.plies()),
        };
        let blanks_lose = words::most_lose(&moves);
        let blank = if blanks_lose { Value::Loss } else { Value::Unknown };
        let mut promising = best_looking(position, &moves, limits);
        promising.truncate(MOST_PROMISING);
        let has_badge =
            |each: &&MoveValue| each.value() != blank && !promising.contains(&each.cell());
        let badges = moves.iter().filter(has_badge).map(badge).collect();
        Self { position: position.clone(), badges, blanks_lose, promising }
    }

    pub fn badge(&self, cell: Cell) -> Option<Badge> {
        self.badges.iter().find(|badge| badge.cell == cell).cloned()
    }

    pub fn legend(&self) -> String {
        let has =
            |proved| self.badges.iter().any(|badge| (badge.value != Value::Unknown) == proved);
        let has_blanks =
            self.badges.len() + self.promising.len() < self.position.empty_cells().count();
        let has_labels = !self.badges.is_empty() || !self.promising.is_empty();
        let sentences = [
            (self.blanks_lose, words::blanks_lose(has_labels)),
            (has(true), words::BADGES),
            (has(false), "? is not proved."),
            (!self.promising.is_empty(), "Cells with ~ look best, unproved."),
            (has_blanks && !self.blanks_lose, "Blank cells are not proved."),
        ];
        sentences.iter().filter(|each| each.0).map(|each| each.1).join(" ")
    }
}
