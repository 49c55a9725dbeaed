//! What the four patterns that cross in a cell come to: a threat, and the sums of fitted weights.

use std::sync::LazyLock;

use super::catalogue::LinePattern::{self, *};
use super::weights::WEIGHTS;

/// A score of this much multiplies the odds of winning by e.
pub const SCORE_UNIT: i32 = 200;
/// The weights of the evaluation are this many times as fine as a score.
pub const WEIGHT_UNIT: i32 = 16;
/// A move whose rank is this much higher is e times as likely to be the best.
pub const RANK_UNIT: i32 = 32;

/// What a mark makes along all four directions together.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It is in line with no other mark.
    #[default]
    Idle,
    Quiet,
    /// An open three.
    Three,
    DoubleThree,
    Four,
    FourThree,
    Fork,
    Win,
}

/// What a move in an empty cell means to one side.
#[derive(Clone, Copy, Default)]
pub struct Worth {
    pub threat: Threat,
    /// What it adds to the rank of the side's own move there, and to that of the other side's.
    pub rank: [i16; 2],
}

/// What some empty cells add up to for one side: its score when it is to move, its score when it
/// is not, and two words that count threats. One vector instruction adds two of these.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Sum([i32; 4]);

impl Sum {
    fn of_cell(score: [i32; 2], threat: Threat) -> Self {
        let mut words = [score[0], score[1], 0, 0];
        if threat >= Threat::DoubleThree {
            let (word, shift) = Self::field(threat);
            words[word] = 1 << shift;
        }
        Self(words)
    }

    /// Where the ten bits are that count `threat`.
    #[inline]
    fn field(threat: Threat) -> (usize, usize) {
        let index = threat as usize - Threat::DoubleThree as usize;
        (2 + index / 3, 10 * (index % 3))
    }

    #[inline]
    pub fn score(self, is_to_move: bool) -> i32 {
        self.0[usize::from(!is_to_move)]
    }

    /// How many of the cells have this threat, which is a double three or stronger.
    #[inline]
    pub fn cells_with(self, threat: Threat) -> i32 {
        let (word, shift) = Self::field(threat);
        self.0[word] >> shift & 1023
    }

    #[inline]
    pub fn replace(&mut self, old: &Self, new: &Self) {
        self.0 = std::array::from_fn(|word| self.0[word] + (new.0[word] - old.0[word]));
    }
}

/// The four patterns of a code, which has four bits for each, the strongest first.
pub fn split(code: u16) -> Option<[LinePattern; 4]> {
    let [a, b, c, d] = [0, 4, 8, 12].map(|by| LinePattern::ALL.get(usize::from(code >> by & 15)));
    let mut patterns = [*a?, *b?, *c?, *d?];
    patterns.sort_unstable_by(|a, b| b.cmp(a));
    Some(patterns)
}

/// The rows of the weights that count in a cell: one for each two of its sorted `patterns`.
pub fn pairs(patterns: [LinePattern; 4]) -> [usize; 6] {
    let row = |high: usize, low: usize| high * (high + 1) / 2 + low;
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(high, low)| row(patterns[high] as usize, patterns[low] as usize))
}

fn worth(patterns: [LinePattern; 4]) -> (Worth, Sum) {
    let threat = match (patterns[0], patterns[1]) {
        (Five, _) => Threat::Win,
        (OpenFour, _) | (Four, Four) => Threat::Fork,
        (Four, second) if second.is_open_three() => Threat::FourThree,
        (Four, _) => Threat::Four,
        (_, second) if second.is_open_three() => Threat::DoubleThree,
        (first, _) if first.is_open_three() => Threat::Three,
        (first, _) if first >= Two => Threat::Quiet,
        _ => Threat::Idle,
    };
    let rows = pairs(patterns).into_iter().filter_map(|row| WEIGHTS.get(row));
    let sum = |column: usize| rows.clone().map(|row| i32::from(row[column])).sum();
    let rank = [2, 3].map(|column| sum(column) as i16);
    (Worth { threat, rank }, Sum::of_cell([0, 1].map(sum), threat))
}

/// A value for each code.
pub type ByCode<T> = &'static [T; 1 << 16];

/// The worth of a cell with each code, and what it adds to the sum.
pub fn tables() -> (ByCode<Worth>, ByCode<Sum>) {
    static TABLES: LazyLock<(Vec<Worth>, Vec<Sum>)> = LazyLock::new(|| {
        (0..=u16::MAX).map(|code| split(code).map(worth).unwrap_or_default()).unzip()
    });
    TABLES.0.first_chunk().zip(TABLES.1.first_chunk()).expect("there is one for each code")
}
