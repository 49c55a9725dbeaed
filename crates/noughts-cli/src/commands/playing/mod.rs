//! The commands that play a game with a person.

pub mod play;
pub mod puzzle;
pub mod serve;
