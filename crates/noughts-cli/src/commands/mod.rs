//! The commands, a file each, and how the program ends.

mod analyze;
mod audit;
mod batch;
mod evaluate;
mod manual;
mod r#match;
mod r#move;
mod play;
mod players;
mod reader;
mod replay;
mod review;
mod serve;
mod solve;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

use crate::args::{self, Cli, Command, Games};
use crate::console::{BadInput, printable, warn};

const BAD_INPUT: u8 = 2;

/// Runs the program.
pub fn run() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().map(args::shielded).collect();
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        // The message quotes the arguments, so it is made again from a harmless copy of them.
        Err(error) => {
            Cli::try_parse_from(arguments.iter().map(|each| printable(&each.to_string_lossy())))
                .err()
                .unwrap_or(error)
                .exit()
        }
    };
    dispatch(cli).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        warn(format_args!("{error:#}"));
        if error.is::<BadInput>() { BAD_INPUT.into() } else { ExitCode::FAILURE }
    })
}

fn dispatch(cli: Cli) -> anyhow::Result<ExitCode> {
    match cli.command.unwrap_or(Command::Play { game: Games::default(), options: cli.play }) {
        Command::Play { game, options } => play::run(&game, &options),
        Command::Serve(args) => serve::run(args),
        Command::Evaluate(args) => evaluate::run(&args),
        Command::Move(args) => r#move::run(&args),
        Command::Solve { inquiry, shortest } => solve::run(&inquiry, shortest),
        Command::Analyze(args) => analyze::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Replay(args) => replay::run(args),
        Command::Match(args) => r#match::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man { folder } => manual::pages(folder),
    }
}
