//! The three levels.

use super::dice::Dice;
use super::strongest;
use crate::rules::{Cell, GameOver, Position};
use crate::solver::Limits;

/// How well the computer plays. Players know the levels by their numbers, 1 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1: a random empty cell.
    Random = 1,
    /// Level 2: a win if there is one, else a block, else a random empty cell.
    WinBlock = 2,
    /// Level 3: perfect wherever the solver finishes within the limits. It wins as fast as it can,
    /// loses as slowly as it can, and in a drawn game sets traps. Elsewhere it searches threats
    /// and then guesses, and is never worse than level 2.
    Best = 3,
}

impl Level {
    /// The level with this number.
    pub fn from_number(number: u8) -> Option<Self> {
        [Self::Random, Self::WinBlock, Self::Best]
            .into_iter()
            .find(|level| level.number() == number)
    }

    /// 1, 2 or 3.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// Chooses a move for the side to move. Among equal moves the dice decide. Only level 3 uses
    /// the limits, and on a large board it needs a limit of time or nodes to end.
    ///
    /// ```
    /// use noughts::{Dice, Level, Limits, Position};
    ///
    /// let position: Position = "xx-o---".parse()?;
    /// let block = Level::WinBlock.choose(&position, &mut Dice::random(), &Limits::new())?;
    /// assert_eq!(block.index(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn choose(
        self,
        position: &Position,
        dice: &mut Dice,
        limits: &Limits,
    ) -> Result<Cell, GameOver> {
        let cells = self.candidates(position, limits)?;
        Ok(cells[dice.below(cells.len())])
    }

    /// The moves among which [`choose`](Self::choose) throws its dice. There is at least one.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn candidates(self, position: &Position, limits: &Limits) -> Result<Vec<Cell>, GameOver> {
        position.unfinished()?;
        let urgent = if self == Self::Random { Vec::new() } else { urgent(position) };
        Ok(match self {
            _ if !urgent.is_empty() => urgent,
            Self::Best => strongest::choose(position, limits).cells,
            _ => position.empty_cells().collect(),
        })
    }
}

/// The wins if there are any, and otherwise the blocks.
pub(super) fn urgent(position: &Position) -> Vec<Cell> {
    let wins: Vec<Cell> = position.threats(position.turn()).collect();
    if wins.is_empty() { position.threats(!position.turn()).collect() } else { wins }
}
