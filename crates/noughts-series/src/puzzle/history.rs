//! The puzzles that were met, so that none comes twice or counts twice, and the streak.

use std::hash::Hasher;

use fnv::FnvHasher;
use noughts::Position;
use serde::{Deserialize, Serialize};

/// The length of a puzzle at each skill. Two solved make the next a move longer.
pub(crate) const PLIES_BY_SKILL: [usize; 6] = [3, 3, 5, 5, 7, 7];
const MOST_REMEMBERED: usize = 1000;

/// Stands for a position, its mirror images, and the same with the marks swapped.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    /// It is stored, so it must stay the same in every release.
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        let cells = |image: Position| {
            let owner = |mark| 1 + u8::from(mark == image.turn());
            Vec::from_iter(board.cells().map(|cell| image.mark_at(cell).map_or(0, owner)))
        };
        let mut hasher = FnvHasher::default();
        hasher.write(format!("{} {}", board.columns(), board.k()).as_bytes());
        hasher.write(&position.symmetries().map(|each| cells(each.1)).min().unwrap_or_default());
        Self(hasher.finish())
    }
}

/// How far somebody has got with a puzzle.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Past {
    Seen,
    /// There was a wrong move or a request for help.
    Stumbled,
    /// It was solved, or its answer was shown.
    Done,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct History {
    /// Puzzles solved in a row, each at the first try and without help.
    pub streak: u32,
    pub best_streak: u32,
    /// Puzzles solved in all.
    pub solved: u32,
    /// Rises with each puzzle that lengthens the streak, and falls with each that breaks it.
    skill: u32,
    /// The longest ago comes first.
    met: Vec<(Fingerprint, Past)>,
}

impl History {
    pub fn met(&self) -> Vec<Fingerprint> {
        self.met.iter().map(|each| each.0).collect()
    }

    pub fn past(&self, puzzle: Fingerprint) -> Option<Past> {
        self.met.iter().find(|each| each.0 == puzzle).map(|each| each.1)
    }

    pub fn note(&mut self, puzzle: Fingerprint, past: Past) {
        self.met.retain(|each| each.0 != puzzle);
        self.met.push((puzzle, past));
        self.met.drain(..self.met.len().saturating_sub(MOST_REMEMBERED));
    }

    /// Counts a solved puzzle. Only one solved `unaided` lengthens the streak.
    pub fn add_solved(&mut self, unaided: bool) {
        self.solved = self.solved.saturating_add(1);
        self.streak = self.streak.saturating_add(unaided.into());
        self.best_streak = self.best_streak.max(self.streak);
        self.skill = self.skill.saturating_add(unaided.into()).min(PLIES_BY_SKILL.len() as u32 - 1);
    }

    pub fn break_streak(&mut self) {
        (self.streak, self.skill) = (0, self.skill.saturating_sub(1));
    }

    /// The length of the next puzzle.
    pub fn next_plies(&self) -> usize {
        PLIES_BY_SKILL[(self.skill as usize).min(PLIES_BY_SKILL.len() - 1)]
    }

    /// Adds the counts of an earlier release.
    pub fn inherit(&mut self, earlier: &Self) {
        self.solved = self.solved.saturating_add(earlier.solved);
        self.streak = self.streak.max(earlier.streak);
        self.best_streak = self.best_streak.max(earlier.best_streak);
        self.skill = self.skill.max(earlier.skill);
    }
}
