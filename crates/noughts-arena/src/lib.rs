//! Other people's bots: running them safely for the run, auditing one, and matching many.
//!
//! It gives typed findings, and prints nothing. This is no API: it serves the program `noughts`.
#![allow(missing_docs, reason = "it offers no API")]
#![cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a browser starts no process"))]

mod answer;
pub mod audit;
pub mod check;
mod children;
mod command;
mod evidence;
mod pace;
mod phrase;
mod player;
#[cfg_attr(target_arch = "wasm32", path = "pyodide.rs")]
mod process;
mod python;
mod room;
mod roster;
pub mod tournament;
mod worker;

use noughts::{Board, Cell, Game, Position};

use answer::{Answer, Clock, Silence, Throw};
pub use answer::{Fault, Kind};
pub use evidence::{Evidence, Input};
pub use phrase::{Language, Phrase};
use player::Mind;
pub use player::{Player, Settings};
pub use python::{EntryTest, Understanding, Unloadable};
pub use room::Room;
pub use roster::Roster;

/// Ends every program that we have started, and removes their copies. We must exit next.
pub fn kill_all() {
    children::kill_all();
    room::remove_all();
}

/// Reads a line as each kind of bot's answer.
pub fn fuzz(line: &[u8]) {
    let line = String::from_utf8_lossy(line);
    for game in ["x--o----", "x--/-o-/---"] {
        let game: Game = game.parse().expect("these are positions");
        let (position, reply) = (game.position(), serde_json::from_str(&line).ok());
        let python =
            reply.and_then(|reply| python::read_answers(reply, std::slice::from_ref(&game)));
        let answers = python.into_iter().flatten().chain([command::read_answer(&line, position)]);
        for cell in answers.flat_map(|answer| answer.cells) {
            assert!(position.clone().play(cell).is_ok(), "only legal moves may get through");
        }
    }
}

/// Text from outside, with whatever could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// The game of moves that have been played before.
fn replay(board: Board, moves: &[Cell]) -> Game {
    let mut game = Game::new(Position::new(board));
    moves.iter().for_each(|&cell| game.play(cell).expect("these moves were legal then"));
    game
}

/// Calls `work` on every item, on up to `threads` threads, and keeps the order.
fn in_parallel<T: Send, R: Send>(
    items: Vec<T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync + Send,
) -> Vec<R> {
    use rayon::prelude::*;
    // A thread of one pool that waits for another takes up more work meanwhile, and so would leave
    // the work that it has begun to run out of time.
    if threads.min(items.len()) <= 1 {
        return items.into_iter().map(work).collect();
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(items.len())).build();
    let pool = pool.expect("the system starts a few threads");
    pool.install(|| items.into_par_iter().with_max_len(1).map(work).collect())
}
