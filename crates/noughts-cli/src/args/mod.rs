//! The command line. Help, the manual page and completions all come from these definitions.

pub mod bots;
pub mod playing;
pub mod questions;
mod shared;
mod values;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

pub use shared::{Batch, Chance, Games, Inquiry, LimitFlags};
pub use values::arranged;

/// Tic-tac-toe on any board: play it, solve it, and find out where a bot fails
#[derive(Parser)]
#[command(name = "noughts", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "With no command, plays the strip.\n\nExamples:\n  noughts\n  \
                        noughts play classic --level 3\n  noughts serve")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: playing::Play,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in the terminal
    #[command(
        after_help = "Examples:\n  noughts play classic --level 3\n  noughts play strip 7 10 --plain\n  noughts play --against ai.py\n  noughts play '?game=classic+b2&as=o&against=friend'"
    )]
    Play {
        #[command(flatten)]
        game: Games,
        #[command(flatten)]
        options: playing::Play,
    },
    /// Find a position to win in so many moves: played on a terminal, printed when piped
    #[command(
        after_help = "GAME is a board to find a puzzle on, a puzzle's link, or with --plies its position.\n\n\
                            Examples:\n  noughts puzzle gomoku\n  noughts puzzle gomoku --daily\n  \
                            noughts puzzle 7x7:4 --plies 5 --seed 1 --json"
    )]
    Puzzle(playing::Puzzle),
    /// Play in a browser
    #[command(after_help = "Example:\n  noughts serve --port 8000")]
    Serve(playing::Serve),
    /// Print x or o for a winner, ! for a full board, and otherwise -
    #[command(
        after_help = "Examples:\n  noughts evaluate --xxx-oo--\n  noughts evaluate < games.txt"
    )]
    Evaluate(Batch),
    /// Print the position after one more move
    #[command(after_help = "Examples:\n  noughts move classic b2\n  noughts move x--o---- --at 5")]
    Move(questions::Move),
    /// Prove the value for the side to move, and name a move that keeps it
    #[command(
        after_help = "Examples:\n  noughts solve 4x3 --shortest\n  noughts solve 5x5:4 --proof 5x5.proof"
    )]
    Solve(questions::Solve),
    /// Check a proof that solve wrote, and say what it proves
    #[command(
        after_help = "The exit status is 0 for a valid proof, 1 for one that does not hold, and 2 for \
                      a file that is no proof.\n\nExamples:\n  noughts verify 5x5.proof\n  \
                      noughts solve 7x7:5 --proof - | noughts verify -"
    )]
    Verify(questions::Verify),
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
    #[command(after_help = "Example:\n  noughts match class/ 1 2 3 --html results.html")]
    Match(bots::Match),
    /// Find how a bot can be beaten and how it breaks, or prove that it cannot
    #[command(after_help = "Example:\n  noughts audit ai.py")]
    Audit(bots::Audit),
    /// Check a solution of the beginners' exercise, step by step
    #[command(after_help = "Examples:\n  noughts check homework.py\n  \
                            noughts check --class export.zip --html pages/ --csv grades.csv")]
    Check(bots::Check),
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
