//! What keys and clicks do.

use noughts_series::{CellView, Command, Finding, Mode, Rank, Series, View};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Rect;

use super::dialog::{Dialog, Step, Topic};
use crate::terminal_game::daily_puzzle;

/// What a button or a click does.
#[derive(Clone)]
pub enum Effect {
    Send(Command),
    Daily,
    Open(Topic),
    Quit,
}

/// A way to leave the screen.
pub enum Exit {
    Quit,
    Suspend,
}

/// An entry of the key bar.
pub struct Button {
    pub key: char,
    pub label: &'static str,
    pub effect: Effect,
    pub enabled: bool,
}

pub struct App {
    pub series: Series,
    pub view: View,
    pub cursor: usize,
    /// The first column and row on the screen.
    pub scroll: [usize; 2],
    /// The part of a cell's name typed so far.
    pub typed: String,
    pub complaint: String,
    pub dialog: Option<Dialog>,
    /// What a click does where, as last drawn.
    pub targets: Vec<(Rect, Effect)>,
    exit: Option<Exit>,
}

impl App {
    pub fn new(series: Series) -> Self {
        let view = series.view();
        Self {
            cursor: middle(&view),
            series,
            view,
            scroll: [0; 2],
            typed: String::new(),
            complaint: String::new(),
            dialog: None,
            targets: Vec::new(),
            exit: None,
        }
    }

    pub fn accept(&mut self, finding: Finding) {
        self.series.accept(finding);
        // Whatever was refused during the wait is no longer news.
        if self.view.thinking && self.dialog.is_none() {
            self.complaint.clear();
        }
        self.refresh();
    }

    fn refresh(&mut self) {
        let old = std::mem::replace(&mut self.view, self.series.view());
        if old.board != self.view.board {
            self.cursor = middle(&self.view);
        }
    }

    /// The mode's own buttons, then those that change the settings.
    pub fn buttons(&self) -> [Vec<Button>; 2] {
        let view = &self.view;
        // A letter that starts a cell's name leaves its command to the capital.
        let shifted = |key: char| if self.is_column(key) { key.to_ascii_uppercase() } else { key };
        let button =
            |key, label, effect| Button { key: shifted(key), label, effect, enabled: true };
        let values = button('v', "Values", Effect::Send(Command::Values));
        let values = Button { enabled: view.offers_values, ..values };
        let board = button('g', "Board", Effect::Open(Topic::Board));
        let numbers = button('m', "Numbers", Effect::Send(Command::Numbers));
        let mut more = match view.mode {
            Mode::Play => {
                let stronger = self.next_opponent(1).map(Effect::Send);
                let level = stronger.map(|effect| button('+', "Level", effect));
                let side = button('s', "Side", Effect::Open(Topic::Side));
                let puzzle = button('p', "Puzzle", Effect::Send(Command::Puzzle));
                [values, numbers].into_iter().chain(level).chain([side, board, puzzle]).collect()
            }
            Mode::Review => vec![values, numbers],
            Mode::Puzzle => vec![button('y', "Today's puzzle", Effect::Daily), board],
        };
        more.extend([
            button('?', "Help", Effect::Open(Topic::Help)),
            button('q', "Quit", Effect::Quit),
        ]);
        let mut own = Vec::new();
        for each in &view.actions {
            let effect = Effect::Send(each.command.clone());
            let button = Button { enabled: each.enabled, ..button(each.key, each.label, effect) };
            if each.rank == Rank::Aside { more.insert(0, button) } else { own.push(button) }
        }
        [own, more]
    }

    /// The command for a stronger or a weaker opponent. After the last comes the first.
    fn next_opponent(&self, step: isize) -> Option<Command> {
        let opponents = &self.view.opponents;
        let current =
            opponents.iter().position(|each| each.current).or(opponents.len().checked_sub(1))?;
        let next = (current + opponents.len()).wrapping_add_signed(step) % opponents.len();
        Some(opponents[next].command.clone())
    }

    /// The command for the next marked move of a review. After the last comes the first.
    fn next_marked_move(&self) -> Option<Command> {
        let moves = self.view.review.as_ref()?;
        let shown = moves.iter().position(|each| each.current).map_or(0, |index| index + 1);
        let next =
            (shown..moves.len()).chain(0..shown).find(|&index| !moves[index].sign.is_empty());
        next.map(|index| Command::Goto(index + 1))
    }

    fn is_column(&self, key: char) -> bool {
        key.is_ascii_lowercase() && self.view.column_names.iter().any(|name| name.starts_with(key))
    }

