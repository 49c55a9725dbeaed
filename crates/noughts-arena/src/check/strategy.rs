//! Steps 4 and 6, by a short audit of the strategy.

use itertools::Itertools;
use noughts::{Board, Game, Position};
use web_time::{Duration, Instant};

use super::report::{Finding, Notation, Report, Status, Strategy, Task};
use crate::audit::{Audit, Effort, Failure};
use crate::{Input, Kind, Phrase, Player, Settings};

/// A quick audit is budgeted in calls, so only a strategy that takes seconds over a move needs this.
const BUDGET: Duration = Duration::from_secs(30);
/// A move has [`LEEWAY`] times as long as a first reply took, within these bounds. The shorter is
/// all that an endless loop in a quick strategy can cost.
const MOVE_TIME: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(10)];
const LEEWAY: u32 = 10;
const MOST_FINDINGS: usize = 3;

/// The `budget` starts now.
pub fn settings(budget: Duration) -> Settings {
    Settings { end: Some(Instant::now() + budget), threads: 1, seed: 1, ..Settings::default() }
}

fn finding(Failure { fault, evidence, .. }: &Failure) -> Finding {
    let typed = evidence.inputs.iter().filter_map(|input| match input {
        Input::Type(text) if fault.call.is_none() => Some(text.clone()),
        _ => None,
    });
    Finding {
        call: fault.call.clone().unwrap_or_default(),
        typed: typed.collect(),
        expected: Phrase::new("one-more-mark"),
        got: match fault.kind {
            Kind::Crash => Phrase::new("crashed-with").with("error", fault.detail.clone()),
            Kind::Hang | Kind::Illegal => fault.detail.clone(),
        },
        // The line that chose an illegal move need not be at fault.
        at: fault.at.clone().filter(|_| fault.kind != Kind::Illegal),
        trail: evidence.trail.clone(),
        start: None,
    }
}

/// Its faults go to step 4, and the rest is step 6.
fn add_audit(report: &mut Report, audit: Audit, player: String, notation: Notation) {
    let failures = audit.seats.iter().flat_map(|seat| &seat.failures);
    let findings = failures.take(MOST_FINDINGS).map(finding).collect_vec();
    if !findings.is_empty() {
        let step = &mut report.steps[Task::PcMove as usize];
        (step.status, step.findings, step.because) = (Status::Wrong, findings, None);
        step.notes.clear();
    }
    let (board, verdict) = (audit.board, audit.verdict());
    let has_one_seat = audit.seats.iter().any(|seat| seat.absent);
    let defeats = audit.seats.into_iter().filter_map(|seat| seat.defeat);
    let defeat = defeats.min_by_key(|defeat| defeat.game.moves().len());
    // A defeat is proved to be the shortest only for its own seat.
    let shortest = has_one_seat && defeat.as_ref().is_some_and(|defeat| defeat.shortest);
    report.strategy = Some(Strategy { player, board, verdict, defeat, shortest, notation });
}

/// `None` for a slow strategy, which the audit then gives all the time that it can.
fn move_time(board: Board, player: &mut Player) -> Option<Duration> {
    let mut game = Game::new(Position::new(board));
    game.play(board.cell(board.size() / 2)?).ok()?;
    let started = Instant::now();
    // If this is a fault, the audit finds it again.
    let _ = player.choose(&game, 0);
    let [least, most] = MOVE_TIME;
    Some(least.max(LEEWAY * started.elapsed())).filter(|&time| time < most)
}

pub fn audit(mut player: Player, extras: bool, notation: Notation, report: &mut Report) {
    let Some(board) = player.mind.board() else { return };
    let move_time = move_time(board, &mut player);
    let settings = Settings { move_time, ..settings(BUDGET) };
    let step = &mut report.steps[Task::PcMove as usize];
    match Audit::run(board, &mut player, Effort::Quick, &settings, &|_| ()) {
        Ok(audit) => {
            report.extras.extend(if extras { player.entry_tests() } else { Vec::new() });
            add_audit(report, audit, player.name, notation);
        }
        Err(_) if step.status == Status::Wrong => {}
        Err(reason) => {
            let reason = Phrase::new("strategy-untried").with("reason", reason);
            (step.status, step.reason) = (Status::Unread, Some(reason));
        }
    }
}

/// A whole audit, in place of the steps, of a game on a board with rows.
#[cfg(target_arch = "wasm32")]
pub fn audit_grid(learner: &super::Learner, report: &mut Report) -> Result<(), Phrase> {
    let settings = settings(BUDGET);
    let mut player = crate::roster::strategy_in(learner, &settings)?;
    let board = player.mind.board().unwrap_or(Board::CLASSIC);
    let audit = Audit::run(board, &mut player, Effort::Full, &settings, &|_| ())?;
    report.steps.iter_mut().for_each(|step| step.reason = None);
    let [person, computer, empty] = ["x", "o", "-"].map(String::from);
    add_audit(report, audit, player.name, Notation { person, computer, empty, base: 1 });
    Ok(())
}
