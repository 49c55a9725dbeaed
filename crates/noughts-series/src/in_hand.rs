//! The game in hand: a place in one game of the log.

use itertools::Itertools;
use noughts::{Game, Position};
use serde::{Deserialize, Serialize};

use crate::entry::Entry;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct InHand {
    /// A copy of the log's entry, or a game that is not worth keeping yet.
    #[serde(flatten)]
    pub entry: Entry,
    /// How many of its moves are shown.
    pub plies: usize,
}

impl InHand {
    pub fn at_end(entry: Entry) -> Self {
        Self { plies: entry.record.moves().len(), entry }
    }

    /// The game as it stands.
    pub fn game(&self) -> Game {
        self.entry.record.until(self.plies)
    }

    /// Whether the computer or a friend is to move.
    pub fn is_opponents_turn(&self, position: &Position) -> bool {
        position.outcome().is_none() && self.entry.you() == Some(!position.turn())
    }

    pub fn moves_between(&self, from: usize, to: usize) -> String {
        let cells = self.entry.record.moves().iter().take(to).skip(from);
        cells.map(|&cell| self.entry.board().cell_name(cell)).join(" and ")
    }

    fn stops_at(&self, plies: usize) -> bool {
        !self.is_opponents_turn(self.entry.record.until(plies).position())
    }

    /// The person's last turn. A move against a friend stands, since they may have seen it.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.plies).rev().find(|&plies| self.entry.friend.is_none() && self.stops_at(plies))
    }

    /// The person's next turn, or the end of the record.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.entry.record.moves().len();
        (self.plies + 1..=end).find(|&plies| plies == end || self.stops_at(plies))
    }
}
