//! Puts each kind of search to the library.

use noughts::{Aim, Dice, Limits, Position, Solver, Value, Verdict};

use super::{Finding, Found, Label, Search, Task};
use crate::attempt::{Ruling, Trial, indices};
use crate::puzzle::Posed;
use crate::review::Report;
use crate::values::Values;
use crate::words;

/// Runs searches, and keeps what they prove for the next.
#[derive(Default)]
pub struct Searcher {
    solver: Solver,
    /// How many plies level 3 may look ahead, where a series sets no depth of its own.
    depth: Option<usize>,
}

impl Searcher {
    pub(crate) fn with_depth(depth: Option<usize>) -> Self {
        Self { solver: Solver::new(), depth }
    }
}

impl Search {
    /// Searches within `limits`, which are for each of its [`positions`](Self::positions).
    pub fn run(self, searcher: &mut Searcher, limits: &Limits) -> Finding {
        let solver = &mut searcher.solver;
        let found = match &self.0 {
            Task::Label(position, you) => Some(Found::Label(Label::find(position, *you))),
            Task::Reply(position, level, seed) => {
                let level = level.with_depth(searcher.depth);
                let cells = solver.candidates(position, level, limits).unwrap_or_default();
                let mut dice = Dice::seeded(*seed);
                let cell = dice.pick(&cells);
                cell.map(|cell| Found::Reply(cell, dice.next_seed()))
            }
            Task::BotReply(..) => Some(Found::BotFault("No bot is loaded.".into())),
            Task::Hint(position) => {
                let hint = solver.hint(position, limits).ok();
                hint.map(|hint| Found::Hint(hint.cell().index(), words::hint(position, hint)))
            }
            Task::Values(position) => {
                Some(Found::Values(Values::find(solver, position, limits).into()))
            }
            Task::Review(game, times) => {
                Some(Found::Review(Report::new(&solver.review(game, &limits.times(*times)))))
            }
            Task::Trial(Trial::Open(position, cell, aim)) => {
                Some(Found::Ruling(judge(solver, position, *cell, *aim, limits)))
            }
            Task::Trial(Trial::Known(ruling)) => Some(Found::Ruling(ruling.clone())),
            Task::Puzzle(quest) => {
                let puzzle = quest.run(solver, limits);
                Some(Found::Puzzle(puzzle.map(|puzzle| Posed::new(&puzzle).into())))
            }
        };
        Finding { search: self, found }
    }
}

fn judge(
    solver: &mut Solver,
    position: &Position,
    cell: usize,
    aim: Aim,
    limits: &Limits,
) -> Ruling {
    match position
        .board()
        .cell(cell)
        .and_then(|cell| solver.attempt(position, cell, aim, limits).ok())
    {
        Some(attempt) => Ruling {
            verdict: attempt.verdict(),
            value: attempt.value(),
            line: indices(attempt.line()),
        },
        None => Ruling { verdict: Verdict::Unproved, value: Value::Unknown, line: Vec::new() },
    }
}
