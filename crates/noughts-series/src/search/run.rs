//! Puts each kind of search to the library.

use noughts::{Dice, Limits, Solver};

use super::{Finding, Found, Label, Search, Task};
use crate::puzzle::Posed;
use crate::review::Report;
use crate::values::Values;
use crate::words;

impl Search {
    /// Searches within `limits`, which are for each of its [`positions`](Self::positions).
    pub fn run(self, solver: &mut Solver, limits: &Limits) -> Finding {
        Finding { found: find(&self.0, solver, limits), search: self }
    }
}

fn find(task: &Task, solver: &mut Solver, limits: &Limits) -> Option<Found> {
    Some(match task {
        Task::Label(position, you) => Found::Label(Label::find(position, *you)),
        Task::Reply(position, level, seed) => {
            let mut dice = Dice::seeded(*seed);
            let cell = dice.pick(&solver.candidates(position, *level, limits).ok()?)?;
            Found::Reply(Ok(cell), dice.next_seed())
        }
        Task::BotReply(_, seed) => Found::Reply(Err("No bot is loaded.".into()), *seed),
        Task::Hint(position) => {
            let hint = solver.hint(position, limits).ok()?;
            Found::Hint(hint.cell(), words::hint(position, hint))
        }
        Task::Values(position) => Found::Values(Values::find(solver, position, limits).into()),
        Task::Review(game, times) => {
            Found::Review(Report::new(&solver.review(game, &limits.times(*times))))
        }
        Task::Trial(trial) => Found::Ruling(trial.run(solver, limits)),
        Task::Puzzle(quest) => {
            Found::Puzzle(quest.run(solver, limits).map(|puzzle| Posed::new(&puzzle).into()))
        }
    })
}
