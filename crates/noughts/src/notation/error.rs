//! Why some text is not a board, a cell or a game.

use crate::rules::{Board, BoardError, Cell, Game, GameOver, Outcome};

/// Why some text could not be read, and where. The message says what to write instead.
///
/// ```
/// let error = "x-0-".parse::<noughts::Game>().unwrap_err();
/// assert_eq!(error.at(), 3);
/// assert!(error.cause().to_string().ends_with("write o or -"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {at}: {kind}")]
pub struct ParseError {
    at: usize,
    pub(super) kind: ParseErrorKind,
}

impl ParseError {
    pub(super) fn new(at: usize, kind: ParseErrorKind) -> Self {
        Self { at, kind }
    }

    /// The character where the trouble starts, counted from 1.
    pub fn at(&self) -> usize {
        self.at
    }

    /// The message without the place.
    pub fn cause(&self) -> impl std::fmt::Display {
        &self.kind
    }

    /// Whether the text held nothing but spaces, other separators, or a `#` remark.
    pub fn is_blank(&self) -> bool {
        self.kind == ParseErrorKind::Empty
    }
}

/// The cause of a [`ParseError`]. Text in it is cut short and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ParseErrorKind {
    #[error("nothing is written: start with a board such as classic, or a position such as x--o-")]
    Empty,
    #[error("'{0}' is not a board: write strip, classic, gomoku or COLSxROWS[:K], such as 6x5:4")]
    NotABoard(String),
    #[error(
        "'{0}' starts no game: write strip, classic, gomoku, a size such as 6x5:4 or a position \
         such as x--o-, and put # before a header row"
    )]
    NotAStart(String),
    #[error(transparent)]
    Board(BoardError),
    #[error("K, after the colon, is a whole number, as in 6x5:4")]
    NotAK,
    #[error("{0:?} is not a cell: write x, o or -")]
    NotAMark(char),
    #[error("0 could be a nought or an empty cell: write o or -")]
    Zero,
    #[error("{0:?} is a word processor's sign for one or more empty cells: write - for each")]
    Typographic(char),
    #[error("row {row} from the top has {found} cells, but the first has {expected}")]
    UnevenRow { row: usize, found: usize, expected: usize },
    #[error("this is not on the board {}, which has {} cells", .0, .0.size())]
    OtherBoard(Board),
    #[error("'{}' is not a cell: {}", .0, range(*.1))]
    NotACell(String, Board),
    #[error("'{}' is a bare number, and people number a grid in different ways: {}", .0, range(*.1))]
    BareNumber(String, Board),
    #[error("{} is off the board: {}", .0, range(*.1))]
    OffBoard(String, Board),
    #[error("move {0} is {1}, which is taken: choose an empty cell")]
    Taken(usize, String),
    #[error("move {0} is one too many, because {1}{2}")]
    Over(usize, GameOver, &'static str),
    #[error("a position has nothing between its cells, and / between its rows: write x--/-o-/---")]
    Spaced,
    #[error("{}", super::NOT_UTF8)]
    NotUtf8,
    #[error("'{0}' is one word too many")]
    Extra(String),
}

/// What to add to the message for a move that cannot follow `game`.
pub(super) fn after_a_win(game: &Game) -> &'static str {
    match game.position().outcome() {
        Some(Outcome::Won(_)) => {
            ". The record may be of another rule, such as exactly five or renju"
        }
        _ => "",
    }
}

fn range(board: Board) -> String {
    if board.size() == 1 {
        return "the board's only cell is 0".into();
    }
    let first = Cell::at(board.size() - board.columns());
    let last = Cell::at(board.columns() - 1);
    format!("write a cell from {} to {}", board.cell_name(first), board.cell_name(last))
}