    pub fn handle(&mut self, event: Event) -> Option<Exit> {
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) => {
                self.complaint.clear();
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                self.dialog = Some(Dialog::new(Topic::Board, &self.series, text));
            }
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    let place = (mouse.column, mouse.row).into();
                    let hit = self.targets.iter().find(|(area, _)| area.contains(place));
                    let effect = hit.map(|(_, effect)| effect.clone());
                    self.dialog = None;
                    self.typed.clear();
                    self.complaint.clear();
                    effect.into_iter().for_each(|effect| self.perform(effect));
                }
                MouseEventKind::ScrollUp => self.step(0, -1),
                MouseEventKind::ScrollDown => self.step(0, 1),
                _ => {}
            },
            _ => {}
        }
        self.exit.take()
    }

    fn press(&mut self, mut key: KeyEvent) {
        self.complaint.clear();
        // An Enter that was typed before the screen opened arrives as a line feed.
        if key == KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL) {
            key = KeyCode::Enter.into();
        }
        if key.modifiers == KeyModifiers::CONTROL {
            self.exit = match key.code {
                KeyCode::Char('c' | 'd') => Some(Exit::Quit),
                KeyCode::Char('z') => Some(Exit::Suspend),
                _ => None,
            };
            return;
        }
        match self.dialog.as_mut().map(|dialog| dialog.press(key.code)) {
            None => self.press_on_board(key.code),
            Some(Step::Stay) => {}
            Some(Step::Close) => self.dialog = None,
            Some(Step::Send(command)) => {
                self.send(command);
                self.dialog.take_if(|_| self.complaint.is_empty());
            }
        }
    }

    fn press_on_board(&mut self, code: KeyCode) {
        let typed = std::mem::take(&mut self.typed);
        let mut buttons = self.buttons().into_iter().flatten();
        match code {
            KeyCode::Left | KeyCode::Char('h') => self.step(-1, 0),
            KeyCode::Right | KeyCode::Char('l') => self.step(1, 0),
            KeyCode::Up | KeyCode::Char('k') => self.step(0, -1),
            KeyCode::Down | KeyCode::Char('j') => self.step(0, 1),
            _ => {}
        }
        match code {
            KeyCode::Char(digit @ '0'..='9') => self.type_digit(format!("{typed}{digit}")),
            KeyCode::Char(letter) if self.is_column(letter) => self.typed = letter.into(),
            KeyCode::Enter | KeyCode::Char(' ') => {
                let named = typed.ends_with(|c: char| c.is_ascii_digit());
                self.send(if named { Command::Type(typed) } else { Command::Play(self.cursor) });
            }
            KeyCode::Backspace => self.typed = typed[..typed.len().saturating_sub(1)].into(),
            KeyCode::Esc if typed.is_empty() => self.send(Command::Close),
            KeyCode::Tab => self.send(self.next_marked_move()),
            KeyCode::Char('-') => self.send(self.next_opponent(-1)),
            KeyCode::Char('h' | 'j' | 'k' | 'l') => {}
            KeyCode::Char(key) => match buttons.find(|each| each.key.eq_ignore_ascii_case(&key)) {
                Some(button) => self.perform(button.effect),
                // A digit after it must not play a cell by itself.
                None if key.is_ascii_alphabetic() => self.typed = key.to_ascii_lowercase().into(),
                None => {}
            },
            _ => {}
        }
    }

    /// A keypad digit plays at once. A name moves the cursor, and Enter plays it.
    fn type_digit(&mut self, typed: String) {
        let cells = &self.view.cells;
        let has_key = |cell: &CellView| cell.key.is_some_and(|key| key.to_string() == typed);
        if let Some(index) = cells.iter().position(has_key) {
            return self.send(Command::Play(index));
        }
        self.cursor = cells.iter().position(|cell| cell.name == typed).unwrap_or(self.cursor);
        self.typed = typed.chars().take(6).collect();
    }

    fn step(&mut self, right: isize, down: isize) {
        let (columns, rows) = (self.view.columns, self.view.rows);
        let column = (self.cursor % columns).saturating_add_signed(right).min(columns - 1);
        let row = (self.cursor / columns).saturating_add_signed(down).min(rows - 1);
        self.cursor = row * columns + column;
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Send(command) => self.send(command),
            Effect::Daily => self.send(daily_puzzle()),
            Effect::Open(topic) => {
                self.dialog = Some(Dialog::new(topic, &self.series, String::new()))
            }
            Effect::Quit => self.exit = Some(Exit::Quit),
        }
    }

    fn send(&mut self, command: impl Into<Option<Command>>) {
        let Some(command) = command.into() else { return };
        if let Command::Play(index) = command {
            self.cursor = index;
        }
        let refusal = self.series.apply(command).err();
        self.complaint = refusal.map(|refusal| refusal.to_string()).unwrap_or_default();
        self.refresh();
    }
}

fn middle(view: &View) -> usize {
    view.rows / 2 * view.columns + view.columns / 2
}
