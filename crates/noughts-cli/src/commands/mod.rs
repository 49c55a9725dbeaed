//! The commands, a file each, and how the program ends.

mod batch;
mod bots;
mod manual;
mod output;
mod playing;
mod questions;
mod reader;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

use crate::args::{self, Cli, Command, Games};
use crate::console::{BadInput, printable, warn};

const BAD_INPUT: u8 = 2;

/// Runs the program.
pub fn run() -> ExitCode {
    let arguments = args::arranged(std::env::args_os().collect());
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
        let kind = error.downcast_ref().map(io::Error::kind);
        if kind == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        warn(format_args!("{error:#}"));
        if error.is::<BadInput>() { BAD_INPUT.into() } else { ExitCode::FAILURE }
    })
}

fn dispatch(cli: Cli) -> anyhow::Result<ExitCode> {
    let play = args::playing::Command::Play { game: Games::default(), options: cli.play };
    match cli.command.unwrap_or(Command::Playing(play)) {
        Command::Playing(command) => playing::run(command),
        Command::Questions(command) => questions::run(command),
        Command::Bots(command) => bots::run(command),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man { folder } => manual::pages(folder),
    }
}
