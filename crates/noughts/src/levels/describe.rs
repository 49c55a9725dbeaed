//! What a move makes, in a player's terms.

use itertools::Itertools;

use crate::patterns::LinePattern::{OpenFour, OpenThree, OpenTwo, WideThree, WideTwo};
use crate::patterns::lines::live_lines;
use crate::patterns::{Patterns, Threat};
use crate::rules::{Cell, Mark, Position};

/// What a mark makes in a cell. The names are gomoku's, but they count from K: a four lacks one
/// mark, and a three lacks two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// Marks on a line that can still be filled.
    Row {
        /// How many, the new one included.
        marks: usize,
        /// Whether it has room to grow at both ends. That is worked out only for K up to 6.
        open: bool,
    },
    /// Two open threes.
    DoubleThree,
    /// A four and an open three.
    FourThree,
    /// Two cells that win, as an open four has.
    Fork,
}

impl Pattern {
    /// What `mark` would make in the empty `cell`. `None` if it can fill no line through it.
    pub(crate) fn made(position: &Position, mark: Mark, cell: Cell) -> Option<Self> {
        let through = live_lines(position, mark).filter(|(line, _)| line.clone().contains(&cell));
        let marks = 1 + through.map(|(_, marks)| marks).max()?;
        let position = position.clone().with_turn(mark);
        if marks < position.board().k() && position.after(cell).threats(mark).count() > 1 {
            return Some(Self::Fork);
        }
        if marks == 1 || !Patterns::suit(position.board()) {
            return Some(Self::Row { marks, open: false });
        }
        let patterns = Patterns::new(&position);
        let [best, ..] = patterns.made_at(cell.index(), 0);
        let open = matches!(best, OpenTwo | WideTwo | OpenThree | WideThree | OpenFour);
        Some(match patterns.worth(cell.index(), 0).threat {
            Threat::FourThree if position.board().k() > 3 => Self::FourThree,
            Threat::DoubleThree => Self::DoubleThree,
            _ => Self::Row { marks, open },
        })
    }
}
