//! The moves of a game that threw a result away.

mod marked;
mod mistake;
mod played;
mod slip;

pub use marked::{MarkedAs, MarkedMove};

use self::played::Move;
use self::slip::Finding;
use super::estimate::estimate;
use super::standing::{self, Standing};
use crate::levels::SHORT;
use crate::rules::{Game, Mark};
use crate::solver::{Limits, Prover, Solver, Value};

/// The share of the limits by which the values are to be proved. It is small, because showing that
/// a better move holds against a win costs several times as much as finding that win.
const VALUES_UNTIL: f64 = 0.3;
/// The share by which the marked moves are to be explained. The rest is for the estimates.
const MARKS_UNTIL: f64 = 0.88;
/// How many shares a move gets that allowed a long win, where any other marked move gets one.
const LONG_WIN_SHARES: f64 = 16.0;
/// The nodes that a marked move gets if its share is spent before its turn.
const LEAST_NODES: u64 = 10_000;
/// The most nodes for one position's estimate.
const ESTIMATE_NODES: u64 = 10_000;

/// What [`review`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    mistakes: Vec<MarkedMove>,
    slips: Vec<MarkedMove>,
    unknown: Vec<usize>,
    values: Vec<Value>,
    estimates: Vec<i8>,
}

impl Review {
    /// Each move that is proved to have thrown away a win or a draw, first to last.
    pub fn mistakes(&self) -> &[MarkedMove] {
        &self.mistakes
    }

    /// Each other move that missed or allowed a proved win, first to last.
    pub fn slips(&self) -> &[MarkedMove] {
        &self.slips
    }

    /// The plies, counted from 1, that are proved neither to keep the value nor to lower it. A slip
    /// may be among them.
    pub fn unknown(&self) -> &[usize] {
        &self.unknown
    }

    /// The value for x of the start, and of the position after each move.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// How x stood at the start and after each move. A proved win is 100, a proved loss -100 and a
    /// proved draw 0. Where [`values`](Self::values) has none, it is a guess from -90 to 90.
    pub fn estimates(&self) -> &[i8] {
        &self.estimates
    }

    /// The ply of the marked move that cost `mark` most: the last that led into a proved loss, or
    /// else the last that let a win go, or else the first of any kind.
    pub fn turning_point(&self, mark: Mark) -> Option<usize> {
        let marked = self.mistakes.iter().chain(&self.slips).filter(|each| each.mark() == mark);
        let costliest = marked.max_by_key(|each| match each.after() {
            after if after == each.before() => (0, usize::MAX - each.ply()),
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
        prover.until(VALUES_UNTIL, |prover| standing::settle(prover, &mut standings, game.moves()));
        let marked = mark_moves(prover, game, &mut standings).into_iter().rev();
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

/// A move's claim on the limits, which is 0 if there is nothing to explain.
fn shares(each: &Move) -> f64 {
    let is_long = each.after.length(!each.mark()).is_none_or(|plies| plies > SHORT);
    match each.suspected() {
        Some(MarkedAs::AllowedWin) if is_long => LONG_WIN_SHARES,
        suspected => f64::from(suspected.is_some()),
    }
}

/// Finds and explains the mistakes and slips, from the last to the first: a move that turns out to
/// have had no good alternative puts the blame on an earlier one.
fn mark_moves(prover: &mut Prover, game: &Game, standings: &mut [Standing]) -> Vec<MarkedMove> {
    let (mut marked, mut share) = (Vec::new(), VALUES_UNTIL);
    for ply in (1..standings.len()).rev() {
        let shares = |ply| shares(&Move::of(game, standings, ply));
        if shares(ply) == 0.0 {
            continue;
        }
        // Some is kept for a move that is not under suspicion yet.
        let all: f64 = (1..=ply).map(shares).sum();
        let start = share;
        share += (MARKS_UNTIL - share) * shares(ply) / (all + LONG_WIN_SHARES / 2.0);

        let mut finding = examine(prover, &Move::of(game, standings, ply), share);
        if let Finding::AlreadyLost { plies } = finding {
            standings[ply - 1].doom(game.moves()[ply - 1], plies);
            if let [.., earlier, lost] = &mut standings[..ply] {
                earlier.inherit(game.moves()[ply - 2], lost);
            }
            finding = examine(prover, &Move::of(game, standings, ply), share);
        }
        if let Finding::Marked(each) = finding {
            marked.push(each);
        }
        // A move that was quickly dealt with leaves its share to the others.
        let quickly = start + (share - start) / 8.0;
        if prover.is_within(quickly) {
            share = quickly;
        }
    }
    marked
}

/// Works until `share` of the limits is spent. A punishment may take longer, since half of one is
/// of no use.
fn examine(prover: &mut Prover, each: &Move, share: f64) -> Finding {
    let Some(kind) = each.suspected() else { return Finding::Nothing };
    let punishment = match kind {
        MarkedAs::MissedWin => Vec::new(),
        _ => prover.until(share.midpoint(1.0), |prover| standing::play(prover, each.rest)),
    };
    let explain = |prover: &mut Prover| match kind {
        MarkedAs::Mistake => Finding::Marked(each.mistake(prover, punishment)),
        MarkedAs::MissedWin => each.missed_win(prover).map_or(Finding::Nothing, Finding::Marked),
        MarkedAs::AllowedWin => each.allowed_win(prover, punishment),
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
