//! The game: marks on a board, and the lines that each side can still fill.

use std::ops::Not;

use crate::Claim;
use crate::error::Flaw;

/// `!side` is the other side.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    /// The side whose strategy is being checked.
    Prover,
    Opponent,
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Prover { Self::Opponent } else { Self::Prover }
    }
}

/// K cells in a row.
#[derive(Default)]
pub struct Line {
    pub cells: Vec<usize>,
    /// How many marks each side has on it.
    marks: [usize; 2],
    /// How many of the opponent's were conceded. Two are a pair, which the prover blocks.
    pub conceded: i32,
}

impl Line {
    /// How many of its cells are empty.
    pub fn gaps(&self) -> usize {
        self.cells.len() - self.marks[0] - self.marks[1]
    }

    /// Whether `side` can still fill it.
    pub fn is_live(&self, side: Side) -> bool {
        self.marks[!side as usize] == 0 && self.conceded < 2
    }
}

/// For each cell: whether it is on a live line of the prover, whether it is on one of the opponent,
/// whether it is on either and empty, and whether it is conceded. Each is one bit.
///
/// A side's live lines are exactly those whose cells all have its bit, but for any with two
/// conceded cells. So positions with the same outline are the same game.
pub type Outline = Vec<u8>;

pub struct Game {
    columns: usize,
    rows: usize,
    /// A square has 8 symmetries, any other board the first 4, and a tile only the identity.
    pub symmetries: usize,
    pub cells: Vec<Option<Side>>,
    /// For each cell, whether the opponent was handed it.
    pub conceded: Vec<bool>,
    pub lines: Vec<Line>,
    /// The indices of the lines through each cell.
    pub through: Vec<Vec<usize>>,
    /// Whether the prover has given up its own lines, which makes it a Maker-Breaker game.
    pub only_blocking: bool,
}

impl Game {
    /// The claim's position, in which the side to move is `mover`.
    pub fn new(claim: &Claim, mover: Side) -> Self {
        let Claim { columns, rows, k, .. } = *claim;
        let mut lines = Vec::new();
        for first in 0..columns * rows {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let nth = |n: usize| {
                    let column = (first % columns).checked_add_signed(right * n as isize)?;
                    let row = first / columns + down * n;
                    (column < columns && row < rows).then_some(row * columns + column)
                };
                lines.extend((0..k).map(nth).collect::<Option<Vec<usize>>>());
            }
        }
        let symmetries = if columns == rows { 8 } else { 4 };
        let mut game = Self { columns, rows, symmetries, ..Self::of_lines(columns * rows, lines) };
        for (cell, mark) in claim.cells.chars().enumerate().filter(|&(_, mark)| mark != '-') {
            game.put(cell, if mark == claim.turn { mover } else { !mover });
        }
        game
    }

    /// An empty game on so many cells, with any sets of them as its lines.
    pub fn of_lines(size: usize, lines: Vec<Vec<usize>>) -> Self {
        let mut through = vec![Vec::new(); size];
        for (line, cells) in lines.iter().enumerate() {
            cells.iter().for_each(|&cell| through[cell].push(line));
        }
        let lines = lines.into_iter().map(|cells| Line { cells, ..Line::default() }).collect();
        let (cells, conceded) = (vec![None; size], vec![false; size]);
        let (columns, rows, symmetries) = (size, 1, 1);
        Self { columns, rows, symmetries, cells, conceded, lines, through, only_blocking: false }
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn is_over(&self) -> bool {
        let has_won = |side| self.live_lines(side).any(|line| line.gaps() == 0);
        has_won(Side::Prover) || has_won(Side::Opponent) || self.empty_cells().next().is_none()
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        self.cells[cell].is_none()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.size()).filter(|&cell| self.is_empty(cell))
    }

    /// Marks an empty cell, and says whether that fills a line.
    pub fn play(&mut self, cell: usize, side: Side) -> Result<bool, Flaw> {
        if self.cells[cell].is_some() {
            return Err(Flaw::Taken);
        }
        self.put(cell, side);
        Ok(self.live_lines_through(cell, side).any(|line| line.gaps() == 0))
    }

    pub fn put(&mut self, cell: usize, side: Side) {
        self.cells[cell] = Some(side);
        self.through[cell].iter().for_each(|&line| self.lines[line].marks[side as usize] += 1);
    }

    pub fn take_back(&mut self, cell: usize, side: Side) {
        self.cells[cell] = None;
        self.through[cell].iter().for_each(|&line| self.lines[line].marks[side as usize] -= 1);
    }

    /// Concedes two cells, or takes that back.
    pub fn toggle_conceded(&mut self, pair: [usize; 2]) {
        for cell in pair {
            self.conceded[cell] ^= true;
            let step = if self.conceded[cell] { 1 } else { -1 };
            self.through[cell].iter().for_each(|&line| self.lines[line].conceded += step);
        }
    }

    fn is_live(&self, line: &Line, side: Side) -> bool {
        line.is_live(side) && !(side == Side::Prover && self.only_blocking)
    }

    pub fn live_lines(&self, side: Side) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| self.is_live(line, side))
    }

    pub fn live_lines_through(&self, cell: usize, side: Side) -> impl Iterator<Item = &Line> {
        let lines = self.through[cell].iter().map(|&line| &self.lines[line]);
        lines.filter(move |line| self.is_live(line, side))
    }

    pub fn outline(&self) -> Outline {
        let mut outline = Vec::from_iter(self.conceded.iter().map(|&is| 8 * u8::from(is)));
        for (side, bit) in [(Side::Prover, 1), (Side::Opponent, 2)] {
            for line in self.live_lines(side) {
                line.cells.iter().for_each(|&cell| outline[cell] |= bit);
            }
        }
        self.empty_cells().for_each(|cell| outline[cell] += 4 * u8::from(outline[cell] != 0));
        outline
    }

    /// Where each cell goes under a symmetry. Its bits say: mirror the columns, mirror the rows,
    /// and then swap columns and rows.
    pub fn images(&self, symmetry: usize) -> Vec<usize> {
        let Self { columns, rows, .. } = *self;
        let image = |column: usize, row: usize| {
            let column = if symmetry & 1 == 0 { column } else { columns - 1 - column };
            let row = if symmetry & 2 == 0 { row } else { rows - 1 - row };
            if symmetry & 4 == 0 { row * columns + column } else { column * columns + row }
        };
        (0..self.size()).map(|cell| image(cell % columns, cell / columns)).collect()
    }

    /// Where each line goes, if its cells go to their `images`. A line is known by its ends.
    pub fn line_images(&self, images: &[usize]) -> impl Iterator<Item = usize> {
        let ends = |line: &Line| [line.cells[0], line.cells[line.cells.len() - 1]];
        self.lines.iter().map(move |line| {
            let [u, v] = ends(line).map(|cell| images[cell]);
            let is_image = |&other: &usize| [[u, v], [v, u]].contains(&ends(&self.lines[other]));
            self.through[u].iter().copied().find(is_image).expect("a line's image is a line")
        })
    }
}
