//! Cells as a person names them, and the words for a move that cannot be played.

use noughts::{Board, Cell, Game, MoveError};

use crate::{Refusal, words};

pub(crate) fn play_or_explain(game: &mut Game, cell: Cell) -> Result<(), Refusal> {
    let board = game.start().board();
    let key = if has_keypad(board) { format!(" ({})", cell.index() + 1) } else { String::new() };
    game.play(cell).map_err(|error| match error {
        MoveError::Taken => format!("Cell {}{key} is taken.", board.cell_name(cell)).into(),
        other => format!("No move: {other}.").into(),
    })
}

/// Whether the cells are also known as 1 to 9, from the top left.
pub(crate) fn has_keypad(board: Board) -> bool {
    (board.columns(), board.rows()) == (3, 3)
}

pub(crate) fn typed_cell(board: Board, name: &str) -> Result<Cell, Refusal> {
    match name.trim().parse::<usize>() {
        Ok(key) if has_keypad(board) => {
            board.cell(key.wrapping_sub(1)).ok_or("Type 1 to 9, or a cell from a1 to c3.".into())
        }
        _ => board.parse_cell(name).map_err(|error| words::sentence(error.cause()).into()),
    }
}
