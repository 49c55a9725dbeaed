//! What the library's review found, in a form that can travel.

use noughts::{Aim, Basis, Cell, Game, Mark, MarkedAs, Review, Value, Verdict};
use serde::{Deserialize, Serialize};

use crate::attempt::Ruling;
use crate::view::{GraphPoint, Judgement};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Mistake,
    MissedWin,
    AllowedWin,
}

/// A mistake or a slip.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct MarkedMove {
    pub ply: usize,
    pub kind: Kind,
    /// The values for its player.
    pub before: Value,
    pub after: Value,
    pub aim: Aim,
    pub better: Vec<Cell>,
    /// Release 0.1.0 stored none: see [`Self::basis`].
    basis: Option<Basis>,
    #[serde(default)]
    pub is_minor: bool,
    pub punishment: Vec<Cell>,
    /// The win that it let go, from the position before it.
    pub missed: Vec<Cell>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Report {
    /// First to last.
    pub marked: Vec<MarkedMove>,
    /// The plies that are neither marked nor proved sound.
    pub unknown: Vec<usize>,
    /// The start, and the position after each move.
    pub graph: Vec<GraphPoint>,
    /// The plies that cost x and o the game.
    turning_points: [Option<usize>; 2],
}

impl Report {
    pub fn new(review: &Review) -> Self {
        let moves = review.mistakes().iter().chain(review.slips());
        let mut marked = Vec::from_iter(moves.map(MarkedMove::new));
        marked.sort_by_key(|marked| marked.ply);
        let is_marked = |ply: &usize| marked.iter().any(|marked| marked.ply == *ply);
        let point = |(&estimate, &value): (&i8, &Value)| GraphPoint {
            lead: f32::from(estimate) / 100.0,
            proved: value != Value::Unknown,
        };
        Self {
            unknown: review.unknown().iter().copied().filter(|ply| !is_marked(ply)).collect(),
            marked,
            graph: review.estimates().iter().zip(review.values()).map(point).collect(),
            turning_points: [Mark::X, Mark::O].map(|mark| review.turning_point(mark)),
        }
    }

    pub fn at(&self, ply: usize) -> Option<&MarkedMove> {
        self.marked.iter().find(|marked| marked.ply == ply)
    }

    /// Whether every position's value is proved.
    pub fn is_proved(&self) -> bool {
        self.graph.iter().all(|point| point.proved)
    }

    pub fn turning_point(&self, mark: Mark) -> Option<usize> {
        self.turning_points[usize::from(mark == Mark::O)]
    }

    pub fn judgement(&self, ply: usize) -> Judgement {
        match self.at(ply) {
            Some(marked) if marked.kind == Kind::Mistake => Judgement::Mistake,
            Some(marked) if marked.is_minor => Judgement::Minor,
            Some(_) => Judgement::Slip,
            None if self.unknown.contains(&ply) => Judgement::Unknown,
            None => Judgement::Fine,
        }
    }
}

impl MarkedMove {
    fn new(marked: &noughts::MarkedMove) -> Self {
        Self {
            ply: marked.ply(),
            kind: match marked.kind() {
                MarkedAs::Mistake => Kind::Mistake,
                MarkedAs::MissedWin => Kind::MissedWin,
                _ => Kind::AllowedWin,
            },
            before: marked.before(),
            after: marked.after(),
            aim: marked.aim(),
            better: marked.better().into(),
            basis: Some(marked.basis()),
            is_minor: marked.is_minor(),
            punishment: marked.punishment().into(),
            missed: marked.missed().into(),
        }
    }

    pub fn basis(&self) -> Basis {
        let usual = if self.kind == Kind::AllowedWin { Basis::NotRefuted } else { Basis::Holds };
        self.basis.unwrap_or(usual)
    }

    /// What the review proved of `cell` in this move's place, where `played` is the move itself.
    pub fn ruling(&self, cell: Cell, played: bool) -> Option<Ruling> {
        if played && self.kind != Kind::MissedWin {
            return Some(Ruling::new(Verdict::Wrong, self.after, &self.punishment));
        }
        let is_proved = self.better.contains(&cell) && self.basis() != Basis::NotRefuted;
        is_proved.then(|| Ruling::new(Verdict::Right, self.before, &[]))
    }

    /// The side that played it.
    pub fn mark(&self, whole: &Game) -> Mark {
        !whole.until(self.ply).position().turn()
    }
}
