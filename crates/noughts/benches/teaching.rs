//! Reviews and puzzles on gomoku.
//!
//! `cargo bench --bench teaching -- [reviews | puzzles] [COUNT] [FILE]`. FILE has a decisive game on
//! each line. Without it, the games are those that the named steps lose to level 3.

use std::time::{Duration, Instant};

use noughts::{Board, Dice, Game, Level, Limits, Outcome, Position, Solver, Value};

const REVIEW_TIME: Duration = Duration::from_secs(5);

/// A game that a named step loses to level 3, from either seat.
fn lost_game(number: usize, dice: &mut Dice) -> Game {
    let step = Level::Depth([2, 5, 6][number % 3]);
    let players = [(step, Limits::new()), (Level::Best, Limits::new().nodes(50_000))];
    loop {
        let mut game = Game::new(Position::new(Board::GOMOKU));
        for (level, limits) in players.iter().cycle().skip(number % 2) {
            let Ok(cell) = level.choose(game.position(), dice, limits) else { break };
            game.play(cell).unwrap();
        }
        if game.position().outcome() != Some(Outcome::Draw)
            && (game.moves().len() + number).is_multiple_of(2)
        {
            return game;
        }
    }
}

fn reviews(games: &[Game]) {
    let (mut taught, mut reaches, mut slowest) = (0, Vec::new(), Duration::ZERO);
    for game in games {
        let (loser, started) = (game.position().turn(), Instant::now());
        let limits = Limits::new().time(REVIEW_TIME / (game.moves().len() as u32 + 1));
        let review = noughts::review(game, &limits);
        slowest = slowest.max(started.elapsed());
        let mut marked = review.slips().iter().chain(review.mistakes());
        if marked.any(|each| each.mark() == loser && each.after() == Value::Loss) {
            taught += 1;
            reaches.extend(review.turning_point(loser).map(|ply| game.moves().len() - ply));
        } else {
            println!("no move of the loser's is marked in {game}");
        }
    }
    reaches.sort_unstable();
    let median = reaches.get(reaches.len() / 2).unwrap_or(&0);
    println!(
        "{taught} of {} reviews mark a move that let the winner in, a median of {median} plies from the end; slowest {slowest:.1?}",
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
        let games: Vec<Game> = match words.iter().find(|word| word.contains(['.', '/'])) {
            Some(file) => {
                let text = std::fs::read_to_string(file).expect("a file of games");
                text.lines()
                    .take(count.unwrap_or(usize::MAX))
                    .map(|line| line.parse().unwrap())
                    .collect()
            }
            None => {
                let mut dice = Dice::seeded(1);
                (0..count.unwrap_or(30)).map(|number| lost_game(number, &mut dice)).collect()
            }
        };
        reviews(&games);
    }
}
