//! A move of the game under review.

use super::marked::{Basis, MarkedAs, MarkedMove};
use crate::rules::{Cell, Game, Mark, Outcome};
use crate::solver::{SHORT, Value};
use crate::teaching::attempt::Aim;
use crate::teaching::standing::Standing;

/// In a game that is already lost, a move is marked only if the end is then this near: it ignored a
/// four or an open three.
const IGNORED: usize = 3;

/// A move of the game, between what is proved before it and after it.
pub(super) struct Move<'a> {
    pub ply: usize,
    pub cell: Cell,
    pub before: &'a Standing,
    pub after: &'a Standing,
    /// The rest of the game, from `after` on.
    pub rest: &'a [Standing],
    /// The plies that the game lasted from here, if the mover won it.
    pub won_in: Option<usize>,
}

impl<'a> Move<'a> {
    pub fn of(game: &Game, standings: &'a [Standing], ply: usize) -> Self {
        let (before, after) = (&standings[ply - 1], &standings[ply]);
        let won = game.position().outcome() == Some(Outcome::Won(before.position().turn()));
        let won_in = won.then_some(game.moves().len() + 1 - ply);
        Self { ply, cell: game.moves()[ply - 1], before, after, rest: &standings[ply..], won_in }
    }

    pub fn mark(&self) -> Mark {
        self.before.position().turn()
    }

    /// The mover's value before and after.
    pub fn values(&self) -> (Value, Value) {
        (self.before.value(self.mark()), self.after.value(self.mark()))
    }

    /// What the move may be marked as, by what is proved on both sides of it.
    pub fn suspected(&self) -> Option<MarkedAs> {
        let mark = self.mark();
        match self.values() {
            (before, after) if after.is_worse_than(before) => Some(MarkedAs::Mistake),
            (Value::Win, Value::Unknown) => Some(MarkedAs::MissedWin),
            (Value::Win, Value::Win) => {
                // A long win that is put off by a move or two teaches nothing.
                let plies = self.before.length(mark).filter(|&plies| plies <= SHORT)?;
                let is_put_off = self.after.length(mark).is_none_or(|left| left >= plies);
                is_put_off.then_some(MarkedAs::MissedWin)
            }
            (Value::Unknown, Value::Loss) => Some(MarkedAs::AllowedWin),
            (Value::Loss, Value::Loss) => {
                let plies = self.after.length(!mark).filter(|&plies| plies <= IGNORED)?;
                let is_hastened = self.before.length(!mark).is_none_or(|most| most > plies + 1);
                is_hastened.then_some(MarkedAs::AllowedWin)
            }
            _ => None,
        }
    }

    /// The move as marked, before anything is offered in its place.
    pub fn marked(&self, kind: MarkedAs, punishment: Vec<Cell>) -> MarkedMove {
        let (before, after) = self.values();
        MarkedMove {
            ply: self.ply,
            mark: self.mark(),
            cell: self.cell,
            kind,
            before,
            after,
            aim: if before == Value::Win { Aim::Win } else { Aim::Hold },
            better: Vec::new(),
            basis: Basis::Holds,
            is_minor: before == Value::Loss,
            punishment,
            missed: Vec::new(),
        }
    }
}
