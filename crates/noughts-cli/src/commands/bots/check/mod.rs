//! `noughts check`

mod csv;
mod html;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use noughts_arena::check::{self, Learner, Options, Report, Status, View};
use noughts_arena::{Language, Phrase, Room};

use super::class;
use crate::args::bots::Check;
use crate::commands::BAD_INPUT;
use crate::commands::output::{self, Kind};
use crate::console::{Spinner, bad_input, interrupt, warn, write_json};

/// The one asked for, or else the system's. `LANGUAGE` comes first on every system.
fn language(args: &Check) -> Language {
    let chosen = args.lang.clone().or(std::env::var("LANGUAGE").ok().filter(|l| !l.is_empty()));
    Language::of_locale(&chosen.or_else(sys_locale::get_locale).unwrap_or_default())
}

pub fn run(args: &Check) -> Result<ExitCode> {
    let language = language(args);
    let tell = |phrase: Phrase| warn(phrase.words(language));
    let refuse = |cause: Phrase| {
        let refusal = Phrase::new("cannot-check").with("path", args.path.to_string_lossy());
        bad_input(refusal.with("cause", cause.words(language)).words(language))
    };
    let room = Room::new()?;
    let learners = match args.class {
        true => class::read(&args.path, &room, args.html.as_deref(), tell).map_err(refuse)?,
        false if class::is_zip(&args.path) => return Err(refuse(Phrase::new("zip-of-class"))),
        false => vec![Learner::at(&args.path).map_err(refuse)?],
    };
    let inputs = learners.iter().flat_map(|learner| learner.files.clone()).collect_vec();
    output::check(&Vec::from_iter(args.csv.iter().map(|path| (path, Kind::Grades))), &inputs)?;
    let pages = args.html.as_ref().map(|folder| html::Pages::new(folder, &learners, args.class));
    let pages = pages.transpose()?;

    let (reports, done) = examine(args, &learners)?;
    let view = |(report, own): (_, &Learner)| View::new(report, &|file| own.code(file), language);
    let views = reports.iter().zip(&learners).map(view).collect_vec();
    // An interrupt before the first report leaves the files of an earlier run as they are.
    let saved = pages.filter(|_| done > 0).map(|pages| pages.save(&views, language));
    let graded = args.csv.iter().filter(|_| done > 0).try_for_each(|path| {
        output::save(path, Kind::Grades, |out| csv::write(out, &reports, &views))
    });
    let printed = print(args, &reports, &views);
    if done < learners.len() {
        noughts_arena::kill_all();
        tell(Phrase::new("check-interrupted").with("done", format!("{done}/{}", views.len())));
    }
    saved.transpose()?.into_iter().for_each(tell);
    graded?;
    printed?;
    let any = |status| reports.iter().flat_map(|each| &each.steps).any(|s| s.status == status);
    Ok(match () {
        () if done < learners.len() => interrupt::STATUS.into(),
        () if any(Status::Unread) => BAD_INPUT.into(),
        () if any(Status::Wrong) || any(Status::Missing) => ExitCode::FAILURE,
        () => ExitCode::SUCCESS,
    })
}

/// Each learner's report, and how many of them were finished before any interrupt.
fn examine(args: &Check, learners: &[Learner]) -> Result<(Vec<Report>, usize)> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let options = Options {
        python: args.python.clone(),
        extras: args.extras,
        numbers_only: args.numbers_only,
        threads: args.threads.map_or(cores, usize::from),
    };
    let (interrupted, all) = (interrupt::put_off(), learners.to_vec());
    let (sender, ready) = mpsc::channel();
    let work = thread::spawn(move || {
        check::check(&all, &options, |index, report| sender.send((index, report)).is_ok())
    });
    let unreached = |learner| check::unread(learner, &Phrase::new("not-reached"));
    let mut reports = learners.iter().map(unreached).collect_vec();
    let (spinner, mut done) = (Spinner::new(), 0);
    loop {
        match ready.recv_timeout(Duration::from_millis(50)) {
            Ok((index, report)) => (reports[index], done) = (report, done + 1),
            Err(_) if interrupted.load(Relaxed) => break,
            Err(RecvTimeoutError::Timeout) => spinner.show(|| format!("{done}/{}", learners.len())),
            Err(RecvTimeoutError::Disconnected) => {
                work.join().expect("a check does not panic").map_err(bad_input)?;
                break;
            }
        }
    }
    spinner.clear();
    Ok((reports, done))
}

fn print(args: &Check, reports: &[Report], views: &[View]) -> io::Result<()> {
    let mut out = io::stdout();
    for (report, view) in reports.iter().zip(views) {
        if args.json {
            write_json(&mut out, report)?;
        } else if !args.class {
            text::learner(&mut out, report, view)?;
        } else if args.html.is_none() {
            text::learner(&mut out, report, view)?;
            writeln!(out, "\n")?;
        }
    }
    if args.class && !args.json { text::grid(&mut out, views, language(args)) } else { Ok(()) }
}
