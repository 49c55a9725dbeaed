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
use crate::console::interrupt;

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    interrupt::exit_after(interrupt::STATUS, noughts_arena::kill_all);
    match command {
        Command::Match(args) => r#match::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Audit(args) => audit::run(&args),
    }
}
