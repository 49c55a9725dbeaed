//! The searches that a series waits for. They run outside it, so they can be cancelled.

mod label;
mod run;

use std::time::Duration;

use noughts::{Aim, Cell, Game, Level, Mark, NoPuzzle, Position};

use crate::allowance::Allowance;
use crate::attempt::{Ruling, Trial};
use crate::puzzle::{Posed, Quest};
use crate::review::Report;
use crate::values::Values;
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

    /// The game and a seed, if it is a bot's turn. The front end then asks the bot, and calls
    /// [`bot_replied`](Self::bot_replied) in place of [`run`](Self::run).
    pub fn for_bot(&self) -> Option<(&Game, u64)> {
        if let Task::BotReply(game, seed) = &self.0 { Some((game, *seed)) } else { None }
    }

    /// Takes the bot's move, or a sentence on why it made none.
    pub fn bot_replied(self, reply: Result<Cell, String>) -> Finding {
        let seed = self.for_bot().map_or(0, |(_, seed)| noughts::Dice::seeded(seed).next_seed());
        Finding { search: self, found: Some(Found::Reply(reply, seed)) }
    }
}
