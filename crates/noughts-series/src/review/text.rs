//! The words for a review as a whole.

use itertools::Itertools;
use noughts::{Game, Mark, Review};

use super::report::{Kind, Report};
use crate::view::GraphPoint;
use crate::words::{self, Players};

/// An estimate nearer to 0 than this is called even.
const CLEAR_LEAD: f32 = 0.15;
/// The text graph's rows for each side, and its most columns.
const GRAPH_ROWS: usize = 3;
const GRAPH_COLUMNS: usize = 72;

/// A whole review, for one who played neither side.
pub fn review_text(game: &Game, review: &Review) -> String {
    Report::new(review).text(game, Players { you: None, opponent: words::COMPUTER }, true)
}

impl Report {
    /// A line for each marked move, then what was not proved.
    pub fn text(&self, whole: &Game, players: Players, answers: bool) -> String {
        let mut lines = Vec::from_iter(self.start(players));
        for marked in &self.marked {
            lines.push(format!("{}.", marked.blame(whole, players)));
            if answers {
                lines.push(format!("  {}", marked.punishment(whole, players)));
                lines.push(format!("  {}", marked.answer(whole)));
            }
        }
        if self.marked.is_empty() {
            lines.push(self.summary());
        }
        if !self.unknown.is_empty() {
            lines.push(format!("Not proved either way: {}.", move_numbers(&self.unknown)));
        }
        if !self.is_proved() {
            lines.extend(self.text_graph());
        }
        lines.join("\n")
    }

    /// Says so if a side is proved to have been lost before the first move.
    pub fn start(&self, players: Players) -> Option<String> {
        let loser = !self.graph.first().filter(|point| point.proved)?.leader(0.0)?;
        let was = if players.you == Some(loser) { "were" } else { "was" };
        Some(format!("Against best play, {} {was} lost from the start.", players.name(loser)))
    }

    /// How many moves are marked.
    pub fn summary(&self) -> String {
        let mistakes = self.marked.iter().filter(|marked| marked.kind == Kind::Mistake).count();
        let counts = [(mistakes, "mistake"), (self.marked.len() - mistakes, "slip")];
        let mut counts =
            counts.iter().filter(|count| count.0 > 0).map(|&(n, noun)| words::count(n, noun));
        match counts.join(" and ") {
            text if !text.is_empty() => format!("{text} marked."),
            _ if self.unknown.is_empty() => "No move threw away a win or a draw.".into(),
            _ => "No move is proved to be wrong.".into(),
        }
    }

    /// Who stands better after `ply` moves, which is `game`.
    pub fn outlook(&self, ply: usize, game: &Game, players: Players) -> String {
        let point = self.graph.get(ply).filter(|_| game.position().outcome().is_none());
        let Some(point) = point else { return String::new() };
        match (point.proved, point.leader(CLEAR_LEAD)) {
            (true, Some(mark)) => format!("With best play {}.", players.clause(mark, "win")),
            (true, None) => "With best play it is a draw.".into(),
            (false, Some(mark)) => format!("Estimate: {} better.", players.clause(mark, "stand")),
            (false, None) => "Estimate: about even.".into(),
        }
    }

    /// A bar for each position: upwards for x, and downwards for o.
    fn text_graph(&self) -> Vec<String> {
        let step = self.graph.len().div_ceil(GRAPH_COLUMNS);
        let points = self.graph.iter().step_by(step).collect_vec();
        let row = |mark: Mark, height: usize| {
            let bar = |point: &&GraphPoint| match point.bar(mark, GRAPH_ROWS) >= height {
                true if point.proved => '#',
                true => ':',
                false => ' ',
            };
            let name = if height == GRAPH_ROWS { mark.to_string() } else { " ".into() };
            format!("{name} {}", points.iter().map(bar).join("")).trim_end().to_owned()
        };
        let numbers =
            (0..points.len()).step_by(5).map(|column| format!("{:<5}", column * step)).join("");
        let mut lines =
            vec!["Who stood better after each move (# is proved, : is an estimate)".into()];
        lines.extend((1..=GRAPH_ROWS).rev().map(|height| row(Mark::X, height)));
        lines.push(format!("  {}", "-".repeat(points.len())));
        lines.extend((1..=GRAPH_ROWS).map(|height| row(Mark::O, height)));
        lines.push(format!("  {}", numbers.trim_end()));
        lines
    }
}

/// `move 3`, `moves 1 to 4, 7`.
fn move_numbers(plies: &[usize]) -> String {
    let mut runs = plies.chunk_by(|a, b| a.checked_add(1) == Some(*b)).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    format!("{} {}", if plies.len() == 1 { "move" } else { "moves" }, runs.join(", "))
}
