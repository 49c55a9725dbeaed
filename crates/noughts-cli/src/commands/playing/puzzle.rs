//! `noughts puzzle`

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::{Result, bail};
use itertools::Itertools;
use noughts::{Board, Cell, Game, Mark, Position};
use noughts_series::{Series, Settings, words};
use serde::Serialize;

use super::play::{has_terminal, interact, link};
use crate::args::playing::Puzzle;
use crate::commands::reader::Reader;
use crate::console::{bad_input, grid, warn, write_json};
use crate::terminal_game::{Thinker, daily_puzzle};

#[derive(Serialize)]
struct Json<'a> {
    position: String,
    turn: Mark,
    plies: usize,
    solution: &'a [Cell],
}

pub fn run(args: &Puzzle) -> Result<()> {
    let link = link(&args.game);
    let game = if link.is_some() { None } else { Reader::new(&args.game).argument()? };
    let empty = Position::new(args.game.board.unwrap_or(Board::STRIP));
    let position = game.map_or(empty, |game| game.position().clone());
    let allowance = args.limits.allowance();
    let settings = Settings {
        seed: args.chance.seed(),
        own_limits: allowance.is_own(),
        ..Settings::default()
    };
    let mut series = Series::new(Game::new(Position::new(position.board())), settings);
    if let Some(link) = link {
        series.follow(&link, None).map_err(bad_input)?;
        if series.view().puzzle.is_none() {
            return Err(bad_input("that link holds a game, not a puzzle: give it to noughts play"));
        }
    } else if args.daily {
        series.apply(daily_puzzle())?;
    } else {
        series.start_puzzles(&position, args.plies).map_err(bad_input)?;
    }
    let mut thinker = Thinker::new(allowance, None);
    if !args.json && (args.look.plain || has_terminal()) {
        return interact(series, thinker, None, &args.look);
    }

    while let Some(search) = series.search() {
        series.accept(thinker.run(search, Arc::default()));
    }
    let view = series.view();
    let Some(solution) = series.puzzle_solution() else { bail!(view.detail) };
    if !view.notice.is_empty() {
        warn(&view.notice);
    }
    if args.json {
        let (start, solution) = (solution.start(), solution.moves());
        let (position, turn) = (format!("{start:#}"), start.turn());
        write_json(&mut io::stdout(), &Json { position, turn, plies: solution.len(), solution })?;
    } else {
        writeln!(io::stdout(), "{}", text(&solution))?;
    }
    Ok(())
}

/// The position as a line that any command reads, among remarks.
fn text(solution: &Game) -> String {
    let (position, board) = (solution.start(), solution.start().board());
    let length = words::moves_to_win(solution.moves().len());
    let title = format!("{} wins in {length} on {}", position.turn(), words::board(board));
    let picture = grid::draw(board, |cell| words::symbol(position, cell));
    let remarks = [&*title]
        .into_iter()
        .chain(picture.lines())
        .map(|line| format!("# {line}").trim_end().to_owned())
        .join("\n");
    let moves = solution.moves().iter().map(|&cell| board.cell_name(cell)).join(" ");
    format!("{remarks}\n{position}\n# Solution: {moves}")
}
