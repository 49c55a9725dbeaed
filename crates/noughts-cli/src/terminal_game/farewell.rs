//! The last words of a game in the terminal.

use noughts_series::{Mode, Series, Side};

use crate::console::printable;

/// The link that a friend is waiting for, on a line of its own.
pub fn link_to_send(series: &Series) -> Option<String> {
    let invitation = series.invitation().filter(|invitation| invitation.is_due)?;
    let address = printable(&series.address_of(&invitation.link));
    Some(format!("Send this link to your friend:\n{address}"))
}

/// The game as one line, after the command that goes on with it. Games that were left unfinished
/// and an open puzzle come first. `against` is the bot as it was named.
pub fn farewell(series: &Series, against: Option<&str>) -> String {
    let (game, view, level) = (series.game(), series.view(), series.level());
    let left = series.abandoned().into_iter().rev();
    let mut lines = Vec::from_iter(left.map(|game| format!("Left unfinished: {}", game.record)));
    if let Some(puzzle) = series.puzzle_solution() {
        let (position, plies) = (puzzle.start(), puzzle.moves().len());
        lines.push(format!("For this puzzle again: noughts puzzle {position} --plies {plies}"));
        lines.push(position.to_string());
    }
    let has_begun = game.position().empty_cells().count() < game.start().board().size();
    if series.invitation().is_some() {
        let own = printable(&shell_words::quote(&series.address_of(&series.game_link())));
        lines.push(format!("To resume or review: noughts play {own}"));
        lines.extend(link_to_send(series));
        lines.push(game.to_string());
    } else if view.mode != Mode::Puzzle || has_begun {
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
