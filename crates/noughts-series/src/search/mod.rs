//! The searches that a series waits for. They run outside it, so they can be cancelled.

mod label;

use std::time::Duration;

use noughts::{Aim, Cell, Dice, Game, Level, Limits, Mark, NoPuzzle, Position, Solver};

use crate::attempt::{Ruling, Trial};
use crate::puzzle::{Posed, Quest};
use crate::review::Report;
use crate::values::Values;
use crate::{Allowance, words};
pub(crate) use label::Label;

const REVIEW_TIME: Duration = Duration::from_secs(5);
/// Finding a puzzle or judging a move is usually quick, and giving up on it helps nobody.
const PUZZLE_TIME: Duration = Duration::from_secs(10);
const RETRY_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, PartialEq)]
pub(crate) enum Task {
    /// Whether level 3 is unbeatable here, for a person who plays this mark.
    Label(Position, Mark),
    /// A level's move, with the seed of its dice.
    Reply(Position, Level, u64),
    BotReply(Game, u64),
    Hint(Position),
    Values(Position),
    /// With so many times its limits.
    Review(Game, usize),
    Trial(Trial),
    Puzzle(Quest),
}

pub(crate) enum Found {
    Label(Label),
    /// The move or why a bot made none, and the next seed.
    Reply(Result<Cell, String>, u64),
    Hint(Cell, String),
    Values(Box<Values>),
    Review(Report),
    Ruling(Ruling),
    Puzzle(Result<Box<Posed>, NoPuzzle>),
}

/// A search that a series waits for. Two are equal if they ask the same.
#[derive(Clone, PartialEq)]
pub struct Search(pub(crate) Task);

/// What a [`Search`] found.
pub struct Finding {
    pub(crate) search: Search,
    pub(crate) found: Option<Found>,
}

impl Search {
    /// Whether it is so small that nobody waits for it.
    pub fn is_instant(&self) -> bool {
        matches!(self.0, Task::Label(..))
    }

    /// How many positions it searches, each within the limits.
    pub fn positions(&self) -> u32 {
        if let Task::Review(game, _) = &self.0 { game.moves().len() as u32 + 1 } else { 1 }
    }

    /// The time for each.
    pub fn usual_time(&self) -> Duration {
        match self.0 {
            Task::Review(..) => REVIEW_TIME / self.positions(),
            Task::Puzzle(..) | Task::Trial(Trial::Open(.., Aim::WinWithin(_))) => PUZZLE_TIME,
            Task::Trial(_) => RETRY_TIME,
            _ => Allowance::MOVE_TIME,
        }
    }

    /// Searches within `limits`, which are for each of its [`positions`](Self::positions).
    pub fn run(self, solver: &mut Solver, limits: &Limits) -> Finding {
        Finding { found: find(&self.0, solver, limits), search: self }
    }

    /// Takes the place of [`run`](Self::run) if it is a bot's turn. `bot` gets the game and a seed,
    /// and gives its move, or a sentence on why it made none.
    pub fn ask(&self, bot: impl FnOnce(&Game, u64) -> Result<Cell, String>) -> Option<Finding> {
        let Task::BotReply(game, seed) = &self.0 else { return None };
        let reply = Found::Reply(bot(game, *seed), Dice::seeded(*seed).next_seed());
        Some(Finding { search: self.clone(), found: Some(reply) })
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
