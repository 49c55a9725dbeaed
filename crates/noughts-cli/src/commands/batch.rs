//! One answer for each game, from the arguments or from standard input.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use indicatif::HumanCount;
use noughts::{Game, Limits};
use serde_json::json;

use super::BAD_INPUT;
use crate::args::{Batch, Games, Study};
use crate::console::input::{Lines, is_remark};
use crate::console::progress::Spinner;
use crate::console::{BadInput, bad_input, interrupt, printable, warn, write_json};

pub type Out = BufWriter<Stdout>;

/// An answer in the form that was asked for.
pub enum Report {
    Text(String),
    Json(serde_json::Value),
}

/// Reads games, and says once how to get 3×3 from nine flat cells.
pub struct Reader<'a> {
    games: &'a Games,
    advised: bool,
}

impl<'a> Reader<'a> {
    pub fn new(games: &'a Games) -> Self {
        Self { games, advised: false }
    }

    fn read(&mut self, text: &str) -> Result<Game, noughts::ParseError> {
        let game = self.games.board.map_or_else(|| text.parse(), |board| board.parse_game(text))?;
        let board = game.start().board();
        let nine = board.is_strip() && board.size() == 9 && self.games.board.is_none();
        if nine && !self.advised && !text.contains(':') && !text.trim_start().starts_with('9') {
            warn(
                "note: nine flat cells are a strip. For 3x3 add --board classic, or write x--/-o-/---",
            );
            self.advised = true;
        }
        Ok(game)
    }

    /// The game in the arguments, if there is one. An error points at its place.
    pub fn argument(&mut self) -> Result<Option<Game>> {
        let text = self.games.words.join(" ");
        let point = |error: noughts::ParseError| {
            let before: String =
                text.chars().take(error.at() - 1).skip(error.at().saturating_sub(50)).collect();
            let after: String = text.chars().skip(error.at() - 1).take(20).collect();
            let (before, after) = (printable(&before), printable(&after));
            bad_input(format!("{error}\n  {before}{after}\n  {:1$}^", "", before.chars().count()))
        };
        (!self.games.words.is_empty()).then(|| self.read(&text).map_err(point)).transpose()
    }
}

/// Calls `answer` for each game. Where it fails with [`BadInput`] on a line, the rest goes on.
pub fn each_game(
    batch: &Batch,
    mut answer: impl FnMut(&Game, &mut Out) -> Result<()>,
) -> Result<ExitCode> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut reader = Reader::new(&batch.games);
    let mut status = ExitCode::SUCCESS;
    if let Some(game) = reader.argument()? {
        answer(&game, &mut out)?;
    } else {
        if io::stdin().is_terminal() {
            warn("reading games, one a line; --help says more");
        }
        let mut lines = Lines::new(io::stdin());
        for number in 1_u64.. {
            let game = match lines.next(|| out.flush())? {
                None => break,
                Some(Ok(line)) if is_remark(&line) => continue,
                Some(Ok(line)) => reader.read(&line).map_err(bad_input),
                Some(Err(too_long)) => Err(bad_input(too_long)),
            };
            let Err(error) = game.and_then(|game| answer(&game, &mut out)) else { continue };
            let BadInput(cause) = error.downcast()?;
            if batch.json {
                write_json(&mut out, &json!({ "error": cause }))?;
            } else {
                writeln!(out, "error")?;
            }
            out.flush()?;
            warn(format_args!("line {number}: {cause}"));
            status = BAD_INPUT.into();
        }
    }
    out.flush()?;
    Ok(status)
}

/// As [`each_game`], for answers that search. A long one shows its progress, and an interrupt makes
/// it report what it has so far.
pub fn each_search(
    study: &Study,
    usual: Duration,
    mut answer: impl FnMut(&Game, &Limits) -> Result<Report>,
) -> Result<ExitCode> {
    let stop = interrupt::flag();
    let limits = study.search.limits(usual).stop_on(stop.clone());
    each_game(&study.batch, |game, out| {
        let spinner = Spinner::new();
        let shown = spinner.clone();
        let limits = limits.clone().on_progress(move |progress| {
            shown.show(|| {
                format!(
                    "{} positions. Ctrl-C shows what is known so far.",
                    HumanCount(progress.nodes())
                )
            });
        });
        let report = answer(game, &limits);
        spinner.clear();
        match report? {
            Report::Text(text) => writeln!(out, "{text}")?,
            Report::Json(value) => write_json(out, &value)?,
        }
        out.flush()?;
        if stop.load(Relaxed) {
            std::process::exit(interrupt::STATUS.into());
        }
        Ok(())
    })
}
