//! A cell that is tried in a review or a puzzle, and what a search made of it.
//!
//! Whatever travels inside a series names its cells by index, since a [`Cell`] is always checked.

use noughts::{Aim, Board, Cell, Game, Position, Value, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ruling {
    pub verdict: Verdict,
    /// What is proved of the move, for its player.
    pub value: Value,
    /// Best play after it, the opponent first.
    pub line: Vec<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub cell: usize,
    /// `None` until the search is done.
    pub ruling: Option<Ruling>,
}

/// What judging an attempt takes.
#[derive(Clone, PartialEq)]
pub(crate) enum Trial {
    /// A search: whether the cell reaches the aim in this position.
    Open(Box<Position>, usize, Aim),
    /// No search, but the ruling comes like any other.
    Known(Ruling),
}

impl Attempt {
    pub fn verdict(&self) -> Option<Verdict> {
        self.ruling.as_ref().map(|ruling| ruling.verdict)
    }

    /// The ruling, if it is against the move.
    pub fn refutation(&self) -> Option<&Ruling> {
        self.ruling.as_ref().filter(|ruling| ruling.verdict == Verdict::Wrong)
    }
}

pub(crate) fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

pub(crate) fn cells(board: Board, indices: &[usize]) -> Vec<Cell> {
    indices.iter().filter_map(|&index| board.cell(index)).collect()
}

/// The game with as many of the moves as are legal.
pub(crate) fn extended(game: &Game, indices: &[usize]) -> Game {
    let mut game = game.clone();
    let _ = cells(game.start().board(), indices).into_iter().try_for_each(|cell| game.play(cell));
    game
}
