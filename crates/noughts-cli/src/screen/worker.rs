//! Searches on another thread, while the screen stays alive.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use noughts_series::{Finding, Search};
use parking_lot::Mutex;

use crate::console::interrupt::StopOnDrop;
use crate::terminal_game::Thinker;

/// A reply this quick lands before the next key is read, so that typing ahead works.
const GRACE: Duration = Duration::from_millis(40);
/// Less than an interrupt leaves the program.
const PARTING: Duration = Duration::from_millis(150);

/// A search that has been ordered. Dropping it stops the search.
struct Job {
    search: Search,
    _stop: StopOnDrop,
    result: Receiver<Finding>,
    /// How long the next look for its result waits.
    patience: Duration,
}

pub struct Worker {
    /// One search has it at a time.
    thinker: Arc<Mutex<Thinker>>,
    job: Option<Job>,
}

impl Worker {
    pub fn new(thinker: Thinker) -> Self {
        Self { thinker: Arc::new(Mutex::new(thinker)), job: None }
    }

    /// Gives a search a moment to end, and kills a bot that is still at work.
    pub fn finish(self) {
        drop(self.job);
        drop(self.thinker.try_lock_for(PARTING));
        drop(self.thinker);
        noughts_arena::kill_all();
    }

    /// Drops the job in hand for `wanted`, unless they are the same.
    pub fn work_on(&mut self, wanted: Option<Search>) {
        if wanted.as_ref() == self.job.as_ref().map(|job| &job.search) {
            return;
        }
        self.job = wanted.map(|search| {
            let (stop, (sender, result)) = (StopOnDrop::default(), mpsc::channel());
            let (thinker, order, flag) = (self.thinker.clone(), search.clone(), stop.0.clone());
            std::thread::spawn(move || {
                let mut thinker = thinker.lock();
                // Nobody waits for the result of a job that was dropped.
                if !flag.load(Relaxed) {
                    let _ = sender.send(thinker.run(order, flag));
                }
            });
            Job { search, _stop: stop, result, patience: GRACE }
        });
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The job's result, if it has come.
    pub fn finding(&mut self) -> io::Result<Option<Finding>> {
        let Some(job) = &mut self.job else { return Ok(None) };
        match job.result.recv_timeout(std::mem::take(&mut job.patience)) {
            Ok(finding) => {
                self.job = None;
                Ok(Some(finding))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::Error::other("a search failed")),
        }
    }
}
