//! Reads what release 0.1.0's page stored: a list of links, and counters beside it.

use serde::Deserialize;
use serde_with::{DefaultOnError, VecSkipError, serde_as};

use crate::entry::Entry;
use crate::link::Link;
use crate::log::{Log, Scores};
use crate::puzzle::History;
use crate::side::Side;

/// The counters, which include every game that had ended.
#[derive(Default, Deserialize)]
pub(crate) struct Standing {
    #[serde(flatten)]
    pub scores: Scores,
    #[serde(flatten)]
    puzzles: History,
}

impl Standing {
    pub fn add_to(&self, log: &mut Log) {
        let add = |row: &mut [u32; 3], more: [u32; 3]| {
            row.iter_mut().zip(more).for_each(|(count, more)| *count = count.saturating_add(more));
        };
        add(&mut log.carried.against_computer, self.scores.against_computer);
        add(&mut log.carried.two_people, self.scores.two_people);
        log.puzzles.inherit(&self.puzzles);
    }
}

#[serde_as]
#[derive(Default, Deserialize)]
#[serde(default)]
struct Storage {
    /// The newest comes first.
    #[serde_as(as = "DefaultOnError<VecSkipError<_>>")]
    recent: Vec<Recent>,
    #[serde_as(as = "DefaultOnError")]
    standing: Standing,
}

#[derive(Deserialize)]
struct Recent {
    link: String,
    time: u64,
}

/// Adds to the log as much as can be read of the page's entry of version 1.
pub(crate) fn inherit(text: &str, log: &mut Log) {
    let storage: Storage = serde_json::from_str(text).unwrap_or_default();
    storage.standing.add_to(log);
    for Recent { link, time } in storage.recent.into_iter().rev() {
        if let Ok(Link { game: Some(game), side, level, .. }) = link.parse() {
            let entry = Entry::new(game, side.unwrap_or(Side::X));
            log.keep(&mut Entry { unclaimed: side.is_none(), strength: level, time, ..entry });
        }
    }
}
