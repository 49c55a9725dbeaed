//! `noughts check`

mod html;
mod json;
mod sources;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use itertools::Itertools;
use noughts_arena::Language;
use noughts_arena::check::{self, Class, Learner, Options, Report, Status, View};

use crate::args::bots::Check;
use crate::commands::BAD_INPUT;
use crate::console::progress::Spinner;
use crate::console::{bad_input, interrupt, printable, warn, write_json};

fn learners(args: &Check) -> Result<Vec<Learner>, String> {
    if !args.class {
        return Ok(vec![Learner::at(&args.path)?]);
    }
    let class = Class::at(&args.path)?;
    for (name, reason) in &class.skipped {
        warn(printable(&format!("skipped {name}: {reason}")));
    }
    Ok(class.learners)
}

/// The one asked for, or else the system's. `LANGUAGE` comes first on every system.
fn language(args: &Check) -> Language {
    let chosen = args.lang.clone().or(std::env::var("LANGUAGE").ok().filter(|l| !l.is_empty()));
    Language::of_locale(&chosen.or_else(sys_locale::get_locale).unwrap_or_default())
}

pub fn run(args: &Check) -> Result<ExitCode> {
    interrupt::exit_after(interrupt::STATUS, noughts_arena::kill_all);
    let learners = learners(args).map_err(|reason| {
        bad_input(printable(&format!("cannot check {}: {reason}", args.path.display())))
    })?;
    let pages = args.html.as_ref().map(|folder| html::Pages::new(folder, &learners)).transpose()?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let options = Options {
        python: args.python.clone(),
        extras: args.extras,
        threads: args.threads.map_or(cores, usize::from),
    };
    let (spinner, done) = (Spinner::new(), AtomicUsize::new(0));
    let progress = || {
        let done = done.fetch_add(1, Relaxed) + 1;
        spinner.show(|| format!("{done} of {} checked", learners.len()));
    };
    let reports = check::check(&learners, &options, &progress).map_err(bad_input)?;
    spinner.clear();

    let view = |(report, learner): (_, &Learner)| {
        View::new(report, &sources::read(&learner.files), language(args))
    };
    let views = reports.iter().zip(&learners).map(view).collect_vec();
    let saved = pages.as_ref().map(|pages| {
        if args.class {
            pages.remove_those_who_left()?;
        }
        pages.save(&views, language(args))
    });
    print(args, &reports, &views)?;
    if let Some(index) = saved.transpose()? {
        warn(printable(&format!("the pages are listed in {}", index.display())));
    }
    let any = |status| reports.iter().flat_map(|each| &each.steps).any(|s| s.status == status);
    Ok(match () {
        () if any(Status::Unread) => BAD_INPUT.into(),
        () if any(Status::Wrong) || any(Status::Missing) => ExitCode::FAILURE,
        () => ExitCode::SUCCESS,
    })
}

fn print(args: &Check, reports: &[Report], views: &[View]) -> io::Result<()> {
    let mut out = io::stdout();
    for (report, view) in reports.iter().zip(views) {
        if args.json {
            write_json(&mut out, &serde_json::to_value(json::Learner::new(report))?)?;
        } else if !args.class {
            text::learner(&mut out, report, view)?;
        } else if args.html.is_none() {
            text::learner(&mut out, report, view)?;
            writeln!(out, "\n")?;
        }
    }
    if args.class && !args.json { text::grid(&mut out, views, language(args)) } else { Ok(()) }
}
