//! What keys do in the help and in the menus of boards and sides. Browsing a menu changes nothing.

use noughts_series::{Command, GameRow, Series, Side, View};
use ratatui::crossterm::event::KeyCode;

const BOARDS: [&str; 6] = ["strip", "classic", "4x4:4", "5x5:4", "7x7:4", "gomoku"];
/// The first three are in the order of [`Side::ALL`].
const SIDES: [(char, &str, Command); 5] = [
    ('x', "you play x", Command::Side(Side::X)),
    ('o', "you play o", Command::Side(Side::O)),
    ('b', "both: two people play", Command::Side(Side::Both)),
    ('c', "against the computer", Command::Computer),
    ('f', "against a friend, by link", Command::Friend),
];

pub enum Dialog {
    Help,
    /// The text so far, and which of [`BOARDS`] stands in for none.
    Boards {
        text: String,
        choice: usize,
        /// The games that were left unfinished, latest first.
        abandoned: Vec<GameRow>,
    },
    Sides {
        choice: usize,
    },
}

/// What a key does to a dialog.
pub enum Step {
    Stay,
    Close,
    /// The dialog closes, unless the command is refused.
    Send(Command),
}

impl Dialog {
    pub fn boards(series: &Series, text: String) -> Self {
        let view = series.view();
        Self::Boards {
            text,
            abandoned: series.abandoned(),
            choice: BOARDS.iter().position(|name| view.board == *name).unwrap_or(0),
        }
    }

    pub fn sides(view: &View) -> Self {
        Self::Sides {
            choice: Side::ALL.iter().position(|&side| view.side == Some(side)).unwrap_or(0),
        }
    }

    /// Its choices, each with its text.
    pub fn entries(&self) -> Vec<(String, Command)> {
        match self {
            Self::Boards { text, abandoned, .. } if !text.contains('\n') => {
                let boards = BOARDS.map(|name| (name.into(), Command::Open(name.into())));
                let game =
                    |game: &GameRow| (format!("back to {}", game.record), game.command.clone());
                boards.into_iter().chain(abandoned.iter().map(game)).collect()
            }
            Self::Sides { .. } => {
                SIDES.map(|(key, text, command)| (format!("{key}  {text}"), command)).into()
            }
            _ => Vec::new(),
        }
    }

    pub fn press(&mut self, code: KeyCode) -> Step {
        let mut entries = self.entries();
        let count = entries.len().max(1);
        match (self, code) {
            (Self::Help, _) | (_, KeyCode::Esc) => return Step::Close,
            (Self::Boards { text, .. }, KeyCode::Enter) if !text.is_empty() => {
                return Step::Send(Command::Load(text.clone()));
            }
            (Self::Boards { text, .. }, KeyCode::Backspace) => drop(text.pop()),
            (Self::Boards { text, .. }, KeyCode::Char(c)) => text.push(c),
            (Self::Sides { .. }, KeyCode::Char(c)) => {
                let index = SIDES.iter().position(|side| side.0.eq_ignore_ascii_case(&c));
                return index.map_or(Step::Stay, |index| Step::Send(entries.swap_remove(index).1));
            }
            (Self::Boards { choice, .. } | Self::Sides { choice }, code) => match code {
                KeyCode::Up => *choice = (*choice + count - 1) % count,
                KeyCode::Down | KeyCode::Tab => *choice = (*choice + 1) % count,
                KeyCode::Enter => return Step::Send(entries.swap_remove(*choice).1),
                _ => {}
            },
        }
        Step::Stay
    }
}
