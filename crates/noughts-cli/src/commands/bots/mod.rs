//! The commands that run other people's programs.

mod audit;
mod check;
mod class;
mod r#match;
mod pages;
mod players;
mod table;

use std::process::ExitCode;

use crate::args::bots::Command;

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Match(args) => r#match::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Audit(args) => audit::run(&args),
    }
}
