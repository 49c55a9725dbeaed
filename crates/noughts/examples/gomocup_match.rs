//! Level 3 on gomoku against any engine that speaks the Gomocup protocol, at 0.2 s a move each.
//!
//! `cargo run --release --example gomocup_match -- ENGINE [MILLIS] [SEED] [OPENINGS]` plays random
//! openings of four marks near an edge, 20 by default, once from each side. MILLIS is the time that
//! the engine is told it has, for one that keeps a margin back.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use noughts::{Board, Cell, Dice, Game, Level, Limits, Mark, Outcome, Position};

const MOVE_TIME: Duration = Duration::from_millis(200);

/// Near an edge the first player's lead is small, so that either side can win.
fn opening(dice: &mut Dice) -> Game {
    let left = dice.below(11);
    let is_near = |&cell: &Cell| {
        let (column, row) = Board::GOMOKU.coordinates(cell);
        (left..left + 5).contains(&column) && row < 4
    };
    let cells: Vec<Cell> = Board::GOMOKU.cells().filter(is_near).collect();
    let mut game = Game::new(Position::new(Board::GOMOKU));
    while game.moves().len() < 4 {
        // A taken cell is refused, and another is drawn.
        let _ = dice.pick(&cells).map(|cell| game.play(cell));
    }
    game
}

fn play(
    (program, millis): (&str, u32),
    mut game: Game,
    ours: Mark,
    dice: &mut Dice,
) -> Result<Game, Box<dyn Error>> {
    let mut engine = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = engine.stdin.take().ok_or("no input")?;
    let mut output = BufReader::new(engine.stdout.take().ok_or("no output")?).lines();
    let mut answers = output.by_ref().map_while(Result::ok).filter_map(|line| {
        let (column, row) = line.trim().split_once(',')?;
        Board::GOMOKU.cell_at(column.parse().ok()?, row.parse().ok()?)
    });
    writeln!(input, "START 15\nINFO rule 0\nINFO timeout_turn {millis}")?;
    let place = |cell| {
        let (column, row) = Board::GOMOKU.coordinates(cell);
        format!("{column},{row}")
    };
    let mut informed = false;
    while game.position().outcome().is_none() {
        if game.position().turn() == ours {
            let limits = Limits::new().time(MOVE_TIME).threads(1);
            game.play(Level::Best.choose(game.position(), dice, &limits)?)?;
            continue;
        }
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
        game.play(answers.next().ok_or("the engine gave no move")?)?;
    }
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
    let mut points = 0.0;
    for start in Vec::from_iter((0..openings).map(|_| opening(&mut dice))) {
        for ours in [Mark::X, Mark::O] {
            let game = play((&program, millis), start.clone(), ours, &mut dice)?;
            let point = match game.position().outcome() {
                Some(Outcome::Won(winner)) => f64::from(winner == ours),
                _ => 0.5,
            };
            points += point;
            println!("{point} as {ours}: {game}");
        }
    }
    println!("level 3 scored {points} of {}", 2 * openings);
    Ok(())
}
