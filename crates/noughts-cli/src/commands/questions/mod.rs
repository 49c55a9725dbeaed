//! The commands that answer a question about a game.

mod analyze;
mod evaluate;
mod r#move;
mod replay;
mod review;
mod solve;
mod verify;

use std::process::ExitCode;

use crate::args::questions::Command;

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Evaluate(args) => evaluate::run(&args),
        Command::Move(args) => r#move::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Analyze(args) => analyze::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Replay(args) => replay::run(args),
    }
}
