//! Boards and games as people paste them: drawn, listed, linked or saved by another program.

mod drawing;
mod error;
mod form;
mod grid;
mod list;
mod moves;
mod note;
mod planes;
mod prose;
mod records;
mod rule;
mod sgf;
mod symbols;

use std::fmt::Display;

use error::Cause;
pub use error::ReadError;
use note::Note;
pub use rule::OtherRule;

use super::ParseError;
use crate::rules::{Board, Game, Position};

/// What is known of the board before a text is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnBoard {
    /// Nothing.
    #[default]
    Any,
    /// A text that does not show its board, such as bare moves, is on this one if it fits.
    Likely(Board),
    /// A text on any other board is refused.
    Exactly(Board),
}

impl OnBoard {
    fn board(self) -> Option<Board> {
        match self {
            Self::Any => None,
            Self::Likely(board) | Self::Exactly(board) => Some(board),
        }
    }

    fn parse(self, text: &str) -> Result<Game, ParseError> {
        match self {
            Self::Exactly(board) => board.parse_game(text),
            _ => text.parse(),
        }
    }

    /// The board of this size, with the known board's K where the sizes agree.
    fn sized(self, columns: usize, rows: usize) -> Result<Board, Cause> {
        match (self, self.board().filter(|b| (b.columns(), b.rows()) == (columns, rows))) {
            (_, Some(board)) => Ok(board),
            (Self::Exactly(board), None) => Err(Cause::OtherBoard { columns, rows, board }),
            _ => Ok(Board::new(columns, rows, super::usual_k(columns, rows))?),
        }
    }

    /// A record states its size but not its K, which is the usual one unless a board is demanded.
    fn of_record(self, columns: usize, rows: usize) -> Result<Board, Cause> {
        if matches!(self, Self::Exactly(_)) { self } else { Self::Any }.sized(columns, rows)
    }
}

/// A game that [`read_game`] found, and the choices that it made on the way.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Reading {
    /// The game.
    game: Game,
    #[field(skip)]
    notes: Vec<Note>,
    /// The rule that the record names, if [`read_freestyle`] took it under ours.
    other_rule: Option<OtherRule>,
}

impl Reading {
    /// The most bytes that [`read_game`] takes.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The choices, to show to the person, such as "1 is x, 2 is o and 0 is empty". Text in
    /// the notation needs none.
    pub fn notes(&self) -> impl Iterator<Item = impl Display> {
        self.notes.iter()
    }

    /// A list of moves, before the first.
    fn of_moves(board: Board, other_rule: Option<OtherRule>) -> Self {
        Self { game: Game::new(Position::new(board)), notes: vec![Note::Moves(board)], other_rule }
    }

    fn noting(mut self, note: impl Into<Option<Note>>) -> Self {
        self.notes.extend(note.into().filter(|note| !self.notes.contains(note)));
        self
    }
}

impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self { game, notes: Vec::new(), other_rule: None }
    }
}

/// Reads one game in the notation, or as people paste it: a drawn board, a list of marks or numbers,
/// a row of the UCI endgame data, a list of moves, a link to the page, or another program's record.
/// A board's name may come first.
///
/// ```
/// use noughts::{OnBoard, read_game};
///
/// let reading = read_game("[[1, 2, 0], [0, 1, 0], [2, 0, 0]]", OnBoard::Any)?;
/// assert_eq!(reading.game().to_string(), "xo-/-x-/o--");
/// assert!(reading.notes().any(|note| note.to_string() == "1 is x, 2 is o and 0 is empty"));
/// # Ok::<(), noughts::ReadError>(())
/// ```
///
/// # Errors
///
/// If the text holds no game or several, could be read in two ways, is longer than
/// [`Reading::MAX_BYTES`], or names another rule than ours, such as renju.
pub fn read_game(text: &str, on: OnBoard) -> Result<Reading, ReadError> {
    let reading = read_freestyle(text, on)?;
    match reading.other_rule {
        Some(rule) => Err(Cause::OtherRule(rule).into()),
        None => Ok(reading),
    }
}

/// As [`read_game`], but takes a record of another rule under ours: K or more in a row wins.
///
/// # Errors
///
/// As [`read_game`], but for the rule.
pub fn read_freestyle(text: &str, on: OnBoard) -> Result<Reading, ReadError> {
    if text.len() > Reading::MAX_BYTES {
        return Err(Cause::TooLong.into());
    }
    Ok(form::read(text, on)?)
}
