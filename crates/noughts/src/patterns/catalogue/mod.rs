//! What a mark makes along one direction, for every arrangement of its neighbours.
//!
//! The names are gomoku's, but they count from K: a four lacks one mark, a three lacks two.

use std::sync::OnceLock;

/// The largest K for which every neighbourhood of a cell fits a table.
pub const LARGEST_K: usize = 6;

/// An open pattern is one move from the next open pattern, and a wide one has more such moves. An
/// open four has two ways to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are the players' own")]
pub enum LinePattern {
    Nothing,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

use LinePattern::*;

/// How many pairs of patterns have weights, in either order. A five has none, since it ends the game.
pub const PAIRS: usize = Five as usize * (Five as usize + 1) / 2;

impl LinePattern {
    /// The weakest first.
    pub const ALL: [Self; 12] = [
        Nothing, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
        Five,
    ];

    pub(super) fn is_open_three(self) -> bool {
        matches!(self, OpenThree | WideThree)
    }
}

/// The patterns of both sides in each neighbourhood, in four bits each.
///
/// A neighbourhood has a bit for each of the 2(K - 1) neighbours that side 1 cannot use, and above
/// those a bit for each that side 0 cannot. A neighbour that is off the board has both.
pub fn catalogue(k: usize) -> &'static [u8] {
    static BY_K: [OnceLock<Vec<u8>>; LARGEST_K + 1] = [const { OnceLock::new() }; LARGEST_K + 1];
    BY_K[k].get_or_init(|| {
        let width = 2 * (k - 1);
        let mut known = vec![None; 1 << (2 * width)];
        let both = |around: usize| {
            let (low, high) = (around % (1 << width), around >> width);
            let [first, second] = [(low, high), (high, low)]
                .map(|(ours, closed)| pattern(k, ours & !closed, closed, &mut known) as u8);
            first | second << 4
        };
        (0..1 << (2 * width)).map(both).collect()
    })
}

/// What a mark makes between the neighbours that are `ours` and those that are `closed` to us.
fn pattern(k: usize, ours: usize, closed: usize, known: &mut [Option<LinePattern>]) -> LinePattern {
    let (reach, width) = (k - 1, 2 * (k - 1));
    if let Some(pattern) = known[ours | closed << width] {
        return pattern;
    }
    let windows = (0..k).map(|start| ((1 << reach) - 1) << start);
    let gaps = windows.filter(|window| window & closed == 0).map(|window| window & !ours);
    let useful = gaps.clone().fold(0, |all, gaps| all | gaps);
    let mut ways = [0; LinePattern::ALL.len()];
    for bit in (0..width).filter(|bit| useful >> bit & 1 == 1) {
        ways[pattern(k, ours | 1 << bit, closed, known) as usize] += 1;
    }
    let to = |next: LinePattern| ways[next as usize];
    let found = match gaps.map(usize::count_ones).min() {
        Some(0) => Five,
        Some(1) if to(Five) > 1 => OpenFour,
        Some(1) => Four,
        Some(2) => [Three, OpenThree, WideThree][to(OpenFour).min(2)],
        Some(3) => match to(OpenThree) + to(WideThree) {
            0 => Two,
            1 | 2 => OpenTwo,
            _ => WideTwo,
        },
        Some(4) if to(OpenTwo) + to(WideTwo) > 0 => OpenOne,
        Some(4) => One,
        _ => Nothing,
    };
    *known[ours | closed << width].insert(found)
}

#[cfg(test)]
mod tests;
