//! The command line. Help, the manual page and completions all come from these definitions.

mod values;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use noughts::{Board, Dice, Level, Limits};

use crate::series::{Allowance, Side};
pub use values::shielded;

const GAME_HELP: &str = "A board (strip, classic, gomoku, 6x5:4) or a position (x--/-o-/---), \
                         then x or o to move, then moves";

/// Tic-tac-toe on any board: play it, solve it, and find out where a bot fails
#[derive(Parser)]
#[command(name = "noughts", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "With no command, plays the strip.\n\nExamples:\n  noughts\n  \
                        noughts play classic --level 3\n  noughts serve")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in the terminal
    #[command(
        after_help = "Examples:\n  noughts play classic --level 3\n  noughts play strip 7 10 --plain"
    )]
    Play {
        #[command(flatten)]
        game: Games,
        #[command(flatten)]
        options: Play,
    },
    /// Play in a browser
    #[command(after_help = "Example:\n  noughts serve --port 8000")]
    Serve(Serve),
    /// Print x or o for a winner, ! for a full board, and otherwise -
    #[command(
        after_help = "Examples:\n  noughts evaluate --xxx-oo--\n  noughts evaluate < games.txt"
    )]
    Evaluate(Batch),
    /// Print the position after one more move
    #[command(after_help = "Examples:\n  noughts move classic b2\n  noughts move x--o---- --at 5")]
    Move(Move),
    /// Prove the value for the side to move, and name a move that keeps it
    #[command(after_help = "Example:\n  noughts solve 4x3 --shortest")]
    Solve {
        #[command(flatten)]
        inquiry: Inquiry,
        /// Also prove how long the game lasts
        #[arg(long)]
        shortest: bool,
    },
    /// Draw the value and length of every move on the board
    #[command(after_help = "Example:\n  noughts analyze classic b2 b1")]
    Analyze(Inquiry),
    /// Name each move that threw away a win or a draw, and a better one
    #[command(after_help = "Example:\n  noughts review classic b2 b1 a1 c3 a3")]
    Review(Inquiry),
    /// Show a game ply by ply. On a terminal, Enter shows the next
    #[command(after_help = "Example:\n  noughts replay classic b2 b1 a1 c3 a3")]
    Replay(Games),
    /// Run a tournament between bots
    #[command(after_help = "Example:\n  noughts match class/ 1 2 3 --html results.html\n\n\
                            Bots run with your own rights. This is no sandbox.")]
    Match(Match),
    /// Find how a bot can be beaten and how it breaks, or prove that it cannot
    #[command(after_help = "Example:\n  noughts audit ai.py\n\n\
                            The bot runs with your own rights. This is no sandbox.")]
    Audit(Audit),
    /// Print a shell's completions
    #[command(
        after_help = "Example:\n  noughts completions fish > ~/.config/fish/completions/noughts.fish"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, or write one for each command
    #[command(after_help = "Example:\n  noughts man | man -l -")]
    Man {
        /// The folder to write the pages in
        folder: Option<PathBuf>,
    },
}

#[derive(Args, Default)]
pub struct Games {
    #[arg(value_name = "GAME", help = GAME_HELP, value_parser = values::text, allow_negative_numbers = true)]
    pub words: Vec<String>,
    /// The board, which folds a position written as one flat string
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

#[derive(Args)]
#[group(id = "table")]
pub struct Play {
    /// 1 random, 2 win or block, 3 best
    #[arg(long, default_value = "2", value_parser = values::level)]
    pub level: Level,
    /// Your side: x, o, or both for two people
    #[arg(long = "as", value_name = "SIDE", default_value = "x")]
    pub side: Side,
    /// Play line by line, as when piped
    #[arg(long)]
    pub plain: bool,
    /// Draw the full screen without Unicode
    #[arg(long)]
    pub ascii: bool,
    #[command(flatten)]
    pub chance: Chance,
    #[command(flatten)]
    pub limits: LimitFlags,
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

#[derive(Args)]
pub struct Match {
    /// 1, 2, 3, FILE.py, FILE.py:FUNCTION, a folder of bots, or cmd:COMMAND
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
    /// 1, 2, 3, FILE.py, FILE.py:FUNCTION or cmd:COMMAND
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
    /// The time that a bot has for a move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    pub move_time: Duration,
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

#[derive(Args)]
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

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Search limits")]
pub struct LimitFlags {
    /// Time for one position [default: 60 for solve, analyze and review, otherwise 1]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Positions to visit for one position. Alone, it makes a search repeat exactly
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// The most threads to use [default: all cores, or 1 with --nodes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Megabytes for the table of proved positions [default: 256, or 64 in serve]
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
        Allowance { limits, time: self.time, counts_nodes: self.nodes.is_some() }
    }
}
