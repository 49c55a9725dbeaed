//! The terminal's events, with a paste as one event even where the terminal does not mark it.
//!
//! On Windows, and in some other terminals, a paste arrives as keys. They come faster than anybody
//! types, and that tells them apart.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use itertools::Itertools;
use noughts::Game;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

/// Whether no paste is ever marked.
const UNMARKED: bool = cfg!(windows);
/// The shortest record is a board such as `3x3`.
const SHORTEST_PASTE: usize = 3;
/// The longest gap between the keys of a paste, at its start and later. A long one comes in pieces.
const GAPS: [Duration; 2] = [Duration::from_millis(15), Duration::from_millis(100)];
/// A poll for no time at all does not look at the keys that have been read already.
const NO_GAP: Duration = Duration::from_millis(1);

pub struct Input {
    waiting: VecDeque<Event>,
}

impl Input {
    /// Starts to listen. A resize before this is not noticed, so it comes before any drawing.
    pub fn new() -> io::Result<Self> {
        event::poll(Duration::ZERO)?;
        Ok(Self { waiting: VecDeque::new() })
    }

    /// The next event, if one comes within `patience`. `in_dialog` is whether a dialog takes the keys.
    pub fn next(&mut self, patience: Duration, in_dialog: bool) -> io::Result<Option<Event>> {
        if self.waiting.is_empty() {
            let (burst, after) = burst(patience)?;
            let text: String = burst.iter().filter_map(character).collect();
            if is_paste(&text, UNMARKED, in_dialog) {
                self.waiting.push_back(Event::Paste(text));
            } else {
                self.waiting.extend(burst);
            }
            self.waiting.extend(after);
        }
        Ok(self.waiting.pop_front())
    }
}

/// The characters that come without a gap, and the other event that ended them.
fn burst(mut patience: Duration) -> io::Result<(Vec<Event>, Option<Event>)> {
    let mut keys = Vec::new();
    while event::poll(patience)? {
        match event::read()? {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            event if character(&event).is_some() => keys.push(event),
            event => return Ok((keys, Some(event))),
        }
        let gap = GAPS[usize::from(keys.len() >= SHORTEST_PASTE)];
        patience = if UNMARKED { gap } else { NO_GAP };
    }
    Ok((keys, None))
}

/// The character of a text that this key would stand for.
fn character(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    match (key.code, key.modifiers == KeyModifiers::CONTROL) {
        // A line feed arrives as Ctrl-J.
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Some('\n'),
        (KeyCode::Tab, false) => Some('\t'),
        (KeyCode::Char(c), false) => Some(c),
        _ => None,
    }
}

/// Where pastes are usually marked, a burst may also be keys that a slow line held up, so it counts
/// only if it is a game.
fn is_paste(burst: &str, unmarked: bool, in_dialog: bool) -> bool {
    let is_held_key = burst.chars().all_equal();
    burst.chars().count() >= SHORTEST_PASTE
        && !is_held_key
        && (unmarked || !in_dialog && burst.parse::<Game>().is_ok())
}

#[cfg(test)]
mod tests;
