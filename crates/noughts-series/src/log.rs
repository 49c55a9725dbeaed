//! The games and puzzles so far, which all the tabs of a browser share. The score is counted from it.

use noughts::{Mark, Outcome};
use serde::{Deserialize, Serialize};
use serde_with::{VecSkipError, serde_as};

use crate::entry::Entry;
use crate::puzzle::History;
use crate::side::Side;

const MOST_GAMES: usize = 100;
/// The most characters of records. The log travels in each request, whose size is limited.
const MOST_TEXT: usize = 200_000;

#[serde_as]
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Log {
    /// The last to change comes first.
    #[serde_as(as = "VecSkipError<_>")]
    games: Vec<Entry>,
    /// The last id that was given out.
    last_id: u32,
    /// The results that are in no game of the log, because theirs has left it.
    pub carried: Scores,
    pub puzzles: History,
}

impl Log {
    pub fn games(&self) -> &[Entry] {
        &self.games
    }

    pub fn get(&self, id: u32) -> Option<&Entry> {
        self.games.iter().find(|entry| entry.id == Some(id))
    }

    /// The game that an opened one is a place in: it has the same players, and starts with the same
    /// moves. A position alone says too little to be a place in a game that went on from it.
    pub fn find(&self, opened: &Entry) -> Option<&Entry> {
        let alike = || {
            let players = |entry: &Entry| (entry.claimed_side(), entry.friend);
            self.games.iter().filter(move |entry| players(entry) == players(opened))
        };
        let has_moves = !opened.record.moves().is_empty();
        alike()
            .find(|entry| entry.record == opened.record)
            .or_else(|| alike().find(|entry| has_moves && entry.holds(&opened.record)))
    }

    /// The game that has gone the way of a new branch before.
    pub fn twin(&self, branch: &Entry) -> Option<&Entry> {
        let kind =
            |entry: &Entry| (entry.root.or(entry.id), entry.side, entry.friend, entry.practice);
        self.games.iter().find(|entry| kind(entry) == kind(branch) && entry.holds(&branch.record))
    }

    /// Takes a new game, which gets its id, or the next state of one that it has.
    pub fn keep(&mut self, entry: &mut Entry) {
        entry.id.get_or_insert_with(|| {
            self.last_id = self.last_id.wrapping_add(1);
            self.last_id
        });
        self.games.retain(|each| each.id != entry.id);
        self.games.insert(0, entry.clone());
        while self.is_too_long() {
            // A game in which a friend may still answer goes last, and the newest never.
            let oldest = self.games.len() - 1;
            let spare = (1..=oldest).rev().find(|&index| !self.games[index].is_contest());
            self.carried.count(&self.games.remove(spare.unwrap_or(oldest)));
        }
    }

    fn is_too_long(&self) -> bool {
        let text = self.games.iter().map(|entry| entry.record.to_string().len());
        self.games.len() > MOST_GAMES || text.sum::<usize>() > MOST_TEXT
    }

    /// Brings a copy of an entry up to date, since another tab may have played on.
    pub fn refresh(&self, copy: &mut Entry) {
        let Some(id) = copy.id else { return };
        match self.get(id).filter(|entry| entry.holds(&copy.record)) {
            Some(entry) => *copy = entry.clone(),
            // Its result may be among those carried, so it must not count again.
            None => {
                copy.practice |= id <= self.last_id && copy.outcome().is_none();
                (copy.id, copy.played) = (None, false);
            }
        }
    }

    pub fn scores(&self) -> Scores {
        let mut scores = self.carried;
        self.games.iter().for_each(|entry| scores.count(entry));
        scores
    }

    /// Forgets everything. No id is used again, since a tab may still hold it.
    pub fn clear(&mut self) {
        *self = Self { last_id: self.last_id, ..Self::default() };
    }
}

/// Each row has the wins of the person or of x, those of the other side, and the draws.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scores {
    pub against_computer: [u32; 3],
    pub two_people: [u32; 3],
    pub against_friend: [u32; 3],
}

impl Scores {
    /// The row for games with the same players as this one.
    pub fn row(&mut self, entry: &Entry) -> &mut [u32; 3] {
        match (entry.side, entry.friend) {
            (Side::Both, _) => &mut self.two_people,
            (_, Some(_)) => &mut self.against_friend,
            (_, None) => &mut self.against_computer,
        }
    }

    /// Adds the game's result, if it has one that counts.
    pub fn count(&mut self, entry: &Entry) {
        let column = match entry.outcome().filter(|_| entry.played && !entry.practice) {
            Some(Outcome::Won(mark)) => usize::from(mark != entry.side.mark().unwrap_or(Mark::X)),
            Some(Outcome::Draw) => 2,
            None => return,
        };
        let count = &mut self.row(entry)[column];
        *count = count.saturating_add(1);
    }
}
