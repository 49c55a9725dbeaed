//! What a player waits for: analysis in mid-game, playouts, and how soon a search stops.

#[expect(dead_code, reason = "the benchmark reads only the answer files")]
#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use noughts::{Board, Dice, Level, Limits, Position};

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn analysis() {
    for file in ["5x5k4.tsv", "6x5k4.tsv", "7x7k5.tsv"] {
        let analyze = |(position, _): &(Position, String)| {
            timed(|| noughts::analyze(position, &Limits::new()))
        };
        let mut times: Vec<_> = support::answers(file).iter().map(analyze).collect();
        times.sort();
        let (count, quick) = (times.len(), times.partition_point(|time| time.as_millis() < 100));
        let (median, slowest) = (times[count / 2], times[count - 1]);
        println!(
            "analyze {file}: {quick} of {count} within 100 ms, median {median:.2?}, slowest {slowest:.2?}"
        );
    }
}

fn playouts() {
    const GAMES: u32 = 5_000_000;
    let (mut dice, mut draws) = (Dice::seeded(1), 0);
    let time = timed(|| {
        for _ in 0..GAMES {
            let mut position = Position::new(black_box(Board::CLASSIC));
            while position.outcome().is_none() {
                position.play(dice.empty_cell(&position).unwrap()).unwrap();
            }
            draws += u32::from(position.result() == '!');
        }
    });
    let rate = f64::from(GAMES) / time.as_secs_f64();
    println!("random playouts on classic: {rate:.0} a second, {draws} of {GAMES} drawn");
}

fn overruns() {
    let allowed = Duration::from_millis(300);
    let limits = Limits::new().time(allowed).threads(2);
    for game in ["8x8:5", "gomoku h8 h9", "26x39:5 m20 m21", "26x39:7 m20", "26x39:9", "1024x1 500"]
    {
        let position: Position = game.parse().unwrap();
        let times = [
            timed(|| noughts::solve(&position, &limits)),
            timed(|| noughts::analyze(&position, &limits)),
            timed(|| Level::Best.choose(&position, &mut Dice::seeded(1), &limits)),
        ];
        let worst = times.into_iter().max().unwrap().saturating_sub(allowed);
        println!("past the time limit on {game}: {worst:.2?}");
    }
}

fn main() {
    analysis();
    playouts();
    overruns();
}
