//! What the exercise's page calls. `noughts-web/check` is the other end, and all data is JSON.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::{Learner, Options, REPORT_STYLE, Source, View, is_clutter, is_python, strategy};
use crate::phrase::{LANGUAGES, Language, Phrase};

/// Gives the report's HTML in each language. A game on a board with rows is audited instead.
#[wasm_bindgen]
pub fn check(sources: &str) -> Result<String, JsError> {
    let sources: Vec<Source> = serde_json::from_str(sources)?;
    let files = sources.iter().map(|each| PathBuf::from(&each.name));
    let mut files = Vec::from_iter(files.filter(|file| is_python(file)));
    // Tests are left out, unless there is nothing else.
    let is_own = |file: &PathBuf| !file.iter().map(Path::new).any(is_clutter);
    if files.iter().any(is_own) {
        files.retain(is_own);
    }
    files.sort_by_key(|file| (file.iter().count(), file.clone()));
    let learner = Learner { name: String::new(), files, obstacle: None, copy: None };
    let options = Options { python: None, extras: false, numbers_only: false, threads: 1 };
    let reports = super::check(std::slice::from_ref(&learner), &options, |_, report| report);
    let mut report = reports.map_err(|error| JsError::new(&error))?.remove(0);
    let has_rows = report.steps[0].reason == Some(Phrase::new("not-a-strip"));
    let summary = has_rows.then(|| match strategy::audit_grid(&learner, &mut report) {
        Ok(()) => Phrase::new("page.audited"),
        Err(reason) => Phrase::new("page.not-audited").with("reason", reason),
    });
    let html = |(language, code, _): (Language, &str, _)| {
        let (mut view, mut style) = (View::new(&report, &sources, language), String::new());
        if let Some(summary) = &summary {
            view.steps.retain(|step| !step.cases.is_empty());
            (view.summary, view.is_unread) = (summary.words(language), false);
            let columns = report.strategy.as_ref().map_or(0, |each| each.board.columns());
            style = format!(".report .move div {{ grid: auto / repeat({columns}, 44px) }}");
        }
        (code.into(), format!("<style>{REPORT_STYLE}{style}</style>{}", view.html()).into())
    };
    Ok(Value::from(Map::from_iter(LANGUAGES.map(html))).to_string())
}

#[wasm_bindgen]
pub fn say(phrase: &str, language: &str) -> Result<String, JsError> {
    Ok(serde_json::from_str::<Phrase>(phrase)?.words(Language::of_locale(language)))
}

#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    LANGUAGES.map(|(_, code, _)| code.into()).into()
}

/// The worker's Python: each file's path and text.
#[wasm_bindgen]
pub fn sources() -> String {
    json!(crate::worker::SOURCES).to_string()
}
