//! The marks of a position, wherever they lie and however they are turned. A move that has won in a
//! shape is likely to win in it again, though the edges are elsewhere.

use crate::rules::{Bits, Board, Cell, Symmetry};
use crate::solver::search::Key;
use crate::solver::side::Side::Attacker;

/// How many columns and rows a cell is from the corner of a shape.
pub type Offset = [i16; 2];

pub struct Shape<const C: usize> {
    board: Board,
    /// It has the marks turned by `symmetry`, and then pushed from `corner` to the board's corner.
    pub key: Key<C>,
    symmetry: Symmetry,
    corner: (usize, usize),
}

impl<const C: usize> Shape<C> {
    /// `None` on a narrow board, where the edges matter more than the shape.
    pub fn new(board: Board, marks: [Bits<C>; 2]) -> Option<Self> {
        let turn = |symmetry: Symmetry| {
            let image = |cell| symmetry.apply(Cell::at(cell));
            let places = (marks[0] | marks[1]).into_iter().map(|at| board.coordinates(image(at)));
            let corner = places.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or_default();
            let push = |cell| image(cell).index() - corner.1 * board.columns() - corner.0;
            let [ours, theirs] = marks.map(|set| set.into_iter().map(push).collect());
            Self {
                board,
                key: Key::of_sets([ours, theirs, Bits::NONE], Attacker, 0),
                symmetry,
                corner,
            }
        };
        let is_wide = board.columns().min(board.rows()) > 2 * board.k();
        board.symmetries().filter(|_| is_wide).map(turn).min_by_key(|shape| shape.key.sets)
    }

    pub fn offset(&self, cell: Cell) -> Offset {
        let (column, row) = self.board.coordinates(self.symmetry.apply(cell));
        [column as i16 - self.corner.0 as i16, row as i16 - self.corner.1 as i16]
    }

    /// `None` if it is off the board.
    pub fn cell(&self, [across, down]: Offset) -> Option<Cell> {
        let column = self.corner.0.checked_add_signed(across.into())?;
        let row = self.corner.1.checked_add_signed(down.into())?;
        let is_on_board = column < self.board.columns() && row < self.board.rows();
        is_on_board
            .then(|| self.symmetry.inverse().apply(Cell::at(row * self.board.columns() + column)))
    }
}
