//! The commands that play a game with a person.

mod bot;
pub mod play;
pub mod puzzle;
pub mod serve;
