//! The insides of the program `noughts`. This is no API: use the crate `noughts` for that.

mod args;
mod commands;
mod console;
mod plain;
mod screen;
mod server;
mod terminal_game;

use noughts_series::{self as series, words};

#[doc(hidden)]
pub use commands::run;
