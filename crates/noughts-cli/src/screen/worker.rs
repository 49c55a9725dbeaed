//! The thread that searches while the screen stays alive.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use noughts_series::{Finding, Search};

use crate::console::interrupt::StopOnDrop;
use crate::terminal_game::Thinker;

/// A reply this quick lands before the next key is read, so that typing ahead works.
const GRACE: Duration = Duration::from_millis(40);
/// Less than an interrupt leaves the program.
const PARTING: Duration = Duration::from_millis(150);

type Order = (Search, Arc<AtomicBool>, Sender<Finding>);

/// A search that has been ordered. Dropping it stops the search.
struct Job {
    search: Search,
    _stop: StopOnDrop,
    result: Receiver<Finding>,
    /// How long the next look for its result waits.
    patience: Duration,
}

pub struct Worker {
    orders: Sender<Order>,
    job: Option<Job>,
    /// Closes when the thread has ended.
    alive: Receiver<()>,
}

impl Worker {
    pub fn start(mut thinker: Thinker) -> Self {
        let (orders, queue) = mpsc::channel::<Order>();
        let (heartbeat, alive) = mpsc::channel();
        std::thread::spawn(move || {
            for (search, stop, result) in queue.into_iter().filter(|order| !order.1.load(Relaxed)) {
                // Nobody waits for the result of a job that was dropped.
                let _ = result.send(thinker.run(search, stop));
            }
            drop((thinker, heartbeat));
        });
        Self { orders, job: None, alive }
    }

    /// Gives the thread a moment to put a bot away, and kills one that is still at work.
    pub fn finish(self) {
        drop((self.orders, self.job));
        let _ = self.alive.recv_timeout(PARTING);
        noughts_arena::kill_all();
    }

    /// Drops the job in hand for `wanted`, unless they are the same.
    pub fn work_on(&mut self, wanted: Option<Search>) {
        if wanted.as_ref() == self.job.as_ref().map(|job| &job.search) {
            return;
        }
        self.job = wanted.map(|search| {
            let (stop, (sender, result)) = (StopOnDrop::default(), mpsc::channel());
            // If the thread has gone, `finding` says so.
            let _ = self.orders.send((search.clone(), stop.0.clone(), sender));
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
