//! Counts nodes and time against the limits.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

// It is the standard one, except in a browser, where that traps.
use web_time::Instant;

use super::limits::{Limits, Progress};

/// The search was cut short, and proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

const NODES_BETWEEN_REPORTS: u64 = 1 << 14;

/// Where some work must stop, counted from the start of the search.
#[derive(Clone, Copy)]
pub(super) struct Fence {
    nodes: u64,
    time: Duration,
}

impl Fence {
    /// At this `share` of the limits.
    pub fn at(share: f64, limits: &Limits) -> Self {
        let seconds = limits.time.map_or(f64::MAX, |time| time.as_secs_f64() * share);
        Self {
            nodes: limits.nodes.map_or(u64::MAX, |nodes| (nodes as f64 * share) as u64),
            time: Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
        }
    }

    pub fn nearer(self, other: Self) -> Self {
        Self { nodes: self.nodes.min(other.nodes), time: self.time.min(other.time) }
    }
}

/// The account that all the threads of one search draw on.
pub(crate) struct Meter {
    pub(super) limits: Limits,
    started: Option<Instant>,
    nodes: AtomicU64,
    /// Where the work in hand must stop, which is at the limits or before them.
    pub(super) fence: Fence,
}

impl Meter {
    pub fn new(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            started: limits.time.map(|_| Instant::now()),
            nodes: AtomicU64::new(0),
            fence: Fence::at(1.0, limits),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The fence that allows so many more nodes.
    pub(super) fn fence_after(&self, nodes: u64) -> Fence {
        Fence { nodes: self.nodes().saturating_add(nodes), ..self.fence }
    }

    /// Gives `work` an account of at most so many `nodes`, and charges what it spends to this one.
    pub(super) fn lend<T>(&self, nodes: u64, work: impl FnOnce(&Self) -> T) -> T {
        let fence = Fence { nodes: nodes.min(self.left().unwrap_or(0)), ..self.fence };
        let limits = Limits { reporter: None, ..self.limits.clone() };
        let part = Self { limits, started: self.started, nodes: AtomicU64::new(0), fence };
        let result = work(&part);
        self.charge(part.nodes());
        result
    }

    /// Adds visited nodes to the account.
    pub fn charge(&self, nodes: u64) {
        let before = self.nodes.fetch_add(nodes, Relaxed);
        let nodes = before + nodes;
        if let Some(report) = &self.limits.reporter
            && before / NODES_BETWEEN_REPORTS != nodes / NODES_BETWEEN_REPORTS
        {
            report(Progress { nodes });
        }
    }

    /// How many more nodes may be visited, which is at least one.
    pub fn left(&self) -> Result<u64, Stopped> {
        let left = self.fence.nodes.saturating_sub(self.nodes());
        let stopped = left == 0
            || self.limits.stop.as_ref().is_some_and(|flag| flag.load(Relaxed))
            || self.started.is_some_and(|started| started.elapsed() >= self.fence.time);
        if stopped { Err(Stopped) } else { Ok(left) }
    }
}

/// One thread's count. It settles with the [`Meter`] in batches, so that a node costs no clock
/// reading and no shared write.
pub(crate) struct Tally {
    batch: u64,
    granted: u64,
    used: u64,
}

impl Tally {
    pub fn new(batch: u64) -> Self {
        Self { batch, granted: 0, used: 0 }
    }

    /// Counts one node, and says whether that began a new batch.
    #[inline]
    pub fn count(&mut self, meter: &Meter) -> Result<bool, Stopped> {
        let renewed = self.used == self.granted;
        if renewed {
            self.settle(meter);
            self.granted = meter.left()?.min(self.batch);
        }
        self.used += 1;
        Ok(renewed)
    }

    pub fn settle(&mut self, meter: &Meter) {
        meter.charge(self.used);
        (self.granted, self.used) = (0, 0);
    }
}
