//! Level 3 on gomoku against any engine that speaks the Gomocup protocol, at 0.2 s a move each.
//!
//! `cargo run --release --example gomocup_match -- ENGINE [MILLIS] [SEED] [OPENINGS]` plays random
//! openings of four marks near an edge, 20 by default, once from each side. MILLIS is the time that
//! the engine is told it has, for one that keeps a margin back. Both sides may use 256 MB, and both
//! are timed.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use noughts::{Board, Dice, Game, Level, Limits, Mark, Outcome, Position};

const MOVE_TIME: Duration = Duration::from_millis(200);
const MEMORY_MB: usize = 256;
/// Rapfi drops a command that comes right after its move. The pause is on neither side's clock.
const PAUSE: Duration = Duration::from_millis(5);

/// The time of each of one side's moves.
type Clock = Vec<Duration>;

fn timed<T>(clock: &mut Clock, think: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = think();
    clock.push(started.elapsed());
    result
}

/// Near an edge the first player's lead is small, so that either side can win.
fn opening(dice: &mut Dice) -> Game {
    let left = dice.below(11);
    let mut game = Game::new(Position::new(Board::GOMOKU));
    while game.moves().len() < 4 {
        // One of five cells by four. A taken cell is refused, and another is drawn.
        let drawn = dice.below(20);
        let _ = Board::GOMOKU.cell_at(left + drawn % 5, drawn / 5).map(|cell| game.play(cell));
    }
    game
}

fn play(
    (program, millis): (&str, u32),
    mut game: Game,
    ours: Mark,
    dice: &mut Dice,
    [our_clock, its_clock]: &mut [Clock; 2],
) -> Result<Game, Box<dyn Error>> {
    let mut engine = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = engine.stdin.take().ok_or("no input")?;
    let output = BufReader::new(engine.stdout.take().ok_or("no output")?);
    let mut lines = output.lines().map_while(Result::ok);
    writeln!(input, "START 15")?;
    lines.find(|line| line.trim() == "OK").ok_or("the engine did not start")?;
    let mut answers = lines.filter_map(|line| {
        let (column, row) = line.trim().split_once(',')?;
        Board::GOMOKU.cell_at(column.parse().ok()?, row.parse().ok()?)
    });
    let bytes = MEMORY_MB << 20;
    writeln!(input, "INFO rule 0\nINFO timeout_turn {millis}\nINFO max_memory {bytes}")?;
    let place = |cell| {
        let (column, row) = Board::GOMOKU.coordinates(cell);
        format!("{column},{row}")
    };
    let mut informed = false;
    while game.position().outcome().is_none() {
        if game.position().turn() == ours {
            let limits = Limits::new().time(MOVE_TIME).memory_mb(MEMORY_MB);
            game.play(timed(our_clock, || Level::Best.choose(game.position(), dice, &limits))?)?;
            continue;
        }
        std::thread::sleep(PAUSE);
        if let (true, Some(&last)) = (informed, game.moves().last()) {
            writeln!(input, "TURN {}", place(last))?;
        } else {
            writeln!(input, "BOARD")?;
            for &cell in game.moves() {
                let owner = if game.position().mark_at(cell) == Some(ours) { 2 } else { 1 };
                writeln!(input, "{},{owner}", place(cell))?;
            }
            writeln!(input, "DONE")?;
            informed = true;
        }
        game.play(timed(its_clock, || answers.next()).ok_or("the engine gave no move")?)?;
    }
    std::thread::sleep(PAUSE);
    writeln!(input, "END")?;
    engine.wait()?;
    Ok(game)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let program = args.next().ok_or("name the engine's program")?;
    let millis = args.next().map_or(Ok(200), |millis| millis.parse())?;
    let mut dice = Dice::seeded(args.next().map_or(Ok(1), |seed| seed.parse())?);
    let openings: usize = args.next().map_or(Ok(20), |count| count.parse())?;
    let (mut points, mut clocks) = (0.0, <[Clock; 2]>::default());
    for start in Vec::from_iter((0..openings).map(|_| opening(&mut dice))) {
        for ours in [Mark::X, Mark::O] {
            let game = play((&program, millis), start.clone(), ours, &mut dice, &mut clocks)?;
            let point = match game.position().outcome() {
                Some(Outcome::Won(winner)) => f64::from(winner == ours),
                _ => 0.5,
            };
            points += point;
            println!("{point} as {ours}: {game}");
        }
    }
    println!("level 3 scored {points} of {}", 2 * openings);
    for (name, clock) in ["level 3", "the engine"].into_iter().zip(clocks) {
        let mean = clock.iter().sum::<Duration>() / clock.len().max(1) as u32;
        let slowest = clock.into_iter().max().unwrap_or_default();
        println!("{name} took {mean:.0?} a move, and at most {slowest:.0?}");
    }
    Ok(())
}
