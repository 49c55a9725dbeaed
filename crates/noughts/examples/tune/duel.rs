//! Games on gomoku between two copies of this program.

use std::io::{BufRead, BufReader, Write, stdin};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use noughts::tuning::guess;
use noughts::{Cell, Dice, GameOver, Limits, Mark, Position};

use crate::Fallible;
use crate::games::{opening, points};
use crate::numbers::Numbers;

/// A game counts as a draw after this many moves.
const LONGEST_GAME: usize = 90;
/// An opening is fair if a short search scores it within this.
const FAIR_SCORE: i32 = 150;

/// Answers each line of standard input, which is a position, with the name of a cell.
pub fn serve(millis: u64, choose: fn(&Position, &Limits) -> Result<Cell, GameOver>) -> Fallible {
    let limits = Limits::new().time(Duration::from_millis(millis));
    for line in stdin().lines() {
        let position: Position = line?.parse()?;
        println!("{}", position.board().cell_name(choose(&position, &limits)?));
    }
    Ok(())
}

/// A process that runs [`serve`].
pub struct Engine(Child);

impl Engine {
    pub fn start(program: &Path, player: &str, millis: &str, numbers: &Numbers) -> Fallible<Self> {
        let mut command = Command::new(program);
        command.args([player, millis]).envs(numbers.environment());
        Ok(Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?))
    }

    fn reply(&mut self, position: &Position) -> Fallible<Position> {
        let pipes = self.0.stdin.as_mut().zip(self.0.stdout.as_mut());
        let (input, output) = pipes.ok_or("a copy has no pipes")?;
        input.write_all(format!("{position}\n").as_bytes())?;
        let name = BufReader::new(output).lines().next().ok_or("a copy gave no move")??;
        Ok(position.with_move(position.board().parse_cell(&name)?)?)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        let _ = self.0.wait();
    }
}

/// The first copy's share of the points in two games from one fair opening, one from each side.
pub fn play_pair(copies: &mut [Engine; 2], dice: &mut Dice) -> Fallible<f64> {
    let score = |position: &Position| guess(position, &Limits::new().nodes(1_500)).1;
    let is_fair = |position: &Position| score(position).is_some_and(|it| it.abs() < FAIR_SCORE);
    let start = std::iter::repeat_with(|| opening(dice)).find(is_fair).ok_or("no opening")?;
    let mut total = 0.0;
    for first in [Mark::X, Mark::O] {
        let mut position = start.clone();
        for _ in 0..LONGEST_GAME {
            if position.outcome().is_none() {
                position = copies[usize::from(position.turn() != first)].reply(&position)?;
            }
        }
        total += points(&position, first);
    }
    Ok(total / 2.0)
}
