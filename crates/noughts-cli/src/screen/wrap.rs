//! Breaks words into lines.

use ratatui::style::Style;
use ratatui::text::Line;

/// The text in lines of at most `width`. An empty text has none.
pub fn wrapped(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    // In a line of play, a mark stays with its cell.
    let text = text.replace(", x ", ", x\u{a0}").replace(", o ", ", o\u{a0}");
    let lines = textwrap::wrap(&text, width.max(1)).into_iter().filter(|line| !line.is_empty());
    lines.map(|line| Line::styled(line.replace('\u{a0}', " "), style)).collect()
}
