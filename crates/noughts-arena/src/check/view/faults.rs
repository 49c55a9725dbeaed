//! Which of the beginners' usual faults a finding is. The words of each have its name, a hint, and
//! for an error what that means.

use crate::check::report::{Finding, Step, Task};
use crate::phrase::Phrase;

/// By a part of Python's message. The first that fits counts.
const ERRORS: [(&str, &str); 17] = [
    ("invalid literal for int", "error-not-a-number"),
    ("does not support item assignment", "error-fixed-text"),
    ("'NoneType'", "error-none"),
    ("positional argument", "error-arguments"),
    ("indices must be", "error-index-type"),
    ("empty range", "error-no-choice"),
    ("empty sequence", "error-no-choice"),
    ("IndexError", "error-index"),
    ("UnboundLocalError", "error-unset"),
    ("NameError", "error-name"),
    ("TypeError", "error-type"),
    ("AttributeError", "error-attribute"),
    ("RecursionError", "error-recursion"),
    ("No module named", "error-module"),
    ("IndentationError", "error-indentation"),
    ("TabError", "error-indentation"),
    ("SyntaxError", "error-syntax"),
];

/// By a kind of phrase in what happened or was expected. The first that fits counts.
const RESULTS: [(&str, &str); 19] = [
    ("loops", "fault-endless"),
    ("late", "fault-endless"),
    ("rejects-every-throw", "fault-endless"),
    ("stopped-with", "fault-raises"),
    ("printed-only", "fault-no-return"),
    ("returned-nothing", "fault-no-return"),
    ("no-answer", "fault-no-return"),
    ("grew", "fault-length"),
    ("shrank", "fault-length"),
    ("taken", "fault-overwrites"),
    ("no-mark", "fault-no-mark"),
    ("x-has-won", "fault-win"),
    ("o-has-won", "fault-win"),
    ("is-drawn", "fault-draw"),
    ("goes-on", "fault-open"),
    ("moved-once-more", "fault-late"),
    ("asked-for-move", "fault-no-end"),
    ("game-ended", "fault-early"),
    ("asked-with-board", "fault-turns"),
];

/// The error of Python's that a phrase tells of.
pub fn error(phrase: &Phrase) -> Option<&'static str> {
    let crash = ["crashed-with", "does-not-load"].into_iter().find_map(|kind| phrase.find(kind))?;
    let message = crash.find("text")?.value("text")?;
    let known = ERRORS.iter().find(|(part, _)| message.contains(part));
    Some(known.map_or("error-other", |(_, kind)| kind))
}

/// A wrong answer that should have been asked for again.
fn answer(expected: &Phrase) -> Option<&'static str> {
    Some(match &*expected.find("asks-again-because")?.value("case")? {
        _ if expected.find("then-plays").is_some() => "fault-second-answer",
        "taken" => "fault-taken",
        "word" => "fault-word",
        _ => "fault-off-board",
    })
}

pub fn fault(task: Task, Finding { expected, got, .. }: &Finding) -> &'static str {
    let is_said = |kind| got.find(kind).or(expected.find(kind)).is_some();
    let result = || RESULTS.iter().find(|(kind, _)| is_said(kind)).map(|(_, fault)| *fault);
    answer(expected).or_else(|| error(got)).or_else(result).unwrap_or(match task {
        Task::Game => "fault-turns",
        _ => "fault-board",
    })
}

/// The same for findings that show one fault: an error on one line, or one step's usual fault.
pub fn identity(step: &Step, finding: &Finding) -> (String, &'static str) {
    match (&finding.at, error(&finding.got)) {
        (Some(at), Some(error)) => (at.to_string(), error),
        // That is how it looks to play on a cell of one's own.
        _ if finding.got.find("no-mark").is_some() => (step.step.to_string(), "fault-overwrites"),
        _ => (step.step.to_string(), fault(step.step, finding)),
    }
}
