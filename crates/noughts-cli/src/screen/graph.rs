//! Who stood better over a game: a bar for each position, upwards for x and downwards for o.

use noughts::Mark;
use noughts_series::Command;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::app::{App, Effect};
use super::theme::Theme;

/// The rows for each side's bars.
const ROWS: u16 = 4;
/// With the title, the axis and the key.
pub const HEIGHT: u16 = 2 * ROWS + 3;
pub const WIDTH: u16 = 28;

/// `area` has the graph's own size.
pub fn draw(buffer: &mut Buffer, area: Rect, app: &mut App, theme: &Theme) {
    let (Some(points), Some(moves)) = (&app.view.graph, &app.view.review) else { return };
    let shown = moves.iter().position(|each| each.current).map_or(0, |index| index + 1);
    let (left, axis, faint) = (area.x + 2, area.y + 1 + ROWS, Style::new().dim());
    buffer.set_string(left, area.y, "Who stood better", faint);
    buffer.set_string(area.x, axis - ROWS, "x", theme.mark(Mark::X));
    buffer.set_string(area.x, axis + ROWS, "o", theme.mark(Mark::O));
    let key = format!("{} proved  {} estimate", theme.proved_bar, theme.estimated_bar);
    buffer.set_string(left, axis + ROWS + 1, key, faint);

    // A short game gets wide bars. In a long one, a bar stands for several positions.
    let room = usize::from(area.width - 2);
    let columns = if points.len() < room { room - room % points.len().max(1) } else { room };
    for column in 0..columns {
        let first = column * points.len() / columns;
        let plies = first..((column + 1) * points.len() / columns).max(first + 1);
        let ply = if plies.contains(&shown) { shown } else { plies.end - 1 };
        let (Some(point), x) = (points.get(ply), left + column as u16) else { return };
        let sign = if point.proved { theme.proved_bar } else { theme.estimated_bar };
        for (mark, upwards) in [(Mark::X, true), (Mark::O, false)] {
            for height in 1..=point.bar(mark, ROWS.into()) as u16 {
                let y = if upwards { axis - height } else { axis + height };
                buffer.set_string(x, y, sign, theme.mark(mark).not_bold());
            }
        }
        let (sign, style) = if ply == shown {
            ("*", theme.ink(Color::Yellow).bold())
        } else {
            (theme.border.horizontal_top, faint)
        };
        buffer.set_string(x, axis, sign, style);
        app.targets
            .push((Rect::new(x, axis - ROWS, 1, 2 * ROWS + 1), Effect::Send(Command::Goto(ply))));
    }
}
