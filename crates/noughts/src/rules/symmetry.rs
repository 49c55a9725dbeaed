//! The reflections and rotations of a board.

use super::{Board, Cell, Mark, Position};

/// A reflection or rotation that maps one board onto itself. [`Position::symmetries`] lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    board: Board,
    mirrors_columns: bool,
    mirrors_rows: bool,
    /// Whether columns and rows are swapped, after the mirroring.
    transposes: bool,
}

impl Symmetry {
    /// Where `cell` goes. A cell that is off the board stays where it is.
    pub fn apply(self, cell: Cell) -> Cell {
        let board = self.board;
        let (column, row) = board.coordinates(cell);
        if row >= board.rows() {
            return cell;
        }
        let column = if self.mirrors_columns { board.columns() - 1 - column } else { column };
        let row = if self.mirrors_rows { board.rows() - 1 - row } else { row };
        let (column, row) = if self.transposes { (row, column) } else { (column, row) };
        Cell::at(row * board.columns() + column)
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        if !self.transposes {
            return self;
        }
        Self { mirrors_columns: self.mirrors_rows, mirrors_rows: self.mirrors_columns, ..self }
    }
}

impl Board {
    /// The board's symmetries, the identity first: 8 for a square, 4 for another grid, and 2 for
    /// one row or column.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let (wide, tall) = (self.columns() > 1, self.rows() > 1);
        let square = wide && self.columns() == self.rows();
        let possible = u8::from(wide) | u8::from(tall) << 1 | u8::from(square) << 2;
        (0..8).filter(move |bits| bits & !possible == 0).map(move |bits| Symmetry {
            board: self,
            mirrors_columns: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }
}

impl Position {
    /// Each of the board's symmetries, with what it makes of this position. All have the same
    /// value, and the same side to move.
    ///
    /// ```
    /// let position: noughts::Position = "--x/---/---".parse()?;
    /// let images = position.symmetries().map(|(_, image)| image.to_string());
    /// assert_eq!(images.max().unwrap(), "x--/---/---");
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    pub fn symmetries(&self) -> impl Iterator<Item = (Symmetry, Self)> {
        self.board().symmetries().map(|symmetry| {
            let image =
                |mark| self.cells_of(mark).map(|cell| symmetry.apply(cell).index()).collect();
            let marks = [Mark::X, Mark::O].map(image);
            (symmetry, Self::from_marks(self.board(), marks).with_turn(self.turn()))
        })
    }
}
