//! A board's lines and symmetries as sets.
//!
//! Throughout the solver, a set of cells has `C` words and a set of lines has `L`.

use crate::rules::{Bits, Board, Symmetry};

pub(super) struct Geometry<const C: usize, const L: usize> {
    pub board: Board,
    /// The cells of each line.
    pub lines: Vec<Bits<C>>,
    /// The lines through each cell.
    pub through: Vec<Bits<L>>,
    /// How far each cell is from the middle.
    pub remoteness: Vec<u32>,
    /// The identity first.
    pub symmetries: Vec<Symmetry>,
    /// Where each cell goes under each symmetry but the identity.
    images: Vec<Vec<u16>>,
}

impl<const C: usize, const L: usize> Geometry<C, L> {
    pub fn new(board: Board) -> Self {
        let lines = board.lines().map(Bits::from_iter).collect();
        Self::with(board, lines, board.symmetries().collect())
    }

    /// A game on so many `cells` in which the lines are any `sets`.
    pub fn of_sets(cells: usize, sets: &[Bits<C>]) -> Self {
        let board = Board::new(cells, 1, cells).expect("a tile is no larger than a board");
        Self::with(board, sets.to_vec(), board.symmetries().take(1).collect())
    }

    fn with(board: Board, lines: Vec<Bits<C>>, symmetries: Vec<Symmetry>) -> Self {
        let mut through = vec![Bits::NONE; board.size()];
        for (line, &cells) in lines.iter().enumerate() {
            cells.into_iter().for_each(|cell| through[cell].insert(line));
        }
        let remoteness = board.cells().map(|cell| board.remoteness(cell) as u32).collect();
        let image =
            |each: &Symmetry| board.cells().map(|at| each.apply(at).index() as u16).collect();
        let images = symmetries[1..].iter().map(image).collect();
        Self { board, lines, through, remoteness, symmetries, images }
    }

    /// The cells of all these lines.
    #[inline]
    pub fn cells_of(&self, lines: Bits<L>) -> Bits<C> {
        lines.into_iter().fold(Bits::NONE, |cells, line| cells | self.lines[line])
    }

    /// The lines through any of these cells.
    #[inline]
    pub fn lines_through(&self, cells: Bits<C>) -> Bits<L> {
        cells.into_iter().fold(Bits::NONE, |lines, cell| lines | self.through[cell])
    }

    /// Where `cells` go under the symmetry with this index.
    #[inline]
    pub fn image(&self, symmetry: usize, cells: Bits<C>) -> Bits<C> {
        let Some(image) = symmetry.checked_sub(1).map(|index| &self.images[index]) else {
            return cells;
        };
        cells.into_iter().map(|cell| image[cell].into()).collect()
    }
}
