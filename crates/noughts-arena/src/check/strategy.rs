//! Steps 4 and 6, by a short audit of the strategy.

use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;
use noughts::{Board, Game, Limits, Position};

use super::report::{Defeat, Finding, Status, Step, Strategy, Task};
use crate::audit::{Audit, Effort, Failure};
use crate::{EntryTest, Kind, Player, Roster, Settings};

/// A quick audit is budgeted in calls, so this is only reached on a machine that is overloaded.
const BUDGET: Duration = Duration::from_secs(60);
/// For a strategy that takes seconds over a move.
const SLOW_BUDGET: Duration = Duration::from_secs(30);
/// A move has [`LEEWAY`] times as long as a first reply took, within these bounds. The shorter is
/// all that an endless loop in a quick strategy can cost.
const MOVE_TIME: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(10)];
const LEEWAY: u32 = 10;
const MOST_FINDINGS: usize = 3;

pub struct Audited {
    pub step: Step,
    pub strategy: Strategy,
    pub entry_tests: Vec<EntryTest>,
}

fn finding(Failure { fault, game, .. }: &Failure) -> Finding {
    let place = fault.at.as_ref().map(|at| format!(" ({at})")).unwrap_or_default();
    let detail = fault.detail.strip_suffix(&place).unwrap_or(&fault.detail);
    Finding {
        call: fault.call.clone().unwrap_or_else(|| format!("# after the game {game}")),
        typed: Vec::new(),
        expected: "the same board, with one more mark of the computer's on a free position".into(),
        got: match fault.kind {
            Kind::Crash => format!("it crashed: {detail}"),
            Kind::Hang | Kind::Illegal => detail.into(),
        },
        at: fault.at.clone(),
    }
}

fn step(audit: &Audit, function: &str) -> Step {
    let failures = audit.seats.iter().flat_map(|seat| &seat.failures);
    let failures = failures.unique_by(|each| &each.fault.sign).take(MOST_FINDINGS);
    let findings = failures.map(finding).collect_vec();
    let status = if findings.is_empty() { Status::Ok } else { Status::Wrong };
    Step { function: Some(function.into()), findings, ..Step::new(Task::PcMove, status) }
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

/// With no `function`, the strategy is the one that `audit` would pick. An error says why it is unread.
pub fn audit(
    file: &Path,
    function: Option<String>,
    size: usize,
    python: &Path,
    extras: bool,
) -> Result<Audited, String> {
    let board = Board::new(size, 1, 3).map_err(|error| error.to_string())?;
    let mut settings = Settings {
        board: Some(board),
        move_time: None,
        end: Some(Instant::now() + BUDGET),
        python: Some(python.into()),
        limits: Limits::new(),
        depth: None,
        threads: 1,
        seed: 1,
    };
    let file = file.to_string_lossy();
    let asked = function.map_or(file.to_string(), |function| format!("{file}:{function}"));
    let mut roster = Roster::gather(&[asked], &settings, &|_| ())?;
    let unread = |reason: &str| {
        let cause = reason.lines().flat_map(|line| line.split(". ")).next();
        format!("I could not try it: {}. For more, use noughts audit.", cause.unwrap_or_default())
    };
    let Some(player) = roster.players.first_mut() else {
        return Err(unread(roster.unloadable.first().map_or("", |bot| &bot.reason)));
    };
    settings.move_time = move_time(board, player);
    if settings.move_time.is_none() {
        settings.end = Some(Instant::now() + SLOW_BUDGET);
    }
    let audit = Audit::run(board, player, Effort::Quick, &settings, &|_| ());
    let audit = audit.map_err(|reason| unread(&reason))?;
    let name = player.understanding().map(|known| known.name.clone()).unwrap_or_default();
    let defeat = audit.seats.iter().find_map(|seat| seat.defeat.as_ref());
    let defeat = defeat.map(|defeat| Defeat {
        game: defeat.game.clone(),
        losing_move: defeat.losing_move.as_ref().map(|each| each.ply),
    });
    Ok(Audited {
        step: step(&audit, &name),
        strategy: Strategy {
            player: format!("{file}:{name}"),
            board,
            verdict: audit.verdict(),
            defeat,
        },
        entry_tests: if extras { player.entry_tests() } else { Vec::new() },
    })
}
