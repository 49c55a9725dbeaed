//! A move that a review marks: a mistake or a slip.

use crate::rules::{Cell, Mark};
use crate::solver::Value;
use crate::teaching::attempt::Aim;

/// What a [`MarkedMove`] did. A mistake is proved to have changed the value. The others, the slips,
/// are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MarkedAs {
    /// It threw away a win or a draw.
    Mistake,
    /// A win was proved before the move, and was let go or put off.
    MissedWin,
    /// After the move the opponent has a proved win, where none was known or only a slower one.
    AllowedWin,
}

/// What is known of the moves that a review offers in place of a [`MarkedMove`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Basis {
    /// Each is proved to keep what the marked move let go: the win, or at least a draw.
    Holds,
    /// Each is proved to lose too, but later.
    LosesLater,
    /// No forced win was found after any of them. They may lose too, and so may be no better.
    NotRefuted,
}

/// A mistake or a slip, with the better moves and what best play does to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedMove {
    pub(super) ply: usize,
    pub(super) mark: Mark,
    pub(super) cell: Cell,
    pub(super) kind: MarkedAs,
    pub(super) values: (Value, Value),
    pub(super) aim: Aim,
    pub(super) better: Vec<Cell>,
    pub(super) basis: Basis,
    pub(super) is_minor: bool,
    pub(super) punishment: Vec<Cell>,
    pub(super) missed: Vec<Cell>,
}

impl MarkedMove {
    /// Which move of the game it is, counted from 1.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The side that played it.
    pub fn mark(&self) -> Mark {
        self.mark
    }

    /// The move.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What it did.
    pub fn kind(&self) -> MarkedAs {
        self.kind
    }

    /// The value for that side before the move. A loss means that the move only hastened the end.
    pub fn before(&self) -> Value {
        self.values.0
    }

    /// The value for that side after it. A win means that the move only put the win off.
    pub fn after(&self) -> Value {
        self.values.1
    }

    /// The moves to play instead, which are better unless their [`basis`](Self::basis) is
    /// [`Basis::NotRefuted`]. For a mistake, those that are proved to keep the value, the fastest win
    /// first. A slip has none if the limits ended before any was tested.
    pub fn better(&self) -> &[Cell] {
        &self.better
    }

    /// What is known of those moves.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// Whether the game had turned against that side before: it was proved lost at this move, or at
    /// its last with no slip of the opponent's since.
    pub fn is_minor(&self) -> bool {
        self.is_minor
    }

    /// The play after the move, the opponent first: its win, as far as that is proved, or else the
    /// one reply that holds the draw or stops the missed win.
    pub fn punishment(&self) -> &[Cell] {
        &self.punishment
    }

    /// The play of the missed win, in place of the move. It is empty for the other kinds.
    pub fn missed(&self) -> &[Cell] {
        &self.missed
    }

    /// What another try at this move must do, for [`Solver::attempt`](crate::Solver::attempt).
    pub fn aim(&self) -> Aim {
        self.aim
    }
}
