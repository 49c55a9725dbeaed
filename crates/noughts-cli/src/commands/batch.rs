//! One answer for each game, from the arguments, a file or standard input.

use std::io::{self, BufWriter, Stdout, Write};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use indicatif::HumanCount;
use noughts::{Game, Limits, OtherRule};
use serde_json::json;

use super::BAD_INPUT;
use super::reader::{Reader, Source};
use crate::args::Inquiry;
use crate::console::input::Lines;
use crate::console::{BadInput, Spinner, bad_input, interrupt, warn, write_json};

pub const PROOF_TIME: Duration = Duration::from_secs(60);

pub type Out = BufWriter<Stdout>;

/// An answer in the form that was asked for.
pub enum Report {
    Text(String),
    Json(serde_json::Value),
}

/// Calls `answer` for each game, with its record's rule if that is not ours. Where it fails with
/// [`BadInput`] on a line, the rest goes on.
pub fn each_game(
    mut reader: Reader,
    json: bool,
    mut answer: impl FnMut(&Game, Option<&OtherRule>, &mut Out) -> Result<()>,
) -> Result<ExitCode> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut lines = match reader.source()? {
        Source::One(game) => {
            answer(&game, reader.other_rule.as_ref(), &mut out)?;
            out.flush()?;
            return Ok(ExitCode::SUCCESS);
        }
        Source::Lines(source) => Lines::new(source),
    };
    let mut failed = false;
    for number in 1_u64.. {
        let answered = match lines.next(|| out.flush())? {
            None => break,
            Some(Ok(line)) => match &reader.line(&line) {
                Ok(Some(game)) => answer(game, reader.other_rule.as_ref(), &mut out),
                Ok(None) => continue,
                Err(cause) => Err(bad_input(cause)),
            },
            Some(Err(too_long)) => Err(bad_input(too_long)),
        };
        let Err(error) = answered else { continue };
        let BadInput(cause) = error.downcast()?;
        if json {
            write_json(&mut out, &json!({ "error": cause }))?;
        } else {
            writeln!(out, "error")?;
        }
        out.flush()?;
        warn(format_args!("line {number}: {cause}"));
        failed = true;
    }
    out.flush()?;
    reader.advise();
    Ok(if failed { BAD_INPUT.into() } else { ExitCode::SUCCESS })
}

/// A line of JSON, which says so if its game was taken under our rule.
pub fn write_answer(
    out: &mut Out,
    mut answer: serde_json::Value,
    rule: Option<&OtherRule>,
) -> Result<()> {
    if let Some(rule) = rule {
        answer["other_rule"] = rule.name().into();
    }
    Ok(write_json(out, &answer)?)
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
    each_game(Reader::new(&inquiry.batch.games), inquiry.batch.json, |game, rule, out| {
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
            Report::Json(value) => write_answer(out, value, rule)?,
        }
        out.flush()?;
        if stop.load(Relaxed) {
            std::process::exit(interrupt::STATUS.into());
        }
        Ok(())
    })
}
