//! A board drawn in lines of text.
//!
//! A drawing does not say what its parts are: `1 2 3` is a row or a heading, `_|_|_` a row or a
//! rule, and the space before a bar a cell or a margin. So each way to take it is tried. A square
//! board is preferred, and if two readings are still left, the drawing is refused.

mod cells;
pub(super) mod labels;
mod rows;

use itertools::chain;
use labels::{Edge, is_heading};
use rows::{is_marked, is_rule};

use super::grid::{self, Rows};
use super::{Cause, Note, OnBoard, Reading, prose};
use crate::rules::Board;

/// More than the largest board takes, with boxes round its cells.
const MAX_BYTES: usize = 1 << 16;

pub(super) fn read(text: &str, on: OnBoard) -> Result<Reading, Cause> {
    if text.len() > MAX_BYTES {
        return Err(Cause::NothingFound);
    }
    let plain = plain(text);
    let all = Vec::from_iter(plain.lines());
    let is_drawn = |line: &&str| !line.trim().is_empty() && !prose::is_prose(line);
    let first = all.iter().position(is_drawn).ok_or(Cause::NothingFound)?;
    let last = all.iter().rposition(is_drawn).unwrap_or(first);
    let (lines, around) =
        (&all[first..=last], [&all[..first], &all[last + 1..]].concat().join("\n"));
    if is_several(lines) {
        return Err(Cause::Several);
    }
    let mut readings = readings(lines, on);
    if !readings.iter().flatten().any(is_square) {
        let placed = cells::by_place(&all).or_else(|| cells::by_place(lines));
        readings.extend(placed.map(|rows| grid::read(&rows, on)));
    }
    let reading = choose(readings)?.with_turn(prose::side_to_move(&around));
    Ok(reading.noting((!around.trim().is_empty()).then_some(Note::TextLeftOut)))
}

/// The drawing with `|` for whatever parts its cells, and a line for each row.
fn plain(text: &str) -> String {
    let mut text = text.replace(['│', '┃', '║', '¦', '｜'], "|").replace(['"', '\'', '`'], "");
    // Each cell may have a box of its own.
    text = text.replace(" || ", " | ");
    if text.trim().lines().count() == 1 {
        text = text.replace("\\n", "\n").replace('/', "\n");
    }
    let mut rows = text.lines().filter(|line| is_marked(line) && !prose::is_prose(line));
    if rows.all(|row| row.contains('[') || is_heading(row)) {
        text =
            ["] | [", "]|[", "] [", "]["].iter().fold(text, |text, seam| text.replace(seam, "|"));
        text = text.replace(['[', ']'], "|");
    }
    // What is left of brackets points out a move.
    text = text.replace(['[', ']', '(', ')'], " ");
    let parts = |sign: &char| {
        text.lines().any(|line| !prose::is_prose(line) && line.trim().contains(*sign))
    };
    match ['|', ',', ';', '\t'].into_iter().find(parts) {
        // Commas that only end the lines part nothing.
        Some(',' | ';')
            if text.lines().all(|line| !line.trim_matches([',', ';']).contains([',', ';'])) =>
        {
            text.replace([',', ';'], "")
        }
        Some(sign) => text.replace(sign, "|"),
        None => text,
    }
}

/// Whether words or blank lines part the lines into more than one drawing.
fn is_several(lines: &[&str]) -> bool {
    let blocks = lines.split(|line| line.trim().is_empty());
    let mut drawings =
        blocks.filter(|block| block.iter().filter(|line| !is_rule(line)).count() > 1);
    lines.iter().any(|line| prose::is_prose(line)) || drawings.nth(1).is_some()
}

fn is_square(reading: &Reading) -> bool {
    let board = reading.game.start().board();
    board.columns() == board.rows()
}

/// The one reading that is left, or the first reading's error.
fn choose(readings: Vec<Result<Reading, Cause>>) -> Result<Reading, Cause> {
    let any_square = readings.iter().flatten().any(is_square);
    let mut left = readings.iter().flatten().filter(|reading| !any_square || is_square(reading));
    match left.next() {
        Some(reading) if left.all(|other| other.game == reading.game) => Ok(reading.clone()),
        Some(_) => Err(Cause::Frame),
        None => readings.into_iter().next().unwrap_or(Err(Cause::NothingFound)),
    }
}

/// Every way to take the lines, those that leave out the most first.
fn readings(lines: &[&str], on: OnBoard) -> Vec<Result<Reading, Cause>> {
    let lines = Vec::from_iter(lines.iter().copied().filter(|line| !line.trim().is_empty()));
    let mut readings = Vec::new();
    for (lines, heading) in chain(labels::without_headings(&lines), [(lines, None)]) {
        for rows in rows::ways(&lines) {
            for (rows, margin) in chain(labels::without_margins(&rows), [(rows, None)]) {
                let read = |cells: Rows| labelled(&cells, heading, margin, on);
                readings.extend(cells::ways(&rows).into_iter().map(read));
            }
        }
    }
    readings
}

/// Reads cells that stood beside labels, which must agree with them.
fn labelled(
    cells: &Rows,
    heading: Option<Edge>,
    margin: Option<Edge>,
    on: OnBoard,
) -> Result<Reading, Cause> {
    let (columns, rows) = (cells.first().map_or(0, Vec::len), cells.len());
    // Labels vouch for a shape that is odd.
    let on = match heading {
        Some(heading) if heading.count == columns && (margin.is_some() || rows == 1) => {
            OnBoard::Exactly(on.sized(columns, rows)?)
        }
        _ => on,
    };
    let reading = grid::read(cells, on)?;
    let edges = || [heading, margin].into_iter().flatten();
    // A heading may have a label in the corner too.
    let fits = |heading: Edge| {
        heading.count == columns
            || heading.count == columns + 1 && margin.is_some() && columns == rows
    };
    if !edges().all(|edge| edge.is_whole) || !heading.is_none_or(fits) {
        return Err(Cause::Labels);
    }
    let board = reading.game.start().board();
    // Lines as long as the strip are strips.
    let are_strips = columns == Board::STRIP.size() && ![1, columns].contains(&rows);
    if are_strips && edges().next().is_none() && on.board() != Some(board) {
        return Err(Cause::OddShape(columns, rows));
    }
    let is_renamed = !board.is_strip() && edges().any(|edge| !edge.is_ours);
    Ok(reading.noting(is_renamed.then_some(Note::OtherLabels)))
}
