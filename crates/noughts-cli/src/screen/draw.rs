//! Shares the window out between the board, the graph, the words and the bars.

use noughts_series::Mode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Text};

use super::app::App;
use super::theme::Theme;
use super::wrap::wrapped;
use super::{bars, board, graph, popup};

/// Rows that are kept for the words even when there are fewer, so that the board does not jump.
const USUAL_WORDS: usize = 3;
/// With less room than this for the board, nothing is drawn but a request for more.
const SMALLEST_BOARD: Size = Size::new(20, 4);

pub fn frame(frame: &mut Frame, app: &mut App, theme: &Theme) {
    app.targets.clear();
    let window = frame.area();
    let room = usize::from(window.width);
    let mut rows = Vec::from_iter(bars::moves(&app.view, room, theme));
    rows.extend(bars::keys(app, room, theme));
    let mut words = words(app, room, theme);

    let needed = board::smallest(&app.view);
    let spare = |words: usize| window.height.saturating_sub((1 + words + rows.len()) as u16);
    // The values cannot be read without their legend, so it stays even if the board must scroll.
    words.extend(wrapped(&app.view.legend, room, Style::new()));
    let signs = wrapped(&app.view.signs.replace('\n', "  "), room, Style::new().dim());
    let fits = |words| window.width >= needed.width && spare(words) >= needed.height;
    if fits(words.len().max(USUAL_WORDS) + signs.len()) {
        words.resize(words.len().max(USUAL_WORDS), Line::default());
        words.extend(signs);
    } else if !fits(words.len()) {
        let text = "The window is too small, so the board scrolls.";
        words.extend(wrapped(text, room, Style::new().dim()));
    }
    let height = spare(words.len());
    if window.width < SMALLEST_BOARD.width || height < needed.height.min(SMALLEST_BOARD.height) {
        let text = "The window is too small for the board. Enlarge it, or quit with Ctrl-C.";
        return frame.render_widget(Text::from(wrapped(text, room, Style::new())), window);
    }

    let heights = [1, height, words.len() as u16, rows.len() as u16].map(Constraint::Length);
    let [header, middle, below, bottom] = Layout::vertical(heights).areas(window);
    let (board_area, graph_area) = share(middle, needed, app.view.graph.is_some());
    board::draw(frame.buffer_mut(), board_area, app, theme);
    if let Some(area) = graph_area {
        graph::draw(frame.buffer_mut(), area, app, theme);
    }
    bars::draw_header(frame, header, app);
    frame.render_widget(Text::from(words).centered(), below);
    for (row, bar) in bottom.rows().zip(rows) {
        bars::draw_centred(frame, row, bar, app);
    }
    popup::draw(frame, app, theme);
}

/// The areas of the board and the graph. The graph goes beside the board, or under it, or nowhere.
fn share(area: Rect, board: Size, has_graph: bool) -> (Rect, Option<Rect>) {
    let (fill, [width, height]) =
        (Constraint::Fill(1), [graph::WIDTH, graph::HEIGHT].map(Constraint::Length));
    let beside = area.width >= board.width + graph::WIDTH + 3 && area.height >= graph::HEIGHT;
    let under = area.height >= board.height + graph::HEIGHT && area.width >= graph::WIDTH;
    let is_flat = board.width > 8 * board.height;
    let [board, panel] = match has_graph {
        true if under && (is_flat || !beside) => Layout::vertical([fill, height]).areas(area),
        true if beside => {
            Layout::horizontal([fill, Constraint::Length(graph::WIDTH + 3)]).areas(area)
        }
        _ => return (area, None),
    };
    (board, Some(panel.centered(width, height)))
}

/// The status, and the lines under it.
fn words(app: &App, room: usize, theme: &Theme) -> Vec<Line<'static>> {
    let (view, plain) = (&app.view, Style::new());
    let mut lines = if !view.news.is_empty() && view.news.len() + view.status.len() < room {
        vec![Line::from(vec![format!("{} ", view.news).into(), view.status.clone().bold()])]
    } else {
        [wrapped(&view.news, room, plain), wrapped(&view.status, room, plain.bold())].concat()
    };
    lines.extend(if !app.complaint.is_empty() && app.dialog.is_none() {
        wrapped(&app.complaint, room, theme.ink(Color::Yellow))
    } else if app.typed.len() > usize::from(view.rows > 1) {
        wrapped(&format!("Enter plays {}.", app.typed), room, plain)
    } else if view.mode == Mode::Play && view.invitation.as_ref().is_some_and(|link| link.is_due) {
        // A link that was wrapped here could not be copied whole.
        wrapped("Quit to get the link that you send to your friend.", room, plain)
    } else {
        wrapped(&view.detail, room, plain)
    });
    lines.extend(wrapped(&view.notice, room, theme.ink(Color::Yellow)));
    lines
}
