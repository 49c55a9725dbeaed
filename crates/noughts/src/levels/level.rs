//! The three levels.

use super::strongest::{to_depth, to_the_end};
use super::wins::urgent;
use crate::dice::Dice;
use crate::rules::{Cell, GameOver, Position};
use crate::solver::{Limits, Solver};

/// How well the computer plays. Players know the levels by their numbers, 1 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// Level 1: a random empty cell.
    Random,
    /// Level 2: a win if there is one, else a block, else a random empty cell.
    WinBlock,
    /// Level 3, weakened: it looks at most this many plies ahead.
    Depth(usize),
    /// Level 3: perfect wherever the solver finishes within the limits. It wins as fast as it can,
    /// loses as slowly as it can by the defence that is hardest to beat, and in a drawn game sets
    /// traps. Elsewhere it guesses, and is never worse than level 2.
    Best,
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
        match self {
            Self::Random => 1,
            Self::WinBlock => 2,
            Self::Depth(_) | Self::Best => 3,
        }
    }

    /// How many plies it looks ahead, if it is a weakened level 3.
    pub fn depth(self) -> Option<usize> {
        if let Self::Depth(plies) = self { Some(plies) } else { None }
    }

    /// Weakens [`Level::Best`] to `depth`, if there is one. Any other level stays as it is.
    #[must_use]
    pub fn with_depth(self, depth: Option<usize>) -> Self {
        depth.filter(|_| self == Self::Best).map_or(self, Self::Depth)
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
        let cells = Solver::new().candidates(position, self, limits)?;
        Ok(cells[dice.below(cells.len())])
    }
}

impl Solver {
    /// The equal moves among which [`Level::choose`] throws its dice. There is at least one.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn candidates(
        &mut self,
        position: &Position,
        level: Level,
        limits: &Limits,
    ) -> Result<Vec<Cell>, GameOver> {
        position.unfinished()?;
        let urgent = if level == Level::Random { Vec::new() } else { urgent(position) };
        let mut prover = || self.prover(position.board(), limits);
        Ok(match level {
            _ if !urgent.is_empty() => urgent,
            Level::Random | Level::WinBlock => position.empty_cells().collect(),
            Level::Depth(depth) if depth < position.empty_count() => {
                to_depth(&mut prover(), position, depth)
            }
            Level::Depth(_) | Level::Best => to_the_end(&mut prover(), position).0,
        })
    }
}
