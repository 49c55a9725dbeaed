//! A position with the moves that led to it.

use super::{Cell, MoveError, Position};

/// A starting position and the legal moves played from it.
///
/// It is read and written as one line, `START [x|o] [MOVE...]`.
///
/// ```
/// let game: noughts::Game = "classic B2, a1 c3".parse()?;
/// assert_eq!(game.to_string(), "classic b2 a1 c3");
/// assert_eq!(game.position().to_string(), "--x/-x-/o--");
/// # Ok::<(), noughts::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Game {
    /// The position before the first move.
    start: Position,
    /// The moves, first to last.
    moves: Vec<Cell>,
    /// The position after the last move.
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    #[inline]
    pub fn new(start: Position) -> Self {
        Self { position: start.clone(), start, moves: Vec::new() }
    }

    /// Adds a move.
    ///
    /// # Errors
    ///
    /// As for [`Position::play`].
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.position.play(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// Takes back the last move, and gives its cell. `None` if there are no moves.
    ///
    /// ```
    /// let mut game: noughts::Game = "classic b2 a1".parse()?;
    /// assert_eq!(game.undo(), Some(noughts::Board::CLASSIC.parse_cell("a1")?));
    /// assert_eq!(game.to_string(), "classic b2");
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    pub fn undo(&mut self) -> Option<Cell> {
        self.moves.pop().inspect(|&cell| self.position.take_back(cell))
    }

    /// The game as it stood after `plies` moves, or all of it if it has no more.
    #[must_use]
    pub fn until(&self, plies: usize) -> Self {
        let moves = self.moves[..plies.min(self.moves.len())].to_vec();
        let mut position = self.start.clone();
        moves.iter().for_each(|&cell| position.place(cell));
        Self { start: self.start.clone(), moves, position }
    }
}
