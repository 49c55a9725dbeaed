//! Level 3 against level 2. An argument sets the games for each row of the first table.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use noughts::{Board, Dice, Level, Limits, Mark, Outcome, Position};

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
                let cells = level.candidates(&position, limits).unwrap();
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

fn main() {
    let games = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(10_000);
    for side in [Mark::X, Mark::O] {
        series(Board::CLASSIC, side, games, &Limits::new());
        series(Board::STRIP, side, games, &Limits::new());
        series(
            Board::GOMOKU,
            side,
            games.div_ceil(200),
            &Limits::new().time(Duration::from_millis(200)),
        );
    }
}
