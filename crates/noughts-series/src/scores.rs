//! How many games each side has won.

use noughts::{Mark, Outcome};
use serde::{Deserialize, Serialize};

use crate::entry::Entry;
use crate::side::Side;

/// Each row has the wins of the person or of x, those of the other side, and the draws.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scores {
    pub against_computer: [u32; 3],
    pub two_people: [u32; 3],
    pub against_friend: [u32; 3],
}

impl Scores {
    /// The row for games with the same players as this one.
    pub fn row(&mut self, entry: &Entry) -> &mut [u32; 3] {
        match (entry.side, entry.friend) {
            (Side::Both, _) => &mut self.two_people,
            (_, Some(_)) => &mut self.against_friend,
            (_, None) => &mut self.against_computer,
        }
    }

    /// Adds the game's result, if it has one that counts.
    pub fn count(&mut self, entry: &Entry) {
        let column = match entry.outcome().filter(|_| entry.played && !entry.practice) {
            Some(Outcome::Won(mark)) => usize::from(mark != entry.side.mark().unwrap_or(Mark::X)),
            Some(Outcome::Draw) => 2,
            None => return,
        };
        let count = &mut self.row(entry)[column];
        *count = count.saturating_add(1);
    }
}
