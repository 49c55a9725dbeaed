//! Text to types and back.

mod error;
mod pasted;
mod read;
#[cfg(feature = "serde")]
mod serde;
mod word;
mod write;

pub use error::ParseError;
use error::ParseErrorKind;
pub use pasted::{OnBoard, OtherRule, ReadError, Reading, read_freestyle, read_game};
pub(crate) use read::strip;

use crate::rules::Board;

const NAMED_BOARDS: [(&str, Board); 3] =
    [("strip", Board::STRIP), ("classic", Board::CLASSIC), ("gomoku", Board::GOMOKU)];

const NOT_UTF8: &str = "this is not UTF-8 text: save the file as UTF-8";

/// K where none is written: the shorter side, held between 3 and 5.
fn usual_k(columns: usize, rows: usize) -> usize {
    columns.min(rows).clamp(3, 5)
}
