//! How a player can be beaten and how it breaks, or the proof that it cannot.
//!
//! Each step's work is budgeted in calls to the bot, so that a seed repeats an audit. The clock only
//! cuts an audit short.

mod confirm;
mod cover;
mod examiner;
mod findings;
mod forced;
mod hunt;
mod score;
mod seats;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use noughts::{Board, Game, Limits, Mark, Position, Value};

use crate::answer::Fault;
use crate::in_parallel;
use crate::player::{Player, Settings};
use crate::python::EntryTest;
use examiner::Examiner;
pub use findings::{Defeat, Failure, LosingMove, Luck, Score, Seat, Verdict};

/// What happens as an audit runs.
pub enum News<'a> {
    /// The positions tried so far.
    Tried(u64),
    /// A seat's first defeat.
    Defeat(Mark, &'a Game),
    Fault(Mark, &'a Fault),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// The common faults and a short defeat, going second only, with no scores and no entry tests.
    Quick,
    Full,
}

pub struct Audit {
    /// First, then second.
    pub seats: Vec<Seat>,
    pub entry_tests: Vec<EntryTest>,
}

impl Audit {
    /// An error says why nothing can be said of the bot. The audit ends by [`Settings::end`].
    pub fn run(
        board: Board,
        player: &mut Player,
        effort: Effort,
        settings: &Settings,
        news: &(dyn Fn(News) + Sync),
    ) -> Result<Self, String> {
        player.clock = settings.clock();
        let first_wins = noughts::solve(&Position::new(board), &Limits::new().nodes(200_000))
            .is_ok_and(|each| each.value() == Value::Win);
        let weak_point = player.understanding().and_then(|known| known.weak_point.clone());
        let unsure = player.understanding().map_or(Vec::new(), |known| known.unsure_seats.clone());
        let absent = player.understanding().map_or(Vec::new(), |known| known.absent_seats.clone());
        let tried = AtomicU64::new(0);
        let tell = |each: News| match each {
            News::Tried(more) => news(News::Tried(tried.fetch_add(more, Relaxed) + more)),
            _ if weak_point.is_some() => {}
            News::Defeat(mark, _) | News::Fault(mark, _) if unsure.contains(&mark) => {}
            _ => news(each),
        };
        let examine = |(mark, player, share): (Mark, &mut Player, u32)| {
            let seat = Seat::new(mark, first_wins && mark == Mark::O);
            if absent.contains(&mark) {
                return Seat { absent: true, ..seat };
            }
            let share = if absent.is_empty() { share } else { 1 };
            let end = Instant::now() + player.clock.left() / share;
            Examiner::new(board, player, seat, effort, settings.seed, end, &tell).run()
        };
        let mut seats = match player
            .twin()
            .filter(|_| settings.threads > 1 && effort == Effort::Full)
        {
            Some(mut twin) => {
                in_parallel(vec![(Mark::X, &mut twin, 1), (Mark::O, &mut *player, 1)], 2, examine)
            }
            None if effort == Effort::Quick => {
                vec![Seat::new(Mark::X, false), examine((Mark::O, player, 1))]
            }
            None => {
                // Most bots are written to go second, so that seat comes first.
                let second = examine((Mark::O, player, 2));
                vec![examine((Mark::X, player, 1)), second]
            }
        };
        if effort == Effort::Full {
            seats::excuse(&mut seats, &unsure);
        }
        let accuses = seats.iter().any(Seat::has_findings);
        if let Some(weak_point) = weak_point.filter(|_| accuses) {
            return Err(format!(
                "it lost or broke, but that may come of how it was called: {weak_point}"
            ));
        }
        if !accuses && seats.iter().all(|seat| seat.moves == 0 && !seat.complete) {
            let gap = seats.iter().find_map(|seat| seat.gap.as_ref());
            let why = gap
                .map_or("A larger --budget may help".into(), |gap| format!("The last try: {gap}"));
            return Err(format!("it made no move in the time that it had. {why}"));
        }
        if !accuses
            && seats.iter().all(|seat| seat.absent || seat.gap.is_some())
            && let Some(gap) = seats.iter().rev().find_map(|seat| seat.gap.as_ref())
        {
            return Err(format!("it went wrong, but that may come of how it was called: {gap}"));
        }
        let entry_tests = if effort == Effort::Full { player.entry_tests() } else { Vec::new() };
        Ok(Self { seats, entry_tests })
    }

    pub fn verdict(&self) -> Verdict {
        let any = |test: fn(&Seat) -> bool| self.seats.iter().any(test);
        match () {
            () if any(|seat| !seat.failures.is_empty()) => Verdict::Faulty,
            () if any(|seat| seat.defeat.is_some()) => Verdict::Beatable,
            () if any(|seat| !seat.complete && !seat.absent) => Verdict::Unbeaten,
            () => Verdict::Unbeatable,
        }
    }

    /// Against levels 1, 2 and 3, in both seats together.
    pub fn scores(&self) -> [Score; 3] {
        std::array::from_fn(|level| self.seats[0].scores[level] + self.seats[1].scores[level])
    }
}
