//! A set of small numbers in a fixed count of words.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of the numbers below `64 * N`. `a - b` is the set difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);

    /// The numbers below `end`.
    pub fn below(end: usize) -> Self {
        Self(array::from_fn(|word| match end.saturating_sub(64 * word) {
            64.. => u64::MAX,
            bits => (1 << bits) - 1,
        }))
    }

    /// The same set in fewer words, which must be enough for it.
    pub fn narrow<const M: usize>(&self) -> Bits<M> {
        Bits(array::from_fn(|word| self.0[word]))
    }

    /// The word that holds `bit`. One word needs no index, and so no bounds check.
    #[inline]
    fn word(bit: usize) -> usize {
        if N == 1 { 0 } else { bit / 64 }
    }

    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        self.0[Self::word(bit)] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, bit: usize) {
        self.0[Self::word(bit)] |= 1 << (bit % 64);
    }

    #[inline]
    pub fn remove(&mut self, bit: usize) {
        self.0[Self::word(bit)] &= !(1 << (bit % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are two members or more.
    #[inline]
    pub fn has_many(&self) -> bool {
        self.into_iter().nth(1).is_some()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        self.into_iter().next()
    }
}

/// The members of a set, in rising order.
pub(crate) struct Members<const N: usize> {
    words: [u64; N],
    index: usize,
    word: u64,
}

impl<const N: usize> Iterator for Members<N> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            if N == 1 || self.index + 1 >= N {
                return None;
            }
            self.index += 1;
            self.word = self.words[self.index];
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(64 * self.index + bit)
    }
}

impl<const N: usize> IntoIterator for Bits<N> {
    type Item = usize;
    type IntoIter = Members<N>;

    #[inline]
    fn into_iter(self) -> Members<N> {
        Members { words: self.0, index: 0, word: self.0[0] }
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(bits: I) -> Self {
        let mut set = Self::NONE;
        bits.into_iter().for_each(|bit| set.insert(bit));
        set
    }
}

/// For each byte, the places of its set bits, and then how many there are.
static BYTE_BITS: [[u8; 9]; 256] = {
    let (mut table, mut step) = ([[0; 9]; 256], 0);
    while step < 256 * 8 {
        let (byte, bit) = (step / 8, step % 8);
        if byte >> bit & 1 == 1 {
            table[byte][table[byte][8] as usize] = bit as u8;
            table[byte][8] += 1;
        }
        step += 1;
    }
    table
};

/// The place of the set bit with `n` set bits below it, which must exist. It goes a byte at a time,
/// because a loop of random length over the bits would be mispredicted on every move of a playout.
#[inline]
pub(super) fn nth_bit(word: u64, mut n: usize) -> usize {
    for shift in [0, 8, 16, 24, 32, 40, 48, 56] {
        let bits = &BYTE_BITS[usize::from((word >> shift) as u8)];
        match n.checked_sub(bits[8].into()) {
            Some(rest) => n = rest,
            None => return shift + usize::from(bits[n]),
        }
    }
    unreachable!("the word has too few bits")
}

macro_rules! word_by_word {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $rule:expr) => {
        impl<const N: usize> $Op for Bits<N> {
            type Output = Self;

            #[inline]
            fn $op(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<const N: usize> $Assign for Bits<N> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for word in 0..N {
                    self.0[word] = $rule(self.0[word], other.0[word]);
                }
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
word_by_word!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

#[cfg(test)]
mod tests;
