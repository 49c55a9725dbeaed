//! A series of games, which every front end draws and sends commands to.
//!
//! `state` has the type. Each other file adds one job to it, and calls only those before it in this
//! order: `stored`, `puzzles`, `opening`, `links`, `commands`, `waiting`, `drawing`.

mod commands;
mod drawing;
mod links;
mod opening;
mod puzzles;
mod state;
mod stored;
mod waiting;

pub use state::{Series, Settings};
pub use stored::UnreadableSeries;
