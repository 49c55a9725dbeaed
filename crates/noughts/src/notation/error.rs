//! Why some text is not a board, a cell or a game.

use crate::rules::{Board, BoardError, Cell, GameOver};

/// Why some text could not be read, and where. The message says what to write instead.
///
/// ```
/// let error = "x-0-".parse::<noughts::Game>().unwrap_err();
/// assert_eq!(error.at(), 3);
/// assert!(matches!(error.kind(), noughts::ParseErrorKind::Zero));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {at}: {kind}")]
pub struct ParseError {
    at: usize,
    kind: ParseErrorKind,
}

impl ParseError {
    pub(super) fn new(at: usize, kind: ParseErrorKind) -> Self {
        Self { at, kind }
    }

    /// The character where the trouble starts, counted from 1.
    pub fn at(&self) -> usize {
        self.at
    }

    /// The cause. It prints as the message without the place.
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }
}

/// The cause of a [`ParseError`]. Text in it is cut short and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There is nothing to read.
    #[error("nothing is written: start with a board such as classic, or a position such as x--o-")]
    Empty,
    /// The word is neither a board's name nor a size.
    #[error("'{0}' is not a board: write strip, classic, gomoku or COLSxROWS[:K], such as 6x5:4")]
    NotABoard(String),
    /// A game's first word is neither a board nor a position.
    #[error(
        "'{0}' starts no game: write strip, classic, gomoku, a size such as 6x5:4 or a position \
         such as x--o-, and put # before a header row"
    )]
    NotAStart(String),
    /// The size or K is past a limit.
    #[error(transparent)]
    Board(BoardError),
    /// What follows the colon is not a number.
    #[error("K, after the colon, is a whole number, as in 6x5:4")]
    NotAK,
    /// A position holds a character that is no mark.
    #[error("{0:?} is not a cell: write x, o or -")]
    NotAMark(char),
    /// A position holds a `0`.
    #[error("0 could be a nought or an empty cell: write o or -")]
    Zero,
    /// A position holds a dash or an ellipsis, which may stand for several empty cells.
    #[error("{0:?} is a word processor's sign for one or more empty cells: write - for each")]
    Typographic(char),
    /// A row is not as long as the first.
    #[error("row {row} from the top has {found} cells, but the first has {expected}")]
    #[non_exhaustive]
    UnevenRow {
        /// The row, counted from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// The text does not fit the board that it was read for.
    #[error("this is not on the board {}, which has {} cells", .0, .0.size())]
    OtherBoard(Board),
    /// The word does not name a cell.
    #[error("'{}' is not a cell: {}", .0, range(*.1))]
    NotACell(String, Board),
    /// A grid's cell is given as a number.
    #[error("'{}' is a bare number, and people number a grid in different ways: {}", .0, range(*.1))]
    BareNumber(String, Board),
    /// The cell is not on the board.
    #[error("{} is off the board: {}", .0, range(*.1))]
    OffBoard(String, Board),
    /// A move, counted from 1, names a taken cell.
    #[error("move {0} is {1}, which is taken: choose an empty cell")]
    Taken(usize, String),
    /// A move, counted from 1, comes after the end.
    #[error("move {0} is one too many, because {1}")]
    Over(usize, GameOver),
    /// More follows where the text should end.
    #[error("'{0}' is one word too many")]
    Extra(String),
}

fn range(board: Board) -> String {
    let first = Cell::at(board.size() - board.columns());
    let last = Cell::at(board.columns() - 1);
    format!("write a cell from {} to {}", board.cell_name(first), board.cell_name(last))
}
