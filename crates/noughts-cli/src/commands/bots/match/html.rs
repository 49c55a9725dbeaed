//! One page of standings, entry tests, faults and replays.

use std::io::{Result, Write};

use itertools::Itertools;
use minijinja::{Value, context};
use noughts_arena::tournament::{Pair, Record, Standing, Tournament};

use super::{Results, deed, ending, text};
use crate::commands::bots::pages;
use crate::words;

/// The most games of one ordered pair on the page, besides those that show a new fault.
pub const MOST_GAMES: u32 = 50;

fn row(results: &Results, each: &Standing) -> Value {
    let against = |other: &Standing| {
        (other.player != each.player).then(|| each.against[other.player].to_string())
    };
    let faults = each.faults.iter().map(|(&kind, (count, first))| {
        let games = words::count(*count as usize, "game");
        context! { kind, what => deed(kind), games, detail => first.located(), call => first.call }
    });
    context! {
        player => each.player,
        place => each.place,
        name => results.event.titles[each.player],
        points => each.points.to_string(),
        against => results.standings.iter().map(against).collect_vec(),
        fault_count => each.faults.values().map(|(count, _)| count).sum::<u32>(),
        faults => faults.collect_vec(),
        entry_tests => results.entry_tests[each.player],
    }
}

/// A `Game` of `reports/replay.js`, which states its shape.
fn replay(event: &Tournament, pair: &Pair, record: &Record) -> Value {
    let game = record.game(event.board);
    context! {
        moves => game.moves(),
        line => game.position().winning_line().collect_vec(),
        ending => ending(&event.titles, pair, record, &game),
        fault => record.fault.as_ref().map(|fault| (fault.kind, fault.located())),
        record => game,
    }
}

pub fn page(out: &mut dyn Write, results: &Results) -> Result<()> {
    let event @ Tournament { board, titles: names, .. } = &results.event;
    let pairs = event.pairs.iter().map(|pair| {
        let shown = (0..).zip(&pair.records).filter(|(at, r)| *at < MOST_GAMES || r.is_new_fault);
        (pair.players, shown.map(|(_, record)| replay(event, pair, record)).collect_vec())
    });
    let pairs = pairs.collect_vec();
    let cells = board.cells().map(|cell| board.cell_name(cell)).collect_vec();
    let page = context! {
        board => words::board(event.board),
        games => words::count(results.games as usize, "game"),
        seed => results.seed,
        cut_short => (!event.is_complete()).then_some([event.games_played, event.games_planned]),
        scoring => text::SCORING,
        rows => results.standings.iter().map(|each| row(results, each)).collect_vec(),
        left_out => results.left_out,
        replays => context! { columns => board.columns(), cells, names, pairs },
    };
    pages::render(out, "tournament.html", &page)
}
