//! The arguments of the commands that play a game with a person.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use noughts::Level;
use noughts_series::Side;

use super::{Chance, Games, LimitFlags, values};

#[derive(Args, Clone)]
#[group(id = "table")]
pub struct Play {
    /// 1 random, 2 win or block, 3 best
    #[arg(long, default_value = "2", value_parser = values::level)]
    pub level: Level,
    /// Your side: x, o, or both for two people [default: x, or with --from none until you choose]
    #[arg(long = "as", value_name = "SIDE")]
    pub side: Option<Side>,
    /// Play a bot: FILE.py, FILE.py:FUNCTION or cmd:COMMAND. It runs with your own rights
    #[arg(long, value_name = "PLAYER", conflicts_with = "level")]
    pub against: Option<String>,
    /// The time that the bot has for a move [default: 10]
    #[arg(long, value_name = "SECONDS", requires = "against", value_parser = values::seconds, allow_negative_numbers = true)]
    pub move_time: Option<Duration>,
    /// The Python to run a .py bot with
    #[arg(long, value_name = "PROGRAM", requires = "against")]
    pub python: Option<PathBuf>,
    #[command(flatten)]
    pub look: Look,
    #[command(flatten)]
    pub chance: Chance,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args, Clone)]
pub struct Look {
    /// Play line by line, which suits a screen reader or a pipe
    #[arg(long)]
    pub plain: bool,
    /// Draw the full screen without Unicode
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args)]
pub struct Puzzle {
    #[command(flatten)]
    pub game: Games,
    /// The length of the win in both sides' moves: 5 is a win in 3 [default: 3, then longer as you solve them]
    #[arg(long, value_name = "N", value_parser = odd_plies)]
    pub plies: Option<usize>,
    /// The puzzle of the day
    #[arg(long, conflicts_with_all = ["plies", "seed"])]
    pub daily: bool,
    /// Print the puzzle and its solution as a line of JSON
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
    #[command(flatten)]
    pub look: Look,
    #[command(flatten)]
    pub chance: Chance,
    #[command(flatten)]
    pub limits: LimitFlags,
}

fn odd_plies(text: &str) -> Result<usize, &'static str> {
    let plies = text.parse().ok().filter(|plies| plies % 2 == 1);
    plies.ok_or("the winner moves first and last, so write an odd number: 5 is a win in 3 moves")
}

#[derive(Args)]
pub struct Serve {
    /// The port on 127.0.0.1; 0 picks a free one [default: 3033 if it is free]
    #[arg(long)]
    pub port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    pub no_open: bool,
    #[command(flatten)]
    pub chance: Chance,
    #[command(flatten)]
    pub limits: LimitFlags,
}
