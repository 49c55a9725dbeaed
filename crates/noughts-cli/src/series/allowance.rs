//! What the user lets searches spend.

use std::time::Duration;

use noughts::Limits;

#[derive(Clone)]
pub struct Allowance {
    /// Threads, memory and nodes.
    pub limits: Limits,
    pub time: Option<Duration>,
    pub counts_nodes: bool,
}

impl Allowance {
    pub const MOVE_TIME: Duration = Duration::from_secs(1);

    /// Whether the user named a time or a number of nodes.
    pub fn is_own(&self) -> bool {
        self.time.is_some() || self.counts_nodes
    }

    /// The limits for one search, with the `usual` time unless the user named their own.
    pub fn limits(&self, usual: Duration) -> Limits {
        let time = if self.is_own() { self.time } else { Some(usual) };
        time.into_iter().fold(self.limits.clone(), Limits::time)
    }
}
