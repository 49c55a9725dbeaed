//! Who plays against the person: a level, one of its named steps, or a bot.

use noughts::{Board, Level};
use serde::{Deserialize, Serialize};
use serde_with::{FromInto, serde_as};
use smart_default::SmartDefault;

use crate::{Command, Opponent, words};

/// The names and depths of the steps between level 2 and level 3's full strength.
const STEPS: [(&str, usize); 3] = [("easy", 2), ("medium", 5), ("hard", 6)];

/// Whether the board is so large that level 2 is no match for anybody, and level 3 too much for most.
fn has_steps(board: Board) -> bool {
    board.size() > 64
}

#[serde_as]
#[derive(Clone, SmartDefault, Serialize, Deserialize)]
pub(crate) struct Computer {
    #[serde(flatten)]
    #[serde_as(as = "FromInto<StoredLevel>")]
    #[default(Level::WinBlock)]
    pub level: Level,
    /// The depth of the named step that was left on a large board, until another level is chosen.
    pub last_step: Option<usize>,
    /// Whether the user has set limits, under which level 3 may fall short.
    #[serde(skip)]
    pub own_limits: bool,
    /// How many plies level 3 may look ahead, where the series sets no depth of its own.
    #[serde(skip)]
    pub most_depth: Option<usize>,
    #[serde(skip)]
    pub bot: Option<String>,
    /// How the bot failed to move in this position.
    #[serde(skip)]
    pub fault: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredLevel {
    level: u8,
    depth: Option<usize>,
}

impl From<Level> for StoredLevel {
    fn from(level: Level) -> Self {
        Self { level: level.number(), depth: level.depth() }
    }
}

impl From<StoredLevel> for Level {
    fn from(stored: StoredLevel) -> Self {
        Self::from_number(stored.level).unwrap_or(Self::WinBlock).with_depth(stored.depth)
    }
}

impl Computer {
    pub fn set_level(&mut self, level: Level) {
        if level != self.level {
            (self.level, self.last_step) = (level, None);
        }
    }

    /// The named steps are for large boards. On any other, level 3 plays as well as it can, and the
    /// step waits for the next large one.
    pub fn change_board(&mut self, from: Board, to: Board) {
        if has_steps(to) {
            self.level = self.last_step.take().map_or(self.level, Level::Depth);
        } else if self.step(from).is_some() {
            (self.last_step, self.level) = (self.level.depth(), Level::Best);
        }
    }

    /// The levels, which `descriptions` describe, and the named steps that suit the board.
    pub fn choices(&self, board: Board, descriptions: [&str; 3]) -> Vec<Opponent> {
        if self.bot.is_some() {
            return Vec::new();
        }
        let chosen = self.step(board);
        let level = |(number, description): (u8, &str)| Opponent {
            name: number.to_string(),
            description: match self.level.depth() {
                Some(depth) if number == 3 && chosen.is_none() => format!("Depth {depth}"),
                _ => description.into(),
            },
            command: Command::Level(number),
            current: number == self.level.number() && chosen.is_none(),
        };
        let step = |(name, depth)| Opponent {
            name: words::capital(name),
            description: format!("Depth {depth}"),
            command: Command::Depth(depth),
            current: chosen == Some(name),
        };
        let mut opponents = Vec::from_iter((1..).zip(descriptions).map(level));
        if has_steps(board) {
            opponents.splice(2..2, STEPS.map(step));
        }
        opponents
    }

    /// The named step that plays, if one does.
    pub fn step(&self, board: Board) -> Option<&'static str> {
        let depth = self.level.depth().filter(|_| has_steps(board))?;
        STEPS.iter().find(|step| step.1 == depth).map(|step| step.0)
    }

    /// `level 2`, `level 3, easy`, `level 3, depth 4`, or the bot's name.
    pub fn name(&self, board: Board) -> String {
        match (&self.bot, self.step(board), self.level) {
            (Some(bot), ..) => bot.clone(),
            (_, Some(step), _) => format!("level 3, {step}"),
            (.., Level::Depth(depth)) => format!("level 3, depth {depth}"),
            (.., level) => format!("level {}", level.number()),
        }
    }
}
