//! Whose a file or folder is, by the name that Moodle, Canvas or the coach gave it.

use std::path::Path;
use std::sync::LazyLock;

use noughts_arena::check::{file_name, stem};
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::archive::without_txt;

/// `Bára Nová_123_assignsubmission_file_`, with the file's own name unless it is a folder.
const MOODLE: &str = r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$";
/// `novabara_LATE_1234_56789_ai-1.py`, where `-1` counts uploads, or `novabara_1234_text.html`.
const CANVAS: &str = r"(?ix) ^(?<name>.+?) (_late)? _(?<id>\d{3,}) _
    ( \d{3,} _ (?<file>.+?) (-\d+)* (?<ending>(\.\w+)*) | (?<kind>(text|link)\.html) )$";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// For when two have the same name.
    pub full_name: String,
    pub is_from_platform: bool,
}

/// With the name that the owner gave it, which is empty for a folder that holds all their files.
pub fn of(path: &Path) -> (Owner, String) {
    static FORMS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| [MOODLE, CANVAS].map(|form| Regex::new(form).expect("tests use both")));
    // macOS writes an accent apart from its letter.
    let whole: String = file_name(path).nfc().collect();
    let Some(parts) = FORMS.iter().find_map(|form| form.captures(&whole)) else {
        let name = stem(&without_txt(path)).nfc().collect();
        let own = if path.is_dir() { String::new() } else { whole.clone() };
        return (Owner { name, full_name: whole, is_from_platform: false }, own);
    };
    let mut own = String::new();
    parts.expand("$file$ending$kind", &mut own);
    let full_name = format!("{} ({})", &parts["name"], &parts["id"]);
    let owner = Owner { name: parts["name"].into(), full_name, is_from_platform: true };
    (owner, own.trim_start_matches('.').into())
}
