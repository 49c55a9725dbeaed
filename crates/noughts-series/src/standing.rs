//! The scores and the puzzle streak, which outlast any one game.

use noughts::{Mark, Outcome};
use serde::{Deserialize, Serialize};

use crate::side::Side;

/// The length of a puzzle at each skill. Two solved make the next a move longer.
const PUZZLE_PLIES: [usize; 6] = [3, 3, 5, 5, 7, 7];

/// The results so far, the game in hand included. A field that is left out is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Standing {
    /// The person's wins, the computer's wins, and the draws.
    pub(crate) against_computer: [u32; 3],
    /// The wins of x, the wins of o, and the draws.
    pub(crate) two_people: [u32; 3],
    /// Puzzles solved in a row, each at the first try and without help.
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    /// Puzzles solved in all.
    pub(crate) solved: u32,
    /// Rises with each puzzle that lengthens the streak, and falls with each that breaks it.
    skill: u32,
}

/// Where a finished game counts.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    two_people: bool,
    column: usize,
}

impl Point {
    pub fn new(outcome: Outcome, side: Side) -> Self {
        let column = match outcome {
            Outcome::Won(mark) => usize::from(mark != side.mark().unwrap_or(Mark::X)),
            Outcome::Draw => 2,
        };
        Self { two_people: side == Side::Both, column }
    }
}

impl Standing {
    /// Adds 1 or -1 to a score.
    pub(crate) fn add(&mut self, point: Point, change: i32) {
        let row = if point.two_people { &mut self.two_people } else { &mut self.against_computer };
        if let Some(count) = row.get_mut(point.column) {
            *count = count.saturating_add_signed(change);
        }
    }

    /// Counts a solved puzzle. Only one solved `unaided` lengthens the streak.
    pub(crate) fn add_puzzle(&mut self, unaided: bool) {
        self.solved = self.solved.saturating_add(1);
        self.streak = self.streak.saturating_add(unaided.into());
        self.best_streak = self.best_streak.max(self.streak);
        self.skill = self.skill.saturating_add(unaided.into()).min(PUZZLE_PLIES.len() as u32 - 1);
    }

    pub(crate) fn break_streak(&mut self) {
        (self.streak, self.skill) = (0, self.skill.saturating_sub(1));
    }

    /// The length of the next puzzle.
    pub(crate) fn puzzle_plies(&self) -> usize {
        PUZZLE_PLIES[(self.skill as usize).min(PUZZLE_PLIES.len() - 1)]
    }
}
