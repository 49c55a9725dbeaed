//! A tournament's tables as text.

use std::io::{self, Result, Write};

use itertools::Itertools;

use super::Results;
use crate::commands::bots::table::table;
use crate::words;
use noughts_arena::tournament::Standing;
use noughts_arena::{EntryTest, Kind};

/// The width of the standings without the names and the points against each player.
const BESIDE_NAME: usize = 46;

/// The terminal's columns, or `COLUMNS`. A file or a pipe takes any width.
fn room() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(usize::MAX)
}

fn shortened(name: &str) -> String {
    let lines = textwrap::wrap(name, room().saturating_sub(BESIDE_NAME).max(10));
    format!("{}{}", lines[0], if lines.len() > 1 { "…" } else { "" })
}

fn entry_grid(out: &mut impl Write, names: &[String], tests: &[Vec<EntryTest>]) -> Result<()> {
    let Some(all) = tests.iter().find(|tests| !tests.is_empty()) else { return Ok(()) };
    let letters = || ('A'..='Z').take(all.len()).map(String::from);
    let mut rows = vec![["Entry tests".into()].into_iter().chain(letters()).collect_vec()];
    for (name, tests) in names.iter().zip(tests).filter(|(_, tests)| tests.len() == all.len()) {
        let marks =
            tests.iter().map(|test| if test.failure.is_none() { "ok" } else { "no" }.to_owned());
        rows.push([shortened(name)].into_iter().chain(marks).collect());
    }
    let mut legend = letters().zip(all).map(|(letter, test)| format!("{letter}: {}", test.name));
    writeln!(out, "{}\n\n{}\n", table(&rows, |column| column == 0), legend.join("\n"))
}

/// The header, then a row for each player: place, name, points, and points against `others`.
fn cross_table(Results { event, standings, .. }: &Results, others: &[Standing]) -> String {
    let titles = ["Row", "Place", "Player", "Points"].map(String::from).into_iter();
    let opponents = (1..=others.len()).map(|row| format!("v{row}"));
    let mut rows =
        vec![titles.chain(opponents).chain(Kind::ALL.map(|kind| kind.to_string())).collect_vec()];
    for (number, each) in (1..).zip(standings) {
        let mut row = vec![
            format!("v{number}"),
            each.place.to_string(),
            shortened(&event.titles[each.player]),
            each.points.to_string(),
        ];
        row.extend(others.iter().map(|other| match other.player == each.player {
            true => ".".into(),
            false => each.against[other.player].to_string(),
        }));
        row.extend(
            Kind::ALL.map(|kind| each.faults.get(&kind).map_or(0, |fault| fault.0).to_string()),
        );
        rows.push(row);
    }
    table(&rows, |column| column == 2)
}

pub const SCORING: &str = "A win scores 1, a draw 0.5, and a fault -1 with 1 to the opponent.";

pub fn report(out: &mut impl Write, results: &Results) -> Result<()> {
    let Results { event, standings, left_out, games, seed, .. } = results;
    entry_grid(out, &event.titles, &results.entry_tests)?;
    let (games, board) = (words::count(*games as usize, "game"), words::board(event.board));
    writeln!(out, "{games} for each ordered pair on {board}, seed {seed}\n")?;
    let whole = cross_table(results, standings);
    if whole.lines().all(|line| line.chars().count() <= room()) {
        writeln!(out, "{whole}")?;
    } else {
        writeln!(out, "{}", cross_table(results, &[]))?;
        writeln!(out, "\nThe points against each player do not fit here. --html shows them.")?;
    }
    writeln!(out, "\n{SCORING}")?;
    for each in standings {
        for (kind, (count, first)) in &each.faults {
            let (name, games) = (&event.titles[each.player], words::count(*count as usize, "game"));
            writeln!(out, "{name}, {kind} in {games}: {}", first.located())?;
        }
    }
    left_out.iter().try_for_each(|bot| writeln!(out, "{} did not play: {}", bot.name, bot.reason))
}
