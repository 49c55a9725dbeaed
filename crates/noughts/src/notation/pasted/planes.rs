//! A board as two planes of 0 and 1, one for each side, as PettingZoo and neural networks have it.

use std::iter::zip;

use itertools::Itertools;

use super::{Cause, Note, OnBoard, Reading, grid};

/// `None` if the text has no such list. The planes may be its first dimension or its last.
pub(super) fn read(text: &str, on: OnBoard) -> Option<Result<Reading, Cause>> {
    let spaced = text.replace(',', " ").replace('[', " [");
    let tight = spaced.split_whitespace().join(" ").replace("[ ", "[").replace(" ]", "]");
    let (body, rest) = tight.split_once("[[[")?.1.split_once("]]]")?;
    let bit = |word: &str| match word.trim_end_matches(".0").trim_end_matches('.') {
        "0" | "False" | "false" => Some(false),
        "1" | "True" | "true" => Some(true),
        _ => None,
    };
    let block =
        |block: &str| block.split("] [").map(|list| list.split(' ').map(bit).collect()).collect();
    let blocks: Vec<Vec<Vec<bool>>> = body.split("]] [[").map(block).collect::<Option<_>>()?;
    if rest.contains("[[[") {
        return Some(Err(Cause::Several));
    }
    let lists = blocks.iter().map(Vec::len).all_equal_value().ok()?;
    let bits = blocks.iter().flatten().map(Vec::len).all_equal_value().ok()?;
    let (columns, cells) = match &blocks[..] {
        [first, second] => (bits, zip(first.concat(), second.concat()).map(Into::into).collect()),
        _ if bits == 2 => (lists, blocks.concat().concat().as_chunks::<2>().0.to_vec()),
        _ => return None,
    };
    if cells.contains(&[true; 2]) {
        return Some(Err(Cause::Planes));
    }
    // The first plane is often that of the side to move, and x has moved at least as often as o.
    let count = |plane: usize| cells.iter().filter(|cell| cell[plane]).count();
    let x = usize::from(count(1) > count(0));
    let symbol = |cell: &[bool; 2]| match (cell[x], cell[1 - x]) {
        (true, _) => "x",
        (_, true) => "o",
        _ => "-",
    };
    let rows = cells.chunks(columns).map(|row| row.iter().map(symbol).collect()).collect();
    let [x, o] = [x, 1 - x].map(|plane| ["the first plane", "the second plane"][plane]);
    Some(grid::read(&rows, on).map(|reading| reading.noting(Note::sides(x, o))))
}
