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
use super::reader::Reader;
use crate::args::{Batch, Inquiry};
use crate::console::input::Lines;
use crate::console::progress::Spinner;
use crate::console::{BadInput, bad_input, interrupt, warn, write_json};

pub const PROOF_TIME: Duration = Duration::from_secs(60);

pub type Out = BufWriter<Stdout>;

/// An answer in the form that was asked for.
pub enum Report {
    Text(String),
    Json(serde_json::Value),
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
            let answered = match lines.next(|| out.flush())? {
                None => break,
                Some(Ok(line)) => match &reader.read(&line) {
                    Ok(game) => answer(game, &mut out),
                    Err(error) if error.is_blank() => continue,
                    Err(error) => Err(bad_input(error)),
                },
                Some(Err(too_long)) => Err(bad_input(too_long)),
            };
            let Err(error) = answered else { continue };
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
    inquiry: &Inquiry,
    usual: Duration,
    mut answer: impl FnMut(&Game, &Limits) -> Result<Report>,
) -> Result<ExitCode> {
    let stop = interrupt::flag();
    let limits = inquiry.limits.allowance().limits(usual).stop_on(stop.clone());
    each_game(&inquiry.batch, |game, out| {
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
