//! Who plays which mark.

use std::fmt;
use std::str::FromStr;

use noughts::Mark;
use serde::{Deserialize, Serialize};

/// The marks that people play. The computer plays the rest.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    X,
    O,
    Both,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::X, Self::O, Self::Both];

    pub fn plays(self, mark: Mark) -> bool {
        !matches!((self, mark), (Self::X, Mark::O) | (Self::O, Mark::X))
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Side {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = Self::ALL.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(text));
        side.ok_or("a side is x, o or both")
    }
}
