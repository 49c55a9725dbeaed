//! A board as two planes of 0 and 1, one for each side, as PettingZoo and neural networks have it.

use super::{Cause, Note, OnBoard, Reading, grid};

/// `None` if the text has no such list. The planes may be its first dimension or its last.
pub(super) fn read(text: &str, on: OnBoard) -> Option<Result<Reading, Cause>> {
    let spaced = text.replace(',', " ").replace('[', " [");
    let tight =
        Vec::from_iter(spaced.split_whitespace()).join(" ").replace("[ ", "[").replace(" ]", "]");
    let (body, rest) = tight.split_once("[[[")?.1.split_once("]]]")?;
    let bit = |word: &str| match word.trim_end_matches(".0").trim_end_matches('.') {
        "0" | "False" | "false" => Some(false),
        "1" | "True" | "true" => Some(true),
        _ => None,
    };
    let block =
        |block: &str| block.split("] [").map(|list| list.split(' ').map(bit).collect()).collect();
    let blocks: Vec<Vec<Vec<bool>>> = body.split("]] [[").map(block).collect::<Option<_>>()?;
    let (lists, bits) = (blocks[0].len(), blocks[0][0].len());
    let is_even = blocks
        .iter()
        .all(|block| block.len() == lists && block.iter().all(|list| list.len() == bits));
    let cells: Vec<Vec<[bool; 2]>> = match &blocks[..] {
        _ if rest.contains("[[[") => return Some(Err(Cause::Several)),
        [first, second] if is_even => (0..lists)
            .map(|row| (0..bits).map(|column| [first[row][column], second[row][column]]).collect())
            .collect(),
        rows if is_even && bits == 2 => {
            rows.iter().map(|row| row.iter().map(|cell| [cell[0], cell[1]]).collect()).collect()
        }
        _ => return None,
    };
    if cells.iter().flatten().any(|&cell| cell == [true; 2]) {
        return Some(Err(Cause::Planes));
    }
    // The first plane is often that of the side to move, and x has moved at least as often as o.
    let count = |plane: usize| cells.iter().flatten().filter(|cell| cell[plane]).count();
    let x = usize::from(count(1) > count(0));
    let symbol = |cell: &[bool; 2]| {
        if cell[x] {
            "x"
        } else if cell[1 - x] {
            "o"
        } else {
            "-"
        }
    };
    let rows = cells.iter().map(|row| row.iter().map(symbol).collect()).collect();
    let [x, o] = [x, 1 - x].map(|plane| ["the first plane", "the second plane"][plane]);
    Some(grid::read(&rows, on).map(|reading| reading.noting(Note::sides(x, o))))
}
