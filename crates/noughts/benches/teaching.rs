//! Reviews and puzzles on gomoku.
//!
//! `cargo bench --bench teaching -- [reviews | puzzles] [COUNT] [FILE] [from=N]`. FILE has a decisive
//! game on each line. Without it, the games are lost to medium or hard. `from` skips so many games.

use std::time::{Duration, Instant};

use noughts::{Board, Dice, Game, Level, Limits, Outcome, Position, Solver, Value};

const REVIEW_TIME: Duration = Duration::from_secs(5);
/// A review is held against `noughts solve --nodes 100000`.
const JUDGE_NODES: u64 = 100_000;

/// A game that medium or hard wins, against the other or against easy.
fn lost_game(number: usize) -> Game {
    let depths = [[2, 5], [5, 6], [6, 2], [6, 5], [5, 2], [2, 6]][number % 6];
    let mut dice = Dice::seeded(number as u64);
    loop {
        let mut game = Game::new(Position::new(Board::GOMOKU));
        let mover = |game: &Game| depths[game.moves().len() % 2];
        while let Ok(cell) =
            Level::Depth(mover(&game)).choose(game.position(), &mut dice, &Limits::new())
        {
            game.play(cell).unwrap();
        }
        if game.position().outcome() != Some(Outcome::Draw)
            && depths[1 - game.moves().len() % 2] > 2
        {
            return game;
        }
    }
}

/// Judges the loser's first marked move in each game: was it too late, and do the offered moves lose?
fn reviews(games: &[Game]) {
    let is = |value, position: &Position| {
        noughts::solve(position, &Limits::new().nodes(JUDGE_NODES))
            .is_ok_and(|found| found.value() == value)
    };
    let (mut in_time, mut advised, mut offered, mut refuted) = (0, 0, 0, 0);
    let mut slowest = Duration::ZERO;
    for (number, game) in (1..).zip(games) {
        let (loser, started) = (game.position().turn(), Instant::now());
        let limits = Limits::new().time(REVIEW_TIME / (game.moves().len() as u32 + 1));
        let review = noughts::review(game, &limits);
        slowest = slowest.max(started.elapsed());
        let marked = review.slips().iter().chain(review.mistakes());
        let Some(first) = marked.filter(|each| each.mark() == loser).min_by_key(|each| each.ply())
        else {
            println!("game {number}: no move of the loser's is marked");
            continue;
        };
        let (ply, moves) = (first.ply(), first.better());
        let before = game.until(ply - 1).position().clone();
        let was_lost = is(Value::Loss, &before);
        let losing =
            moves.iter().filter(|&&cell| is(Value::Win, &before.with_move(cell).unwrap())).count();
        println!(
            "game {number}: move {ply}, already lost: {was_lost}, {losing} of {} refuted",
            moves.len()
        );
        in_time += usize::from(!was_lost);
        advised += usize::from(!moves.is_empty());
        (offered, refuted) = (offered + moves.len(), refuted + losing);
    }
    println!(
        "{} games: {in_time} first marked before a proved loss, {advised} with a move offered, \
         {refuted} of {offered} offered moves refuted; slowest review {slowest:.1?}",
        games.len()
    );
}

fn puzzles(count: usize) {
    for plies in [1, 3, 5, 7] {
        let find = |seed| {
            let started = Instant::now();
            Solver::new().puzzle(Board::GOMOKU, plies, seed as u64, &Limits::new()).unwrap();
            started.elapsed()
        };
        let mut times: Vec<Duration> = (0..count).map(find).collect();
        times.sort();
        let quick = times.partition_point(|time| time.as_secs() < 1);
        let (median, slowest) = (times[count / 2], times[count - 1]);
        println!(
            "puzzles of {plies} plies: {quick} of {count} within 1 s, median {median:.1?}, slowest {slowest:.1?}"
        );
    }
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let has = |name| words.iter().any(|word| word == name);
    let count = words.iter().find_map(|word| word.parse().ok());
    if !has("reviews") {
        puzzles(count.unwrap_or(100));
    }
    if !has("puzzles") {
        let from =
            words.iter().find_map(|word| word.strip_prefix("from=")?.parse().ok()).unwrap_or(0);
        let games: Vec<Game> = match words.iter().find(|word| word.contains(['.', '/'])) {
            Some(file) => {
                let text = std::fs::read_to_string(file).expect("a file of games");
                let lines = text.lines().skip(from).take(count.unwrap_or(usize::MAX));
                lines.map(|line| line.parse().expect("a game on each line")).collect()
            }
            None => (from..).take(count.unwrap_or(30)).map(lost_game).collect(),
        };
        reviews(&games);
    }
}
