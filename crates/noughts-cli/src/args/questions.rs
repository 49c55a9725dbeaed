//! The arguments of the commands that answer a question about a game.

use std::path::PathBuf;

use clap::Args;
use noughts::Level;

use super::{Chance, Inquiry, values};

#[derive(Args)]
pub struct Solve {
    /// Also prove how long the game lasts
    #[arg(long)]
    pub shortest: bool,
    /// Write a proof of the value, which verify checks; - is standard output. A long proof keeps
    /// its finished branches in FILE.branches, and goes on from them when it is run again
    #[arg(long, value_name = "FILE")]
    pub proof: Option<PathBuf>,
    /// Stop once it is proved that the side to move need not lose
    #[arg(long, conflicts_with = "shortest")]
    pub no_loss: bool,
    /// Prove each move's branch by itself, within the limits, and keep it in this folder. Run again,
    /// it goes on from the branches that are there. It needs --proof or --list
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["shortest", "no_loss"])]
    pub branches: Option<PathBuf>,
    /// Only list the moves whose branches are not finished
    #[arg(long, requires = "branches", conflicts_with_all = ["proof", "json"])]
    pub list: bool,
    #[command(flatten)]
    pub inquiry: Inquiry,
}

#[derive(Args)]
pub struct Verify {
    /// The proof; - is standard input
    pub file: PathBuf,
    /// Print a line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Move {
    #[command(flatten)]
    pub inquiry: Inquiry,
    /// 1 random, 2 win or block, 3 best
    #[arg(long, default_value = "3", value_parser = values::level)]
    pub level: Level,
    /// Play this cell instead
    #[arg(long, value_name = "CELL", conflicts_with = "level", allow_negative_numbers = true)]
    pub at: Option<String>,
    #[command(flatten)]
    pub chance: Chance,
}
