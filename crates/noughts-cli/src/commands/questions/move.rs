//! `noughts move`

use std::process::ExitCode;

use noughts::{Cell, Dice, Mark};
use serde::Serialize;

use crate::args::questions::Move;
use crate::commands::batch::{Report, each_search};
use crate::console::bad_input;
use crate::series::Allowance;

pub fn run(args: &Move) -> anyhow::Result<ExitCode> {
    let mut dice = Dice::seeded(args.chance.seed());
    let level = args.level.with_depth(args.inquiry.limits.allowance().depth);
    each_search(&args.inquiry, Allowance::MOVE_TIME, |game, limits| {
        let mut position = game.position().clone();
        let board = position.board();
        let cell = match &args.at {
            Some(name) => board
                .parse_cell(name)
                .map_err(|error| bad_input(format!("--at: {}", error.cause())))?,
            None => level.choose(&position, &mut dice, limits).map_err(bad_input)?,
        };
        let name = board.cell_name(cell);
        position.play(cell).map_err(|error| bad_input(format!("--at {name}: {error}")))?;
        if !args.inquiry.batch.json {
            return Ok(Report::Text(position.to_string()));
        }
        let (turn, position) = (position.turn(), format!("{position:#}"));
        let answer = MoveJson { position, turn, cell, name };
        Ok(Report::Json(serde_json::to_value(answer)?))
    })
}

#[derive(Serialize)]
struct MoveJson {
    position: String,
    turn: Mark,
    cell: Cell,
    name: String,
}
