//! An audit for scripts.

use noughts::Board;
use noughts_arena::audit::{self, Audit, Luck, Score, Verdict};
use noughts_arena::{Kind, Player, Unloadable};
use serde::Serialize;

use super::text::seat_name;

#[derive(Serialize)]
pub struct Refusal<'a> {
    bot: &'a str,
    board: String,
    verdict: &'static str,
    seats: [(); 0],
    reason: &'a str,
}

impl<'a> Refusal<'a> {
    pub fn new(board: Board, bot: &'a Unloadable) -> Self {
        let board = board.to_string();
        Self { bot: &bot.name, board, verdict: "unloadable", seats: [], reason: &bot.reason }
    }
}

#[derive(Serialize)]
pub struct Report<'a> {
    bot: &'a str,
    board: String,
    verdict: Verdict,
    seats: Vec<Seat<'a>>,
    function: Option<&'a str>,
    /// The file that was run and played, where no function was called.
    played: Option<&'a str>,
    other_functions: &'a [String],
    scores: Vec<LevelScore>,
    entry_tests: Vec<EntryTest<'a>>,
    seed: u64,
}

#[derive(Serialize)]
struct Seat<'a> {
    seat: &'static str,
    tried: bool,
    complete: bool,
    defeat: Option<Defeat>,
    faults: Vec<Fault<'a>>,
    doubt: Option<&'a str>,
    out_of_time: bool,
}

#[derive(Serialize)]
struct Defeat {
    game: String,
    plies: usize,
    shortest: bool,
    forced: bool,
    luck: Luck,
    losing_move: Option<LosingMove>,
}

#[derive(Serialize)]
struct LosingMove {
    ply: usize,
    cell: usize,
    better: Vec<usize>,
}

#[derive(Serialize)]
struct Fault<'a> {
    kind: Kind,
    game: String,
    detail: &'a str,
    call: Option<&'a str>,
    at: Option<&'a str>,
}

#[derive(Serialize)]
struct LevelScore {
    level: u8,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct EntryTest<'a> {
    name: &'a str,
    failure: Option<&'a str>,
}

impl<'a> Report<'a> {
    pub fn new(board: Board, player: &'a Player, audit: &'a Audit, seed: u64) -> Self {
        let tests = audit.entry_tests.iter();
        let known = player.understanding();
        Self {
            bot: &player.name,
            board: board.to_string(),
            verdict: audit.verdict(),
            seats: audit.seats.iter().map(seat).collect(),
            function: known.filter(|known| !known.is_played).map(|known| &*known.function),
            played: known.filter(|known| known.is_played).map(|known| &*known.name),
            other_functions: known.map_or(&[], |known| &known.others),
            scores: (1..)
                .zip(audit.scores())
                .map(|(level, score)| LevelScore { level, score })
                .collect(),
            entry_tests: tests
                .map(|test| EntryTest { name: &test.0, failure: test.1.as_deref() })
                .collect(),
            seed,
        }
    }
}

fn seat(seat: &audit::Seat) -> Seat<'_> {
    let faults = seat.failures.iter().map(|audit::Failure { game, fault, .. }| Fault {
        kind: fault.kind,
        game: game.to_string(),
        detail: &fault.detail,
        call: fault.call.as_deref(),
        at: fault.at.as_deref(),
    });
    Seat {
        seat: seat_name(seat.mark),
        tried: !seat.absent,
        complete: seat.complete,
        defeat: seat.defeat.as_ref().map(defeat),
        faults: faults.collect(),
        doubt: seat.doubt.as_deref().or(seat.gap.as_deref()),
        out_of_time: seat.out_of_time,
    }
}

fn defeat(defeat: &audit::Defeat) -> Defeat {
    Defeat {
        game: defeat.game.to_string(),
        plies: defeat.game.moves().len(),
        shortest: defeat.shortest,
        forced: defeat.luck == Luck::NotNeeded,
        luck: defeat.luck,
        losing_move: defeat.losing_move.as_ref().map(|losing| LosingMove {
            ply: losing.ply,
            cell: losing.cell.index(),
            better: losing.better.iter().map(|cell| cell.index()).collect(),
        }),
    }
}
