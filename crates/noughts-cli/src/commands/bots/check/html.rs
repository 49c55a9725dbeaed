//! A page to hand to each learner, and an index for the coach.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use minijinja::{Value, context};
use noughts_arena::check::{Grid, Learner, REPORT_STYLE, View};
use noughts_arena::{Language, Phrase};

use crate::commands::bots::pages;
use crate::commands::output::{self, Kind};
use crate::console::printable;

const INDEX: &str = "index.html";
const LONGEST_NAME: usize = 50;

pub struct Pages {
    folder: PathBuf,
    /// In the order of the learners.
    files: Vec<String>,
    /// One learner gets no index, which would replace that of a class.
    has_index: bool,
}

impl Pages {
    /// Makes the folder, and makes sure that the pages can be written in it.
    pub fn new(folder: &Path, learners: &[Learner], has_index: bool) -> Result<Self> {
        output::make_folder(folder)?;
        let files = file_names(learners);
        let pages = files.iter().map(|file| (folder.join(file), Kind::LearnerPage));
        let outputs = pages.chain(has_index.then(|| (folder.join(INDEX), Kind::ClassPage)));
        let inputs = learners.iter().flat_map(|learner| learner.files.clone()).collect_vec();
        output::check(&outputs.collect_vec(), &inputs)?;
        Ok(Self { folder: folder.into(), files, has_index })
    }

    /// Removes the learners' pages that the old index links to and the new one will not. A copy
    /// that the coach has made under another name stays.
    fn remove_those_who_left(&self) -> Result<()> {
        let Ok(index) = fs::read_to_string(self.folder.join(INDEX)) else { return Ok(()) };
        for entry in self.folder.read_dir()?.flatten() {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            if index.contains(&format!("<a href=\"{name}\">"))
                && !self.files.contains(&name)
                && File::open(&path)
                    .and_then(|file| Kind::LearnerPage.is_in(&file))
                    .unwrap_or(false)
            {
                fs::remove_file(&path)
                    .with_context(|| printable(&format!("cannot remove {}", path.display())))?;
            }
        }
        Ok(())
    }

    /// Says where to look.
    pub fn save(&self, views: &[View], language: Language) -> Result<Phrase> {
        if self.has_index {
            self.remove_those_who_left()?;
        }
        let common = context! {
            language,
            say => Value::from_function(move |kind: &str| language.say(kind)),
            more_style => Value::from_safe_string(REPORT_STYLE.into()),
        };
        for (file, view) in self.files.iter().zip(views) {
            let path = self.folder.join(file);
            let report = Value::from_safe_string(view.html());
            let page = context! { name => view.name, report, ..common.clone() };
            output::save(&path, Kind::LearnerPage, |out| {
                pages::render(out, "learner.html", &page)
            })?;
        }
        if !self.has_index {
            let page = self.folder.join(&self.files[0]);
            return Ok(Phrase::new("page-written").with("file", page.to_string_lossy()));
        }
        let learners = self.files.iter().zip(views).collect_vec();
        let class = context! { learners, grid => Grid::new(views, language), ..common };
        let index = self.folder.join(INDEX);
        output::save(&index, Kind::ClassPage, |out| pages::render(out, "class.html", &class))?;
        Ok(Phrase::new("pages-written").with("file", index.to_string_lossy()))
    }
}

/// A file name for each learner that no other learner can get, in this run or a later one. It is
/// the words of the name, and a checksum of the whole name where the words alone could be another's.
fn file_names(learners: &[Learner]) -> Vec<String> {
    fn bare(learner: &Learner) -> &str {
        learner.name.strip_suffix(".py").unwrap_or(&learner.name)
    }
    // Some systems take names that differ only in case for one file.
    let uses = learners.iter().map(bare).chain(["index"]).counts_by(str::to_lowercase);
    let file_name = |learner| {
        let name = bare(learner);
        let words = name.split(|c: char| !c.is_alphanumeric() && c != '_');
        let words = words.filter(|word| !word.is_empty()).join("-");
        let words: String = words.chars().take(LONGEST_NAME).collect();
        let words = if words.is_empty() { "learner".into() } else { words };
        if words.replace('-', " ") == name && uses[&name.to_lowercase()] == 1 {
            format!("{words}.html")
        } else {
            format!("{words}.{:08x}.html", crc32fast::hash(learner.name.as_bytes()))
        }
    };
    learners.iter().map(file_name).collect()
}
