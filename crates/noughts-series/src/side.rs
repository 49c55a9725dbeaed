//! Who plays which mark.

use std::str::FromStr;

use noughts::Mark;
use serde::{Deserialize, Serialize};

/// The marks that people play. The computer plays the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    X,
    O,
    Both,
}

impl Side {
    /// The person's mark, in a game against the computer.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::X => Some(Mark::X),
            Self::O => Some(Mark::O),
            Self::Both => None,
        }
    }
}

impl From<Mark> for Side {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

serde_plain::derive_display_from_serialize!(Side);

impl FromStr for Side {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        serde_plain::from_str(&text.to_ascii_lowercase()).map_err(|_| "a side is x, o or both")
    }
}
