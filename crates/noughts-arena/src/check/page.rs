//! What the exercise's page calls. `noughts-web/check` is the other end, and all data is JSON.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::learners::work_among;
use super::{Learner, Options, REPORT_STYLE, View, is_python, strategy};
use crate::phrase::{LANGUAGES, Language, Phrase};

/// One of a learner's files.
#[derive(serde::Deserialize)]
struct Source {
    name: PathBuf,
    text: String,
}

/// Gives the report's HTML in each language. A game on a board with rows is audited instead.
#[wasm_bindgen]
pub fn check(sources: &str) -> Result<String, JsError> {
    let sources: Vec<Source> = serde_json::from_str(sources)?;
    let files = sources.iter().map(|each| each.name.clone()).filter(|file| is_python(file));
    let files = work_among(files.sorted().collect(), Path::new(""));
    let learner = Learner { files, ..Learner::default() };
    let code = |file: &Path| {
        let is_it =
            |each: &&Source| file.ends_with(each.name.strip_prefix(".").unwrap_or(&each.name));
        let found = sources.iter().filter(is_it).max_by_key(|each| each.name.iter().count())?;
        Some(found.text.clone())
    };
    let options = Options { python: None, extras: false, numbers_only: false, threads: 1 };
    let reports = super::check(std::slice::from_ref(&learner), &options, |_, report| report);
    let mut report = reports.map_err(|error| JsError::new(&error))?.remove(0);
    let has_rows = report.steps[0].reason == Some(Phrase::new("not-a-strip"));
    let summary = has_rows.then(|| match strategy::audit_grid(&learner, &mut report) {
        Ok(()) => Phrase::new("page.audited"),
        Err(reason) => Phrase::new("page.not-audited").with("reason", reason),
    });
    let html = |(language, name, _): (Language, &str, _)| {
        let (mut view, mut style) = (View::new(&report, &code, language), String::new());
        if let Some(summary) = &summary {
            view.steps.retain(|step| !step.cases.is_empty());
            (view.summary, view.is_unread) = (summary.words(language), false);
            let columns = report.strategy.as_ref().map_or(0, |each| each.board.columns());
            style = format!(".report .move div {{ grid: auto / repeat({columns}, 44px) }}");
        }
        (name.into(), format!("<style>{REPORT_STYLE}{style}</style>{}", view.html()).into())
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
    let (mut folders, mut files) = (vec![&crate::worker::SOURCES], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|file| Some((file.path(), file.contents_utf8()?))));
    }
    json!(files).to_string()
}
