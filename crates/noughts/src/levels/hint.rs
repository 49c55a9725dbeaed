//! A good move, and why it is good.

use super::describe::Pattern;
use super::strongest::to_the_end;
use super::wins::urgent;
use crate::rules::{Cell, GameOver, Position};
use crate::solver::{Limits, Solver};

/// Why a [`Hint`] names its cell. The first that fits is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    Wins,
    /// The other side would complete a line there.
    Blocks,
    /// It makes two threats, and only one can be blocked.
    Forks,
    /// It leads to a win against any defence.
    ForcesWin,
    /// It keeps the draw, and every other move loses.
    OnlyMove,
    /// It keeps at least the draw.
    Holds,
    /// The game is lost against best play, and this resists.
    Delays,
    /// Nothing is proved. [`Hint::makes`] and [`Hint::stops`] say what it does.
    Guess,
}

/// A move for the side to move, with its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    cell: Cell,
    reason: Reason,
    makes: Option<Pattern>,
    stops: Option<Pattern>,
}

impl Hint {
    /// The move.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Why to play it.
    pub fn reason(self) -> Reason {
        self.reason
    }

    /// What the move makes. `None` if the mover can fill no line through it.
    pub fn makes(self) -> Option<Pattern> {
        self.makes
    }

    /// What the other side would have made in that cell. `None` if that is nothing, or a lone mark
    /// where the move makes something.
    pub fn stops(self) -> Option<Pattern> {
        self.stops
    }
}

/// A move that level 3 would play, and why. Asking twice gives the same hint, unless the limits
/// cut the search short.
///
/// ```
/// let hint = noughts::hint(&"classic a1".parse()?, &noughts::Limits::new())?;
/// assert_eq!((hint.cell().index(), hint.reason()), (4, noughts::Reason::OnlyMove));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the game is over.
pub fn hint(position: &Position, limits: &Limits) -> Result<Hint, GameOver> {
    Solver::new().hint(position, limits)
}

impl Solver {
    /// As [`hint`], with what this solver has proved already.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn hint(&mut self, position: &Position, limits: &Limits) -> Result<Hint, GameOver> {
        position.unfinished()?;
        let mover = position.turn();
        let (cell, reason) = match urgent(position).first() {
            Some(&cell) if position.can_win(mover, cell) => (cell, Reason::Wins),
            Some(&cell) => (cell, Reason::Blocks),
            None => {
                let (cells, reason) =
                    to_the_end(&mut self.prover(position.board(), limits), position);
                let forks = position.after(cells[0]).threats(mover).count() > 1;
                (cells[0], if forks { Reason::Forks } else { reason })
            }
        };
        let makes = Pattern::made(position, mover, cell);
        let stops = Pattern::made(position, !mover, cell)
            .filter(|stops| makes.is_none() || !matches!(stops, Pattern::Row { marks: 1, .. }));
        Ok(Hint { cell, reason, makes, stops })
    }
}
