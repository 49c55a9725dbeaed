//! The game in hand: its record, who plays which mark, and how it counts.

use itertools::Itertools;
use noughts::{Game, Mark, Position};
use serde::{Deserialize, Serialize};

use crate::side::Side;
use crate::standing::{Point, Standing};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct InHand {
    /// The game, with the moves that undo has taken back.
    pub record: Game,
    /// How many of them stand.
    pub plies: usize,
    pub side: Side,
    /// The game came as a record, and nobody has taken a side in it yet.
    #[serde(default)]
    pub unclaimed: bool,
    /// Whether a move was played here. A game that arrived finished does not count.
    pub played: bool,
    /// The game goes on from the review of one that has counted already.
    #[serde(default)]
    pub practice: bool,
    /// Says so if the game came as a record of another rule.
    #[serde(default)]
    pub rule_note: String,
    /// What it adds to the standing.
    point: Option<Point>,
}

impl InHand {
    pub fn new(record: Game, side: Side) -> Self {
        let (plies, rule_note) = (record.moves().len(), String::new());
        let (unclaimed, played, practice, point) = Default::default();
        Self { record, plies, side, unclaimed, played, practice, rule_note, point }
    }

    /// The game as it stands.
    pub fn game(&self) -> Game {
        self.record.until(self.plies)
    }

    /// The person's mark, in a game against the computer.
    pub fn you(&self) -> Option<Mark> {
        self.side.mark().filter(|_| !self.unclaimed)
    }

    pub fn is_computers_turn(&self, position: &Position) -> bool {
        position.outcome().is_none() && self.you() == Some(!position.turn())
    }

    /// Makes the standing agree with the game. Undo therefore takes a result back too.
    pub fn update(&mut self, standing: &mut Standing) {
        let outcome = self.game().position().outcome().filter(|_| self.played && !self.practice);
        let point = outcome.map(|outcome| Point::new(outcome, self.side));
        if point != self.point {
            self.point.into_iter().for_each(|old| standing.add(old, -1));
            point.into_iter().for_each(|new| standing.add(new, 1));
            self.point = point;
        }
    }

    /// The empty board, with the same side first if this game began on it.
    pub fn rematch(&self) -> Game {
        let start = self.record.start();
        Game::new(if is_empty(start) { start.clone() } else { Position::new(start.board()) })
    }

    pub fn moves_between(&self, from: usize, to: usize) -> String {
        let cells = self.record.moves().iter().take(to).skip(from);
        cells.map(|&cell| self.record.start().board().cell_name(cell)).join(" and ")
    }

    fn stops_at(&self, plies: usize) -> bool {
        !self.is_computers_turn(self.record.until(plies).position())
    }

    /// The person's last turn.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.plies).rev().find(|&plies| self.stops_at(plies))
    }

    /// The person's next turn, or the end of the record.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.moves().len();
        (self.plies + 1..=end).find(|&plies| plies == end || self.stops_at(plies))
    }
}

pub(crate) fn is_empty(position: &Position) -> bool {
    position.empty_cells().count() == position.board().size()
}
