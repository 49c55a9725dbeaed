//! What a series is doing: a game, its review, or a puzzle.

use noughts::Cell;
use serde::{Deserialize, Serialize};
use serde_with::{DefaultOnError, serde_as};

use crate::puzzle::PuzzleMode;
use crate::review::OpenReview;

/// Something that a search must find before it can be shown.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) enum Wanted<T> {
    #[default]
    No,
    Asked,
    Found(T),
}

impl<T> Wanted<T> {
    pub fn is_wanted(&self) -> bool {
        !matches!(self, Self::No)
    }
}

/// A cell, and why to play it.
type Hint = (Cell, String);

/// The mode, with what exists only in it. The game in hand waits behind a review or a puzzle.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "StoredMode", into = "StoredMode")]
pub(crate) enum ModeState {
    Play(Wanted<Hint>),
    AwaitingReview,
    Review(OpenReview),
    Puzzle(PuzzleMode),
}

impl ModeState {
    pub const PLAY: Self = Self::Play(Wanted::No);

    pub fn review(&self) -> Option<&OpenReview> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    pub fn puzzle(&self) -> Option<&PuzzleMode> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }
}

/// A stored series has a field for each mode. The last that is set counts.
#[serde_as]
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredMode {
    #[serde_as(as = "DefaultOnError")]
    hint: Wanted<Hint>,
    #[serde_as(as = "DefaultOnError")]
    review: Wanted<OpenReview>,
    #[serde_as(as = "DefaultOnError")]
    puzzle: Option<PuzzleMode>,
}

impl From<StoredMode> for ModeState {
    fn from(stored: StoredMode) -> Self {
        match (stored.puzzle, stored.review) {
            (Some(puzzle), _) => Self::Puzzle(puzzle),
            (_, Wanted::Found(review)) => Self::Review(review),
            (_, Wanted::Asked) => Self::AwaitingReview,
            (_, Wanted::No) => Self::Play(stored.hint),
        }
    }
}

impl From<ModeState> for StoredMode {
    fn from(mode: ModeState) -> Self {
        match mode {
            ModeState::Play(hint) => Self { hint, ..Self::default() },
            ModeState::AwaitingReview => Self { review: Wanted::Asked, ..Self::default() },
            ModeState::Review(review) => Self { review: Wanted::Found(review), ..Self::default() },
            ModeState::Puzzle(puzzle) => Self { puzzle: Some(puzzle), ..Self::default() },
        }
    }
}
