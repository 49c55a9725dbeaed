//! Where a drawing's rows are cut into cells.

use super::rows::{characters, is_rule};
use crate::notation::pasted::grid::Rows;
use crate::notation::pasted::symbols;

/// The ways to cut the rows into cells.
pub(super) fn ways<'a>(rows: &[&'a str]) -> Vec<Rows<'a>> {
    let inner = Vec::from_iter(rows.iter().map(|row| row.trim_matches([' ', '\t', '|'])));
    let has_fields = rows.iter().any(|row| row.matches('|').count() > 2)
        || inner.iter().all(|row| symbols::is_symbol(row))
            && rows.iter().any(|row| row.contains('|'))
        || inner.iter().any(|row| row.contains('|'));
    if has_fields {
        return between_bars(rows);
    }
    let words: Rows = inner.iter().map(|row| row.split_whitespace().collect()).collect();
    if words.iter().flatten().all(|word| symbols::is_symbol(word))
        && words.iter().any(|row| row.len() > 1)
    {
        return vec![words];
    }
    // One line may hold all the rows, a word each.
    let rows = if words.len() == 1 { &words[0] } else { &inner };
    let packed: Rows = rows.iter().map(|row| characters(row)).collect();
    let is_spaced = words.len() > 1 && words.iter().all(|row| row.len() > 2);
    if is_spaced { vec![words, packed] } else { vec![packed] }
}

/// The fields between bars. A blank column at either end is cells, or is outside the frame.
fn between_bars<'a>(rows: &[&'a str]) -> Vec<Rows<'a>> {
    let fields =
        |row: &&'a str| row.split('|').map(|field| field.trim_matches([' ', '\t', '_'])).collect();
    let mut fields: Rows = rows.iter().map(fields).collect();
    // One line may hold all the rows, a field each.
    if let [row] = &fields[..]
        && row.iter().all(|field| field.len() == row.len() && !symbols::is_symbol(field))
    {
        return vec![row.iter().map(|field| characters(field)).collect()];
    }
    // The last line of a list often lacks the comma that ends the others.
    let columns = fields.last().map_or(0, Vec::len);
    if fields.iter().rev().skip(1).all(|row| row.len() == columns + 1 && row[columns].is_empty()) {
        fields.iter_mut().for_each(|row| row.truncate(columns));
    }
    let left = fields.iter().all(|row| row.len() > 2 && row[0].is_empty());
    let right = fields.iter().all(|row| row.len() > 2 && row[row.len() - 1].is_empty());
    // Where an empty cell is written out, a blank is no cell.
    let spelled = fields.iter().flatten().any(|field| [".", "-", "·"].contains(field));
    let framed = spelled && left && right
        || columns >= 5 && rows.iter().all(|row| row.starts_with('|') && row.ends_with('|'));
    let cuts = [(true, true), (false, false), (true, false), (false, true)];
    let cuts =
        cuts.into_iter().filter(|&(l, r)| (left || !l) && (right || !r) && (!framed || l && r));
    let cut = |(l, r): (bool, bool)| {
        fields.iter().map(|row| row[usize::from(l)..row.len() - usize::from(r)].to_vec()).collect()
    };
    cuts.map(cut).collect()
}

/// A square whose empty cells are spaces, so that only a mark's place in its line tells its column.
pub(super) fn by_place<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let inside = |line: &&'a str| line.trim().strip_prefix('|')?.strip_suffix('|');
    let framed: Option<Vec<_>> = lines.iter().filter(|line| !is_rule(line)).map(inside).collect();
    let lines = framed.as_deref().unwrap_or(lines);
    let rows: Rows = lines.iter().map(|line| line.split_inclusive(|_| true).collect()).collect();
    let (side, width) = (rows.len(), rows.first()?.len());
    let only_marks = lines.iter().all(|line| line.chars().all(|c| " xoXO".contains(c)));
    if side < 3 || !only_marks || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let layouts = [(side, 0, 1), (2 * side - 1, 0, 2), (2 * side, 0, 2), (2 * side + 1, 1, 2)];
    let (_, first, step) = layouts.into_iter().find(|layout| layout.0 == width)?;
    let cells: Rows =
        rows.iter().map(|row| row.iter().copied().skip(first).step_by(step).collect()).collect();
    let marks = |rows: &Rows| rows.iter().flatten().filter(|cell| **cell != " ").count();
    (marks(&cells) == marks(&rows)).then_some(cells)
}
