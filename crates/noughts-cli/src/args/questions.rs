//! The commands that answer a question about a game.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use noughts::Level;

use super::{Batch, Chance, Games, Inquiry, values};

#[derive(Subcommand)]
pub enum Command {
    /// Print x or o for a winner, ! for a full board, and otherwise -
    #[command(
        after_help = "Examples:\n  noughts evaluate --xxx-oo--\n  noughts evaluate < games.txt"
    )]
    Evaluate(Batch),
    /// Print the position after one more move
    #[command(after_help = "Examples:\n  noughts move classic b2\n  noughts move x--o---- --at 5")]
    Move(Move),
    /// Prove the value for the side to move, and name a move that keeps it
    #[command(
        after_help = "Examples:\n  noughts solve 4x3 --shortest\n  noughts solve 5x5:4 --proof 5x5.proof"
    )]
    Solve(Solve),
    /// Check a proof that solve wrote, and say what it proves
    #[command(
        after_help = "The exit status is 0 for a valid proof, 1 for one that does not hold, and 2 for \
                      a file that is no proof.\n\nExamples:\n  noughts verify 5x5.proof\n  \
                      noughts solve 7x7:5 --proof - | noughts verify -"
    )]
    Verify(Verify),
    /// Draw the value and length of every move on the board
    #[command(after_help = "Example:\n  noughts analyze classic b2 b1")]
    Analyze(Inquiry),
    /// Name each move that threw away a win or a draw, and a better one
    #[command(after_help = "Example:\n  noughts review classic b2 b1 a1 c3 a3")]
    Review(Inquiry),
    /// Show a game ply by ply. On a terminal, Enter shows the next
    #[command(after_help = "Example:\n  noughts replay classic b2 b1 a1 c3 a3")]
    Replay(Games),
}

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
