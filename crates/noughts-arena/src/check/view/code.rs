//! The part of a learner's own code that a finding is about.

use std::path::Path;

use itertools::Itertools;
use serde::Serialize;

use crate::phrase::{Language, Phrase, say};
use crate::printable;

/// A long function is shown only this many lines around those that are marked.
const CONTEXT: usize = 10;
const LONGEST_LINE: usize = 200;

/// Gives the text of a file that the worker has named, if a report may show it.
pub type Sources<'a> = &'a dyn Fn(&Path) -> Option<String>;

/// Lines of one file, or of one cell of a notebook.
#[derive(Serialize)]
pub struct Listing {
    pub title: String,
    pub lines: Vec<Line>,
}

#[derive(Serialize)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// Which of the marked places it is, from 1.
    pub place: Option<usize>,
}

fn number(place: &Phrase, name: &str) -> Option<usize> {
    place.value(name)?.parse().ok()
}

fn text_of(place: &Phrase, sources: Sources) -> Option<String> {
    let text = sources(place.value("path")?.as_ref())?;
    let text = text.trim_start_matches('\u{feff}');
    let Some(cell) = number(place, "cell") else { return Some(text.into()) };
    let notebook: serde_json::Value = serde_json::from_str(text).ok()?;
    let code = &notebook["cells"][cell.checked_sub(1)?]["source"];
    let lines = code.as_array().map_or(std::slice::from_ref(code), Vec::as_slice);
    Some(lines.iter().filter_map(|line| line.as_str()).collect())
}

/// `marked` has each marked line's number, and its place's.
fn excerpt(text: &str, marked: &[(usize, usize)]) -> Vec<Line> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect_vec();
    let blocks = lines.chunk_by(|_, (_, next)| next.starts_with([' ', '\t', '#', ')', ']']));
    let place = |number| marked.iter().find(|each| each.0 == number).map(|each| each.1);
    let is_near = |number: usize| marked.iter().any(|each| each.0.abs_diff(number) <= CONTEXT);
    let blocks = blocks.filter(|block| block.iter().any(|line| place(line.0).is_some()));
    let shown = blocks.flat_map(|b| b.iter().filter(|line| line.0 == b[0].0 || is_near(line.0)));
    let line = |&(number, text): &(usize, &str)| {
        let text: String =
            text.trim_end().replace('\t', "    ").chars().take(LONGEST_LINE).collect();
        Line { number, text: printable(&text), place: place(number) }
    };
    shown.map(line).collect()
}

/// The functions and statements that hold these places, each place marked.
pub fn listings(places: &[Phrase], sources: Sources, language: Language) -> Vec<Listing> {
    let part = |place: &Phrase| (place.value("path"), place.value("cell"));
    let listing = |first: &Phrase| {
        let here = places.iter().zip(1..).filter(|(place, _)| part(place) == part(first));
        let marked = here.filter_map(|(place, index)| Some((number(place, "line")?, index)));
        let lines = excerpt(&text_of(first, sources)?, &marked.collect_vec());
        let file = printable(&first.value("file")?);
        let cell = number(first, "cell")
            .map(|cell| say!(language, "cell", file = file.clone(), cell = cell));
        (!lines.is_empty()).then(|| Listing { title: cell.unwrap_or(file), lines })
    };
    places.iter().unique_by(|place| part(place)).filter_map(listing).collect()
}
