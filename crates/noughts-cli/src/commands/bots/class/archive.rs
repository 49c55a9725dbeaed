//! Unpacks zips, within limits, and puts a learner's files under the names that Python expects.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use noughts_arena::check::{file_name, is_tooling, walk};
use noughts_arena::{Phrase, Room};
use zip::ZipArchive;

/// How many zips may lie one inside another.
pub const DEEPEST: usize = 3;

/// What may still be unpacked. The sizes that a zip states are not believed.
pub struct Quota {
    bytes: u64,
    entries: u32,
    when_spent: Phrase,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|each| each.eq_ignore_ascii_case("zip"))
}

/// `ai.py` for `ai.py.txt`, as which Notepad saves it and some platforms demand it.
pub fn without_txt(path: &Path) -> PathBuf {
    let is_disguised = file_name(path).to_lowercase().ends_with(".py.txt");
    if is_disguised { path.with_extension("") } else { path.into() }
}

/// The path, with a number if it is taken. Its folder is made.
pub fn unused(path: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let name = file_name(path);
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let numbered = (2..).map(|number| path.with_file_name(format!("{stem}_{number}{ending}")));
    Ok([path.into()].into_iter().chain(numbered).find(|each| !each.exists()).unwrap_or_default())
}

impl Quota {
    pub fn new(megabytes: u64, entries: u32) -> Self {
        let when_spent = Phrase::new("zip-too-large").with("megabytes", megabytes.to_string());
        let when_spent = when_spent.with("files", entries.to_string());
        Self { bytes: megabytes * 1_000_000, entries, when_spent }
    }

    /// Makes only plain files and folders, and only inside `folder`.
    pub fn unpack(&mut self, zip: &Path, folder: &Path) -> Result<(), Phrase> {
        let mut archive = ZipArchive::new(File::open(zip)?).map_err(unopened)?;
        fs::create_dir_all(folder)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(unopened)?;
            let name = entry.name().map_err(unopened)?.replace('\\', "/");
            let path = Path::new(name.trim_start_matches('/'));
            let parts = || path.components().filter(|part| *part != Component::CurDir);
            if !parts().all(|part| matches!(part, Component::Normal(_))) {
                return Err(Phrase::new("zip-leaves-folder").with("entry", &*name));
            }
            if entry.is_symlink() || parts().any(|part| is_tooling(part.as_ref())) {
                continue;
            }
            self.entries = self.entries.checked_sub(1).ok_or_else(|| self.when_spent.clone())?;
            if entry.is_dir() {
                fs::create_dir_all(folder.join(path))?;
                continue;
            }
            let mut file = File::create_new(unused(&folder.join(path))?)?;
            let size = io::copy(&mut entry.take(self.bytes + 1), &mut file).map_err(unopened)?;
            self.bytes = self.bytes.checked_sub(size).ok_or_else(|| self.when_spent.clone())?;
        }
        Ok(())
    }

    /// Copies a file or folder that lies in `zips` zips. Each zip in it becomes a folder.
    pub fn copy(&mut self, source: &Path, target: &Path, zips: usize) -> Result<(), Phrase> {
        for file in walk(source) {
            let inner = file.strip_prefix(source).unwrap_or(&file);
            let target: PathBuf = target.components().chain(inner.components()).collect();
            if !is_zip(&file) {
                fs::copy(&file, unused(&without_txt(&target))?)?;
            } else if zips < DEEPEST {
                let scratch = Room::new()?;
                self.unpack(&file, scratch.path())?;
                self.copy(scratch.path(), &unused(&target.with_extension(""))?, zips + 1)?;
            } else {
                return Err(Phrase::new("zip-too-deep").with("most", DEEPEST.to_string()));
            }
        }
        Ok(())
    }
}

fn unopened(error: impl ToString) -> Phrase {
    Phrase::new("zip-unopened").with("error", error.to_string())
}
