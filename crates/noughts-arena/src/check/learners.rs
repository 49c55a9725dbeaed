//! Which files make up a learner's solution.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use crate::phrase::Phrase;

const MOST_FILES: usize = 400;
/// How many of the files that are not Python a message names.
const MOST_NAMED: usize = 5;

#[derive(Clone, Default)]
pub struct Learner {
    pub name: String,
    /// The shallowest first.
    pub files: Vec<PathBuf>,
    /// Why there is nothing to run.
    pub obstacle: Option<Phrase>,
    /// The temporary folder that holds the files, if they had to be unpacked. No report names it.
    pub copy: Option<PathBuf>,
}

impl Learner {
    /// One file, or all the modules of a folder.
    pub fn at(path: &Path) -> Result<Self, Phrase> {
        path.metadata()?;
        let (files, others): (Vec<_>, Vec<_>) = walk(path).partition(|file| is_python(file));
        let files = work_among(files, path);
        let others = others.iter().take(MOST_NAMED).map(|file| file_name(file)).join(", ");
        match files.len() {
            0 if others.is_empty() => Err(Phrase::new("no-python")),
            0 => Err(Phrase::new("no-python-among").with("files", others)),
            1..=MOST_FILES => {
                Ok(Self { name: path.to_string_lossy().into(), files, ..Self::default() })
            }
            _ => Err(Phrase::new("too-many-files").with("most", MOST_FILES.to_string())),
        }
    }

    /// A file that the worker has named, if it is one of the learner's or lies beside one.
    fn own(&self, file: &Path) -> Option<PathBuf> {
        let (name, real) = (file.file_name()?, file.canonicalize().ok()?);
        let siblings = self.files.iter().map(|own| own.with_file_name(name));
        let mut given = self.files.iter().cloned().chain(siblings);
        given.find(|path| path.canonicalize().is_ok_and(|path| path == real))
    }

    /// Such a file, by the way that the user led to the learner's.
    pub(super) fn as_given(&self, file: &Path) -> PathBuf {
        let path = self.own(file).unwrap_or(file.into());
        self.copy.iter().find_map(|copy| path.strip_prefix(copy).ok()).unwrap_or(&path).into()
    }

    /// The text of such a file. A report shows no other, as it may be somebody else's.
    pub fn code(&self, file: &Path) -> Option<String> {
        Some(String::from_utf8_lossy(&std::fs::read(self.own(file)?).ok()?).into())
    }
}

/// The shallowest first. Tests are left out unless `folder` has nothing else.
pub(super) fn work_among(mut files: Vec<PathBuf>, folder: &Path) -> Vec<PathBuf> {
    let is_work = |file: &PathBuf| !file.ancestors().take_while(|at| *at != folder).any(is_clutter);
    if files.iter().any(is_work) {
        files.retain(is_work);
    }
    files.sort_by_key(|file| file.components().count());
    files
}

/// A file itself, or a folder's files without its tooling.
pub fn walk(path: &Path) -> impl Iterator<Item = PathBuf> {
    let walk = WalkDir::new(path).max_depth(8).sort_by_file_name().into_iter();
    let walk = walk.filter_entry(|entry| entry.depth() == 0 || !is_tooling(entry.path()));
    walk.flatten().map(walkdir::DirEntry::into_path).filter(|file| file.is_file())
}

/// Whether a file or folder is a system's or a tool's, and no person's work.
pub fn is_tooling(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.')
        || ["__MACOSX", "__pycache__", "node_modules", "site-packages"].contains(&&*name)
        || path.join("pyvenv.cfg").exists()
}

/// Whether a file or folder is tooling, packaging or tests.
pub fn is_clutter(path: &Path) -> bool {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = name.split(['_', '-', ' ']).collect_vec();
    let ends = [words[0], words[words.len() - 1]];
    is_tooling(path)
        || name.starts_with("__")
        || ["conftest", "setup"].contains(&&*name)
        || ends.iter().any(|word| ["test", "tests", "testy"].contains(word))
}

pub fn is_python(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["py", "ipynb"].iter().any(|each| extension.eq_ignore_ascii_case(each))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn stem(path: &Path) -> String {
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}
