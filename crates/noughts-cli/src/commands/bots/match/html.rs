//! One page of standings, entry tests, faults and replays.

use std::io::{Result, Write};

use itertools::Itertools;
use minijinja::{Value, context};
use noughts::Cell;
use noughts_arena::tournament::{Pair, Record, Standing, Tournament};
use noughts_arena::{Kind, Phrase, Unloadable};
use serde::Serialize;

use super::{Results, deed, ending, text};
use crate::commands::bots::pages;
use crate::words;

/// The most games of one ordered pair on the page, besides those that show a new fault.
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
    left_out: &'a [&'a Unloadable],
    /// The data of `reports/replay.js`, which states its shape.
    replays: Value,
}

#[derive(Serialize)]
struct Replay {
    moves: Vec<usize>,
    /// The winning line.
    line: Vec<usize>,
    ending: String,
    /// The kind of fault that ended it, and what happened.
    fault: Option<(Kind, Phrase)>,
    record: String,
}

#[derive(Serialize)]
struct Row<'a> {
    player: usize,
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
    kind: Kind,
    what: &'a str,
    games: String,
    detail: Phrase,
    call: Option<&'a str>,
}

fn row<'a>(results: &Results<'a>, each: &'a Standing) -> Row<'a> {
    let against = |other: &Standing| {
        (other.player != each.player).then(|| each.against[other.player].to_string())
    };
    let faults = each.faults.iter().map(|(&kind, (count, first))| Fault {
        kind,
        what: deed(kind),
        games: words::count(*count as usize, "game"),
        detail: first.located(),
        call: first.call.as_deref(),
    });
    let tests = results.entry_tests[each.player].iter();
    Row {
        player: each.player,
        place: each.place,
        name: &results.event.titles[each.player],
        points: each.points.to_string(),
        against: results.standings.iter().map(against).collect(),
        fault_count: each.faults.values().map(|(count, _)| count).sum(),
        faults: faults.collect(),
        entry_tests: tests.map(|test| (&test.0, test.1.as_ref())).collect(),
    }
}

fn replay(event: &Tournament, pair: &Pair, record: &Record) -> Replay {
    let game = record.game(event.board);
    Replay {
        moves: game.moves().iter().map(|cell| cell.index()).collect(),
        line: game.position().winning_line().map(Cell::index).collect(),
        ending: ending(&event.titles, pair, record, &game),
        fault: record.fault.as_ref().map(|fault| (fault.kind, fault.located())),
        record: game.to_string(),
    }
}

pub fn page(out: &mut dyn Write, results: &Results) -> Result<()> {
    let event @ Tournament { board, titles: names, .. } = results.event;
    let pairs = event.pairs.iter().map(|pair| {
        let shown = (0..).zip(&pair.records).filter(|(at, r)| *at < MOST_GAMES || r.is_new_fault);
        (pair.players, shown.map(|(_, record)| replay(event, pair, record)).collect_vec())
    });
    let cells = board.cells().map(|cell| board.cell_name(cell)).collect_vec();
    let page = Page {
        board: words::board(event.board),
        games: words::count(results.games as usize, "game"),
        seed: results.seed,
        cut_short: (!event.is_complete()).then_some([event.games_played, event.games_planned]),
        scoring: text::SCORING,
        rows: results.standings.iter().map(|each| row(results, each)).collect(),
        left_out: results.left_out,
        replays: context! { columns => board.columns(), cells, names, pairs => pairs.collect_vec() },
    };
    pages::render(out, "tournament.html", &page)
}
