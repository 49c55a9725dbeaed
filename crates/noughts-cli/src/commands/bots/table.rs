//! Rows of text in columns.

use itertools::Itertools;
use ratatui::text::Span;

/// Columns for which `is_left` holds are set to the left, and the others to the right.
pub fn table(rows: &[Vec<String>], is_left: fn(usize) -> bool) -> String {
    let width = |text: &String| Span::raw(text).width();
    let widths = (0..rows[0].len())
        .map(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0))
        .collect_vec();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - width(text));
        if is_left(column) { format!("{text}{padding}") } else { format!("{padding}{text}") }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(cell).join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).join("\n")
}
