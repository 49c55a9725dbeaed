//! Other people's bots: running them safely for the run, auditing one, and matching many.

pub mod audit;
mod bot;
mod command;
mod game;
mod player;
mod process;
mod python;
mod roster;
pub mod tournament;

pub use bot::Kind;
pub use player::{Player, Settings};
pub use process::kill_all;
pub use python::EntryTest;
pub use roster::Roster;

/// Reads a line as each kind of bot's answer.
pub fn fuzz(line: &[u8]) {
    let line = String::from_utf8_lossy(line);
    for position in ["x--o----", "x--/-o-/---"] {
        let position: noughts::Position = position.parse().expect("these are positions");
        let python = python::read_answers(&line, std::slice::from_ref(&position));
        let answers = python.into_iter().flatten().chain([command::read_answer(&line, &position)]);
        for cell in answers.flat_map(|answer| answer.cells) {
            assert!(position.clone().play(cell).is_ok(), "only legal moves may get through");
        }
    }
}

/// Calls `work` on every item, on up to `threads` threads, and keeps the order.
fn in_parallel<T: Send, R: Send>(
    items: Vec<T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let threads = threads.min(items.len());
    let queue = std::sync::Mutex::new(items.into_iter().enumerate());
    let next = || queue.lock().ok()?.next();
    let drain =
        || Vec::from_iter(std::iter::from_fn(next).map(|(index, item)| (index, work(item))));
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|_| scope.spawn(drain)));
        let join = |worker: std::thread::ScopedJoinHandle<_>| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        workers.into_iter().flat_map(join).collect()
    });
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}
