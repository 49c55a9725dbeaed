//! A series of games, which every front end draws and sends commands to.
//!
//! `state` has the type. Each other file adds one job to it, and calls only those before it in this
//! order: `stored`, `puzzles`, `friend`, `opening`, `links`, `commands`, `waiting`, `listing`,
//! `drawing`.

mod commands;
mod drawing;
mod friend;
mod links;
mod listing;
mod opening;
mod puzzles;
mod state;
mod stored;
mod waiting;

pub use state::{Series, Settings};
