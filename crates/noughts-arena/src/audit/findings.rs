//! What an audit finds.

use derive_more::{Add, AddAssign};
use noughts::{Cell, Game, Mark};
use serde::Serialize;
use smart_default::SmartDefault;

use crate::{Evidence, Fault, Phrase};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Faulty,
    Beatable,
    /// No defeat was found, but not every game was covered.
    Unbeaten,
    Unbeatable,
}

serde_plain::derive_display_from_serialize!(Verdict);

/// Whether the opponent needs the bot's dice to fall its way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Luck {
    NotNeeded,
    Needed,
    Unknown,
}

/// The bot's move after which the game was lost against best play.
#[derive(Serialize)]
pub struct LosingMove {
    /// From 1.
    pub ply: usize,
    pub cell: Cell,
    pub better: Vec<Cell>,
}

pub struct Defeat {
    pub game: Game,
    /// Whether it is proved that no game beats the bot sooner.
    pub shortest: bool,
    pub luck: Luck,
    pub losing_move: Option<LosingMove>,
    /// What a player would say went wrong, and at which move from 1. The evidence has its line.
    pub error: Option<(usize, Error)>,
    pub evidence: Evidence,
}

pub enum Error {
    /// It did not block this line.
    NoBlock(Vec<Cell>),
    /// It let the opponent threaten these two lines at once.
    Fork([Vec<Cell>; 2]),
}

/// A game whose last move, the bot's, passes up a win.
pub struct MissedWin {
    pub game: Game,
    /// Whether it is proved that no shorter game has one.
    pub shortest: bool,
    /// The cell that would have won, and the line that it would have made.
    pub cell: Cell,
    pub line: Vec<Cell>,
    pub evidence: Evidence,
}

#[derive(Clone)]
pub struct Failure {
    /// It leads to the position that the bot was given.
    pub game: Game,
    pub fault: Fault,
    /// Whether other throws of its dice do something else.
    pub by_chance: bool,
    pub evidence: Evidence,
}

/// Whole games against one level.
#[derive(Clone, Copy, Default, Add, AddAssign, Serialize)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub faults: u32,
}

impl Score {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses + self.faults
    }
}

#[derive(SmartDefault)]
pub struct Seat {
    #[default(Mark::X)]
    pub mark: Mark,
    /// Whether best play loses from it, so that no defeat counts.
    pub lost: bool,
    /// Whether its program was never seen to give it this seat, which is then not tried.
    pub absent: bool,
    /// Whether every game was covered.
    pub complete: bool,
    pub positions: u64,
    /// How many answers held a legal move.
    pub moves: u64,
    /// Whether the ways that its dice can fall were only sampled.
    pub sampled: bool,
    /// Whether the clock ended a step, so that the same seed may give another audit.
    pub out_of_time: bool,
    pub defeat: Option<Defeat>,
    pub failures: Vec<Failure>,
    /// It changes no verdict.
    pub missed_win: Option<MissedWin>,
    /// Why the bot's move may depend on more than the position and our dice.
    pub doubt: Option<Phrase>,
    /// Something that went wrong, and may have been our own doing.
    pub gap: Option<Phrase>,
    /// Whether calls of its function have left it to the whole program to settle the verdict.
    pub(super) needs_playing: bool,
    pub(super) scores: [Score; 3],
}

impl Seat {
    pub fn has_findings(&self) -> bool {
        self.defeat.is_some() || !self.failures.is_empty()
    }

    pub(super) fn is_new_defeat(&self, game: &Game) -> bool {
        let old = self.defeat.as_ref().map(|old| old.game.moves().len());
        !self.lost && old.is_none_or(|old| game.moves().len() < old)
    }

    /// Keeps the shortest game that the bot loses. Returns whether it is the first.
    pub(super) fn keep_defeat(&mut self, game: &Game) -> bool {
        let (losing_move, error, evidence) = Default::default();
        let (game, luck) = (game.clone(), Luck::Unknown);
        self.is_new_defeat(&game)
            && self
                .defeat
                .replace(Defeat { game, shortest: false, luck, losing_move, error, evidence })
                .is_none()
    }

    /// Whether it is a fault that there is room for, or a known one in a shorter game.
    pub(super) fn is_new_failure(&self, Failure { game, fault, .. }: &Failure) -> bool {
        /// The most faults of one kind that are reported.
        const MOST_FAULTS: usize = 3;
        match self.failures.iter().find(|old| old.fault.sign == fault.sign) {
            Some(old) => game.moves().len() < old.game.moves().len(),
            None => {
                self.failures.iter().filter(|old| old.fault.kind == fault.kind).count()
                    < MOST_FAULTS
            }
        }
    }

    /// Keeps each fault with the shortest game that shows it. Returns whether it is a new one.
    pub(super) fn keep_failure(&mut self, failure: Failure) -> bool {
        let is_new = self.is_new_failure(&failure);
        match self.failures.iter_mut().find(|old| old.fault.sign == failure.fault.sign) {
            Some(old) if is_new => *old = failure,
            Some(old) => old.by_chance |= failure.by_chance && failure.game == old.game,
            None if is_new => {
                self.failures.push(failure);
                return true;
            }
            None => {}
        }
        false
    }
}
