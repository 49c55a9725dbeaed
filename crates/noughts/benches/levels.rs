//! Level 3 against level 2, and the depths of easy, medium and hard against each other.
//!
//! `cargo bench --bench levels -- [levels | steps] [GAMES]`

use std::collections::HashMap;
use std::time::{Duration, Instant};

use noughts::{Board, Dice, Level, Limits, Mark, Outcome, Position, Solver};

/// Plays a game from the empty board for each of `seats`, which is the side of the first level.
fn series(board: Board, levels: [Level; 2], seats: &[Mark], seed: u64, limits: &Limits) -> String {
    let (mut dice, mut slowest) = (Dice::seeded(seed), Duration::ZERO);
    let (mut wins, mut losses, mut known) = (0, 0, HashMap::new());
    for &side in seats {
        let mut position = Position::new(board);
        while position.outcome().is_none() {
            let level = levels[usize::from(position.turn() != side)];

            // This is `Level::choose`, but a position that comes again is not searched again.
            let cells = known.entry((position.clone(), level)).or_insert_with(|| {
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
    let (games, rate) = (seats.len(), 100.0 * f64::from(wins) / seats.len() as f64);
    format!("won {wins} of {games} ({rate:.2}%), lost {losses}, slowest move {slowest:.1?}")
}

fn main() {
    let games: Option<usize> = std::env::args().find_map(|word| word.parse().ok());
    let has = |name| std::env::args().any(|word| word == name);
    for side in [Mark::X, Mark::O].into_iter().filter(|_| !has("steps")) {
        let run = |board, games, limits| {
            let seats = vec![side; games];
            let result = series(board, [Level::Best, Level::WinBlock], &seats, 1, &limits);
            println!("{board} as {side}: {result}");
        };
        let games = games.unwrap_or(10_000);
        run(Board::CLASSIC, games, Limits::new());
        run(Board::STRIP, games, Limits::new());
        run(Board::GOMOKU, games.div_ceil(200), Limits::new().time(Duration::from_millis(200)));
    }
    let seats = Vec::from_iter([Mark::X, Mark::O].into_iter().cycle().take(games.unwrap_or(200)));
    for depths in [[5, 2], [6, 5]].into_iter().filter(|_| !has("levels")) {
        let result = series(Board::GOMOKU, depths.map(Level::Depth), &seats, 100, &Limits::new());
        println!("depth {} against {}: {result}", depths[0], depths[1]);
    }
}
