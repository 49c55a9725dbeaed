//! The moves of a game that threw a result away.

mod advice;
mod marked;
mod played;

pub use marked::{Basis, MarkedAs, MarkedMove};

use self::played::Move;
use super::estimate::estimate;
use super::settle::settle;
use super::standing::{self, Standing};
use crate::rules::{Game, Mark};
use crate::solver::{Limits, Prover, Solver, Value};

/// The share of the limits by which the values are to be proved, and the moves to offer tested.
const VALUES_UNTIL: f64 = 0.8;
/// The share by which the marked moves are to be explained. The rest is for the estimates.
const MARKS_UNTIL: f64 = 0.92;
/// The nodes that a marked move gets if its share is spent before its turn.
const LEAST_NODES: u64 = 10_000;
/// The most nodes for one position's estimate.
const ESTIMATE_NODES: u64 = 10_000;

/// What [`review`] found.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Review {
    /// Each move that is proved to have thrown away a win or a draw, first to last.
    mistakes: Vec<MarkedMove>,
    /// Each other move that missed or allowed a proved win, first to last.
    slips: Vec<MarkedMove>,
    /// The plies, counted from 1, that are proved neither to keep the value nor to lower it. A slip
    /// may be among them.
    unknown: Vec<usize>,
    /// The value for x of the start, and of the position after each move.
    values: Vec<Value>,
    /// How x stood at the start and after each move. A proved win is 100, a proved loss -100 and a
    /// proved draw 0. Where [`values`](Self::values) has none, it is a guess from -90 to 90.
    estimates: Vec<i8>,
}

impl Review {
    /// The ply of the marked move that cost `mark` most: the last that led into a proved loss and is
    /// not minor, or else the last that let a win go, or else the first of any kind.
    pub fn turning_point(&self, mark: Mark) -> Option<usize> {
        let marked = self.mistakes.iter().chain(&self.slips).filter(|each| each.mark() == mark);
        let costliest = marked.max_by_key(|each| match each.after() {
            after if after == each.before() || each.is_minor() => (0, usize::MAX - each.ply()),
            Value::Loss => (2, each.ply()),
            _ => (1, each.ply()),
        });
        costliest.map(MarkedMove::ply)
    }
}

/// Judges each move of a game, finished or not.
///
/// The limits are for one position. A game of n moves has n + 1, and they pool their time and
/// nodes, so that the easy ones are proved first.
///
/// ```
/// use noughts::{Limits, Value};
///
/// let review = noughts::review(&"classic b2 b1 a1".parse()?, &Limits::new());
/// let mistake = &review.mistakes()[0];
/// assert_eq!((mistake.ply(), mistake.before(), mistake.after()), (2, Value::Draw, Value::Loss));
/// # Ok::<(), noughts::ParseError>(())
/// ```
pub fn review(game: &Game, limits: &Limits) -> Review {
    Solver::new().review(game, limits)
}

impl Solver {
    /// As [`review`], with what this solver has proved already.
    pub fn review(&mut self, game: &Game, limits: &Limits) -> Review {
        let plies = game.moves().len();
        let prover = &mut self.prover(game.start().board(), &limits.times(plies + 1));
        let standing = |ply| Standing::new(game.until(ply).position());
        let mut standings: Vec<Standing> = (0..=plies).map(standing).collect();
        prover.until(VALUES_UNTIL, |prover| settle(prover, &mut standings, game.moves()));
        let marked = mark_moves(prover, game, &standings).into_iter();
        let (mistakes, slips) = marked.partition(|each| each.kind() == MarkedAs::Mistake);
        let is_unknown = |&ply: &usize| match Move::of(game, &standings, ply).values() {
            (Value::Loss, _) | (_, Value::Win) => false,
            (before, after) => before == Value::Unknown || after == Value::Unknown,
        };
        Review {
            mistakes,
            slips,
            unknown: (1..=plies).filter(is_unknown).collect(),
            values: standings.iter().map(|standing| standing.value(Mark::X)).collect(),
            estimates: estimates(prover, &standings),
        }
    }
}

/// Finds and explains the mistakes and slips. The last come first: they are quickly dealt with, and
/// leave their share of the limits to the others.
fn mark_moves(prover: &mut Prover, game: &Game, standings: &[Standing]) -> Vec<MarkedMove> {
    let moves = (1..standings.len()).rev().map(|ply| Move::of(game, standings, ply));
    let suspects = Vec::from_iter(moves.filter(|each| each.suspected().is_some()));
    let share = (MARKS_UNTIL - VALUES_UNTIL) / suspects.len() as f64;
    let examined =
        |(done, each): (u32, _)| examine(prover, each, VALUES_UNTIL + share * f64::from(done));
    let mut marked = Vec::from_iter((1..).zip(&suspects).filter_map(examined));
    marked.reverse();
    let plies = Vec::from_iter(marked.iter().map(MarkedMove::ply));
    for each in marked.iter_mut().filter(|each| each.kind == MarkedAs::AllowedWin && each.ply >= 2)
    {
        let was_lost = standings[each.ply - 2].value(each.mark) == Value::Loss;
        each.is_minor |= was_lost && !plies.contains(&(each.ply - 1));
    }
    marked
}

/// Works until `share` of the limits is spent. A punishment may take longer, since half of one is
/// of no use.
fn examine(prover: &mut Prover, each: &Move, share: f64) -> Option<MarkedMove> {
    let kind = each.suspected()?;
    let punishment = match kind {
        MarkedAs::MissedWin => Vec::new(),
        _ => prover.until(share.midpoint(1.0), |prover| standing::play(prover, each.rest)),
    };
    let marked = each.marked(kind, punishment);
    let explain = |prover: &mut Prover| match kind {
        MarkedAs::Mistake => Some(each.mistake(prover, marked)),
        MarkedAs::MissedWin => each.missed_win(prover, marked),
        MarkedAs::AllowedWin if each.before.is_unproved() => Some(each.allowed_win(prover, marked)),
        MarkedAs::AllowedWin => each.hastened_loss(prover, marked),
    };
    if prover.is_within(share) {
        prover.until(share, explain)
    } else {
        prover.rationed(LEAST_NODES, explain)
    }
}

fn estimates(prover: &mut Prover, standings: &[Standing]) -> Vec<i8> {
    let share = (1.0 - MARKS_UNTIL) / standings.len() as f64;
    let of = |(done, standing): (u32, &Standing)| match standing.value(Mark::X) {
        Value::Win => 100,
        Value::Draw => 0,
        Value::Loss => -100,
        Value::Unknown => prover.until(MARKS_UNTIL + share * f64::from(done), |prover| {
            prover.rationed(ESTIMATE_NODES, |prover| estimate(standing.position(), &prover.meter))
        }),
    };
    (1..).zip(standings).map(of).collect()
}
