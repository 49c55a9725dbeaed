//! Named steps between level 2 and level 3's full strength.

use std::fmt;

use super::wins::OPEN_BOARD;
use crate::rules::Board;

/// How far level 3 looks on a large board, where level 2 is no match for anybody and level 3 with
/// no depth is too much for most.
///
/// ```
/// use noughts::{Dice, Level, Limits, Strength};
///
/// let easy = Level::Depth(Strength::Easy.depth());
/// let reply = easy.choose(&"gomoku h8".parse()?, &mut Dice::random(), &Limits::new())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Answers what is already on the board.
    Easy,
    /// Sees short combinations.
    Medium,
    /// Sees longer ones.
    Hard,
}

impl Strength {
    /// Every step, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The plies to give [`Level::Depth`](crate::Level::Depth).
    pub fn depth(self) -> usize {
        match self {
            Self::Easy => 2,
            Self::Medium => 5,
            Self::Hard => 6,
        }
    }

    /// Whether the board is large enough for the steps to be worth offering: over 64 cells.
    pub fn suits(board: Board) -> bool {
        board.size() > OPEN_BOARD
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}
