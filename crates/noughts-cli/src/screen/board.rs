//! The board, as large as fits, and scrolled to the cursor where nothing does.

use noughts::Mark;
use noughts_series::{CellView, Command, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::app::{App, Effect};
use super::theme::Theme;

/// A cell's size, and the thickness of the rules between cells.
#[derive(Clone, Copy)]
struct Scale {
    width: usize,
    height: usize,
    rule: usize,
}

const SCALES: [Scale; 5] = [
    Scale { width: 11, height: 5, rule: 1 },
    Scale { width: 7, height: 3, rule: 1 },
    Scale { width: 3, height: 3, rule: 1 },
    Scale { width: 3, height: 1, rule: 1 },
    Scale { width: 3, height: 1, rule: 0 },
];
const FAINT: Style = Style::new().dim();

/// Draws cells within an area, and drops what falls outside.
struct Painter<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    scale: Scale,
    theme: &'a Theme,
    numbers: bool,
    /// Whether to show the digits that play the cells, which could be taken for move numbers.
    keys: bool,
}

/// The columns that the rows' numbers take.
fn margin(view: &View) -> usize {
    if view.rows == 1 { 0 } else { view.rows.to_string().len() + 1 }
}

/// The blank columns between cells that have no rule: one if a label fills its cell.
fn gap(view: &View) -> usize {
    let is_wide = |cell: &CellView| {
        cell.order.or(cell.number.filter(|_| view.numbers)) > Some(9)
            || cell.badge.as_ref().is_some_and(|badge| badge.short.len() > 2)
    };
    view.cells.iter().any(is_wide).into()
}

/// The least room in which the whole board is shown.
pub fn smallest(view: &View) -> Size {
    let scale = SCALES[SCALES.len() - 1];
    let width = margin(view) + view.columns * (scale.width + gap(view)) - gap(view);
    Size::new(width as u16, (view.rows * scale.height + 1) as u16)
}

pub fn draw(buffer: &mut Buffer, area: Rect, app: &mut App, theme: &Theme) {
    let (view, strip) = (&app.view, app.view.rows == 1);
    let margin = margin(view);
    // A line of best play has its own numbers.
    let has_line = view.cells.iter().any(|cell| cell.order.is_some());
    let (numbers, keys) = (view.numbers && !has_line, !view.numbers && !has_line);
    let room = [
        usize::from(area.width).saturating_sub(margin),
        usize::from(area.height).saturating_sub(1),
    ];
    let gap = gap(view);
    let between = |scale: Scale| [scale.rule.max(gap), scale.rule];
    let pitch = |scale: Scale| [scale.width + between(scale)[0], scale.height + scale.rule];
    let fitting =
        |scale: Scale| [0, 1].map(|axis| (room[axis] + between(scale)[axis]) / pitch(scale)[axis]);
    let size = [view.columns, view.rows];
    let mut scales = SCALES.into_iter().filter(|scale| strip || scale.width > scale.height);
    let whole = scales.find(|&scale| fitting(scale)[0] >= size[0] && fitting(scale)[1] >= size[1]);
    // A long strip's numbers need a column between them.
    let scale = whole.unwrap_or(if strip { SCALES[3] } else { SCALES[4] });

    let count = [0, 1].map(|axis| fitting(scale)[axis].clamp(1, size[axis]));
    for (axis, cursor) in [app.cursor % size[0], app.cursor / size[0]].into_iter().enumerate() {
        let earliest = (cursor + 1).saturating_sub(count[axis]);
        app.scroll[axis] = app.scroll[axis].clamp(earliest, cursor).min(size[axis] - count[axis]);
    }
    let [width, height] =
        [0, 1].map(|axis| count[axis] * pitch(scale)[axis] - between(scale)[axis]);
    let (left, top) =
        (margin + room[0].saturating_sub(width + margin) / 2, room[1].saturating_sub(height) / 2);

    let mut painter = Painter { buffer, area, scale, theme, numbers, keys };
    for (down, row) in (app.scroll[1]..).take(count[1]).enumerate() {
        let y = top + down * pitch(scale)[1];
        if !strip {
            let number = format!("{:>1$}", size[1] - row, margin - 1);
            painter.write(left - margin, y + scale.height / 2, &number, FAINT);
        }
        for (across, column) in (app.scroll[0]..).take(count[0]).enumerate() {
            let (x, index) = (left + across * pitch(scale)[0], row * size[0] + column);
            painter.cell(x, y, &view.cells[index], index == app.cursor);
            if scale.rule == 1 {
                painter.rules(x, y, [across > 0, down > 0]);
            }
            let name = format!("{:^1$}", view.column_names[column], scale.width);
            painter.write(x, top + height, &name, FAINT);
            let place = painter.place(x, y, scale.width, scale.height);
            app.targets.push((place, Effect::Send(Command::Play(index))));
        }
    }
}

