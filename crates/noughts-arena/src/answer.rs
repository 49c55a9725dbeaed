//! What a player is asked, and what it may answer.

use noughts::Cell;
use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use crate::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Crash,
    Hang,
    Illegal,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Crash, Self::Hang, Self::Illegal];
}

serde_plain::derive_display_from_serialize!(Kind);

/// Its text is safe to print.
#[derive(Clone, Debug, Deserialize)]
pub struct Fault {
    pub kind: Kind,
    /// The same for the same mistake in any position.
    pub sign: String,
    pub detail: Phrase,
    /// The file and line.
    pub at: Option<Phrase>,
    /// Python that repeats it.
    pub call: Option<String>,
    /// False if it may come of how we call or time the bot. An audit then accuses nobody.
    pub certain: bool,
}

impl Fault {
    pub(crate) fn new(kind: Kind, detail: Phrase) -> Self {
        Self { kind, sign: kind.to_string(), detail, at: None, call: None, certain: true }
    }

    /// Whether we saw it from outside: a worker's own faults have a longer sign.
    pub(crate) fn ends_worker(&self) -> bool {
        self.sign == self.kind.to_string()
    }

    /// What happened, and where.
    pub fn located(&self) -> Phrase {
        let located = Phrase::new("located").with("what", self.detail.clone());
        self.at.clone().map_or_else(|| self.detail.clone(), |at| located.with("at", at))
    }
}

/// What a player may do in one position. It has no move and no fault only if the budget ran out.
#[derive(Clone, Default)]
pub struct Answer {
    pub cells: Vec<Cell>,
    pub faults: Vec<Fault>,
    /// Whether it can do nothing else.
    pub complete: bool,
    /// How many calls that took.
    pub runs: u64,
    /// Why its move may depend on more than the position and our dice.
    pub doubt: Option<Phrase>,
}

impl Answer {
    pub fn only(cells: Vec<Cell>) -> Self {
        Self { cells, complete: true, runs: 1, ..Self::default() }
    }
}

impl From<Fault> for Answer {
    fn from(fault: Fault) -> Self {
        Self { faults: vec![fault], ..Self::only(Vec::new()) }
    }
}

/// Why a process has given no line.
pub enum Silence {
    Late,
    Flood,
    /// It closed its output.
    Gone,
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Throw {
    /// Every way that the dice can fall, in at most this many calls.
    Every { most: u64 },
    /// One move of a real game.
    Seeded { seed: u64, new_game: bool },
}

/// The time that a bot has.
#[derive(Clone, Copy)]
pub struct Clock {
    /// For one move.
    pub limit: Duration,
    /// For a program's first answer, on top of that.
    pub start_up: Duration,
    /// Whether a recursive search may go on past the limit, as a plain minimax needs to.
    pub lenient: bool,
    /// When an audit's budget ends.
    pub end: Option<Instant>,
}

impl Clock {
    /// A move that is under way when the budget ends has this long to finish.
    pub const GRACE: Duration = Duration::from_secs(5);
    const FOR_EVER: Duration = Duration::from_secs(1 << 30);

    pub fn left(&self) -> Duration {
        self.end.map_or(Self::FOR_EVER, |end| end.saturating_duration_since(Instant::now()))
    }

    /// When the bot is stopped, whatever it is doing.
    pub fn deadline(&self) -> Instant {
        self.end.map_or(Instant::now() + Self::FOR_EVER, |end| end + Self::GRACE)
    }
}
