//! A cell that is tried in a review or a puzzle, and what a search made of it.

use noughts::{Aim, Cell, Game, Limits, Position, Solver, Value, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ruling {
    pub verdict: Verdict,
    /// What is proved of the move, for its player.
    pub value: Value,
    /// Best play after it, the opponent first.
    pub line: Vec<Cell>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub cell: Cell,
    /// `None` until the search is done.
    pub ruling: Option<Ruling>,
}

/// What judging an attempt takes.
#[derive(Clone, PartialEq)]
pub(crate) enum Trial {
    /// A search: whether the cell reaches the aim in this position.
    Open(Box<Position>, Cell, Aim),
    /// No search, but the ruling comes like any other.
    Known(Ruling),
}

impl Ruling {
    pub fn new(verdict: Verdict, value: Value, line: &[Cell]) -> Self {
        Self { verdict, value, line: line.into() }
    }
}

impl Attempt {
    /// The search for whether it reaches `aim`, when it is tried after `game`.
    pub fn trial(&self, game: &Game, aim: Aim) -> Trial {
        Trial::Open(game.position().clone().into(), self.cell, aim)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.ruling.as_ref().map(|ruling| ruling.verdict)
    }

    /// The ruling, if it is against the move.
    pub fn refutation(&self) -> Option<&Ruling> {
        self.ruling.as_ref().filter(|ruling| ruling.verdict == Verdict::Wrong)
    }
}

impl Trial {
    pub fn run(&self, solver: &mut Solver, limits: &Limits) -> Ruling {
        match self {
            Self::Known(ruling) => ruling.clone(),
            Self::Open(position, cell, aim) => {
                match solver.attempt(position, *cell, *aim, limits) {
                    Ok(tried) => Ruling::new(tried.verdict(), tried.value(), tried.line()),
                    Err(_) => Ruling::new(Verdict::Unproved, Value::Unknown, &[]),
                }
            }
        }
    }
}

/// The game with as many of the moves as are legal.
pub(crate) fn extended(game: &Game, moves: &[Cell]) -> Game {
    let mut game = game.clone();
    let _ = moves.iter().try_for_each(|&cell| game.play(cell));
    game
}
