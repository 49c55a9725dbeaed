//! The marks on a board and the side to move.

use super::bits::nth_bit;
use super::{Bits, Board, Cell, DIRECTIONS, Mark, Outcome};

/// A set of cells that fits any board.
pub(crate) type Cells = Bits<{ Board::MAX_CELLS / 64 }>;

/// A finished game was asked for a move or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over: {}", match .0 {
    Outcome::Won(Mark::X) => "x has won",
    Outcome::Won(Mark::O) => "o has won",
    Outcome::Draw => "the board is full, a draw",
})]
pub struct GameOver(Outcome);

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell belongs to a larger board.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("that cell is taken")]
    Taken,
    /// The game has ended.
    #[error(transparent)]
    Over(#[from] GameOver),
}

/// The marks on a board and the side to move. It holds no history: a [`Game`](super::Game) does.
///
/// ```
/// use noughts::{Mark, Outcome, Position};
///
/// let mut position: Position = "xx-/oo-/---".parse()?;
/// position.play(position.board().parse_cell("c3")?)?;
/// assert_eq!(position.to_string(), "xxx/oo-/---");
/// assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    marks: [Cells; 2],
    turn: Mark,
    free: u16,
    winner: Option<Mark>,
    /// The left column on a board that fits one word, and 0 on any other.
    left_edge: u64,
}

impl Position {
    /// The empty board, with x to move.
    #[inline]
    pub fn new(board: Board) -> Self {
        let rows = if board.size() < 64 { board.rows() } else { 0 };
        Self {
            board,
            marks: [Cells::NONE; 2],
            turn: Mark::X,
            free: board.size() as u16,
            winner: None,
            left_edge: (0..rows).fold(0, |edge, row| edge | 1 << (row * board.columns())),
        }
    }

    /// The position with these cells, row by row from the top left, or `None` if they are not as
    /// many as the board has. The side with fewer marks is to move, and x when they are level.
    ///
    /// ```
    /// use noughts::{Mark, Position};
    ///
    /// let rows = [[Some(Mark::X), None, None], [None, None, Some(Mark::O)]];
    /// let position = Position::from_cells("3x2".parse()?, rows.concat()).unwrap();
    /// assert_eq!(position.to_string(), "x--/--o");
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    pub fn from_cells(board: Board, cells: impl IntoIterator<Item = Option<Mark>>) -> Option<Self> {
        let (mut cells, mut marks) = (cells.into_iter(), [Cells::NONE; 2]);
        for index in 0..board.size() {
            if let Some(mark) = cells.next()? {
                marks[mark as usize].insert(index);
            }
        }
        cells.next().is_none().then(|| Self::from_marks(board, marks))
    }

    /// These cells of x and of o, which are on the board and apart, with the usual side to move.
    #[inline]
    pub(crate) fn from_marks(board: Board, marks: [Cells; 2]) -> Self {
        let mut position = Self { marks, ..Self::new(board) };
        position.free -= (position.count(Mark::X) + position.count(Mark::O)) as u16;
        position.turn = position.usual_turn();
        position.winner = [Mark::X, Mark::O].into_iter().find(|&mark| {
            if position.fits_one_word() {
                return position.has_line_in_one_word(mark);
            }
            position.cells_of(mark).any(|cell| position.completes_line(mark, cell))
        });
        position
    }

    #[inline]
    fn fits_one_word(&self) -> bool {
        self.left_edge != 0
    }

    /// The same marks, with `turn` to move.
    #[must_use]
    pub fn with_turn(mut self, turn: Mark) -> Self {
        self.turn = turn;
        self
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> Board {
        self.board
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The side with fewer marks, and x when they are level.
    pub(crate) fn usual_turn(&self) -> Mark {
        if self.count(Mark::O) < self.count(Mark::X) { Mark::O } else { Mark::X }
    }

    fn count(&self, mark: Mark) -> usize {
        let words = &self.marks(mark).0[..self.board.size().div_ceil(64)];
        words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The mark in a cell. An empty cell has none, nor has one off the board.
    #[inline]
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.marks(mark).contains(cell.index()))
    }

    #[inline]
    pub(crate) fn marks(&self, mark: Mark) -> &Cells {
        &self.marks[mark as usize]
    }

    pub(super) fn cells_of(&self, mark: Mark) -> impl Iterator<Item = Cell> + use<> {
        self.marks(mark).into_iter().map(Cell::at)
    }

    /// The empty cells, row by row from the top left.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (Cells::below(self.board.size()) - self.marks[0] - self.marks[1]).into_iter().map(Cell::at)
    }

    /// The cells that may be played: the empty ones, and none once the game is over.
    ///
    /// ```
    /// let won: noughts::Position = "xxx-oo-".parse()?;
    /// assert_eq!((won.empty_cells().count(), won.legal_moves().count()), (2, 0));
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + use<> {
        self.empty_cells().take(if self.winner.is_some() { 0 } else { usize::MAX })
    }

    /// The empty cell with `n` empty cells before it, which must exist.
    #[inline]
    pub(crate) fn nth_empty(&self, mut n: usize) -> Cell {
        let mut word = 0;
        let mut empty = !(self.marks[0].0[0] | self.marks[1].0[0]);
        while !self.fits_one_word() && n >= empty.count_ones() as usize {
            n -= empty.count_ones() as usize;
            word += 1;
            empty = !(self.marks[0].0[word] | self.marks[1].0[word]);
        }
        Cell::at(64 * word + nth_bit(empty, n))
    }

