//! The numbers that shape the guess's search. Matches on gomoku chose them: see `docs/tuning.md`.

use crate::patterns::worth::RANK_UNIT;

/// One ply of depth. Reductions are finer than that.
pub const PLY: i32 = 16;

/// The last iteration, in plies.
pub const DEEPEST: i32 = 40;
/// No line of play is followed further, forced moves included.
pub const LONGEST_LINE: i32 = 100;
/// The slots of the transposition table.
pub const TABLE_SLOTS: usize = 1 << 17;

/// At a set depth, a move whose score is this close to the best is as good, so that games vary.
pub const CLOSE_ENOUGH: i32 = 30;

crate::tuned::tuned! {
    /// The depth past 0 in which an open three is still answered.
    THREE_EXTENSION: i32 = 33;
    /// How many fours a leaf may play in search of a VCF.
    LEAF_FOURS: i32 = 5;
    /// How far ahead a side must be, for each ply left, not to search on.
    FUTILITY_MARGIN: i32 = 85;
    /// How far behind it must be, for each ply left, to look only for a VCF.
    RAZOR_MARGIN: i32 = 170;
    /// How many moves are tried with no depth left, unless all of them lose.
    LEAST_MOVES: i32 = 6;
    /// How many more are tried for each eight plies left.
    MORE_MOVES: i32 = 12;
    /// The reduction of a late move is this many 256ths of log(depth) times log(moves tried).
    LATE_REDUCTION: i32 = 67;
    /// A move is also reduced by this much for each unit of rank that it is below the best.
    RANK_REDUCTION: i32 = 7;
}

/// Late move pruning: how many moves are tried with `depth` left.
pub fn moves_to_try(depth: i32, all_lose: bool) -> i32 {
    let depth = depth.max(PLY);
    if all_lose { 24 + 4 * depth / PLY } else { *LEAST_MOVES + *MORE_MOVES * depth / (8 * PLY) }
}

/// Late move reduction: the depth that is taken off a move after `tried` others, whose rank is this
/// far `below` the best.
pub fn reduction(depth: i32, tried: i32, below: i32) -> i32 {
    // Four times the logarithm to base 2.
    let log = |number: i32| (number.max(1) as u64).pow(4).ilog2() as i32;
    *LATE_REDUCTION * log(depth / PLY) * log(tried + 1) / 256 + *RANK_REDUCTION * below / RANK_UNIT
}
