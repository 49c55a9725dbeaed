//! What an audit finds.

use std::fmt;
use std::ops::Add;

use noughts::{Cell, Game, Limits, Mark, Value};
use serde::Serialize;

use crate::answer::Fault;

/// The positions that may be searched to judge one move of a defeat.
const REVIEW_NODES: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Faulty,
    Beatable,
    /// No defeat was found, but not every game was covered.
    Unbeaten,
    Unbeatable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// Whether the opponent needs the bot's dice to fall its way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Luck {
    NotNeeded,
    Needed,
    Unknown,
}

/// The bot's move after which the game was lost against best play.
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
}

impl Defeat {
    pub(super) fn find_losing_move(&mut self, bot: Mark) {
        let review = noughts::review(&self.game, &Limits::new().nodes(REVIEW_NODES));
        let mut mistakes = review.mistakes().iter();
        let losing = mistakes.rfind(|each| each.mark() == bot && each.after() == Value::Loss);
        self.losing_move = losing.map(|each| LosingMove {
            ply: each.ply(),
            cell: each.cell(),
            better: each.better().to_vec(),
        });
    }
}

#[derive(Clone)]
pub struct Failure {
    /// It leads to the position that the bot was given.
    pub game: Game,
    pub fault: Fault,
    /// Whether other throws of its dice do something else.
    pub by_chance: bool,
}

/// Whole games against one level.
#[derive(Clone, Copy, Default, Serialize)]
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

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            faults: self.faults + other.faults,
        }
    }
}

pub struct Seat {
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
    /// Why the bot's move may depend on more than the position and our dice.
    pub doubt: Option<String>,
    /// Something that went wrong, and may have been our own doing.
    pub gap: Option<String>,
    pub(super) scores: [Score; 3],
}

impl Seat {
    pub(super) fn new(mark: Mark, lost: bool) -> Self {
        Self {
            mark,
            lost,
            absent: false,
            complete: false,
            positions: 0,
            moves: 0,
            sampled: false,
            out_of_time: false,
            defeat: None,
            failures: Vec::new(),
            doubt: None,
            gap: None,
            scores: Default::default(),
        }
    }

    pub fn has_findings(&self) -> bool {
        self.defeat.is_some() || !self.failures.is_empty()
    }

    /// Keeps the shortest game that the bot loses. Returns whether it is the first.
    pub(super) fn keep_defeat(&mut self, game: &Game, shortest: bool) -> bool {
        let old = self.defeat.as_ref().map(|old| old.game.moves().len());
        if !self.lost && (shortest || old.is_none_or(|old| game.moves().len() < old)) {
            let game = game.clone();
            self.defeat = Some(Defeat { game, shortest, luck: Luck::Unknown, losing_move: None });
        }
        old.is_none() && !self.lost
    }

    /// Keeps each fault with the shortest game that shows it. Returns whether it is a new one.
    pub(super) fn keep_failure(&mut self, failure: Failure) -> bool {
        /// The most faults of one kind that are reported.
        const MOST_FAULTS: usize = 3;
        let Fault { kind, sign, .. } = &failure.fault;
        let mut of_kind = self.failures.iter_mut().filter(|old| old.fault.kind == *kind);
        if let Some(old) = of_kind.find(|old| old.fault.sign == *sign) {
            if failure.game.moves().len() < old.game.moves().len() {
                *old = failure;
            } else if failure.game == old.game {
                old.by_chance |= failure.by_chance;
            }
            return false;
        }
        let has_room =
            self.failures.iter().filter(|old| old.fault.kind == *kind).count() < MOST_FAULTS;
        self.failures.extend(has_room.then_some(failure));
        has_room
    }
}
