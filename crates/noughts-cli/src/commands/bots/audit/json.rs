//! An audit for scripts.

use noughts::{Board, Cell, Game};
use noughts_arena::audit::{self, Audit, LosingMove, Luck, Score, Verdict};
use noughts_arena::{EntryTest, Kind, Phrase, Player, Unloadable};
use serde::Serialize;

use super::help;
use super::text::seat_name;

#[derive(Serialize)]
pub struct Refusal<'a> {
    bot: &'a str,
    board: Board,
    verdict: &'static str,
    seats: [(); 0],
    reason: &'a Phrase,
}

pub fn refusal(board: Board, bot: &Unloadable) -> Refusal<'_> {
    Refusal { bot: &bot.name, board, verdict: "unloadable", seats: [], reason: &bot.reason }
}

#[derive(Serialize)]
pub struct Report<'a> {
    bot: &'a str,
    board: Board,
    verdict: Verdict,
    seats: Vec<Seat<'a>>,
    function: Option<&'a str>,
    /// The file that was run and played, where there is a game.
    played: Option<String>,
    other_functions: &'a [String],
    scores: Vec<LevelScore>,
    entry_tests: &'a [EntryTest],
    seed: u64,
}

#[derive(Serialize)]
struct Seat<'a> {
    seat: &'static str,
    tried: bool,
    complete: bool,
    defeat: Option<Defeat<'a>>,
    faults: Vec<Fault<'a>>,
    missed_win: Option<MissedWin<'a>>,
    doubt: Option<&'a Phrase>,
    out_of_time: bool,
}

#[derive(Serialize)]
struct Defeat<'a> {
    game: &'a Game,
    plies: usize,
    shortest: bool,
    forced: bool,
    luck: Luck,
    losing_move: Option<&'a LosingMove>,
    error: Option<String>,
    at: Option<&'a Phrase>,
    inputs: Option<String>,
}

#[derive(Serialize)]
struct MissedWin<'a> {
    game: &'a Game,
    shortest: bool,
    cell: Cell,
    at: Option<&'a Phrase>,
    inputs: Option<String>,
}

#[derive(Serialize)]
struct Fault<'a> {
    kind: Kind,
    game: &'a Game,
    detail: Phrase,
    call: Option<&'a str>,
    at: Option<&'a Phrase>,
    inputs: Option<String>,
}

#[derive(Serialize)]
struct LevelScore {
    level: u8,
    #[serde(flatten)]
    score: Score,
}

pub fn report<'a>(player: &'a Player, audit: &'a Audit) -> Report<'a> {
    let scores = (1..).zip(audit.scores()).map(|(level, score)| LevelScore { level, score });
    let (board, known) = (audit.board, player.understanding());
    Report {
        bot: &player.name,
        board,
        verdict: audit.verdict(),
        seats: audit.seats.iter().map(|each| seat(board, each)).collect(),
        function: known.and_then(|known| Some(&*known.strategy.as_ref()?.name)),
        played: known.and_then(super::text::program),
        other_functions: known.map_or(&[], |known| &known.others),
        scores: scores.collect(),
        entry_tests: &audit.entry_tests,
        seed: audit.seed,
    }
}

fn seat(board: Board, seat: &audit::Seat) -> Seat<'_> {
    let faults = seat.failures.iter().map(|audit::Failure { game, fault, evidence, .. }| Fault {
        kind: fault.kind,
        game,
        detail: fault.located(),
        call: fault.call.as_deref(),
        at: fault.at.as_ref(),
        inputs: help::inputs(board, &evidence.inputs),
    });
    Seat {
        seat: seat_name(seat.mark),
        tried: !seat.absent,
        complete: seat.complete,
        defeat: seat.defeat.as_ref().map(|defeat| Defeat {
            game: &defeat.game,
            plies: defeat.game.moves().len(),
            shortest: defeat.shortest,
            forced: defeat.luck == Luck::NotNeeded,
            luck: defeat.luck,
            error: defeat.error.as_ref().map(|error| help::error(board, error)),
            at: defeat.evidence.at.as_ref(),
            inputs: help::inputs(board, &defeat.evidence.inputs),
            losing_move: defeat.losing_move.as_ref(),
        }),
        faults: faults.collect(),
        missed_win: seat.missed_win.as_ref().map(|missed| MissedWin {
            game: &missed.game,
            shortest: missed.shortest,
            cell: missed.cell,
            at: missed.evidence.at.as_ref(),
            inputs: help::inputs(board, &missed.evidence.inputs),
        }),
        doubt: seat.doubt.as_ref().or(seat.gap.as_ref()),
        out_of_time: seat.out_of_time,
    }
}
