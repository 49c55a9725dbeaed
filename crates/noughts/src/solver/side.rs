//! The two sides of a question.

use std::ops::{Index, IndexMut, Not};

/// `!side` is the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// A value for each side, the attacker's first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    #[inline]
    pub fn from_fn(mut of: impl FnMut(Side) -> T) -> Self {
        Self([of(Side::Attacker), of(Side::Defender)])
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
