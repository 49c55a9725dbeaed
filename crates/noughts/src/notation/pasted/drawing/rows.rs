//! Which lines of a drawing are rows, and which are rules or padding.

use crate::notation::pasted::symbols;

/// The ways to choose the rows, the likeliest first.
pub(super) fn ways<'a>(lines: &[&'a str]) -> Vec<Vec<&'a str>> {
    let all = every_row(lines);
    match between_rules(lines) {
        // A rule after every row is too regular to be chance.
        Some(ruled) if ruled.len() > 2 && lines.len() >= 2 * ruled.len() - 1 => vec![ruled, all],
        Some(ruled) => vec![all, ruled],
        None if has_blank_heading(lines) => vec![all.clone(), all.into_iter().skip(1).collect()],
        None => vec![all],
    }
}

/// Whether a line holds a mark, a number or a letter.
pub(super) fn is_marked(line: &str) -> bool {
    line.contains(symbols::is_content)
}

/// Each character but spaces and the strokes between the points of a Go board.
pub(super) fn characters(row: &str) -> Vec<&str> {
    row.split_inclusive(|_| true).filter(|c| ![" ", "\t", "─", "━"].contains(c)).collect()
}

/// Whether a line could be a rule above, below or between the rows.
pub(super) fn is_rule(line: &str) -> bool {
    !is_marked(line) && line.contains(|c| "-_=+*#~‾¯–—".contains(c) || ('─'..='╿').contains(&c))
}

/// One row between each two rules. Any other line there is padding.
fn between_rules<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let row_of = |band: &[&'a str]| {
        let mut marked = band.iter().filter(|line| is_marked(line));
        let row = marked.next().unwrap_or(&band[0]);
        marked.next().is_none().then_some(*row)
    };
    let bands = lines.split(|line| is_rule(line)).filter(|band| !band.is_empty());
    bands.map(row_of).collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)
}

/// Every line that can be a row.
fn every_row<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut rows = lines.to_vec();
    if lines.iter().any(|line| line.contains('|')) {
        rows.retain(|line| !is_rule(line) || is_barred_empty_row(line) || is_packed(line));
    } else if lines.iter().any(|line| is_marked(line) && line.trim().contains(' ')) {
        // Cells are spaced out, so an unbroken line above or below them is a frame.
        for _ in ["bottom", "top"] {
            rows.pop_if(|line| is_rule(line) && !line.trim().contains(' '));
            rows.reverse();
        }
    }
    rows
}

/// Whether a line is like `-|-|-`, `___|___|___` or `| - - - |`.
fn is_barred_empty_row(line: &str) -> bool {
    line.contains('|') && line.split(['|', ' ', '_']).all(symbols::is_symbol)
}

/// Whether a line is empty cells side by side within a frame, such as `|...|`.
fn is_packed(line: &str) -> bool {
    let inner = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    inner.is_some_and(|inner| {
        !inner.contains(['|', '+']) && characters(inner).into_iter().all(symbols::is_symbol)
    })
}

/// A Markdown table must have a heading, which may be left blank.
fn has_blank_heading(lines: &[&str]) -> bool {
    let [heading, rule, ..] = lines else { return false };
    heading.trim_matches([' ', '|']).is_empty() && (rule.contains("--") || rule.contains(":-"))
}
