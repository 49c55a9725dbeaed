//! The program `noughts`.

mod args;
mod commands;
mod console;
mod plain;
mod screen;
mod server;
mod terminal_game;

use noughts_series::{self as series, words};

fn main() -> std::process::ExitCode {
    commands::run()
}
