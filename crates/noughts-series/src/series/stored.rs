//! A series as text that can be kept, and read by any later release.
//!
//! The text is the series in JSON. The game and the players are always read. What a
//! search found is dropped if it no longer reads.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::earlier::Standing;
use crate::log::Log;
use crate::mode::ModeState;
use crate::{BadRequest, Series};

const VERSION: u32 = 3;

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
    /// Version 2's scores, and the point that the game in hand has added to them.
    standing: Option<Standing>,
    point: Option<IgnoredAny>,
}

impl Series {
    pub(crate) fn to_stored(&self) -> String {
        serde_json::to_string(&Stored { version: VERSION, series: self })
            .expect("a series has only text, numbers and lists")
    }

    /// Without a log, an earlier version's own scores start one.
    pub(crate) fn from_stored(text: &str, log: Option<Log>, now: u64) -> Result<Self, BadRequest> {
        let header: Header = serde_json::from_str(text)?;
        let version = header.version.unwrap_or(1);
        if version > VERSION {
            return Err(BadRequest::TooNew(version, VERSION));
        }
        let mut series: Self = serde_json::from_str(text)?;
        series.now = now;
        series.log = log.unwrap_or_else(|| {
            let (mut log, mut standing) = (Log::default(), header.standing.unwrap_or_default());
            if let Some(scores) = header.scores {
                [standing.scores.against_computer, standing.scores.two_people] = scores;
            }
            standing.add_to(&mut log);
            log
        });
        if version < 3 {
            series.hand.entry.played &= header.point.is_none();
            series.enter_in_log();
        }
        series.log.refresh(&mut series.hand.entry);
        let end = series.hand.entry.record.moves().len();
        let has_no_undo = series.hand.entry.friend.is_some();
        series.hand.plies = if has_no_undo { end } else { series.hand.plies.min(end) };
        Ok(series)
    }

    /// Before version 3 there was no log, and the page's list did not say which games were practice.
    fn enter_in_log(&mut self) {
        match self.log.find(&self.hand.entry) {
            Some(known) if known.record == self.hand.entry.record && !known.played => {
                (self.hand.entry.id, self.hand.entry.time) = (known.id, known.time);
                self.hand.entry.strength = known.strength;
                self.log.keep(&mut self.hand.entry);
            }
            Some(known) => self.hand.entry = known.clone(),
            None if self.hand.entry.has_begun() => self.keep(),
            None => {}
        }
        if let ModeState::Puzzle(puzzle) = &mut self.mode
            && let Ok(posed) = puzzle.posed_mut()
        {
            posed.share_with(&mut self.log.puzzles);
        }
    }
}
