//! A learner's report in a beginner's words, for the terminal, the page and the browser alike.

mod case;
mod code;
mod faults;
mod grid;
mod strategy;

use itertools::Itertools;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

use super::report::{Report, Status, Step, Task};
use crate::phrase::{Language, say};
use crate::{EntryTest, printable};
pub use case::Case;
use code::Sources;
pub use grid::Grid;
use strategy::StrategyView;

/// The stylesheet of [`View::html`]. It touches nothing outside the report, and follows the page's
/// `color-scheme`.
pub const REPORT_STYLE: &str = include_str!("../../../report/report.css");

/// All of its text is safe to print.
#[derive(Serialize)]
pub struct View {
    pub language: Language,
    pub name: String,
    pub steps: Vec<StepView>,
    /// Whether all steps are unread for one reason, so that the first speaks for them all.
    pub is_unread: bool,
    pub strategy: Option<StrategyView>,
    /// Each rule of the later lesson, and how it is broken.
    pub extras: Vec<(String, Option<String>)>,
    /// How many steps work.
    pub score: usize,
    pub summary: String,
}

#[derive(Serialize)]
pub struct StepView {
    /// With the learner's own name for it.
    pub title: String,
    /// The status, or `waits`, and the word for that.
    pub status: String,
    pub word: String,
    pub sentences: Vec<String>,
    pub cases: Vec<Case>,
}

fn waits(step: &Step) -> bool {
    step.status == Status::Wrong && step.because.is_some()
}

/// The course's name for a step.
fn name(task: Task, language: Language) -> String {
    say!(language, &format!("step.{task}"))
}

/// `earlier` are the steps before it. What they have said is not said again.
fn step(step: &Step, earlier: &[Step], sources: Sources, language: Language) -> StepView {
    let (number, name) = (step.step.number(), name(step.step, language));
    let title = match step.function.as_ref().filter(|own| **own != name) {
        Some(own) => say!(language, "own-title", number = number, name = name, own = own.clone()),
        None => format!("{number}. {name}"),
    };
    let (mut sentences, mut cases) = (Vec::new(), Vec::new());
    let repeats = |other: &Step| say!(language, "same-reason", step = other.step.number());
    if step.status == Status::Missing {
        sentences.push(say!(language, &format!("no-function-for.{}", step.step)));
    }
    if let Some(reason) = &step.reason {
        let same = earlier.iter().find(|other| other.reason == step.reason);
        sentences.push(same.map_or_else(|| reason.words(language), repeats));
        cases.extend(Case::of_reason(reason, sources, language).filter(|_| same.is_none()));
    }
    sentences.extend(step.because.map(Task::number).map(|earlier| match step.status {
        Status::Wrong => say!(language, "waits-for", step = earlier),
        Status::Unread => say!(language, "may-wait-for", step = earlier),
        _ => say!(language, "spoilt-by", step = earlier),
    }));
    sentences.extend(step.notes.iter().map(|note| note.words(language)));
    let findings = step.findings.iter().filter(|_| !waits(step));
    for finding in findings.unique_by(|finding| faults::identity(step, finding)) {
        let identity = faults::identity(step, finding);
        let has_it = |other: &&Step| {
            !waits(other) && other.findings.iter().any(|f| faults::identity(other, f) == identity)
        };
        match earlier.iter().find(has_it) {
            Some(other) => sentences.push(repeats(other)),
            None => cases.push(Case::of_finding(step, finding, sources, language)),
        }
    }
    let status = if waits(step) { "waits".into() } else { step.status.to_string() };
    let word = say!(language, &format!("status.{status}"));
    StepView { title, status, word, sentences, cases }
}

fn summary(steps: &[Step], score: usize, language: Language) -> String {
    let unread = steps.iter().filter(|step| step.status == Status::Unread).count();
    if score == steps.len() {
        return say!(language, "all-work");
    }
    if unread == steps.len() {
        return say!(language, "none-read");
    }
    let is_due = |step: &&Step| matches!(step.status, Status::Wrong | Status::Missing);
    let next = steps.iter().filter(is_due).find(|step| !waits(step));
    let next = next.map(|step| say!(language, "next-step", step = step.step.number()));
    let unread = (unread > 0).then(|| say!(language, "some-unread", steps = unread));
    [say!(language, "some-work", steps = score)].into_iter().chain(unread).chain(next).join(" ")
}

impl View {
    pub fn new(report: &Report, sources: Sources, language: Language) -> Self {
        let steps = &report.steps;
        let works = |step: &&Step| matches!(step.status, Status::Ok | Status::Differs);
        let score = steps.iter().filter(works).count();
        let view = |(index, each)| step(each, &steps[..index], sources, language);
        let extra = |EntryTest { name, failure }: &EntryTest| {
            (name.words(language), failure.as_ref().map(|failure| failure.words(language)))
        };
        Self {
            language,
            name: printable(&report.learner),
            steps: steps.iter().enumerate().map(view).collect(),
            is_unread: steps
                .iter()
                .all(|each| each.reason.is_some() && each.reason == steps[0].reason),
            strategy: report.strategy.as_ref().map(|each| StrategyView::new(each, language)),
            extras: report.extras.iter().map(extra).collect(),
            score,
            summary: summary(steps, score, language),
        }
    }

    /// One HTML element, which needs [`REPORT_STYLE`] and no script. All of the learner's text is
    /// escaped. It has no heading above `h2`, and a page can hold only one.
    pub fn html(&self) -> String {
        let (mut environment, language) = (Environment::new(), self.language);
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_trim_blocks(true);
        environment.add_function("say", move |kind: &str| language.say(kind));
        let template = include_str!("../../../report/report.html");
        environment.render_named_str("report.html", template, self).expect("tests render it")
    }
}
