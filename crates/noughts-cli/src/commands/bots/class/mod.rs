//! A class as it was handed in: a folder or a zip, made by the coach, by Moodle or by Canvas.

mod archive;
mod owner;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use noughts_arena::check::{Learner, file_name, is_clutter, is_tooling, walk};
use noughts_arena::{Phrase, Room};

use crate::commands::output::is_one_file;
pub use archive::is_zip;
use archive::{DEEPEST, Quota, unused, without_txt};

const MOST_LEARNERS: usize = 200;
/// Beside the learners' work, a file with such an ending is the coach's own.
const COACHS: [&str; 9] =
    [".md", ".csv", ".tsv", ".xlsx", ".html", ".json", ".toml", ".ini", ".db"];

/// Everyone who handed something in, even if it cannot be run. What has to be unpacked or renamed
/// goes into `room`. An earlier run's `output` is skipped, and `tell` hears of all that is.
pub fn read(
    path: &Path,
    room: &Room,
    output: Option<&Path>,
    tell: impl Fn(Phrase),
) -> Result<Vec<Learner>, Phrase> {
    let room = unused(&room.path().join("class"))?;
    let mut handed_in = BTreeMap::<_, Vec<_>>::new();
    for entry in entries(path, &room, 0)? {
        let (owner, name) = (owner::of(&entry).0, file_name(&entry));
        let is_coachs = is_clutter(&entry)
            || entry.is_file() && COACHS.iter().any(|end| name.ends_with(end))
            || output.is_some_and(|output| is_one_file(output, &entry));
        if name == "util.py" {
            // It is the course's, and a learner's files may import it from one folder up.
            fs::copy(&entry, unused(&room.join(name))?)?;
        } else if is_coachs && !owner.is_from_platform {
            tell(Phrase::new("not-a-learners").with("file", name));
        } else {
            handed_in.entry(owner).or_default().push(entry);
        }
    }
    let uses = handed_in.keys().counts_by(|owner| &owner.name);
    let learners = handed_in.iter().enumerate().map(|(number, (owner, entries))| {
        let name = if uses[&owner.name] == 1 { &owner.name } else { &owner.full_name };
        let is_packed = |file: PathBuf| is_zip(&file) || without_txt(&file) != file;
        let (learner, copy) = if owner.is_from_platform || walk(&entries[0]).any(is_packed) {
            let copy = room.join(number.to_string());
            (gather(entries, &copy), Some(copy))
        } else {
            let copy = entries[0].parent().filter(|folder| folder.starts_with(&room));
            (Learner::at(&entries[0]), copy.map(PathBuf::from))
        };
        let unfit = |cause| Learner { obstacle: Some(cause), ..Learner::default() };
        Learner { name: name.clone(), copy, ..learner.and_then(alone).unwrap_or_else(unfit) }
    });
    match handed_in.len() {
        0 => Err(Phrase::new("no-python")),
        1..=MOST_LEARNERS => Ok(learners.collect()),
        _ => Err(Phrase::new("class-too-large").with("most", MOST_LEARNERS.to_string())),
    }
}

/// What is at the top of the class, inside any folders and zips that only wrap it.
fn entries(path: &Path, room: &Path, depth: usize) -> Result<Vec<PathBuf>, Phrase> {
    let mut folder = path.to_owned();
    if is_zip(path) && path.is_file() {
        folder = unused(&room.join("export"))?;
        Quota::new(1000, 50_000).unpack(path, &folder)?;
    } else if path.is_file() {
        return Err(Phrase::new("no-class"));
    }
    let found = folder.read_dir()?.flatten().map(|entry| entry.path());
    let found = found.filter(|entry| !is_tooling(entry)).sorted().collect_vec();
    let is_named = |entry: &PathBuf| owner::of(entry).0.is_from_platform;
    if let [only] = &found[..]
        && depth < DEEPEST
        && !is_named(only)
        && let Ok(inner) = entries(only, room, depth + 1)
        && (is_zip(path) && only.is_dir() || inner.iter().any(is_named))
    {
        return Ok(inner);
    }
    Ok(found)
}

/// Refuses a second export that lies in the class, of which only one solution would be read.
fn alone(learner: Learner) -> Result<Learner, Phrase> {
    let owners =
        learner.files.iter().flat_map(|file| file.ancestors()).map(|part| owner::of(part).0);
    let is_alone = owners.filter(|owner| owner.is_from_platform).all_equal();
    if is_alone { Ok(learner) } else { Err(Phrase::new("class-in-class")) }
}

/// Copies one learner's entries into `folder`, as they were on the learner's own computer.
fn gather(entries: &[PathBuf], folder: &Path) -> Result<Learner, Phrase> {
    let mut quota = Quota::new(50, 2000);
    fs::create_dir_all(folder)?;
    // Canvas numbers its uploads, and of two with one name the later should keep it.
    for entry in entries.iter().rev() {
        quota.copy(entry, &folder.join(owner::of(entry).1), 0)?;
    }
    Learner::at(folder)
}
