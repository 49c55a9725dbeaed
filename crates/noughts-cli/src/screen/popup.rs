//! Draws the open dialog in a box over the board.

use itertools::Itertools;
use noughts_series::{Command, Mode, View};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph};

use super::app::{App, Effect};
use super::dialog::Topic;
use super::theme::Theme;
use super::wrap::wrapped;
use crate::console::printable;

/// The width of a dialog's text, and the most lines of a paste that it shows.
const WIDTH: usize = 62;
const PREVIEW_LINES: usize = 7;

const MOVING_HELP: &str = "\
arrows, hjkl   move the cursor; the board scrolls with it
Enter, Space   play the cell. A click does too
b2, 17         type a cell, then Enter. On 3x3, 1 to 9 play";

const PLAY_HELP: &str = "\
n  u  r        new game, undo, redo
t  v  m        a hint; each cell's value; move numbers
+  -           a stronger or a weaker opponent
s  g           your side, two people or a friend; the board
w              review the game
p              puzzles on this board";

const REVIEW_HELP: &str = "\
<  >  Tab      step back, forward, or to the next marked move
r              take a marked move back. Playing a cell there
               tries it in the move's place
w  t           play out the punishment; show the better moves
d              look deeper, for twice as long
p              play on from here, or from before a marked move
v  m           each cell's value; move numbers
z, Esc         return to the game";

const PUZZLE_HELP: &str = "\
r              take a wrong move back, or start again
t  w           a hint; the answer. Either ends your streak
n  y           the next puzzle; the puzzle of the day
g              puzzles on another board
z, Esc         return to the game";

const LEAVING_HELP: &str = "\
q              quit, and print the game

Paste a board, a record or a link at any time to open it.
A letter that names a column needs Shift to be a command.";

/// Draws the open dialog, if there is one. Nothing behind it can then be clicked.
pub fn draw(frame: &mut Frame, app: &mut App, theme: &Theme) {
    let Some(dialog) = &app.dialog else { return };
    let (title, mut below) = match dialog.topic {
        Topic::Help => (" Help ", help(&app.view)),
        Topic::Side => (" Side ", vec![Line::default(), "Enter chooses. Esc goes back.".into()]),
        Topic::Board => (" Board ", text_box(&dialog.text)),
    };
    below.extend(wrapped(&app.complaint, WIDTH, theme.ink(Color::Yellow)));
    let (entries, chosen) = (dialog.entries(), dialog.text.is_empty().then_some(dialog.choice));
    let entry = |(index, (text, _)): (usize, &(String, Command))| match Some(index) == chosen {
        true => Line::from(format!("> {text}")).bold(),
        false => Line::from(format!("  {text}")),
    };
    let lines = entries.iter().enumerate().map(entry).chain(below).collect_vec();
    let rows = boxed(frame, title, lines, theme).rows();
    app.targets =
        rows.zip(entries).map(|(row, entry)| (row, Effect::Send(entry.1.clone()))).collect();
}

fn help(view: &View) -> Vec<Line<'static>> {
    let (aim, keys) = match view.mode {
        Mode::Play => {
            (format!("Get {} or more in a row: across, down or diagonally.", view.k), PLAY_HELP)
        }
        Mode::Review => ("Find better moves than the marked ones.".into(), REVIEW_HELP),
        Mode::Puzzle => ("Win in so many moves, against the best defence.".into(), PUZZLE_HELP),
    };
    let text = [MOVING_HELP, keys, LEAVING_HELP].into_iter().flat_map(str::lines).map(Line::from);
    [aim.into(), Line::default()].into_iter().chain(text).collect()
}

/// The end of one typed line, or the start of several pasted ones.
fn text_box(text: &str) -> Vec<Line<'static>> {
    let safe = |line: &str| printable(&line.replace('\t', " "));
    if !text.contains('\n') {
        let end: String =
            safe(&text.chars().tail(WIDTH).join("")).chars().tail(WIDTH - 4).collect();
        return vec![
            Line::default(),
            "Or type COLSxROWS:K or a game, then Enter. Esc goes back.".into(),
            Line::from(format!("{} {end}_", if text.is_empty() { ' ' } else { '>' })).bold(),
        ];
    }
    let start = |line: &str| Line::from(safe(&line.chars().take(WIDTH).join(""))).bold();
    let mut lines = text.lines().take(PREVIEW_LINES).map(start).collect_vec();
    lines.extend(text.lines().nth(PREVIEW_LINES).map(|_| "...".into()));
    lines.extend([Line::default(), "Enter opens this. Esc goes back.".into()]);
    lines
}

/// Returns the area of the lines.
fn boxed(frame: &mut Frame, title: &str, lines: Vec<Line>, theme: &Theme) -> Rect {
    let [width, height] =
        [WIDTH + 4, lines.len() + 2].map(|length| Constraint::Length(length as u16));
    let area = frame.area().centered(width, height);
    let block = Block::bordered()
        .border_set(theme.border)
        .title(title.bold())
        .padding(Padding::horizontal(1));
    let inner = block.inner(area);
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).block(block), area);
    inner
}
