//! Whose files are whose.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use crate::roster::{is_clutter, is_python, stem};

const MOST_LEARNERS: usize = 200;
const MOST_FILES: usize = 400;
const DEEPEST: usize = 5;

pub struct Learner {
    pub name: String,
    /// The shallowest first.
    pub files: Vec<PathBuf>,
}

pub struct Class {
    pub learners: Vec<Learner>,
    /// What was passed over, and why.
    pub skipped: Vec<(String, String)>,
}

impl Learner {
    /// One file, or all the modules of a folder.
    pub fn at(path: &Path) -> Result<Self, String> {
        let is_folder = path.metadata().map_err(|error| error.to_string())?.is_dir();
        let is_source = is_python(path) && path.is_file();
        if !is_folder && !is_source {
            return Err("it is no .py file".into());
        }
        let walk = WalkDir::new(path).max_depth(DEEPEST).sort_by_file_name().into_iter();
        let walk = walk.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path()));
        let files = walk.flatten().map(walkdir::DirEntry::into_path);
        let files = files.filter(|file| is_python(file) && file.is_file()).take(MOST_FILES + 1);
        let files = files.sorted_by_key(|file| file.components().count()).collect_vec();
        match files.len() {
            0 => Err("there is no .py file in it".into()),
            1..=MOST_FILES => Ok(Self { name: path.to_string_lossy().into(), files }),
            _ => Err(format!("it has over {MOST_FILES} .py files: name the exercise's own folder")),
        }
    }

    /// A file that the worker has named, by the way that the user led to the learner's.
    pub(super) fn as_given(&self, file: &Path) -> PathBuf {
        let siblings =
            self.files.iter().filter_map(|own| Some(own.with_file_name(file.file_name()?)));
        let mut given = self.files.iter().cloned().chain(siblings);
        let real = file.canonicalize().ok();
        given.find(|path| path.canonicalize().ok() == real).unwrap_or_else(|| file.into())
    }
}

impl Class {
    /// A file is one learner, and so is a subfolder.
    pub fn at(folder: &Path) -> Result<Self, String> {
        let listing = folder.read_dir().map_err(|error| error.to_string())?;
        let paths = listing.flatten().map(|entry| entry.path()).filter(|path| !is_clutter(path));
        let (mut learners, mut skipped, mut names) = (Vec::new(), Vec::new(), HashSet::new());
        for path in paths.sorted() {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            match Learner::at(&path) {
                Ok(_) if file_name == "util.py" => {
                    skipped.push((file_name, "it is taken for the course's own module".into()))
                }
                Ok(learner) => {
                    let name = if names.insert(stem(&path)) { stem(&path) } else { file_name };
                    learners.push(Learner { name, ..learner });
                }
                Err(reason) => skipped.push((file_name, reason)),
            }
            if learners.len() > MOST_LEARNERS {
                return Err(format!("a class has at most {MOST_LEARNERS} learners"));
            }
        }
        if learners.is_empty() {
            return Err("there is no .py file in it".into());
        }
        Ok(Self { learners, skipped })
    }
}
