//! What a mark in each empty cell would make, kept up to date as moves come and go. Weights
//! that were fitted to games make a score and ranks of it. They order work and guide guesses, and
//! prove nothing.

pub mod catalogue;
pub(crate) mod lines;
mod weights;
pub mod worth;

pub use self::catalogue::LinePattern;
use self::catalogue::{LARGEST_K, catalogue};
pub use self::worth::Threat;
use self::worth::{ByCode, Sum, WEIGHT_UNIT, Worth, split, tables};
use crate::rules::{Board, Cell, DIRECTIONS, Position};

/// A cell within K - 1 steps of another, and that other's bit in its neighbourhood.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: u16,
    direction: u8,
    bit: u16,
}

#[derive(Clone, Copy)]
struct Spot {
    /// For each direction, the neighbourhood as the catalogue takes it.
    around: [u32; 4],
    /// The four patterns of side 0, and above them those of side 1. A taken cell has 0.
    codes: u32,
    /// The bits of both sides' first pattern if the cell is empty, and none if it is taken.
    field: u32,
}

const MOST_NEIGHBOURS: usize = 8 * (LARGEST_K - 1);
const FIRST_PATTERNS: u32 = 0x000f_000f;

#[inline]
fn code(codes: u32, side: usize) -> usize {
    usize::from((codes >> (16 * side)) as u16)
}

/// A position with its patterns. The sides are numbered 0 and 1.
pub struct Patterns {
    catalogue: &'static [u8],
    worths: ByCode<Worth>,
    addends: ByCode<Sum>,
    /// How many neighbours a cell has along one direction.
    width: usize,
    neighbours: Vec<Vec<Neighbour>>,
    spots: Vec<Spot>,
    sums: [Sum; 2],
    /// What each move so far has replaced, and room for more.
    history: Vec<Replaced>,
    moves: usize,
}

#[derive(Clone, Copy)]
struct Replaced {
    sums: [Sum; 2],
    cell: usize,
    side: usize,
    /// The codes of the cell, and those of its neighbours.
    own: u32,
    near: [u32; MOST_NEIGHBOURS],
}

impl Patterns {
    /// Whether the board's K has patterns.
    pub fn suit(board: Board) -> bool {
        (2..=LARGEST_K).contains(&board.k())
    }

    /// Patterns must [`suit`](Self::suit) the board. Side 0 is the one to move.
    pub fn new(position: &Position) -> Self {
        let mut patterns = Self::empty(position.board());
        for cell in position.board().cells() {
            if let Some(mark) = position.mark_at(cell) {
                patterns.play(cell.index(), usize::from(mark != position.turn()));
            }
        }
        patterns
    }

    pub fn empty(board: Board) -> Self {
        let size = board.size();
        let width = 2 * (board.k() - 1);
        let walled = Spot { around: [(1 << (2 * width)) - 1; 4], codes: 0, field: FIRST_PATTERNS };
        let sums = Default::default();
        let unused = Replaced { sums, cell: 0, side: 0, own: 0, near: [0; MOST_NEIGHBOURS] };
        let (worths, addends) = tables();
        let mut patterns = Self {
            catalogue: catalogue(board.k()),
            worths,
            addends,
            width,
            neighbours: board.cells().map(|cell| neighbours(board, cell)).collect(),
            spots: vec![walled; size],
            sums,
            history: vec![unused; size + 1],
            moves: 0,
        };
        // Each cell starts as if it were off the board for its neighbours, and is then cleared.
        (0..size).for_each(|cell| patterns.flip(cell, 1 | 1 << width));
        patterns
    }

    /// Puts a mark of `side` in an empty cell.
    pub fn play(&mut self, cell: usize, side: usize) {
        let (spot, replaced) = (&mut self.spots[cell], &mut self.history[self.moves]);
        (replaced.sums, replaced.cell, replaced.side, replaced.own) =
            (self.sums, cell, side, spot.codes);
        for (side, sum) in self.sums.iter_mut().enumerate() {
            sum.replace(&self.addends[code(spot.codes, side)], &Sum::default());
        }
        (spot.codes, spot.field) = (0, 0);
        self.flip(cell, 1 << (side * self.width));
        self.moves += 1;
    }

