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
use crate::console::{BadInput, interrupt, printable, warn};

const BAD_INPUT: u8 = 2;

/// Runs the program.
pub fn run() -> ExitCode {
    let arguments = args::arranged(std::env::args_os().collect());
    let cli = Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        // The message quotes the arguments, so it is made again from a harmless copy of them.
        let harmless = arguments.iter().map(|each| printable(&each.to_string_lossy()));
        Cli::try_parse_from(harmless).err().unwrap_or(error).exit()
    });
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
    let command =
        cli.command.unwrap_or(Command::Play { game: Games::default(), options: cli.play });
    if matches!(command, Command::Match(_) | Command::Audit(_) | Command::Check(_)) {
        interrupt::exit_after(interrupt::STATUS, noughts_arena::kill_all);
    }
    let success = |()| ExitCode::SUCCESS;
    match command {
        Command::Play { game, options } => playing::play::run(&game, &options).map(success),
        Command::Puzzle(args) => playing::puzzle::run(&args).map(success),
        Command::Serve(args) => playing::serve::run(args).map(success),
        Command::Evaluate(args) => questions::evaluate::run(&args),
        Command::Move(args) => questions::r#move::run(&args),
        Command::Solve(args) => questions::solve::run(&args),
        Command::Verify(args) => questions::verify::run(&args),
        Command::Analyze(args) => questions::analyze::run(&args),
        Command::Review(args) => questions::review::run(&args),
        Command::Replay(args) => questions::replay::run(args),
        Command::Match(args) => bots::r#match::run(&args),
        Command::Audit(args) => bots::audit::run(&args),
        Command::Check(args) => bots::check::run(&args),
        Command::Completions { shell } => manual::completions(shell).map(success),
        Command::Man { folder } => manual::pages(folder).map(success),
    }
}
