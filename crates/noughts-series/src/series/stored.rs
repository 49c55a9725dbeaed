//! A series as text that can be kept, and read by any later release.
//!
//! The text is the series in JSON. The game, the players and the score are always read. What a
//! search found is dropped if it no longer reads.

use serde::{Deserialize, Serialize};

use super::state::Series;

const VERSION: u32 = 2;

/// Why some text is not a series.
#[derive(Debug, thiserror::Error)]
pub enum UnreadableSeries {
    /// It is not the JSON of one.
    #[error("That is no series: {0}")]
    Damaged(#[from] serde_json::Error),
    /// A later release wrote it.
    #[error("That series has version {0}, and this release reads up to {VERSION}.")]
    TooNew(u32),
}

#[derive(Serialize)]
struct Stored<'a> {
    version: u32,
    #[serde(flatten)]
    series: &'a Series,
}

#[derive(Deserialize)]
struct Header {
    /// Version 1 has none.
    version: Option<u32>,
    /// Version 1's scores, which leave out the game in hand.
    scores: Option<[[u32; 3]; 2]>,
}

impl Series {
    pub(crate) fn to_stored(&self) -> String {
        serde_json::to_string(&Stored { version: VERSION, series: self })
            .expect("a series has only text, numbers and lists")
    }

    pub(crate) fn from_stored(text: &str) -> Result<Self, UnreadableSeries> {
        let header: Header = serde_json::from_str(text)?;
        if let Some(version) = header.version.filter(|&version| version > VERSION) {
            return Err(UnreadableSeries::TooNew(version));
        }
        let mut series: Self = serde_json::from_str(text)?;
        series.hand.plies = series.hand.plies.min(series.hand.record.moves().len());
        if let Some(scores) = header.scores {
            [series.standing.against_computer, series.standing.two_people] = scores;
            series.hand.update(&mut series.standing);
        }
        Ok(series)
    }
}
