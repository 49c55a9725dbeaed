//! A board's lines and symmetries as sets.
//!
//! Throughout the solver, a set of cells has `C` words and a set of lines has `L`.

use crate::rules::{Bits, Board};

pub(super) struct Geometry<const C: usize, const L: usize> {
    pub board: Board,
    /// The cells of each line.
    pub lines: Vec<Bits<C>>,
    /// The lines through each cell.
    pub through: Vec<Bits<L>>,
    /// How far each cell is from the middle.
    pub remoteness: Vec<u32>,
    /// Where each cell goes under each reflection and rotation but the identity.
    pub symmetries: Vec<Vec<u16>>,
}

impl<const C: usize, const L: usize> Geometry<C, L> {
    pub fn new(board: Board) -> Self {
        let lines: Vec<Bits<C>> = board.lines().map(Bits::from_iter).collect();
        let mut through = vec![Bits::NONE; board.size()];
        for (line, &cells) in lines.iter().enumerate() {
            cells.into_iter().for_each(|cell| through[cell].insert(line));
        }
        let remoteness = board.cells().map(|cell| board.remoteness(cell) as u32).collect();
        Self { board, lines, through, remoteness, symmetries: symmetries(board) }
    }

    /// The cells of all these lines.
    #[inline]
    pub fn cells_of(&self, lines: Bits<L>) -> Bits<C> {
        lines.into_iter().fold(Bits::NONE, |cells, line| cells | self.lines[line])
    }
}

fn symmetries(board: Board) -> Vec<Vec<u16>> {
    let (columns, rows) = (board.columns(), board.rows());
    let count = match (columns, rows) {
        (_, 1) => 2,
        _ if columns == rows => 8,
        _ => 4,
    };
    let image = |symmetry: usize, cell: usize| {
        let (column, row) = (cell % columns, cell / columns);
        let column = if symmetry & 1 == 0 { column } else { columns - 1 - column };
        let row = if symmetry & 2 == 0 { row } else { rows - 1 - row };
        (if symmetry & 4 == 0 { row * columns + column } else { column * columns + row }) as u16
    };
    (1..count).map(|symmetry| (0..board.size()).map(|at| image(symmetry, at)).collect()).collect()
}
