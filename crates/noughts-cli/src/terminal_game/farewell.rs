//! The last words of a game in the terminal.

use noughts_series::{Mode, Series, Side};

use crate::console::printable;

/// The game as one line, after the command that goes on with it. Games that were left unfinished
/// and an open puzzle come first. `against` is the bot as it was named.
pub fn farewell(series: &Series, against: Option<&str>) -> String {
    let (game, view, level) = (series.game(), series.view(), series.level());
    let mut lines =
        Vec::from_iter(series.abandoned().iter().map(|game| format!("Left unfinished: {game}")));
    if let Some(puzzle) = series.puzzle_solution() {
        let (position, plies) = (puzzle.start(), puzzle.moves().len());
        lines.push(format!("For this puzzle again: noughts puzzle {position} --plies {plies}"));
        lines.push(position.to_string());
    }
    let has_begun = game.position().empty_cells().count() < game.start().board().size();
    if view.mode != Mode::Puzzle || has_begun {
        let opponent = match (against, level.depth()) {
            (Some(bot), _) => format!("--against {}", printable(&shell_words::quote(bot))),
            (None, Some(depth)) => format!("--level 3 --depth {depth}"),
            (None, None) => format!("--level {}", level.number()),
        };
        // With no side chosen, the computer must not move then either.
        let side = view.side.unwrap_or(Side::Both);
        lines.push(format!("To resume or review: noughts play {game} {opponent} --as {side}"));
        lines.push(game.to_string());
    }
    lines.into_iter().map(|line| line + "\n").collect()
}
