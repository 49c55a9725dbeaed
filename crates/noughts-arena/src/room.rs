//! The temporary folder in which a worker keeps its copy of a learner's files.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use parking_lot::Mutex;

/// Every room in use. An exit runs no destructor, so [`remove_all`] needs the list.
static ROOMS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

#[derive(Default)]
pub struct Room(PathBuf);

impl Room {
    pub fn new() -> io::Result<Self> {
        if cfg!(target_arch = "wasm32") {
            // It is in Python's own memory, and each start empties it.
            return Ok(Self("/tmp/room".into()));
        }
        let mut rooms = ROOMS.lock();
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
        ROOMS.lock().remove(&self.0);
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
    ROOMS.lock().iter().for_each(|room| remove(room));
}
