//! A first glance that works for any K: the lines that each side can still fill.

use std::cmp::Reverse;

use crate::rules::{Cell, Mark, Position};

/// A line that lacks this many marks or more has the least weight.
const FARTHEST: usize = 12;

/// The lines that `mark` can still fill, each with the number of marks that it has there.
pub(crate) fn live_lines(
    position: &Position,
    mark: Mark,
) -> impl Iterator<Item = (impl Iterator<Item = Cell> + Clone, usize)> {
    position.board().winning_lines().filter_map(move |line| {
        let marks = line.clone().try_fold(0, |marks, cell| match position.mark_at(cell) {
            None => Some(marks),
            Some(found) => (found == mark).then_some(marks + 1),
        })?;
        Some((line, marks))
    })
}

/// For each cell, the weight of the lines through it that `mark` can still fill. Each mark on a
/// line makes it four times as heavy.
pub(crate) fn weights(position: &Position, mark: Mark) -> Vec<u64> {
    let board = position.board();
    let mut weights = vec![0; board.size()];
    for (line, marks) in live_lines(position, mark) {
        let weight = 1 << (2 * (marks + FARTHEST).saturating_sub(board.k().max(FARTHEST)));
        line.for_each(|cell| weights[cell.index()] += weight);
    }
    weights
}

/// The empty cells, those on the heaviest lines of both sides first, and then the most central.
pub(crate) fn heaviest_first(position: &Position) -> Vec<Cell> {
    by_weight(position, 1)
}

/// As [`heaviest_first`], where the lines of the side to move count `factor` times.
pub(crate) fn by_weight(position: &Position, factor: u64) -> Vec<Cell> {
    let [ours, theirs] = [position.turn(), !position.turn()].map(|mark| weights(position, mark));
    let weight = |cell: Cell| factor * ours[cell.index()] + theirs[cell.index()];
    let mut cells: Vec<Cell> = position.empty_cells().collect();
    cells.sort_by_cached_key(|&cell| (Reverse(weight(cell)), position.board().remoteness(cell)));
    cells
}
