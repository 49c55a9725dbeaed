//! What a check finds. `python/noughts_bot/homework/report.py` holds the same types.

use serde::{Deserialize, Serialize, Serializer};

use crate::audit::{Defeat, Verdict};
use crate::evidence::Trail;
use crate::{EntryTest, Phrase};

/// One of the exercise's five steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Evaluate,
    Move,
    PlayerMove,
    PcMove,
    #[serde(rename = "tictactoe_1d")]
    Game,
}

impl Task {
    pub const ALL: [Self; 5] =
        [Self::Evaluate, Self::Move, Self::PlayerMove, Self::PcMove, Self::Game];

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

serde_plain::derive_display_from_serialize!(Task);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ok,
    /// It works, in a way of its own.
    Differs,
    Wrong,
    Missing,
    /// It could not be judged.
    Unread,
}

serde_plain::derive_display_from_serialize!(Status);

/// A case that goes wrong.
#[derive(Serialize, Deserialize)]
pub struct Finding {
    /// Python that repeats it, when `typed` is typed.
    pub call: String,
    pub typed: Vec<String>,
    pub expected: Phrase,
    pub got: Phrase,
    /// The line on which an error or a limit stopped it.
    pub at: Option<Phrase>,
    #[serde(skip_serializing)]
    pub trail: Trail,
    /// For a whole game: its file, and its function unless the file starts it.
    #[serde(skip_serializing)]
    pub start: Option<(String, Option<String>)>,
}

/// Its text is the learner's, and is not safe to print.
#[derive(Serialize, Deserialize)]
pub struct Step {
    pub step: Task,
    pub function: Option<String>,
    pub file: Option<String>,
    pub status: Status,
    pub findings: Vec<Finding>,
    /// How it differs from the task, or what could not be tried.
    pub notes: Vec<Phrase>,
    /// Why it is unread.
    pub reason: Option<Phrase>,
    /// The earlier step that alone makes this one fail, always or now and then.
    pub because: Option<Task>,
}

/// Step 6: how strong the strategy is, by a short audit.
#[derive(Serialize)]
pub struct Strategy {
    /// The player to name to `audit`.
    pub player: String,
    #[serde(skip)]
    pub board: noughts::Board,
    pub verdict: Verdict,
    /// The shortest that was found.
    #[serde(serialize_with = "as_game")]
    pub defeat: Option<Defeat>,
    /// Whether no game beats it sooner than that.
    pub shortest: bool,
    #[serde(skip)]
    pub notation: Notation,
}

fn as_game<S: Serializer>(defeat: &Option<Defeat>, serializer: S) -> Result<S::Ok, S::Error> {
    defeat.as_ref().map(|defeat| &defeat.game).serialize(serializer)
}

/// How a learner's program writes the board. It is not safe to print.
#[derive(Deserialize)]
pub struct Notation {
    pub person: String,
    pub computer: String,
    pub empty: String,
    /// The number of the first cell.
    pub base: usize,
}

/// As JSON, it is what `check --json` prints.
#[derive(Serialize)]
pub struct Report {
    pub learner: String,
    /// In the order of [`Task::ALL`].
    pub steps: [Step; 5],
    pub strategy: Option<Strategy>,
    /// The later lesson's rules, if they were asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub extras: Vec<EntryTest>,
}
