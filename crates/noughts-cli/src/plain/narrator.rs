//! Says what has changed, and nothing twice.

use std::io::{self, Write};

use itertools::Itertools;
use noughts::Board;
use noughts_series::{CellView, Mode, PuzzleStage, Series, Side, View};

use crate::console::grid;
use crate::terminal_game::link_to_send;

/// What was said last of each kind.
#[derive(Default)]
pub struct Narrator {
    /// The game or puzzle that it was about.
    serial: u32,
    in_review: bool,
    news: String,
    notice: String,
    picture: String,
    caption: String,
}

impl Narrator {
    pub fn introduce(&mut self, series: &Series) -> io::Result<()> {
        let view = series.view();
        let players = if view.mode == Mode::Play { players(&view) + " " } else { String::new() };
        writeln!(io::stdout(), "Board: {}. {players}Type help for the commands.", view.title)?;
        // A friend's last move is what a link is opened for.
        let said = if view.invitation.is_some() { String::new() } else { view.news };
        (self.serial, self.news) = (view.serial, said);
        self.update(series)
    }

    /// Shows the board again.
    pub fn repeat(&mut self, series: &Series) -> io::Result<()> {
        self.picture.clear();
        self.update(series)
    }

    /// Follows a command, which gets an answer even if it is the same as the last.
    pub fn respond(&mut self, series: &Series) -> io::Result<()> {
        self.news.clear();
        self.caption.clear();
        self.update(series)
    }

    pub fn update(&mut self, series: &Series) -> io::Result<()> {
        let view = series.view();
        say(&mut self.news, view.news.clone())?;
        if std::mem::replace(&mut self.serial, view.serial) != view.serial {
            (self.notice, self.picture) = Default::default();
            if view.mode == Mode::Play {
                writeln!(io::stdout(), "{}", players(&view))?;
            }
        }
        let was_in_review = std::mem::replace(&mut self.in_review, view.mode == Mode::Review);
        if let Some(text) = series.review_text(false).filter(|_| !was_in_review) {
            // A lone marked move needs no list: the caption names it.
            let is_lone =
                view.review.iter().flatten().filter(|each| !each.sign.is_empty()).count() == 1;
            for line in text.lines().filter(|line| !(is_lone && line.starts_with(&view.status))) {
                writeln!(io::stdout(), "{line}")?;
            }
            (self.notice, self.picture) = (view.notice.clone(), String::new());
        }
        if view.patience > 1 {
            say(&mut self.notice, view.notice.clone())?;
        }
        // While a search runs, only the person's own move is worth a picture.
        if view.thinking && (view.mode != Mode::Play || view.values) {
            return Ok(());
        }
        say(&mut self.notice, view.notice.clone())?;
        if say(&mut self.picture, picture(series.board(), &view))? {
            self.caption.clear();
        }
        if !view.thinking {
            say(&mut self.caption, caption(&view, link_to_send(series).unwrap_or_default()))?;
        }
        Ok(())
    }
}

/// Prints `text` unless it was the `last`, and returns whether it is new.
fn say(last: &mut String, text: String) -> io::Result<bool> {
    let new = *last != text;
    if new && !text.is_empty() {
        writeln!(io::stdout(), "{text}")?;
    }
    *last = text;
    Ok(new)
}

fn players(view: &View) -> String {
    match view.side {
        None => "No side is chosen: type as x, as o or as both.".into(),
        Some(Side::Both) => "Two people play.".into(),
        Some(side) => format!("You play {side} against {}.", view.opponent),
    }
}

/// Whether the bot has failed, so that it is nobody's move.
fn is_stuck(view: &View) -> bool {
    view.mode == Mode::Play && !view.over && !view.cells.iter().any(|cell| cell.playable)
}

fn caption(view: &View, link: String) -> String {
    let headline = format!("{}{}", view.status, if view.status.ends_with('!') { "" } else { "." });
    let mut counts = view.score.iter().map(|(name, count)| format!("{name} {count}"));
    let result = format!("{headline} Score: {}.", counts.join(", ").to_lowercase());
    let solved = view.puzzle.as_ref().is_some_and(|puzzle| puzzle.stage == PuzzleStage::Solved);
    let text = match view.mode {
        Mode::Play if view.over => format!("{}\n{result}\n{link}", view.winning_line),
        Mode::Play if !link.is_empty() => link,
        Mode::Play if !is_stuck(view) => view.detail.clone(),
        Mode::Puzzle if solved => result,
        _ => format!("{headline} {}", view.detail),
    };
    format!("{}\n{text}", view.legend).trim().into()
}

pub fn prompt(view: &View) -> String {
    let (first, last) =
        (&view.cells[view.cells.len() - view.columns], &view.cells[view.columns - 1]);
    let keys = if first.key.is_some() { "1 to 9 or " } else { "" };
    let cells = format!("{keys}{} to {}", first.name, last.name);
    let with_friend = view.invitation.is_some();
    match (view.mode, view.cells.iter().any(|cell| cell.playable)) {
        (Mode::Play, true) => format!("{}, {cells}", view.status),
        (Mode::Play, false) if with_friend && view.over => "Type new, review or quit".into(),
        (Mode::Play, false) if with_friend => "Paste their link, or type new or quit".into(),
        (Mode::Play, false) => "Type new, undo, review or quit".into(),
        (Mode::Review, true) => {
            "Try a cell, or type why, answer, back, next, play on or close".into()
        }
        (Mode::Review, false) => "Type back, next, goto N, play on or close".into(),
        (Mode::Puzzle, true) => format!("Your move as {}, {cells}", view.turn),
        (Mode::Puzzle, false) => "Type next, retry, close or quit".into(),
    }
}

fn picture(board: Board, view: &View) -> String {
    // A line of best play has its own numbers.
    let has_line = view.cells.iter().any(|cell| cell.order.is_some());
    let (numbers, keys) = (view.numbers && !has_line, !view.numbers && !has_line);
    let text = |cell: &CellView| match cell {
        CellView { mark: Some(mark), order: Some(order), .. } => format!("{mark}{order}"),
        CellView { mark: Some(mark), number: Some(ply), .. } if numbers => format!("{mark}{ply}"),
        CellView { mark: Some(mark), blamed: true, .. } => format!("{mark}?"),
        CellView { mark: Some(mark), .. } => mark.to_string(),
        CellView { badge: Some(badge), .. } => badge.short.clone(),
        CellView { estimate: Some(rank), .. } => format!("~{rank}"),
        CellView { key: Some(key), .. } if keys => key.to_string(),
        _ => "-".into(),
    };
    let texts = view.cells.iter().map(text).collect_vec();
    if board.is_strip() && texts.iter().all(|text| text.len() == 1) {
        format!("{}\n{}", texts.concat(), grid::ruler(board))
    } else {
        grid::draw(board, |cell| texts[cell.index()].clone())
    }
}
