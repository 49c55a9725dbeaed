//! The signs and colours that this terminal can show. Colour never carries meaning alone.

use noughts::{Mark, Value};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;

/// A mark at each size: 5 rows, then 3.
type Art = [&'static [&'static str]; 2];

pub struct Theme {
    colour: bool,
    pub crossing: &'static str,
    pub dot: &'static str,
    pub proved_bar: &'static str,
    pub estimated_bar: &'static str,
    /// A dialog's frame, whose sides also serve as rules.
    pub border: border::Set<'static>,
    pub cross: Art,
    pub nought: Art,
}

impl Theme {
    pub fn detect(ascii: bool) -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let unicode = locale.map_or(cfg!(windows), |locale| locale.to_lowercase().contains("utf"));
        let colour = set("NO_COLOR").is_none();
        if unicode && !ascii {
            return Self {
                colour,
                crossing: "┼",
                dot: "·",
                proved_bar: "█",
                estimated_bar: "░",
                border: border::ROUNDED,
                cross: [&["", "▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄", ""], &["▄   ▄", " ▀▄▀ ", "▄▀ ▀▄"]],
                nought: [&["", "▄█▀▀▀█▄", "██   ██", "▀█▄▄▄█▀", ""], &[" ▄▄▄ ", "█   █", "▀▄▄▄▀"]],
            };
        }
        let (corner, side, top) = ("+", "|", "-");
        Self {
            colour,
            crossing: corner,
            dot: ".",
            proved_bar: "#",
            estimated_bar: ":",
            border: border::Set {
                top_left: corner,
                top_right: corner,
                bottom_left: corner,
                bottom_right: corner,
                vertical_left: side,
                vertical_right: side,
                horizontal_top: top,
                horizontal_bottom: top,
            },
            cross: [&["", "XX   XX", "  XXX  ", "XX   XX", ""], &["X   X", "  X  ", "X   X"]],
            nought: [&["", " OOOOO ", "OO   OO", " OOOOO ", ""], &[" OOO ", "O   O", " OOO "]],
        }
    }

    /// One of the 16 colours, unless colour is off.
    pub fn ink(&self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }

    pub fn mark(&self, mark: Mark) -> Style {
        self.ink(if mark == Mark::X { Color::LightRed } else { Color::Cyan }).bold()
    }

    pub fn value(&self, value: Value) -> Style {
        match value {
            Value::Win => self.ink(Color::Green).bold(),
            Value::Loss => self.ink(Color::Magenta),
            Value::Draw => Style::new(),
            _ => Style::new().dim(),
        }
    }
}
