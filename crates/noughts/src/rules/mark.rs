//! The two sides, and how a game between them ends.

use std::ops::Not;

/// A side, and what it writes in a cell. `!mark` is the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// A cross, written `x`.
    X,
    /// A nought, written `o`.
    O,
}

impl Not for Mark {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has K or more in a row.
    Won(Mark),
    /// The board is full, and neither side has K in a row.
    Draw,
}
