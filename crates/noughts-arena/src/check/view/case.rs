//! One fault: the case that shows it, the learner's code, a hint, and lines to try it by hand.

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;
use serde::Serialize;

use super::code::{self, Listing, Sources};
use super::faults;
use crate::check::report::{Finding, Step};
use crate::evidence::Trail;
use crate::phrase::{Language, Phrase, say};
use crate::printable;

#[derive(Default, Serialize)]
pub struct Case {
    /// The same for every learner who has this fault.
    pub name: String,
    /// Each with a label.
    pub rows: Vec<(String, String)>,
    /// What the marks in the code mean.
    pub caption: String,
    pub code: Vec<Listing>,
    /// The place in the code on which Python stopped.
    pub stop: Option<usize>,
    pub moments: Vec<Moment>,
    /// How to try it by hand, and the lines to paste.
    pub trial: Option<(String, Vec<String>)>,
}

/// Just before a line runs.
#[derive(Serialize)]
pub struct Moment {
    pub title: String,
    place: Option<usize>,
    /// Each as `name = value`, and whether it has just got that value.
    pub variables: Vec<(String, bool)>,
}

fn moments(trail: &Trail, places: &[Phrase], language: Language) -> Vec<Moment> {
    let mut known = HashMap::new();
    let mut moments = Vec::new();
    for (at, variables) in trail.moments.iter().dedup() {
        let variables = variables.iter().map(|(name, value)| {
            (printable(&format!("{name} = {value}")), known.insert(name, value) != Some(value))
        });
        moments.push(Moment {
            title: say!(language, "before-line", line = at.value("line").unwrap_or_default()),
            place: places.iter().position(|place| place == at).map(|index| index + 1),
            variables: variables.collect(),
        });
    }
    moments
}

/// The statements before the last, and the last, of a line of Python whose strings `repr` wrote.
fn statements(line: &str) -> (Vec<&str>, &str) {
    let (mut quote, mut is_escaped) = (None, false);
    let ends_one = |c| {
        match c {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' => is_escaped = true,
            '\'' | '"' if quote.is_none() => quote = Some(c),
            _ if quote == Some(c) => quote = None,
            _ => {}
        }
        c == ';' && quote.is_none()
    };
    let mut setting = line.split(ends_one).map(str::trim).collect_vec();
    let call = setting.pop().unwrap_or_default();
    (setting, call)
}

fn trial(step: &Step, finding: &Finding, language: Language) -> Option<(String, Vec<String>)> {
    // It was seen with a step of ours in place, which the learner does not have.
    if step.notes.contains(&Phrase::new("note-mended")) {
        return None;
    }
    let path = finding.start.as_ref().map(|start| &start.0).or(step.file.as_ref())?;
    let file = Path::new(path).file_name()?.to_string_lossy().into_owned();
    let (setting, call) = statements(&finding.call);
    let mut lines = setting.iter().map(|line| line.to_string()).collect_vec();
    let mut how = say!(language, "try-at-end", file = file.clone());
    match &finding.start {
        Some((_, None)) => how = say!(language, "try-at-top", file = file),
        Some(_) => lines.push(call.into()),
        None if call.is_empty() || call.ends_with("(...)") => return None,
        None => {
            let boards = setting.iter().filter_map(|line| Some(line.split_once(" = ")?.0));
            lines.extend([call].into_iter().chain(boards).map(|each| format!("print({each})")));
        }
    }
    if !finding.typed.is_empty() {
        how = format!("{how} {}", say!(language, "then-type"));
    }
    Some((how, lines.iter().map(|line| printable(line)).collect()))
}

impl Case {
    fn add(&mut self, label: &str, text: String, language: Language) {
        self.rows.extend((!text.is_empty()).then(|| (language.say(label), printable(&text))));
    }

    /// Adds what the error means, and the hint.
    fn explain(&mut self, fault: &str, error: Option<&str>, language: Language) {
        let words = |kind: &str, part: &str| language.say(&format!("{kind}.{part}"));
        let meaning = error.map(|error| words(error, "meaning")).unwrap_or_default();
        self.add("label-meaning", meaning, language);
        self.add("label-hint", words(fault, "hint"), language);
        self.name = language.say(fault);
    }

    /// For a file that does not load.
    pub(super) fn of_reason(reason: &Phrase, sources: Sources, language: Language) -> Option<Self> {
        let (error, at) =
            (faults::error(reason)?, reason.find("line").or(reason.find("cell-line"))?);
        let code = code::listings(std::slice::from_ref(at), sources, language);
        let caption = say!(language, "code-stopped");
        let mut case = Self { caption, code, stop: Some(1), ..Self::default() };
        case.explain(error, Some(error), language);
        Some(case)
    }

    pub(super) fn of_finding(
        step: &Step,
        finding: &Finding,
        sources: Sources,
        language: Language,
    ) -> Self {
        let Finding { typed, expected, got, at, trail, .. } = finding;
        let places = at.iter().chain(&trail.ran).cloned().collect_vec();
        let mut case = Self {
            caption: language.say(match (at, &finding.start) {
                (Some(_), _) => "code-stopped",
                (None, Some(_)) => "code-ran-last",
                (None, None) => "code-ran",
            }),
            code: code::listings(&places, sources, language),
            stop: at.is_some().then_some(1),
            moments: moments(trail, &places, language),
            trial: trial(step, finding, language),
            ..Self::default()
        };
        let enter = say!(language, "only-enter");
        let mut typed = typed.iter().map(|text| if text.is_empty() { &enter } else { text });
        let call = if finding.start.is_some() { "" } else { statements(&finding.call).1 };
        let at = at.as_ref().map(|at| at.words(language)).unwrap_or_default();
        case.add("label-call", call.into(), language);
        case.add("label-typed", typed.join(", "), language);
        case.add("label-expected", expected.words(language), language);
        case.add("label-happened", got.words(language), language);
        case.add("label-stopped", at, language);
        case.explain(faults::fault(step.step, finding), faults::error(got), language);
        case
    }
}
