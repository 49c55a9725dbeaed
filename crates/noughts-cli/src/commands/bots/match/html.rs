//! One page of standings, entry tests, faults and replays.

use std::io::{Result, Write};

use itertools::Itertools;
use noughts::Outcome;
use noughts_arena::tournament::{Pair, Record, Standing};
use noughts_arena::{Kind, Phrase};
use serde::Serialize;

use super::{Results, text};
use crate::commands::bots::pages::{self, Replay, ReplayPair, Replays};
use crate::words;

/// The most games of one ordered pair on the page.
pub const MOST_GAMES: u32 = 50;

#[derive(Serialize)]
struct Page<'a> {
    board: String,
    games: String,
    seed: u64,
    /// The games played and planned, if it was interrupted.
    cut_short: Option<[u64; 2]>,
    scoring: &'a str,
    rows: Vec<Row<'a>>,
    /// Each with the reason.
    unloadable: Vec<[&'a str; 2]>,
    replays: Replays,
}

#[derive(Serialize)]
struct Row<'a> {
    place: usize,
    name: &'a str,
    points: String,
    /// In the order of the rows. `None` against itself.
    against: Vec<Option<String>>,
    fault_count: u32,
    faults: Vec<Fault<'a>>,
    /// Each one's name, and why it failed.
    entry_tests: Vec<(&'a Phrase, Option<&'a Phrase>)>,
}

#[derive(Serialize)]
struct Fault<'a> {
    what: &'a str,
    games: String,
    detail: Phrase,
    call: Option<&'a str>,
}

fn deed(kind: Kind) -> &'static str {
    match kind {
        Kind::Crash => "crashes",
        Kind::Hang => "gives no answer",
        Kind::Illegal => "makes an illegal move",
    }
}

fn row<'a>(results: &Results<'a>, names: &'a [String], each: &'a Standing) -> Row<'a> {
    let against = |other: &Standing| {
        (other.player != each.player).then(|| each.against[other.player].to_string())
    };
    let faults = each.faults.iter().map(|(&kind, (count, first))| Fault {
        what: deed(kind),
        games: words::count(*count as usize, "game"),
        detail: first.located(),
        call: first.call.as_deref(),
    });
    let tests = results.entry_tests[each.player].iter();
    Row {
        place: each.place,
        name: &names[each.player],
        points: each.points.to_string(),
        against: results.standings.iter().map(against).collect(),
        fault_count: each.faults.values().map(|(count, _)| count).sum(),
        faults: faults.collect(),
        entry_tests: tests.map(|test| (&test.0, test.1.as_ref())).collect(),
    }
}

pub fn page(out: &mut dyn Write, results: &Results) -> Result<()> {
    let event = results.event;
    let title = |(name, &is_level)| if is_level { format!("level {name}") } else { name };
    let names = event.names.iter().cloned().zip(&event.is_level).map(title).collect_vec();
    let replay = |pair: &Pair, record: &Record| {
        let game = record.game(event.board);
        let name = |ply: usize| &names[pair.players[ply % 2]];
        let ending = match (&record.fault, game.position().outcome()) {
            (Some(fault), _) => format!("{} {}", name(record.moves.len()), deed(fault.kind)),
            (_, Some(Outcome::Won(_))) => format!("{} wins", name(record.moves.len() + 1)),
            _ => "a draw".into(),
        };
        Replay::new(&game, ending, record.fault.as_ref().map(|fault| fault.located().to_string()))
    };
    let pairs = event.pairs.iter().map(|pair| ReplayPair {
        players: pair.players,
        games: pair.records.iter().take(MOST_GAMES as usize).map(|r| replay(pair, r)).collect(),
    });
    let page = Page {
        board: words::board(event.board),
        games: words::count(results.games as usize, "game"),
        seed: results.seed,
        cut_short: (!event.is_complete()).then_some([event.games_played, event.games_planned]),
        scoring: text::SCORING,
        rows: results.standings.iter().map(|each| row(results, &names, each)).collect(),
        unloadable: results.unloadable.iter().map(|bot| [&*bot.name, &*bot.reason]).collect(),
        replays: Replays::new(event.board, names.clone(), pairs.collect()),
    };
    pages::render(out, "tournament.html", &page)
}
