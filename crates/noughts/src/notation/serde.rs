//! Boards, positions and games are serialised as their notation, and a cell as its index.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{Board, Cell, Game, Position};

macro_rules! as_notation {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

as_notation!(Board, Position, Game);

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u16::deserialize(deserializer)?;
        if usize::from(index) >= Board::MAX_CELLS {
            let found = Unexpected::Unsigned(index.into());
            return Err(Error::invalid_value(found, &"a cell's index, below 1024"));
        }
        Ok(Self::at(index.into()))
    }
}
