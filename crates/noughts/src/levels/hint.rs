//! A good move, and why it is good.

use super::level::urgent;
use super::strongest;
use crate::rules::{Cell, GameOver, Position};
use crate::solver::{Limits, Value};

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
    /// Nothing is proved, and it looks best.
    Guess,
}

/// A move for the side to move, with its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    cell: Cell,
    reason: Reason,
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
    position.unfinished()?;
    let mover = position.turn();
    if let Some(&cell) = urgent(position).first() {
        let reason = if position.can_win(mover, cell) { Reason::Wins } else { Reason::Blocks };
        return Ok(Hint { cell, reason });
    }
    let choice = strongest::choose(position, limits);
    let cell = choice.cells[0];
    let losing = choice.moves.iter().filter(|each| each.value() == Value::Loss).count();
    let reason = match choice.case.value() {
        _ if position.after(cell).threats(mover).count() > 1 => Reason::Forks,
        Value::Win => Reason::ForcesWin,
        Value::Draw if losing > 0 && losing + 1 == position.empty_count() => Reason::OnlyMove,
        Value::Draw => Reason::Holds,
        Value::Loss => Reason::Delays,
        Value::Unknown if choice.case.holding_move().is_some() => Reason::Holds,
        Value::Unknown => Reason::Guess,
    };
    Ok(Hint { cell, reason })
}
