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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct MarkedMove {
    /// Which move of the game it is, counted from 1.
    pub(super) ply: usize,
    /// The side that played it.
    #[field(copy)]
    pub(super) mark: Mark,
    /// The move.
    #[field(copy)]
    pub(super) cell: Cell,
    /// What it did.
    #[field(copy)]
    pub(super) kind: MarkedAs,
    /// The value for that side before the move. A loss means that the move only hastened the end.
    #[field(copy)]
    pub(super) before: Value,
    /// The value for that side after it. A win means that the move only put the win off.
    #[field(copy)]
    pub(super) after: Value,
    /// What another try at this move must do, for [`Solver::attempt`](crate::Solver::attempt).
    #[field(copy)]
    pub(super) aim: Aim,
    /// The moves to play instead, which are better unless their [`basis`](Self::basis) is
    /// [`Basis::NotRefuted`]. For a mistake, those that are proved to keep the value, the fastest win
    /// first. A slip has none if the limits ended before any was tested.
    pub(super) better: Vec<Cell>,
    /// What is known of those moves.
    #[field(copy)]
    pub(super) basis: Basis,
    /// Whether the game had turned against that side before: it was proved lost at this move, or at
    /// its last with no slip of the opponent's since.
    pub(super) is_minor: bool,
    /// The play after the move, the opponent first: its win, as far as that is proved, or else the
    /// one reply that holds the draw or stops the missed win.
    pub(super) punishment: Vec<Cell>,
    /// The play of the missed win, in place of the move. It is empty for the other kinds.
    pub(super) missed: Vec<Cell>,
}