    /// The empty cell nearest the middle of the board.
    pub(crate) fn most_central(&self) -> Option<Cell> {
        self.empty_cells().min_by_key(|&cell| self.board.remoteness(cell))
    }

    #[inline]
    pub(crate) fn empty_count(&self) -> usize {
        self.free.into()
    }

    /// Whether `cell` is on the board and holds no mark.
    #[inline]
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        let index = cell.index();
        if self.fits_one_word() {
            return index < self.board.size()
                && (self.marks[0].0[0] | self.marks[1].0[0]) >> index & 1 == 0;
        }
        index < self.board.size() && self.mark_at(cell).is_none()
    }

    /// How the game ended, if it has. If both sides have a line, x has won. A game that nobody
    /// can win goes on until the board is full.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Won).or((self.free == 0).then_some(Outcome::Draw))
    }

    #[inline]
    pub(crate) fn unfinished(&self) -> Result<(), GameOver> {
        self.outcome().map_or(Ok(()), |outcome| Err(GameOver(outcome)))
    }

    /// The winner's cells that stand in a line. There are none until somebody has won.
    pub fn winning_line(&self) -> impl Iterator<Item = Cell> {
        self.winner.into_iter().flat_map(move |mark| {
            self.cells_of(mark).filter(move |&cell| self.completes_line(mark, cell))
        })
    }

    /// Would `mark` win by taking `cell`? Whose turn it is does not matter. A taken cell wins
    /// nothing.
    ///
    /// ```
    /// use noughts::{Mark, Position};
    ///
    /// let position: Position = "-xx-o".parse()?;
    /// let cell = position.board().cell(3).unwrap();
    /// assert!(position.can_win(Mark::X, cell));
    /// assert!(!position.can_win(Mark::O, cell));
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    pub fn can_win(&self, mark: Mark, cell: Cell) -> bool {
        self.is_free(cell) && self.completes_line(mark, cell)
    }

    /// The empty cells where `mark` would complete a line. Whose turn it is does not matter.
    ///
    /// ```
    /// use noughts::{Mark, Position};
    ///
    /// let position: Position = "-xx--o".parse()?;
    /// assert!(position.threats(Mark::X).map(|cell| cell.index()).eq([0, 3]));
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    pub fn threats(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.empty_cells().filter(move |&cell| self.completes_line(mark, cell))
    }

    /// Writes the mark of the side to move in `cell`, and passes the turn.
    ///
    /// # Errors
    ///
    /// If the game is over, or the cell is taken or off the board. Nothing changes then.
    #[inline]
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.unfinished()?;
        if !self.is_free(cell) {
            return Err(self.mark_at(cell).map_or(MoveError::OffBoard, |_| MoveError::Taken));
        }
        self.place(cell);
        Ok(())
    }

    /// The position after a move. This one stays as it is.
    ///
    /// ```
    /// let position: noughts::Position = "x---".parse()?;
    /// let next = position.with_move(position.board().parse_cell("2")?)?;
    /// assert_eq!([position.to_string(), next.to_string()], ["x---", "x-o-"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Position::play`].
    #[inline]
    pub fn with_move(&self, cell: Cell) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(cell).map(|()| next)
    }

    /// Takes back the last move, which was in `cell`. Nobody had won before a legal move.
    pub(super) fn take_back(&mut self, cell: Cell) {
        self.turn = !self.turn;
        self.marks[self.turn as usize].remove(cell.index());
        self.free += 1;
        self.winner = None;
    }

    /// Plays a cell that is known to be free.
    #[inline]
    pub(crate) fn place(&mut self, cell: Cell) {
        let mark = self.turn;
        self.free -= 1;
        self.turn = !mark;
        // On a small board no address depends on the cell, so a playout's moves can overlap.
        let wins = if self.fits_one_word() {
            self.marks[mark as usize].0[0] |= 1 << cell.index();
            self.has_line_in_one_word(mark)
        } else {
            self.marks[mark as usize].insert(cell.index());
            self.completes_line(mark, cell)
        };
        if wins {
            self.winner = Some(mark);
        }
    }

    /// The position after a cell that is known to be free.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.place(cell);
        next
    }

    /// Whether a `mark` in `cell` stands in K or more in a row.
    fn completes_line(&self, mark: Mark, cell: Cell) -> bool {
        let run = |step| {
            let ray = self.board.ray(cell, step);
            ray.take_while(|next| self.marks(mark).contains(next.index())).count()
        };
        DIRECTIONS
            .iter()
            .any(|&(right, down)| 1 + run((right, down)) + run((-right, -down)) >= self.board.k())
    }

    /// Whether `mark` has a line, found without branches. The board fits one word.
    #[inline]
    fn has_line_in_one_word(&self, mark: Mark) -> bool {
        let columns = self.board.columns();
        // Each set holds the first cells of the runs of one length. A step sideways must not
        // cross the edge.
        let [mut across, mut down, mut falling, mut rising] = [self.marks(mark).0[0]; 4];
        for _ in 1..self.board.k() {
            across &= (across & !self.left_edge) >> 1;
            down &= down >> columns;
            falling &= (falling & !self.left_edge) >> columns >> 1;
            rising &= (rising >> (columns - 1)) & !self.left_edge;
        }
        across | down | falling | rising != 0
    }
}
