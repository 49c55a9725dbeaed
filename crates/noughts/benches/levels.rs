//! Level 3 against level 2, and the depths of easy, medium and hard against each other.
//!
//! `cargo bench --bench levels -- [levels | steps] [GAMES]`

use std::collections::HashMap;
use std::time::{Duration, Instant};

use noughts::{Board, Dice, Level, Limits, Mark, Outcome, Position, Solver};

fn series(board: Board, side: Mark, games: u32, limits: &Limits) {
    let (mut dice, mut slowest) = (Dice::seeded(1), Duration::ZERO);
    let (mut wins, mut losses, mut known) = (0, 0, HashMap::new());
    for _ in 0..games {
        let mut position = Position::new(board);
        while position.outcome().is_none() {
            let level = if position.turn() == side { Level::Best } else { Level::WinBlock };

            // This is `Level::choose`, but a position that comes again is not searched again.
            let cells = known.entry(position.clone()).or_insert_with(|| {
                let started = Instant::now();
                let cells = Solver::new().candidates(&position, level, limits).unwrap();
                slowest = slowest.max(started.elapsed());
                cells
            });
            position.play(dice.pick(cells).unwrap()).unwrap();
        }
        wins += u32::from(position.outcome() == Some(Outcome::Won(side)));
        losses += u32::from(position.outcome() == Some(Outcome::Won(!side)));
    }
    let rate = 100.0 * f64::from(wins) / f64::from(games);
    println!(
        "{board} as {side}: won {rate:.2}% of {games}, lost {losses}, slowest move {slowest:.1?}"
    );
}

/// Games of gomoku from the empty board, with the seats changed after each.
fn steps(weaker: usize, stronger: usize, games: usize) {
    let levels = [stronger, weaker].map(Level::Depth);
    let (mut dice, mut slowest) = (Dice::seeded(100), Duration::ZERO);
    let (mut wins, mut losses) = (0, 0);
    for game in 0..games {
        let (mut position, side) = (Position::new(Board::GOMOKU), [Mark::X, Mark::O][game % 2]);
        while position.outcome().is_none() {
            let (level, started) = (levels[usize::from(position.turn() != side)], Instant::now());
            position.play(level.choose(&position, &mut dice, &Limits::new()).unwrap()).unwrap();
            slowest = slowest.max(started.elapsed());
        }
        wins += u32::from(position.outcome() == Some(Outcome::Won(side)));
        losses += u32::from(position.outcome() == Some(Outcome::Won(!side)));
    }
    println!(
        "depth {stronger} against {weaker}: won {wins} of {games}, lost {losses}, slowest move {slowest:.1?}"
    );
}

fn main() {
    let games: Option<u32> = std::env::args().find_map(|word| word.parse().ok());
    let has = |name| std::env::args().any(|word| word == name);
    for side in [Mark::X, Mark::O].into_iter().filter(|_| !has("steps")) {
        let games = games.unwrap_or(10_000);
        series(Board::CLASSIC, side, games, &Limits::new());
        series(Board::STRIP, side, games, &Limits::new());
        let limits = Limits::new().time(Duration::from_millis(200));
        series(Board::GOMOKU, side, games.div_ceil(200), &limits);
    }
    for pair in [2, 5, 6].windows(2).filter(|_| !has("levels")) {
        steps(pair[0], pair[1], games.unwrap_or(200) as usize);
    }
}
