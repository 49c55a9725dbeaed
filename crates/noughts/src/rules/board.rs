//! The rectangle, its cells and its lines.

/// The steps along a line, as (columns right, rows down).
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A cell's index: row by row from the top left, from 0. [`Board::cell`] checks the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Cell(u16);

impl Cell {
    #[inline]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u16)
    }

    /// The index as a number.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0.
    #[error("a board needs at least one column and one row")]
    NoCells,
    /// There are more than [`Board::MAX_CELLS`] cells.
    #[error("a board has at most 1,024 cells")]
    TooManyCells,
    /// A grid has more columns than there are letters to name them.
    #[error("a grid has at most 26 columns, named a to z")]
    TooManyColumns,
    /// K is 0, or more than [`Board::MAX_CELLS`].
    #[error("K, the number in a row that wins, is from 1 to 1,024")]
    BadK,
}

/// A rectangle, and how many marks in a row win on it.
///
/// It is read and written as `strip`, `classic`, `gomoku` or `COLSxROWS[:K]`.
///
/// ```
/// let board: noughts::Board = "6x5:4".parse()?;
/// assert_eq!((board.columns(), board.rows(), board.k()), (6, 5, 4));
/// # Ok::<(), noughts::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    columns: u16,
    rows: u16,
    k: u16,
}

impl Board {
    /// One row of 20 cells, three in a row.
    pub const STRIP: Self = Self { columns: 20, rows: 1, k: 3 };
    /// 3×3, three in a row.
    pub const CLASSIC: Self = Self { columns: 3, rows: 3, k: 3 };
    /// 15×15, five or more in a row.
    pub const GOMOKU: Self = Self { columns: 15, rows: 15, k: 5 };
    /// The most cells that a board has.
    pub const MAX_CELLS: usize = 1024;

    /// A board on which `k` or more in a row win.
    ///
    /// # Errors
    ///
    /// If it has no cells or over 1,024, is a grid of over 26 columns, or `k` is not 1 to 1,024.
    pub fn new(columns: usize, rows: usize, k: usize) -> Result<Self, BoardError> {
        match columns.saturating_mul(rows) {
            0 => Err(BoardError::NoCells),
            cells if cells > Self::MAX_CELLS => Err(BoardError::TooManyCells),
            _ if rows > 1 && columns > 26 => Err(BoardError::TooManyColumns),
            _ if !(1..=Self::MAX_CELLS).contains(&k) => Err(BoardError::BadK),
            _ => Ok(Self { columns: columns as u16, rows: rows as u16, k: k as u16 }),
        }
    }

    /// The width.
    #[inline]
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The height.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// How many in a row win. More win too.
    #[inline]
    pub fn k(self) -> usize {
        self.k.into()
    }

    /// The number of cells.
    #[inline]
    pub fn size(self) -> usize {
        self.columns() * self.rows()
    }

    /// Whether it has one row. Any other board is a grid.
    pub fn is_strip(self) -> bool {
        self.rows == 1
    }

    /// The cell with this index, if it is on the board.
    #[inline]
    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.size()).then(|| Cell::at(index))
    }

    /// Every cell, row by row from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size()).map(Cell::at)
    }

    /// The cell in this column and row, if it is on the board. Both count from 0 at the top left,
    /// as on a screen.
    ///
    /// ```
    /// let board = noughts::Board::CLASSIC;
    /// let cell = board.cell_at(2, 0).unwrap();
    /// assert_eq!((board.cell_name(cell), board.coordinates(cell)), ("c3".into(), (2, 0)));
    /// assert_eq!(board.cell_at(3, 0), None);
    /// ```
    #[inline]
    pub fn cell_at(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.columns() && row < self.rows())
            .then(|| Cell::at(row * self.columns() + column))
    }

    /// A cell's column and row, as [`Board::cell_at`] takes them.
    #[inline]
    pub fn coordinates(self, cell: Cell) -> (usize, usize) {
        (cell.index() % self.columns(), cell.index() / self.columns())
    }

    /// Every way to win: each run of exactly K cells across, down or on a diagonal.
    ///
    /// ```
    /// use noughts::Board;
    ///
    /// assert_eq!(Board::CLASSIC.winning_lines().count(), 8);
    /// let first = Board::STRIP.winning_lines().next().unwrap();
    /// assert!(first.map(|cell| cell.index()).eq([0, 1, 2]));
    /// ```
    pub fn winning_lines(self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
        self.lines().map(|line| line.map(Cell::at))
    }

    /// How far `cell` is from the middle of the board, as a square and in half cells.
    pub(crate) fn remoteness(self, cell: Cell) -> usize {
        let (column, row) = self.coordinates(cell);
        (2 * column + 1).abs_diff(self.columns()).pow(2)
            + (2 * row + 1).abs_diff(self.rows()).pow(2)
    }

    /// The cells from `cell` to the edge, in steps of `(right, down)`, without `cell` itself.
    #[inline]
    pub(crate) fn ray(
        self,
        cell: Cell,
        (right, down): (isize, isize),
    ) -> impl Iterator<Item = Cell> {
        let (mut column, mut row) = self.coordinates(cell);
        std::iter::from_fn(move || {
            column = column.wrapping_add_signed(right);
            row = row.wrapping_add_signed(down);
            self.cell_at(column, row)
        })
    }

    /// Every line, which is K cells in a row, as the indices of its cells. Lines that overlap
    /// along a row, a column or a diagonal come one after another.
    pub(crate) fn lines(self) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        // A line of one cell is the same in every direction.
        let directions = &DIRECTIONS[..if self.k == 1 { 1 } else { 4 }];
        directions.iter().flat_map(move |&(right, down)| {
            let step = (self.columns() * down.unsigned_abs()).wrapping_add_signed(right);
            let edge =
                self.cells().filter(move |&at| self.ray(at, (-right, -down)).next().is_none());
            edge.flat_map(move |first| {
                let length = 1 + self.ray(first, (right, down)).count();
                (self.k()..=length)
                    .map(move |end| (end - self.k()..end).map(move |n| first.index() + n * step))
            })
        })
    }
}
