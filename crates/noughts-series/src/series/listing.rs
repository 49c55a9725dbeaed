//! Describes the games of the log.

use noughts::{Game, Outcome};

use crate::entry::{Entry, is_empty};
use crate::{Command, GameRow, Series, Side, link, words};

const MOST_ABANDONED: usize = 3;

impl Series {
    /// The games of the log, the newest first.
    pub(crate) fn games(&self) -> Vec<GameRow> {
        self.log.games().iter().map(|entry| self.row(entry)).collect()
    }

    /// The last few games that were left unfinished, the newest first.
    pub fn abandoned(&self) -> Vec<GameRow> {
        let is_left = |entry: &&Entry| {
            entry.outcome().is_none()
                && !entry.record.moves().is_empty()
                && !self.hand.entry.holds(&entry.record)
        };
        let left = self.log.games().iter().filter(is_left);
        left.take(MOST_ABANDONED).map(|entry| self.row(entry)).collect()
    }

    fn row(&self, entry: &Entry) -> GameRow {
        let players = match (entry.claimed_side(), entry.friend) {
            (None, _) => "no side chosen".into(),
            (Some(Side::Both), _) => "two people".into(),
            (Some(side), Some(_)) => format!("as {side} against a friend"),
            (Some(side), None) => format!("as {side} against {}", self.players_of(entry).opponent),
        };
        GameRow {
            summary: self.summary(entry, &entry.record),
            players: players + if entry.practice { ", practice" } else { "" },
            record: entry.record.to_string(),
            link: link::to_game(entry, &entry.record, entry.strength.unwrap_or(self.level())),
            time: entry.time,
            your_move: entry.is_contest() && entry.you() == Some(entry.record.position().turn()),
            command: Command::Recall(entry.id.unwrap_or_default()),
        }
    }

    /// `classic, 7 moves: you won`, of `game`, which is a place in `entry`.
    pub(super) fn summary(&self, entry: &Entry, game: &Game) -> String {
        let position = game.position();
        if is_empty(position) {
            return String::new();
        }
        let state = match position.outcome() {
            Some(Outcome::Won(mark)) => format!("{} won", self.players_of(entry).name(mark)),
            Some(Outcome::Draw) => "a draw".into(),
            None if entry.friend.is_none() => "unfinished".into(),
            None if entry.you() == Some(position.turn()) => "your move".into(),
            None => "waiting".into(),
        };
        let length = match game.moves().len() {
            0 => "a position".into(),
            moves => words::count(moves, "move"),
        };
        format!("{}, {length}: {state}", entry.board())
    }
}
