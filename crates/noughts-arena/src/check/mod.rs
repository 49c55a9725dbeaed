//! Each step of a learner's exercise. `python/noughts_bot/homework/` judges the five steps, and a
//! short audit of the strategy adds to the fourth.

mod learners;
#[cfg(target_arch = "wasm32")]
mod page;
mod report;
mod strategy;
mod view;

use std::path::{Path, PathBuf, absolute};

use serde::Deserialize;
use web_time::Duration;

use crate::python::{Script, Subject};
use crate::worker::Python;
use crate::{EntryTest, Mind, Phrase, Player, in_parallel};
pub use learners::{Learner, file_name, is_clutter, is_python, is_tooling, stem, walk};
pub use report::{Finding, Notation, Report, Status, Step, Strategy, Task};
pub use view::{Case, Grid, REPORT_STYLE, View};

/// The most time for one learner. Only a solution that blocks comes near it.
const MOST_TIME: Duration = Duration::from_secs(120);

pub struct Options {
    pub python: Option<PathBuf>,
    /// Whether to try the later lesson's rules too.
    pub extras: bool,
    /// Whether to type nothing but whole numbers.
    pub numbers_only: bool,
    pub threads: usize,
}

#[derive(Deserialize)]
struct Checked {
    steps: [Step; 5],
    extras: Vec<EntryTest>,
    notation: Option<Notation>,
}

/// Hands each report to `done` when it is ready, with the learner's index. The results keep their order.
///
/// An error is for the whole run. One learner's trouble goes in that learner's report.
pub fn check<T: Send>(
    learners: &[Learner],
    options: &Options,
    done: impl Fn(usize, Report) -> T + Send + Sync,
) -> Result<Vec<T>, String> {
    let python = Python::find(options.python.as_deref())?;
    Ok(in_parallel(learners.iter().enumerate().collect(), options.threads, |(index, learner)| {
        let unfinished = |trouble| Phrase::new("unfinished").with("trouble", trouble);
        let report = match &learner.obstacle {
            Some(cause) => Err(Phrase::new("not-checked").with("cause", cause.clone())),
            None => examine(learner, &python, options).map_err(unfinished),
        };
        done(index, report.unwrap_or_else(|reason| unread(learner, &reason)))
    }))
}

/// The report of a learner of whose work no step was judged.
pub fn unread(learner: &Learner, reason: &Phrase) -> Report {
    let steps = Task::ALL.map(|step| {
        let (function, file, findings, notes, because) = Default::default();
        let (status, reason) = (Status::Unread, Some(reason.clone()));
        Step { step, function, file, status, findings, notes, reason, because }
    });
    Report { learner: learner.name.clone(), steps, strategy: None, extras: Vec::new() }
}

fn examine(learner: &Learner, python: &Python, options: &Options) -> Result<Report, Phrase> {
    let Options { extras, numbers_only, .. } = *options;
    let whole = |file: &PathBuf| absolute(file).unwrap_or(file.clone()).to_string_lossy().into();
    let files = learner.files.iter().map(whole).collect();
    let subject = Subject::Solution { files, extras, numbers_only };
    let clock = strategy::settings(MOST_TIME).clock();
    let (script, Checked { steps, extras: rules, notation }) =
        Script::load(python.clone(), subject, clock).map_err(|trouble| trouble.reason())?;
    let mut report = Report { learner: learner.name.clone(), steps, strategy: None, extras: rules };
    if let Some((script, notation)) = script.zip(notation)
        && let Some(function) = &script.known.strategy
    {
        let name = format!("{}:{}", learner.as_given(&function.file).display(), function.title);
        let player = Player::new(name, Mind::Script(Box::new(script)), clock);
        strategy::audit(player, extras, notation, &mut report);
    }
    for file in report.steps.iter_mut().filter_map(|step| step.file.as_mut()) {
        *file = learner.as_given(Path::new(file)).to_string_lossy().into();
    }
    Ok(report)
}
