//! The rows that can be clicked: the header, a review's moves, and the key bar.

use itertools::Itertools;
use noughts_series::{Command, Judgement, Mode, Side, View};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::app::{App, Effect};
use super::theme::Theme;

/// The most columns that a move of a review takes, as in ` 21) j10?! `.
const MOVE_WIDTH: usize = 11;

pub type Bar = Vec<(Line<'static>, Option<Effect>)>;

pub fn width(bar: &Bar) -> usize {
    bar.iter().map(|(line, _)| line.width()).sum()
}

/// The buttons, in as many rows as they need.
pub fn keys(app: &App, room: usize, theme: &Theme) -> Vec<Bar> {
    let mut rows = Vec::new();
    for group in app.buttons() {
        let mut row = Bar::new();
        for button in group {
            let key = Span::styled(format!(" {}", button.key), theme.ink(Color::Yellow).bold());
            let line = Line::from(vec![key, format!(" {} ", button.label).into()]);
            if width(&row) + line.width() > room {
                rows.push(std::mem::take(&mut row));
            }
            row.push((if button.enabled { line } else { line.dim() }, Some(button.effect)));
        }
        rows.push(row);
    }
    rows
}

/// The moves round the one that a review shows.
pub fn moves(view: &View, room: usize, theme: &Theme) -> Option<Bar> {
    let moves = view.review.as_ref()?;
    let fitting = (room / MOVE_WIDTH).max(1);
    let current = moves.iter().position(|each| each.current).unwrap_or(0);
    let first = current.saturating_sub(fitting / 2).min(moves.len().saturating_sub(fitting));
    let buttons = (1..).zip(moves).skip(first).take(fitting).map(|(ply, each)| {
        let style = match each.judgement {
            Judgement::Mistake | Judgement::Slip => theme.ink(Color::Magenta).bold(),
            Judgement::Unknown => Style::new().dim(),
            Judgement::Fine | Judgement::Minor => Style::new(),
        };
        let style = if each.current { style.reversed() } else { style };
        let text = Span::styled(format!(" {ply}) {}{} ", each.name, each.sign), style);
        (text.into(), Some(Effect::Send(Command::Goto(ply))))
    });
    Some(buttons.collect())
}

/// The board, and who plays.
fn settings(view: &View) -> Bar {
    let current = view.opponents.iter().find(|each| each.current);
    let has_steps = view.opponents.iter().any(|each| matches!(each.command, Command::Depth(_)));
    let day = view.puzzle.as_ref().and_then(|puzzle| puzzle.day.as_ref());
    let mut scale = Bar::new();
    let players = match (view.mode, view.side, current) {
        (Mode::Puzzle, ..) => day.map_or("puzzle".into(), |day| format!("puzzle of {day}")),
        (Mode::Review, ..) => "review".into(),
        (_, None, _) => "no side chosen".into(),
        (_, Some(Side::Both), _) => "two people".into(),
        (_, _, None) => format!("against {}", view.opponent),
        (_, _, Some(level)) if !has_steps => {
            format!("{}: {}", view.opponent, level.description.to_lowercase())
        }
        // With the named steps there are enough to show as a scale.
        (_, _, Some(_)) => {
            for each in &view.opponents {
                let name = each.name.to_lowercase();
                let text = if each.current {
                    format!(" [{name}]").bold()
                } else {
                    format!(" {name}").dim()
                };
                scale.push((text.into(), Some(Effect::Send(each.command.clone()))));
            }
            "level".into()
        }
    };
    [vec![(format!(" {}  ", view.title).bold().into(), None), (players.into(), None)], scale]
        .concat()
}

/// The score is left out where there is no room for it.
pub fn draw_header(frame: &mut Frame, row: Rect, app: &mut App) {
    let score =
        app.view.score.iter().map(|(name, count)| format!("{name} {count}")).join("  ") + " ";
    let bar = settings(&app.view);
    if width(&bar) + score.len() < row.width.into() {
        frame.render_widget(Line::from(score).right_aligned(), row);
    }
    draw(frame, row, bar, app);
}

pub fn draw_centred(frame: &mut Frame, row: Rect, bar: Bar, app: &mut App) {
    let margin = row.width.saturating_sub(width(&bar) as u16) / 2;
    draw(frame, Rect { x: row.x + margin, width: row.width - margin, ..row }, bar, app);
}

fn draw(frame: &mut Frame, row: Rect, bar: Bar, app: &mut App) {
    let mut x = row.x;
    for (line, effect) in bar {
        let area = Rect { x, width: line.width() as u16, ..row }.intersection(row);
        x += line.width() as u16;
        frame.render_widget(line, area);
        app.targets.extend(effect.map(|effect| (area, effect)));
    }
}
