//! The arguments that several commands take: games, the limits of a search, and the seed.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use noughts::{Board, Dice, Limits};

use super::values;
use crate::series::Allowance;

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

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Search limits")]
pub struct LimitFlags {
    /// Time for one position [default: 60 for solve and analyze, no limit with --proof, otherwise
    /// 1. A whole review takes at most 60, or 5 on a board of over 64 cells]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Positions to visit for one position. Alone, it makes a search repeat exactly
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// How many plies level 3 may look ahead. On gomoku 2 is easy, 5 medium and 6 hard
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u16).range(1..), allow_negative_numbers = true)]
    pub depth: Option<u16>,
    /// The most threads to use [default: all cores, or 1 with --nodes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Megabytes for the search, and for writing its proof [default: 256, 2000 with --proof, or 64 in serve]
    #[arg(long, value_name = "MB", value_parser = values::megabytes)]
    pub memory: Option<usize>,
}

impl LimitFlags {
    pub fn workers(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        )
    }

    pub fn allowance(&self) -> Allowance {
        let alone = self.nodes.is_some() && self.threads.is_none();
        let limits = Limits::new().threads(if alone { 1 } else { self.workers() });
        let limits = self.memory.into_iter().fold(limits, Limits::memory_mb);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        let depth = self.depth.map(usize::from);
        Allowance { limits, time: self.time, counts_nodes: self.nodes.is_some(), depth }
    }
}

#[derive(Args, Clone)]
pub struct Chance {
    /// Make the same random choices every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Chance {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| Dice::random().next_seed() % 1_000_000_000)
    }
}
