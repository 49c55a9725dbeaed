//! Why pasted text was not read.

use super::rule::{OUR_RULE, OtherRule};
use crate::notation::{NOT_UTF8, ParseError, ParseErrorKind};
use crate::rules::{Board, BoardError, Mark};

/// Why [`read_game`](super::read_game) found no one game. The message says what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(#[from] Cause);

impl ReadError {
    /// Whether the text holds several games, one a line. Each can be read alone.
    pub fn is_lines_of_games(&self) -> bool {
        self.0 == Cause::Lines
    }

    /// Whether the text is a record of another rule, which [`read_freestyle`](super::read_freestyle)
    /// would take.
    pub fn is_other_rule(&self) -> bool {
        matches!(self.0, Cause::OtherRule(_))
    }

    /// The fault and its place, if the text is one line that was meant to be in the notation.
    pub fn in_notation(&self) -> Option<&ParseError> {
        match &self.0 {
            Cause::Notation(error) => Some(error),
            _ => None,
        }
    }
}

/// The cause of a [`ReadError`]. Text in it is cut short and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("{}", for_a_player(.0))]
    Notation(#[from] ParseError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("the text is longer than 1 MB")]
    TooLong,
    #[error("{NOT_UTF8}")]
    NotUtf8,
    #[error("the record's rule is {}, but ours is {OUR_RULE}", .0.name())]
    OtherRule(OtherRule),
    #[error("no board or game was found: {WHAT_IS_READ}")]
    NothingFound,
    #[error("there are several games, one a line: keep one")]
    Lines,
    #[error("there is more than one board or game: keep one")]
    Several,
    #[error("the text names the board {0}, but it must be on {1}")]
    TwoBoards(Board, Board),
    #[error("this is {columns}x{rows}, which is not the board {board}")]
    OtherBoard { columns: usize, rows: usize, board: Board },
    #[error(
        "row {row} from the top has {found} cells, but the first has {expected}: write - for each \
         empty cell"
    )]
    UnevenRow { row: usize, found: usize, expected: usize },
    #[error(
        "this could be a board of {0}x{1}, a part of one, or several: if it is one, name the board \
         {0}x{1}"
    )]
    OddShape(usize, usize),
    #[error("{0} cells in one row do not show the board's shape: name the board, such as {0}x1")]
    Flat(usize),
    #[error("there are 10 cells: for 3x3 leave out the unused one, or else name the board 10x1")]
    TenCells,
    #[error(
        "it is not clear which lines and bars are cells, and which are the frame: write - for each \
         empty cell"
    )]
    Frame,
    #[error("the labels of the rows or columns show only a part of the board")]
    Labels,
    #[error("a bracket is not closed, or the list is computed: write out every cell")]
    Incomplete,
    #[error("the dictionary's keys do not give the cells' order: list the cells row by row")]
    Keys,
    #[error("'{0}' is not a mark or an empty cell: write x, o or -")]
    Symbol(String),
    #[error("'{0}' and '{1}' cannot both be empty cells: write x, o or -")]
    TwoEmpties(String, String),
    #[error("0 could be a nought or an empty cell: write o or -")]
    Zero,
    #[error("either 0 or {0} could be the empty cell: write x, o and - instead")]
    EmptyNumber(i32),
    #[error(
        "people number cells in different ways, so these numbers are no board and no moves: write \
         marks as x and o, moves like b2, or a strip's moves after its name"
    )]
    Numbers,
    #[error("the moves do not show their board: name it, such as gomoku or 19x19")]
    NoBoard,
    #[error("the record's list of moves has a word that is no move: write cells such as h8")]
    MoveList,
    #[error("a cell is set in both planes, so they are not the two sides' marks")]
    Planes,
    #[error("the move number {0} is out of order: list every move from the first")]
    MoveNumber(usize),
    #[error("move {0} is given to {1}, but the sides take turns")]
    OutOfTurn(usize, Mark),
    #[error("move {0}: {1}")]
    Move(usize, String),
    #[error("the link holds no game: copy the whole address, with game= in it")]
    Link,
    #[error("the game in the link is damaged: {}", .0.cause())]
    LinkedGame(ParseError),
    #[error("line {0} of the Gomocup record is not like 'Piskvorky 20x20, 11:11, 0' or '10,10,0'")]
    Psq(usize),
    #[error("the SGF record is damaged or cut short")]
    SgfSyntax,
    #[error("the SGF record has over 4,096 nodes: save its main line alone")]
    SgfSize,
    #[error("the SGF record has {0}, which does not fit a game of five in a row")]
    SgfProperty(String),
    #[error(
        "the SGF record has {0}, which is no standard property and may hold stones: write them as \
         B and W moves, or remove it"
    )]
    SgfStones(String),
}

const WHAT_IS_READ: &str =
    "give moves such as h8 i9, rows of x, o and -, a board's name such as gomoku, or a game's link";

/// Somebody who pastes words was not trying to write the notation.
fn for_a_player(error: &ParseError) -> String {
    match &error.kind {
        ParseErrorKind::NotAStart(word) => {
            format!("'{word}' is not a board or a game: {WHAT_IS_READ}")
        }
        _ => error.to_string(),
    }
}
