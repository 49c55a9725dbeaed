//! A tournament's tables as text.

use std::io::{Result, Write};

use itertools::Itertools;

use crate::commands::bots::table::table;
use crate::words;
use noughts_arena::tournament::{Standing, Tournament};
use noughts_arena::{EntryTest, Kind};

pub fn entry_grid(out: &mut impl Write, names: &[String], tests: &[Vec<EntryTest>]) -> Result<()> {
    let Some(all) = tests.iter().find(|tests| !tests.is_empty()) else { return Ok(()) };
    let letters = || ('A'..='Z').take(all.len()).map(String::from);
    let mut rows = vec![["Entry tests".into()].into_iter().chain(letters()).collect_vec()];
    for (name, tests) in names.iter().zip(tests).filter(|(_, tests)| tests.len() == all.len()) {
        let marks = tests.iter().map(|test| if test.1.is_none() { "ok" } else { "no" }.to_owned());
        rows.push([name.clone()].into_iter().chain(marks).collect());
    }
    table(out, &rows, |column| column == 0)?;
    writeln!(
        out,
        "\n{}\n",
        letters().zip(all).map(|(letter, test)| format!("{letter}: {}", test.0)).join("\n")
    )
}

/// The header, then a row for each player: place, name, points, and points against each.
pub fn rows(event: &Tournament, standings: &[Standing]) -> Vec<Vec<String>> {
    let titles = ["Row", "Place", "Player", "Points"].map(String::from).into_iter();
    let opponents = (1..=standings.len()).map(|row| format!("v{row}"));
    let mut rows =
        vec![titles.chain(opponents).chain(Kind::ALL.map(|kind| kind.to_string())).collect_vec()];
    for (number, each) in (1..).zip(standings) {
        let mut row = vec![
            format!("v{number}"),
            each.place.to_string(),
            event.names[each.player].clone(),
            each.points.to_string(),
        ];
        row.extend(standings.iter().map(|other| {
            if other.player == each.player {
                ".".into()
            } else {
                each.against[other.player].to_string()
            }
        }));
        row.extend(
            Kind::ALL.map(|kind| each.faults.get(&kind).map_or(0, |fault| fault.0).to_string()),
        );
        rows.push(row);
    }
    rows
}

pub const SCORING: &str = "A win scores 1, a draw 0.5, and a fault -1 with 1 to the opponent.";

pub fn cross_table(out: &mut impl Write, event: &Tournament, standings: &[Standing]) -> Result<()> {
    table(out, &rows(event, standings), |column| column == 2)?;
    writeln!(out, "\n{SCORING}")?;
    for each in standings {
        for (kind, (count, first)) in &each.faults {
            writeln!(
                out,
                "{}, {kind} in {}: {}",
                event.names[each.player],
                words::count(*count as usize, "game"),
                first.located()
            )?;
        }
    }
    Ok(())
}
