//! The words that help a bot's author to mend it.

use itertools::Itertools;
use noughts::{Board, Cell};
use noughts_arena::Input;
use noughts_arena::audit::{Error, MissedWin};

use crate::console::printable;

/// Those of the classic board.
const ROWS: [&str; 3] = ["top", "middle", "bottom"];
const COLUMNS: [&str; 3] = ["left", "middle", "right"];

/// Such as "the top row", or "positions 3 to 5".
fn line(board: Board, cells: &[Cell]) -> String {
    let (Some(&first), Some(&last)) = (cells.iter().min(), cells.iter().max()) else {
        return "a line".into();
    };
    let [(column, row), (last_column, last_row)] = [first, last].map(|at| board.coordinates(at));
    let [from, to] = [first, last].map(|cell| board.cell_name(cell));
    match board {
        _ if board.is_strip() => format!("positions {from} to {to}"),
        Board::CLASSIC if row == last_row => format!("the {} row", ROWS[row]),
        Board::CLASSIC if column == last_column => format!("the {} column", COLUMNS[column]),
        Board::CLASSIC => format!("the diagonal from the top {}", COLUMNS[column]),
        _ => format!("the line from {from} to {to}"),
    }
}

pub fn error(board: Board, (ply, error): &(usize, Error)) -> String {
    match error {
        Error::NoBlock(cells) => format!("on move {ply} it did not block {}", line(board, cells)),
        Error::Fork(lines) => {
            let [one, other] = lines.each_ref().map(|cells| line(board, cells));
            format!("on move {ply} it let the opponent threaten both {one} and {other}")
        }
    }
}

pub fn missed_win(missed: &MissedWin) -> String {
    let (board, ply) = (missed.game.start().board(), missed.game.moves().len());
    let (cell, line) = (board.cell_name(missed.cell), line(board, &missed.line));
    format!("on move {ply} it could have completed {line} at {cell}")
}

fn cell(board: Board, index: usize) -> String {
    let (row, column) = (index / board.columns(), index % board.columns());
    match (board, index) {
        (Board::CLASSIC, 4) => "the centre cell".into(),
        (Board::CLASSIC, ..9) => format!("the {} {} cell", ROWS[row], COLUMNS[column]),
        _ => format!("row {}, column {}", row + 1, column + 1),
    }
}

/// What is done, and to what.
fn input(board: Board, input: &Input) -> (&'static str, String) {
    match input {
        Input::Type(text) if text.is_empty() => ("press", "Enter".into()),
        Input::Type(text) if text.contains([',', ' ']) => {
            ("type", format!("\"{}\"", printable(text)))
        }
        Input::Type(text) => ("type", printable(text)),
        Input::Press(keys) => ("press", printable(keys)),
        Input::Click(text) => ("click", format!("\"{}\"", printable(text))),
        Input::ClickCell(index) => ("click", cell(board, *index)),
        Input::ClickAt(x, y) => ("click", format!("{x} pixels across and {y} down")),
        Input::ClickPicture(before) => {
            ("click", format!("button {} of those without a text", before + 1))
        }
    }
}

/// Such as "type 1, then 9, then 7". None if there are none.
pub fn inputs(board: Board, inputs: &[Input]) -> Option<String> {
    let mut last = "";
    let mut words = inputs.iter().map(|each| match input(board, each) {
        (verb, what) if std::mem::replace(&mut last, verb) == verb => what,
        (verb, what) => format!("{verb} {what}"),
    });
    Some(words.join(", then ")).filter(|words| !words.is_empty())
}
