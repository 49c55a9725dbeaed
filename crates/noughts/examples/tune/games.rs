//! Games of the guess against itself, from which its weights are fitted.

use noughts::tuning::guess;
use noughts::{Board, Cell, Dice, Limits, Mark, Outcome, Position};

use crate::Fallible;

const NODES: u64 = 4_000;
/// A game that lasts longer counts as a draw.
const LONGEST_GAME: usize = 110;
/// One move in this many is drawn from the best few, so that poor positions are seen too.
const STRAY_ONE_IN: usize = 12;
const STRAY_AMONG: usize = 8;

/// Two to six marks within five cells by five, anywhere on the board.
pub fn opening(dice: &mut Dice) -> Position {
    let (left, top) = (dice.below(11), dice.below(11));
    let mut position = Position::new(Board::GOMOKU);
    for _ in 0..2 + dice.below(5) {
        let cell = Board::GOMOKU.cell_at(left + dice.below(5), top + dice.below(5));
        position = cell.and_then(|cell| position.with_move(cell).ok()).unwrap_or(position);
    }
    position
}

/// What `side` has at the end. A game that was cut short is a draw.
pub fn points(end: &Position, side: Mark) -> f64 {
    if let Some(Outcome::Won(winner)) = end.outcome() { f64::from(winner == side) } else { 0.5 }
}

/// A position in which there was a choice.
pub struct Searched {
    pub position: Position,
    best: Cell,
    pub score: i32,
    /// What the side to move had at the end of the game.
    pub points: f64,
}

pub fn play(dice: &mut Dice) -> Fallible<Vec<Searched>> {
    let (mut position, mut searched) = (opening(dice), Vec::new());
    while position.outcome().is_none() && searched.len() < LONGEST_GAME {
        let (moves, score) = guess(&position, &Limits::new().nodes(NODES));
        searched.extend(score.map(|score| (position.clone(), moves[0], score)));
        let among = if dice.below(STRAY_ONE_IN) == 0 { STRAY_AMONG } else { 1 };
        position = position.with_move(moves[dice.below(among.min(moves.len()))])?;
    }
    let scored = |(at, best, score): (Position, _, _)| {
        let points = points(&position, at.turn());
        Searched { position: at, best, score, points }
    };
    Ok(searched.into_iter().map(scored).collect())
}

/// Plays `count` games, and prints a line for each position that was searched.
pub fn print(count: usize, seed: u64) -> Fallible {
    let mut dice = Dice::seeded(seed);
    for _ in 0..count {
        for Searched { position, best, score, points } in play(&mut dice)? {
            println!("{position}\t{}\t{score}\t{points}", best.index());
        }
    }
    Ok(())
}
