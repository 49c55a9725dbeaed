//! The arguments that give a command its games.

use std::path::PathBuf;

use clap::Args;
use noughts::Board;

use super::LimitFlags;

const GAME_HELP: &str = "A board (strip, classic, gomoku, 6x5:4) or a position (x--/-o-/---), \
                         then x or o to move, then moves";

#[derive(Args, Default)]
pub struct Games {
    #[arg(value_name = "GAME", help = GAME_HELP)]
    pub words: Vec<String>,
    /// Read a drawn board, a list, a .psq or .sgf record, or lines of games; - is standard input
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Take a record of another rule, such as renju, under ours: five or more in a row wins
    #[arg(long)]
    pub freestyle: bool,
    /// The board, for a position written as one flat string or list, and for bare moves
    #[arg(long)]
    pub board: Option<Board>,
}

#[derive(Args)]
pub struct Batch {
    #[command(flatten)]
    pub games: Games,
    /// Print a line of JSON for each game. With no GAME, games come from standard input, one a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Inquiry {
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub limits: LimitFlags,
}
