//! What keys do in the help and in the menus of boards and sides. Browsing a menu changes nothing.

use noughts_series::{Command, Series, Side};
use ratatui::crossterm::event::KeyCode;

const BOARDS: [&str; 6] = ["strip", "classic", "4x4:4", "5x5:4", "7x7:4", "gomoku"];
const SIDES: [(char, &str, Command); 5] = [
    ('x', "you play x", Command::Side(Side::X)),
    ('o', "you play o", Command::Side(Side::O)),
    ('b', "both: two people play", Command::Side(Side::Both)),
    ('c', "against the computer", Command::Computer),
    ('f', "against a friend, by link", Command::Friend),
];

#[derive(Clone, Copy)]
pub enum Topic {
    Help,
    Side,
    Board,
}

pub struct Dialog {
    pub topic: Topic,
    /// What has been typed or pasted in the menu of boards. It takes the place of the choice.
    pub text: String,
    pub choice: usize,
    entries: Vec<(String, Command)>,
}

/// What a key does to a dialog.
pub enum Step {
    Stay,
    Close,
    /// The dialog closes, unless the command is refused.
    Send(Command),
}

impl Dialog {
    /// A menu opens at the side or the board in use.
    pub fn new(topic: Topic, series: &Series, text: String) -> Self {
        let sides = SIDES.map(|(key, text, command)| (format!("{key}  {text}"), command));
        let boards = BOARDS.map(|name| (name.into(), Command::Open(name.into())));
        let abandoned = series.abandoned().into_iter();
        let abandoned = abandoned.map(|game| (format!("back to {}", game.record), game.command));
        let entries = match topic {
            Topic::Help => Vec::new(),
            Topic::Side => sides.into(),
            Topic::Board => boards.into_iter().chain(abandoned).collect(),
        };
        let view = series.view();
        let in_use = [Command::Open(view.board), Command::Side(view.side.unwrap_or_default())];
        let choice = entries.iter().position(|entry| in_use.contains(&entry.1)).unwrap_or(0);
        Self { topic, text, choice, entries }
    }

    /// Its choices, each with its text. A paste of several lines hides them.
    pub fn entries(&self) -> &[(String, Command)] {
        if self.text.contains('\n') { &[] } else { &self.entries }
    }

    pub fn press(&mut self, code: KeyCode) -> Step {
        let count = self.entries().len().max(1);
        match (self.topic, code) {
            (Topic::Help, _) | (_, KeyCode::Esc) => return Step::Close,
            (Topic::Side, KeyCode::Char(c)) => {
                let side = SIDES.into_iter().find(|side| side.0.eq_ignore_ascii_case(&c));
                return side.map_or(Step::Stay, |side| Step::Send(side.2));
            }
            (_, KeyCode::Enter) if self.text.is_empty() => {
                return Step::Send(self.entries[self.choice].1.clone());
            }
            (_, KeyCode::Enter) => return Step::Send(Command::Load(self.text.clone())),
            (_, KeyCode::Char(c)) => self.text.push(c),
            (_, KeyCode::Backspace) => drop(self.text.pop()),
            (_, KeyCode::Up) => self.choice = (self.choice + count - 1) % count,
            (_, KeyCode::Down | KeyCode::Tab) => self.choice = (self.choice + 1) % count,
            _ => {}
        }
        Step::Stay
    }
}
