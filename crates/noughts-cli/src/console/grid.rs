//! A board as lines of text.

use itertools::Itertools;
use noughts::{Board, Cell};
use noughts_series::words::column_name;

/// The board with `text` in each cell and the cells' names along its edges. A strip is folded.
pub fn draw(board: Board, text: impl Fn(Cell) -> String) -> String {
    let texts = board.cells().map(text).collect_vec();
    let names = (0..board.columns()).map(|column| column_name(board, column)).collect_vec();
    let width = texts.iter().chain(&names).map(String::len).max().unwrap_or(1);
    let row = |texts: &[String]| texts.iter().map(|text| format!("{text:>width$}")).join(" ");
    if board.is_strip() {
        let fold = 81 / (width + 1);
        let pieces = texts.chunks(fold).zip(names.chunks(fold));
        return pieces.map(|(texts, names)| format!("{}\n{}", row(texts), row(names))).join("\n\n");
    }
    let margin = board.rows().to_string().len();
    let rows = texts.chunks(board.columns()).zip((1..=board.rows()).rev());
    let rows = rows.map(|(texts, number)| format!("{number:>margin$}  {}", row(texts))).join("\n");
    format!("{rows}\n{:margin$}  {}", "", row(&names))
}

/// The cell numbers of a strip that has one character for each cell. They read downwards.
pub fn ruler(board: Board) -> String {
    let places = [1000, 100, 10, 1].into_iter().filter(|&place| place == 1 || place < board.size());
    let digit = |index: usize, place| {
        if index >= place || place == 1 { (index / place % 10).to_string() } else { " ".into() }
    };
    places.map(|place| (0..board.size()).map(|index| digit(index, place)).join("")).join("\n")
}