impl Painter<'_> {
    /// As much of a rectangle as is within the area, from whose corner `x` and `y` count.
    fn place(&self, x: usize, y: usize, width: usize, height: usize) -> Rect {
        let (x, y) = (self.area.x + x as u16, self.area.y + y as u16);
        Rect::new(x, y, width as u16, height as u16).intersection(self.area)
    }

    fn write(&mut self, x: usize, y: usize, text: &str, style: Style) {
        let place = self.place(x, y, self.area.width.into(), 1);
        if !place.is_empty() {
            self.buffer.set_stringn(place.x, place.y, text, place.width.into(), style);
        }
    }

    /// The rules to the left of a cell and above it.
    fn rules(&mut self, x: usize, y: usize, [left, above]: [bool; 2]) {
        let Self { scale, theme, .. } = *self;
        if left {
            (y..y + scale.height)
                .for_each(|y| self.write(x - 1, y, theme.border.vertical_left, FAINT));
        }
        if above {
            self.write(x, y - 1, &theme.border.horizontal_top.repeat(scale.width), FAINT);
        }
        if left && above {
            self.write(x - 1, y - 1, theme.crossing, FAINT);
        }
    }

    fn cell(&mut self, x: usize, y: usize, cell: &CellView, cursor: bool) {
        let Self { scale, theme, numbers, keys, .. } = *self;
        let (number, large) = (cell.number.filter(|_| numbers), scale.width > 3);
        let blank = if scale.rule == 0 || scale.width == scale.height { theme.dot } else { "" };
        let (text, mut style) = match (cell.mark, cell.order.or(number), &cell.badge, cell.estimate)
        {
            // Three digits leave no room for the mark, but the two sides' numbers alternate.
            (Some(mark), Some(ply @ 100..), ..) => (ply.to_string(), theme.mark(mark).not_bold()),
            (Some(mark), Some(ply), ..) => (format!("{mark}{ply}"), theme.mark(mark).not_bold()),
            (Some(mark), ..) => (mark.to_string().to_uppercase(), theme.mark(mark)),
            (.., Some(badge), _) => (badge.short.clone(), theme.value(badge.value)),
            _ if cell.advised => ("*".into(), Style::new()),
            (.., Some(rank)) => (format!("~{rank}"), theme.ink(Color::Yellow).italic()),
            _ => (cell.key.filter(|_| keys).map_or(blank.into(), |key| key.to_string()), FAINT),
        };
        if cell.advised {
            style = theme.ink(Color::Yellow).bold().underlined();
        }
        if cell.winning {
            style = style.reversed();
        }
        let drawn = cell.mark.filter(|_| large && cell.order.is_none());
        let sizes = drawn.map(|mark| if mark == Mark::X { theme.cross } else { theme.nought });
        let art = sizes.into_iter().flatten().find(|art| art.len() == scale.height);
        let middle = scale.height / 2;
        // Two characters start in the middle column, under the marks above them.
        let text = if text.len() == 2 && text.is_ascii() { format!(" {text}") } else { text };
        for line in 0..scale.height {
            let text = art.map_or(if line == middle { &text } else { "" }, |art| art[line]);
            let shown =
                if text.is_empty() || !cell.advised { style.not_underlined() } else { style };
            self.write(x, y + line, &format!("{text:^0$}", scale.width), shown);
        }
        if let Some(number) = number.filter(|_| art.is_some()) {
            self.write(x, y, &number.to_string(), style.not_bold());
        }
        // A full cell has no room for brackets.
        let roomy = large || text.chars().count() < 2;
        let blame = theme.ink(Color::Magenta).bold();
        let (brackets, ink) = match (cell.blamed, cursor) {
            (true, true) => (Some(["?", "?"]), blame.reversed()),
            (true, false) => (Some(["?", "?"]), blame),
            (false, true) => (Some(["[", "]"]), theme.ink(Color::Yellow).bold().not_dim()),
            (false, false) => (cell.last.then_some(["(", ")"]), style),
        };
        if let Some([open, close]) = brackets.filter(|_| roomy) {
            let ink = if cell.winning { style } else { ink };
            self.write(x, y + middle, open, ink);
            self.write(x + scale.width - 1, y + middle, close, ink);
        } else if cursor {
            self.write(x, y + middle, &format!("{text:^3}"), style.reversed());
        }
    }
}