    /// Flips `bits` in the neighbourhoods that hold `cell`, and looks their patterns up again.
    #[inline(never)]
    fn flip(&mut self, cell: usize, bits: u32) {
        let (mut sums, spots) = (self.sums, &mut self.spots[..]);
        for (near, old) in self.neighbours[cell].iter().zip(&mut self.history[self.moves].near) {
            let (spot, direction) = (&mut spots[usize::from(near.cell)], near.direction & 3);
            let around = &mut spot.around[usize::from(direction)];
            *around ^= bits * u32::from(near.bit);
            let (both, place) = (u32::from(self.catalogue[*around as usize]), 4 * direction);
            *old = spot.codes;
            spot.codes ^= ((spot.codes >> place ^ (both | both << 12)) & spot.field) << place;
            for (side, sum) in sums.iter_mut().enumerate() {
                sum.replace(&self.addends[code(*old, side)], &self.addends[code(spot.codes, side)]);
            }
        }
        self.sums = sums;
    }

    /// Takes back the last move that was played.
    pub fn take_back(&mut self) {
        self.moves -= 1;
        let (replaced, spots) = (&self.history[self.moves], &mut self.spots[..]);
        let (cell, bits) = (replaced.cell, 1 << (replaced.side * self.width));
        (self.sums, spots[cell].codes, spots[cell].field) =
            (replaced.sums, replaced.own, FIRST_PATTERNS);
        for (near, &codes) in self.neighbours[cell].iter().zip(&replaced.near) {
            let spot = &mut spots[usize::from(near.cell)];
            spot.around[usize::from(near.direction & 3)] ^= bits * u32::from(near.bit);
            spot.codes = codes;
        }
    }

    /// Takes back every move.
    pub fn clear(&mut self) {
        (0..self.moves).for_each(|_| self.take_back());
    }

    /// The patterns that `side` would make in `cell`, the strongest first.
    pub fn made_at(&self, cell: usize, side: usize) -> [LinePattern; 4] {
        split(code(self.spots[cell].codes, side) as u16).expect("a code holds four patterns")
    }

    /// What `cell` means to `side`. A taken cell is idle.
    #[inline]
    pub fn worth(&self, cell: usize, side: usize) -> &Worth {
        &self.worths[code(self.spots[cell].codes, side)]
    }

    /// The static evaluation for `us` to move.
    #[inline]
    pub fn score(&self, us: usize) -> i32 {
        (self.sums[us].score(true) - self.sums[1 - us].score(false)) / WEIGHT_UNIT
    }

    /// How many empty cells have this threat for `side`. It is a double three or stronger.
    #[inline]
    pub fn cells_with(&self, side: usize, threat: Threat) -> i32 {
        self.sums[side].cells_with(threat)
    }

    /// Whether the other side threatens a fork, as with an open three.
    #[inline]
    pub fn is_pressed(&self, us: usize) -> bool {
        self.cells_with(1 - us, Threat::Fork) > 0
    }

    #[inline]
    pub fn is_empty(&self, cell: usize) -> bool {
        self.spots[cell].field != 0
    }

    /// What each cell means to `us` and to the other side.
    #[inline]
    pub fn cells(&self, us: usize) -> impl ExactSizeIterator<Item = (usize, [&Worth; 2])> {
        let (worths, turn) = (self.worths, 16 * us as u32);
        let both =
            move |spot: &Spot| [0, 1].map(|side| &worths[code(spot.codes.rotate_left(turn), side)]);
        self.spots.iter().map(both).enumerate()
    }

    /// The cells within K - 1 steps of `cell`, in line with it.
    #[inline]
    pub fn in_line_with(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.neighbours[cell].iter().map(|near| usize::from(near.cell))
    }
}

fn neighbours(board: Board, cell: Cell) -> Vec<Neighbour> {
    let reach = board.k() - 1;
    let mut all = Vec::new();
    for (direction, (right, down)) in (0..).zip(DIRECTIONS) {
        // Seen from a cell ahead, this one is behind: the low bits, with the nearest highest.
        let ahead = board.ray(cell, (right, down)).zip((0..reach).rev());
        let behind = board.ray(cell, (-right, -down)).zip(reach..2 * reach);
        all.extend(ahead.chain(behind).map(|(near, bit)| Neighbour {
            cell: near.index() as u16,
            direction,
            bit: 1 << bit,
        }));
    }
    all
}
