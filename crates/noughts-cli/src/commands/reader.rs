//! Games as the user wrote them, on the board that `--board` names.

use anyhow::Result;
use noughts::Game;

use crate::args::Games;
use crate::console::{bad_input, printable, warn};

/// Reads games, and says once how to get 3×3 from nine flat cells.
pub struct Reader<'a> {
    games: &'a Games,
    advised: bool,
}

impl<'a> Reader<'a> {
    pub fn new(games: &'a Games) -> Self {
        Self { games, advised: false }
    }

    pub fn read(&mut self, text: &str) -> Result<Game, noughts::ParseError> {
        let game = self.games.board.map_or_else(|| text.parse(), |board| board.parse_game(text));
        let board = game.as_ref().map(|game| game.start().board());
        let nine = board.is_ok_and(|board| board.is_strip() && board.size() == 9)
            && self.games.board.is_none();
        if nine
            && !self.advised
            && !text.contains(':')
            && text.matches(['x', 'o', 'X', 'O', '-', '.', '_']).count() >= 9
        {
            warn(
                "note: nine flat cells are a strip. For 3x3 add --board classic, or write x--/-o-/---",
            );
            self.advised = true;
        }
        game
    }

    /// The game in the arguments, if there is one. An error points at its place.
    pub fn argument(&mut self) -> Result<Option<Game>> {
        let text = self.games.words.join(" ");
        let point = |error: noughts::ParseError| {
            let before: String =
                text.chars().take(error.at() - 1).skip(error.at().saturating_sub(50)).collect();
            let after: String = text.chars().skip(error.at() - 1).take(20).collect();
            let (before, after) = (printable(&before), printable(&after));
            bad_input(format!("{error}\n  {before}{after}\n  {:1$}^", "", before.chars().count()))
        };
        (!self.games.words.is_empty()).then(|| self.read(&text).map_err(point)).transpose()
    }
}
