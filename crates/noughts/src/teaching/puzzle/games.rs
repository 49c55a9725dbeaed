//! Games such as people play, to take puzzles from.

use crate::dice::Dice;
use crate::levels::urgent;
use crate::patterns::lines::by_weight;
use crate::rules::{Board, Cell, Game, Position};

/// The chance, in hundredths, that a player passes over a move for the next best.
const PASSING: usize = 45;
/// A player who has lapses has one in so many moves.
const LAPSE: usize = 3;

/// What the players do now and then.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lapses {
    None,
    MissABlock,
    PlayAnywhere,
}

/// A game between two players who look at the lines but not ahead. It ends when a side could win at
/// once.
pub(super) fn plausible_game(board: Board, lapses: Lapses, dice: &mut Dice) -> Game {
    let mut game = Game::new(Position::new(board));
    loop {
        let position = game.position();
        let lapse = if dice.below(LAPSE) == 0 { lapses } else { Lapses::None };
        let cell = match urgent(position).first() {
            Some(&cell) if position.can_win(position.turn(), cell) => None,
            _ if lapse == Lapses::PlayAnywhere => dice.empty_cell(position),
            Some(&block) if lapse == Lapses::None => Some(block),
            _ => natural_move(position, dice),
        };
        if cell.is_none_or(|cell| game.play(cell).is_err()) {
            return game;
        }
    }
}

/// One of the cells on the heaviest lines, which is likelier the heavier they are.
fn natural_move(position: &Position, dice: &mut Dice) -> Option<Cell> {
    let cells = by_weight(position, 2);
    let passed = (0..).take_while(|_| dice.below(100) < PASSING).count();
    cells.get(passed).or(cells.last()).copied()
}
