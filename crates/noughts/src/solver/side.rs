//! The two sides of a question.

use std::ops::Not;

/// `!side` is the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, enum_map::Enum)]
pub(super) enum Side {
    /// The side whose win is in question.
    Attacker,
    /// The side that is content with a draw.
    Defender,
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}
