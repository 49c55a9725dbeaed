//! Empty boards, beside a baseline in the same run, and their proofs. Boards given as arguments replace the ladder.

mod baseline;
mod proofs;

use std::time::{Duration, Instant};

use noughts::{Board, Limits, Position, Solution};

/// Each board, and whether the baseline finishes it within a minute.
const LADDER: [(&str, bool); 9] = [
    ("strip", true),
    ("4x4:4", true),
    ("5x5:4", true),
    ("6x5:4", true),
    ("6x6:4", true),
    ("6x6:5", false),
    ("7x7:5", false),
    ("8x4:4", false),
    ("9x4:4", false),
];

fn run(board: Board, threads: usize) -> (Solution, Duration) {
    let limits = Limits::new().threads(threads).time(Duration::from_secs(120));
    let started = Instant::now();
    let solution = noughts::solve(&Position::new(board), &limits).unwrap();
    (solution, started.elapsed())
}

/// How many times as fast two threads are: the median of seven pairs of runs, taken in turn so that
/// the machine's changes of pace fall on both.
fn speed_up(board: Board) -> f64 {
    let mut ratios = [(); 7].map(|()| {
        let (alone, together) = (run(board, 1), run(board, 2));
        assert_eq!(together.0.value(), alone.0.value());
        alone.1.div_duration_f64(together.1)
    });
    ratios.sort_by(f64::total_cmp);
    ratios[ratios.len() / 2]
}

/// The median of as many runs on one thread as fit in two seconds, each with its own set-up.
fn timed(board: Board) -> (Solution, Duration) {
    let mut runs: Vec<(Solution, Duration)> = Vec::new();
    while runs.len() < 101 && runs.iter().map(|run| run.1).sum::<Duration>().as_secs() < 2 {
        runs.push(run(board, 1));
    }
    runs.sort_by_key(|run| run.1);
    runs.swap_remove(runs.len() / 2)
}

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let asked: Vec<_> = asked.iter().map(|name| (name.as_str(), false)).collect();
    let patience = Duration::from_secs(60);
    let (_, b) = baseline::solve("5x5:4".parse().unwrap(), patience).unwrap();
    println!("B = {b:.2?}\n");
    println!(
        "| board | value | nodes | time | on its side | baseline | times as fast | B / time | two threads |"
    );
    let boards = if asked.is_empty() { &LADDER[..] } else { &asked };
    for &(name, compared) in boards {
        let board: Board = name.parse().unwrap();
        let (solution, time) = timed(board);
        let turned =
            Board::new(board.rows(), board.columns(), board.k()).ok().filter(|&side| side != board);
        let turned = turned.map_or(String::new(), |side| format!("{:.2?}", timed(side).1));
        let mut versus = String::from("|");
        if let Some((value, theirs)) = compared.then(|| baseline::solve(board, patience)).flatten()
        {
            assert_eq!(value, solution.value());
            versus = format!("{theirs:.2?} | {:.0}", theirs.div_duration_f64(time));
        }
        let mut threads = String::new();
        if time.as_millis() >= 50 {
            threads = format!("{:.2} times", speed_up(board));
        }
        let (value, nodes) = (solution.value(), solution.nodes());
        println!(
            "| {name} | {value} | {nodes} | {time:.2?} | {turned} | {versus} | {:.2} | {threads} |",
            b.div_duration_f64(time)
        );
    }
    proofs::print(boards.iter().map(|&(name, _)| name));
}
