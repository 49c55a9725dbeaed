//! The temporary folder in which a worker keeps its copy of a learner's files.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Every room in use. An exit runs no destructor, so [`remove_all`] needs the list.
static ROOMS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn rooms() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    ROOMS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub struct Room(PathBuf);

impl Room {
    pub fn new() -> io::Result<Self> {
        if cfg!(target_arch = "wasm32") {
            // It is in Python's own memory, and each start empties it.
            return Ok(Self("/tmp/room".into()));
        }
        let mut rooms = rooms();
        let path = tempfile::Builder::new().prefix("noughts").tempdir()?.keep();
        rooms.insert(path.clone());
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        remove(&self.0);
        rooms().remove(&self.0);
    }
}

fn remove(room: &Path) {
    // Windows holds a process's current folder for a moment after it is killed.
    for _ in 0..10 {
        if std::fs::remove_dir_all(room).is_ok() || !room.exists() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn remove_all() {
    rooms().iter().for_each(|room| remove(room));
}
