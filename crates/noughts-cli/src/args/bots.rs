//! The arguments of the commands that run other people's programs.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use noughts::Board;

use super::{Chance, LimitFlags, values};

#[derive(Args)]
pub struct Check {
    /// A .py file, a folder with the modules of one solution, or with --class a folder or a zip
    #[arg(value_name = "SOLUTION")]
    pub path: PathBuf,
    /// Check a class: an export from Moodle or Canvas, or a file or subfolder for each learner
    #[arg(long)]
    pub class: bool,
    /// Write a page for each learner, and an index, into this folder
    #[arg(long, value_name = "FOLDER")]
    pub html: Option<PathBuf>,
    /// Write a row for each learner to this file, for a spreadsheet or a gradebook
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// The language of the reports and pages [default: the system's]
    #[arg(long, value_name = "LANGUAGE", value_parser = ["en", "cs"])]
    pub lang: Option<String>,
    /// Type only whole numbers, for a class that has not met try
    #[arg(long)]
    pub numbers_only: bool,
    /// Also try the later lesson's rules: the entry tests, and ValueError from move
    #[arg(long)]
    pub extras: bool,
    /// The Python to run the solution with [default: python3, python or py]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<PathBuf>,
    /// Print a line of JSON for each learner
    #[arg(long)]
    pub json: bool,
    /// How many learners to check at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub threads: Option<u8>,
}

#[derive(Args)]
pub struct Match {
    /// 1, 2, 3, FILE.py, FILE.py:FUNCTION, a folder or zip of bots, or cmd:COMMAND
    #[arg(value_name = "PLAYER", required = true)]
    pub players: Vec<String>,
    /// Games for each ordered pair
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Write every game to this file, as a line that review and play read
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Write one page of standings and replays to this file
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub arena: Arena,
}

#[derive(Args)]
pub struct Audit {
    /// 1, 2, 3, FILE.py, FILE.ipynb, FILE.py:FUNCTION, FILE.py:Class.method or cmd:COMMAND
    pub player: String,
    /// Stop looking after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = values::seconds, allow_negative_numbers = true)]
    pub budget: Duration,
    #[command(flatten)]
    pub arena: Arena,
}

#[derive(Args)]
pub struct Arena {
    /// The board [default: the one that the Python bots are written for, or the strip]
    #[arg(long)]
    pub board: Option<Board>,
    /// The time that a bot has for a move [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    pub move_time: Option<Duration>,
    /// The Python to run .py bots with [default: python3, python or py]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<PathBuf>,
    /// Print the report as a line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub chance: Chance,
    #[command(flatten)]
    pub limits: LimitFlags,
}
