//! Rows of symbols become a position.

use super::{Cause, Note, OnBoard, Reading, symbols};
use crate::rules::{Board, Game, Mark, Position};

pub(super) type Rows<'a> = Vec<Vec<&'a str>>;

/// The position that these rows show. One row is folded to the board that it must be.
pub(super) fn read(rows: &Rows, on: OnBoard) -> Result<Reading, Cause> {
    let columns = rows.first().ok_or(Cause::NothingFound)?.len();
    if let Some((row, cells)) = (1..).zip(rows).find(|(_, cells)| cells.len() != columns) {
        return Err(Cause::UnevenRow { row, found: cells.len(), expected: columns });
    }
    let is_known = on.board().is_some_and(|board| board.size() == columns * rows.len());
    let is_number = |cell: &&str| cell.parse::<u8>().is_ok();
    if !is_known && columns == 2 && rows.iter().flatten().all(is_number) {
        return Err(Cause::Numbers);
    }
    let has_x = rows[0].iter().any(|cell| ["x", "X"].contains(cell));
    if !is_known && (columns, rows.len()) == (10, 1) && has_x {
        return Err(Cause::TenCells);
    }
    let mut notes = Vec::new();
    let marks = symbols::marks(&rows.concat(), &mut notes)?;
    let count = |mark| marks.iter().filter(|&&cell| cell == Some(mark)).count();
    let (x, o) = (count(Mark::X), count(Mark::O));
    let balanced = symbols::is_balanced(x, o);
    let board = if rows.len() == 1 { folded(columns, on)? } else { on.sized(columns, rows.len())? };
    // Two boards side by side make a rectangle too, as do rules taken for cells, and lines of strips.
    let (short, long) = (columns.min(rows.len()), columns.max(rows.len()));
    let usual = short >= 3 && (short == long || long < 2 * short - 1 && balanced);
    if (short > 1 && !usual || columns == 1) && on.board() != Some(board) {
        return Err(Cause::OddShape(columns, rows.len()));
    }
    let position = Position::from_cells(board, marks).ok_or(Cause::Flat(columns))?;
    notes.insert(0, Note::Position(board, position.turn()));
    notes.extend((board.rows() != rows.len()).then_some(Note::Folded));
    notes.extend((!balanced).then_some(Note::Unbalanced(x, o)));
    Ok(Reading { notes, ..Game::new(position).into() })
}

/// The board for one row of cells: the known one, the strip, or a square.
fn folded(cells: usize, on: OnBoard) -> Result<Board, Cause> {
    let side = cells.isqrt();
    match on {
        OnBoard::Likely(board) | OnBoard::Exactly(board) if board.size() == cells => Ok(board),
        OnBoard::Exactly(_) => on.sized(cells, 1),
        _ if cells == Board::STRIP.size() => Ok(Board::STRIP),
        _ if side >= 3 && side * side == cells => on.sized(side, side),
        _ => Err(Cause::Flat(cells)),
    }
}

impl Reading {
    /// The same position, with the side to move that the words around it name.
    pub(super) fn with_turn(mut self, turn: Option<Mark>) -> Self {
        if let (Some(turn), Some(Note::Position(_, noted))) = (turn, self.notes.first_mut()) {
            *noted = turn;
            self.game = Game::new(self.game.start().clone().with_turn(turn));
        }
        self
    }
}
