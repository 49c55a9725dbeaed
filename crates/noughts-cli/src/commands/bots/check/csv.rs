//! A row for each learner, for a spreadsheet or a gradebook.

use std::io::{Result, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use noughts_arena::Phrase;
use noughts_arena::check::{Report, Task, View};

use crate::console::printable;

/// Text that no spreadsheet takes for a formula, even one that splits a row at semicolons.
fn as_text(text: &str) -> String {
    let guard = |part: &str| match part.trim_start().starts_with(['=', '+', '-', '@', '"']) {
        true => format!("'{part}"),
        false => part.into(),
    };
    printable(text).split_inclusive(';').map(guard).collect()
}

pub fn write(out: &mut dyn Write, reports: &[Report], views: &[View]) -> Result<()> {
    // Excel reads UTF-8 only after a byte order mark.
    write!(out, "\u{feff}")?;
    let mut format = WriterBuilder::new();
    format.quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF);
    let mut sheet = format.from_writer(out);
    let tasks = Task::ALL.map(|task| task.to_string());
    let tasks = tasks.iter().map(String::as_str);
    sheet.write_record(["learner"].into_iter().chain(tasks).chain(["score", "note"]))?;
    for (Report { learner, steps, .. }, view) in reports.iter().zip(views) {
        let language = view.language;
        let mut causes = steps.iter().filter_map(|step| {
            let found =
                || Some(format!("{}: {}", step.step, step.findings.first()?.got.words(language)));
            step.reason.as_ref().map(|reason| reason.words(language)).or_else(found)
        });
        // An interrupt must not give anybody a 0.
        let is_reached = steps[0].reason != Some(Phrase::new("not-reached"));
        let score = if is_reached { view.score.to_string() } else { String::new() };
        let end = [score, as_text(&causes.next().unwrap_or_default())];
        let statuses = steps.iter().map(|step| step.status.to_string());
        sheet.write_record([as_text(learner)].into_iter().chain(statuses).chain(end))?;
    }
    sheet.flush()
}
