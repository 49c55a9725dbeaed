//! A check as text.

use std::io::{Result, Write};

use itertools::Itertools;
use noughts::Board;
use noughts_arena::Language;
use noughts_arena::check::{Case, Grid, Report, View};

use crate::commands::bots::table::table;
use crate::console::printable;

/// Of the moments at which a variable changed, the last are printed.
const MOST_MOMENTS: usize = 8;

/// A word of a command, quoted for the system's shell.
fn quoted(word: &str) -> String {
    let is_plain = word
        .chars()
        .all(|c| c.is_alphanumeric() || "._-/:".contains(c) || c == std::path::MAIN_SEPARATOR);
    match () {
        () if word.starts_with('-') => quoted(&format!("./{word}")),
        () if is_plain => word.into(),
        // PowerShell's way: nothing between single quotes is run.
        () if cfg!(windows) && word.contains(['$', '`', '%']) => {
            format!("'{}'", word.replace('\'', "''"))
        }
        () if cfg!(windows) => format!("\"{word}\""),
        () => shell_words::quote(word).into(),
    }
}

fn labelled(out: &mut impl Write, rows: &[(String, String)]) -> Result<()> {
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    rows.iter().try_for_each(|(label, text)| writeln!(out, "   {label:width$}  {text}"))
}

fn case(out: &mut impl Write, case: &Case) -> Result<()> {
    labelled(out, &case.rows)?;
    if !case.code.is_empty() {
        writeln!(out, "\n   {}", case.caption)?;
    }
    for listing in &case.code {
        writeln!(out, "   {}", listing.title)?;
        for line in &listing.lines {
            let mark = line.place.map_or(' ', |at| if case.stop == Some(at) { '!' } else { '>' });
            writeln!(out, "   {mark}{:4}  {}", line.number, line.text)?;
        }
    }
    let changes = case.moments.iter().map(|moment| {
        let mut changed = moment.variables.iter().filter(|each| each.1).map(|each| &each.0);
        (moment.title.clone(), changed.join(", "))
    });
    // Of a loop that only counts, the last lap is enough.
    let changes = changes.filter(|row| !row.1.is_empty());
    let changes = changes.coalesce(|a, b| if a.0 == b.0 { Ok(b) } else { Err((a, b)) });
    labelled(out, &changes.tail(MOST_MOMENTS).collect_vec())?;
    if let Some((how, lines)) = &case.trial {
        writeln!(out, "\n   {how}")?;
        // Python would refuse them with an indent.
        writeln!(out, "\n{}", lines.join("\n"))?;
    }
    writeln!(out)
}

pub fn learner(out: &mut impl Write, report: &Report, view: &View) -> Result<()> {
    let say = |kind| view.language.say(kind);
    writeln!(out, "{}\n", view.name)?;
    for step in view.steps.iter().take(if view.is_unread { 1 } else { usize::MAX }) {
        let title = if view.is_unread { &say("all-steps") } else { &step.title };
        writeln!(out, "{title}: {}", step.word)?;
        step.sentences.iter().try_for_each(|sentence| writeln!(out, "   {sentence}"))?;
        step.cases.iter().try_for_each(|each| case(out, each))?;
    }
    if let Some((strategy, found)) = view.strategy.as_ref().zip(report.strategy.as_ref()) {
        writeln!(out, "6. {}: {}", say("heading-strategy"), strategy.sentences.join("\n   "))?;
        for each in &strategy.moves {
            writeln!(out, "   {}  {}", each.cells.iter().map(|cell| &cell.0).join(""), each.title)?;
        }
        let board = Some(found.board).filter(|&board| board != Board::STRIP);
        let board = board.map(|board| format!(" --board {board}")).unwrap_or_default();
        let player = printable(&quoted(&found.player));
        writeln!(out, "   {}: noughts audit {player}{board}", say("see-more"))?;
    }
    if !view.extras.is_empty() {
        writeln!(out, "\n{}:", say("extras"))?;
    }
    for (rule, failure) in &view.extras {
        match failure {
            Some(failure) => writeln!(out, "   {:3} {rule}: {failure}", say("extra-broken"))?,
            None => writeln!(out, "   {:3} {rule}", say("extra-kept"))?,
        }
    }
    writeln!(out, "\n{}", view.summary)
}

pub fn grid(out: &mut impl Write, views: &[View], language: Language) -> Result<()> {
    let Grid { headings, legend, faults } = Grid::new(views, language);
    let mut rows = vec![headings];
    for view in views {
        let words = view.steps.iter().map(|step| step.word.clone());
        let strategy = view.strategy.as_ref().map_or("-".into(), |each| each.brief.clone());
        let last = [format!("{}/5", view.score), strategy];
        rows.push([view.name.clone()].into_iter().chain(words).chain(last).collect_vec());
    }
    writeln!(out, "{}\n", table(&rows, |_| true))?;
    legend.iter().try_for_each(|(_, word, meaning)| writeln!(out, "{word}: {meaning}"))?;
    if !faults.is_empty() {
        writeln!(out, "\n{}:", language.say("commonest-faults"))?;
    }
    labelled(out, &faults)
}
