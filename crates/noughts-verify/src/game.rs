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
pub struct Line {
    pub cells: Vec<usize>,
    /// How many marks each side has on it.
    marks: [usize; 2],
}

impl Line {
    /// How many of its cells are empty.
    pub fn gaps(&self) -> usize {
        self.cells.len() - self.marks[0] - self.marks[1]
    }
}

/// For each cell: whether it is on a live line of the prover, whether it is on one of the opponent,
/// and, if it is on either, whether it is empty. Each is one bit.
///
/// A side's live lines are exactly the lines whose cells all have its bit. So positions with the
/// same outline differ only in cells that are on no live line, and are the same game.
pub type Outline = Vec<u8>;

pub struct Game {
    columns: usize,
    rows: usize,
    cells: Vec<Option<Side>>,
    lines: Vec<Line>,
    /// The indices of the lines through each cell.
    through: Vec<Vec<usize>>,
    /// Whether the prover has given up its own lines, which makes it a Maker-Breaker game.
    pub only_blocking: bool,
}

impl Game {
    /// The claim's position, in which the side to move is `mover`.
    pub fn new(claim: &Claim, mover: Side) -> Self {
        let Claim { columns, rows, k, .. } = *claim;
        let (mut lines, mut through) = (Vec::new(), vec![Vec::new(); columns * rows]);
        for first in 0..columns * rows {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let nth = |n: usize| {
                    let column = (first % columns).checked_add_signed(right * n as isize)?;
                    let row = first / columns + down * n;
                    (column < columns && row < rows).then_some(row * columns + column)
                };
                if let Some(cells) = (0..k).map(nth).collect::<Option<Vec<usize>>>() {
                    cells.iter().for_each(|&cell| through[cell].push(lines.len()));
                    lines.push(Line { cells, marks: [0, 0] });
                }
            }
        }
        let cells = vec![None; columns * rows];
        let mut game = Self { columns, rows, cells, lines, through, only_blocking: false };
        for (cell, mark) in claim.cells.chars().enumerate().filter(|&(_, mark)| mark != '-') {
            game.put(cell, if mark == claim.turn { mover } else { !mover });
        }
        game
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn is_over(&self) -> bool {
        let has_won = |side| self.live_lines(side).any(|line| line.gaps() == 0);
        has_won(Side::Prover) || has_won(Side::Opponent) || self.empty_cells().next().is_none()
    }

    pub fn has_a_mark(&self, side: Side) -> bool {
        self.cells.contains(&Some(side))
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

    /// A line is live for a side that can still win by it.
    fn is_live(&self, line: &Line, side: Side) -> bool {
        line.marks[!side as usize] == 0 && !(side == Side::Prover && self.only_blocking)
    }

    pub fn live_lines(&self, side: Side) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| self.is_live(line, side))
    }

    pub fn live_lines_through(&self, cell: usize, side: Side) -> impl Iterator<Item = &Line> {
        let lines = self.through[cell].iter().map(|&line| &self.lines[line]);
        lines.filter(move |line| self.is_live(line, side))
    }

    pub fn outline(&self) -> Outline {
        let mut outline = vec![0; self.size()];
        for (side, bit) in [(Side::Prover, 1), (Side::Opponent, 2)] {
            for line in self.live_lines(side) {
                line.cells.iter().for_each(|&cell| outline[cell] |= bit);
            }
        }
        self.empty_cells().for_each(|cell| outline[cell] += 4 * u8::from(outline[cell] != 0));
        outline
    }

    /// A square has 8 symmetries, and any other board the first 4.
    pub fn symmetries(&self) -> usize {
        if self.columns == self.rows { 8 } else { 4 }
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
}
