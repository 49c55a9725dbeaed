//! What a search may spend, and what it reports on the way.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub(super) type Reporter = Arc<dyn Fn(Progress) + Send + Sync>;

/// What a search may spend. When any limit is reached, whatever is not yet proved is
/// [`Value::Unknown`](super::Value::Unknown).
///
/// The default is one thread, 256 MB and no end. With one thread and only a node budget, a search
/// repeats exactly, and touches neither the clock nor a thread.
///
/// ```
/// use std::time::Duration;
///
/// let limits = noughts::Limits::new().time(Duration::from_secs(5)).threads(2);
/// ```
#[derive(Clone, derive_more::Debug)]
#[must_use]
pub struct Limits {
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) memory: usize,
    pub(super) threads: usize,
    pub(super) stop: Option<Arc<AtomicBool>>,
    #[debug(skip)]
    pub(super) reporter: Option<Reporter>,
}

impl Limits {
    /// One thread, 256 MB and no end.
    pub fn new() -> Self {
        Self { time: None, nodes: None, memory: 256 << 20, threads: 1, stop: None, reporter: None }
    }

    /// Stops after this long.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops after visiting this many positions.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Keeps the tables, the threads' stacks and the writing of a proof within this many megabytes.
    /// A table starts empty and grows only as it is needed.
    pub fn memory_mb(self, megabytes: usize) -> Self {
        Self { memory: megabytes.saturating_mul(1 << 20), ..self }
    }

    /// Uses at most this many threads, from 1 to 256. A short search uses one, and no more are
    /// started than the memory has room for.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 256), ..self }
    }

    /// Stops once `flag` is set.
    pub fn stop_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Calls `report` now and then, from any of the search's threads.
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { reporter: Some(Arc::new(report)), ..self }
    }

    /// The time and nodes of this many searches together.
    pub fn times(&self, searches: usize) -> Self {
        Self {
            time: self.time.map(|time| time.saturating_mul(searches as u32)),
            nodes: self.nodes.map(|nodes| nodes.saturating_mul(searches as u64)),
            ..self.clone()
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

/// How far a search has got.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub(super) nodes: u64,
}

impl Progress {
    /// The positions visited so far.
    pub fn nodes(self) -> u64 {
        self.nodes
    }
}
