//! Each step of a learner's exercise. `python/noughts_bot/homework/` judges the five steps, and a
//! short audit of the strategy adds to the fourth.

mod learners;
mod report;
mod strategy;
mod view;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::phrase::Phrase;
use crate::python::{Script, Subject};
use crate::worker::Python;
use crate::{EntryTest, in_parallel};
pub use learners::{Class, Learner};
pub use report::{Finding, Notation, Report, Status, Step, Strategy, Task};
pub use view::{Case, Grid, REPORT_STYLE, Source, View, report_html};

/// The most time for one learner. Only a solution that blocks comes near it.
const MOST_TIME: Duration = Duration::from_secs(120);

pub struct Options {
    pub python: Option<PathBuf>,
    /// Whether to try the later lesson's rules too.
    pub extras: bool,
    pub threads: usize,
}

#[derive(Deserialize)]
struct Checked {
    steps: Vec<Step>,
    extras: Vec<EntryTest>,
    notation: Option<Notation>,
}

/// A report for each learner, in their order. `progress` is called after each.
///
/// An error is for the whole run. One learner's trouble goes in that learner's report.
pub fn check(
    learners: &[Learner],
    options: &Options,
    progress: &(dyn Fn() + Sync),
) -> Result<Vec<Report>, String> {
    let python = Python::find(options.python.as_deref())?;
    Ok(in_parallel(learners.iter().collect(), options.threads, |learner| {
        let report = examine(learner, &python, options.extras).unwrap_or_else(|trouble| {
            let reason = Phrase::new("unfinished").with("trouble", trouble);
            let steps = Task::ALL.map(|task| Step::unread(task, reason.clone())).into();
            Report { learner: learner.name.clone(), steps, strategy: None, extras: Vec::new() }
        });
        progress();
        report
    }))
}

fn examine(learner: &Learner, python: &Python, extras: bool) -> Result<Report, Phrase> {
    let whole = |file| std::path::absolute(file).unwrap_or_default().to_string_lossy().into();
    let subject = Subject::Solution { files: learner.files.iter().map(whole).collect(), extras };
    let mut settings = strategy::settings(Instant::now() + MOST_TIME);
    let loaded = Script::load(python.clone(), subject, settings.clock());
    let (script, Checked { steps, extras: rules, notation }) =
        loaded.map_err(|trouble| trouble.reason())?;
    let mut report = Report { learner: learner.name.clone(), steps, strategy: None, extras: rules };
    if let Some((script, notation)) = script.zip(notation) {
        strategy::audit(learner, script, &mut settings, extras, notation, &mut report);
    }
    for file in report.steps.iter_mut().filter_map(|step| step.file.as_mut()) {
        *file = learner.as_given(Path::new(file)).to_string_lossy().into();
    }
    Ok(report)
}
