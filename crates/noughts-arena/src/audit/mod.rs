//! How a player can be beaten and how it breaks, or the proof that it cannot.
//!
//! Each step's work is budgeted in calls to the bot, so that a seed repeats an audit. The clock only
//! cuts an audit short.

mod confirm;
mod cover;
mod examiner;
mod explain;
mod findings;
mod forced;
mod games;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use noughts::{Board, Dice, Game, Limits, Mark, Position, Value};
use web_time::Instant;

use crate::{EntryTest, Fault, Mind, Phrase, Player, Settings, in_parallel};
use examiner::{Examiner, Notes};
pub use findings::{Defeat, Error, Failure, LosingMove, Luck, MissedWin, Score, Seat, Verdict};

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
    /// The common faults and a short defeat, in one seat only, with no scores and no entry tests.
    Quick,
    Full,
}

pub struct Audit {
    pub board: Board,
    pub seed: u64,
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
    ) -> Result<Self, Phrase> {
        player.clock = settings.clock();
        let first_wins = noughts::solve(&Position::new(board), &Limits::new().nodes(200_000))
            .is_ok_and(|each| each.value() == Value::Win);
        let weak_point = player.understanding().and_then(|known| known.weak_point.clone());
        // Where there is a game, the bot has only the seats that the game gives it.
        let has_seat = |mark| {
            let played = player.understanding().map_or(&[][..], |known| &known.seats_played);
            player.can_take(mark) && (played.is_empty() || played.contains(&mark))
        };
        let mut marks =
            Vec::from_iter([Mark::O, Mark::X].into_iter().filter(|&mark| has_seat(mark)));
        if effort == Effort::Quick {
            marks.truncate(1);
        }
        let tried = AtomicU64::new(0);
        let tell = |each: News| match each {
            News::Tried(more) => news(News::Tried(tried.fetch_add(more, Relaxed) + more)),
            _ if weak_point.is_some() => {}
            _ => news(each),
        };
        let examine = |(mark, player, share): (Mark, &mut Player, usize)| {
            let end = Instant::now() + player.clock.left() / share as u32;
            let run = |player: &mut Player| {
                let seat = Seat { mark, lost: first_wins && mark == Mark::O, ..Seat::default() };
                let (dice, notes) = (Dice::seeded(settings.seed), Notes::default());
                Examiner { board, player, seat, effort, dice, runs: 0, end, news: &tell, notes }
                    .run()
            };
            let found = run(player);
            let Mind::Script(script) = &mut player.mind else { return found };
            if !found.needs_playing {
                return found;
            }
            script.must_play = true;
            run(player)
        };
        let mut seats = match player.twin().filter(|_| settings.threads > 1 && marks.len() > 1) {
            Some(mut twin) => {
                in_parallel(vec![(Mark::X, &mut twin, 1), (Mark::O, &mut *player, 1)], 2, examine)
            }
            // Most bots are written to go second, so that seat comes first.
            None => {
                (0..marks.len()).map(|at| examine((marks[at], player, marks.len() - at))).collect()
            }
        };
        let accuses = seats.iter().any(Seat::has_findings);
        if let Some(weak_point) = weak_point.filter(|_| accuses) {
            return Err(Phrase::new("accusation-in-doubt").with("doubt", weak_point));
        }
        let gaps = seats.iter().map(|seat| seat.gap.clone()).collect::<Option<Vec<_>>>();
        if let Some(gap) = gaps.filter(|_| !accuses).and_then(|mut gaps| gaps.pop()) {
            return Err(Phrase::new("only-doubtful").with("gap", gap));
        }
        if !accuses && seats.iter().all(|seat| seat.moves == 0 && !seat.complete) {
            return Err(Phrase::new("no-move-in-time"));
        }
        let absent = [Mark::X, Mark::O].into_iter().filter(|mark| !marks.contains(mark));
        seats.extend(absent.map(|mark| Seat { mark, absent: true, ..Seat::default() }));
        seats.sort_by_key(|seat| seat.mark == Mark::O);
        let entry_tests = if effort == Effort::Full { player.entry_tests() } else { Vec::new() };
        Ok(Self { board, seed: settings.seed, seats, entry_tests })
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
