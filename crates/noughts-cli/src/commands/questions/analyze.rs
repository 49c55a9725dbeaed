//! `noughts analyze`

use std::process::ExitCode;

use itertools::Itertools;
use noughts::{Limits, MoveValue, Value};
use noughts_series::best_looking;
use serde::Serialize;

use crate::args::Inquiry;
use crate::commands::batch::{PROOF_TIME, Report, each_search};
use crate::console::{bad_input, grid};
use crate::words;

#[derive(Serialize)]
struct Analysis {
    position: String,
    turn: String,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    cell: usize,
    name: String,
    value: String,
    plies: Option<usize>,
}

pub fn run(args: &Inquiry) -> anyhow::Result<ExitCode> {
    each_search(args, PROOF_TIME, |game, limits| {
        let (position, board) = (game.position(), game.position().board());
        let moves = noughts::analyze(position, limits).map_err(bad_input)?;
        if !args.batch.json {
            let blanks_lose = words::most_lose(&moves);
            let picture = grid::draw(board, |cell| {
                let each = moves.iter().find(|each| each.cell() == cell);
                let each = each.filter(|each| !blanks_lose || each.value() != Value::Loss);
                each.map_or_else(|| words::symbol(position, cell), |&each| words::badge(each))
            });
            let (state, name) = (words::state(position), words::board(board));
            let mut text = format!("{state} on {name}\n{picture}");
            let has_labels = !blanks_lose || moves.iter().any(|each| each.value() != Value::Loss);
            text.extend(has_labels.then(|| format!("\n{}", words::BADGES)));
            let is_cut = moves.iter().any(|each| each.value() == Value::Unknown);
            text.extend(is_cut.then_some("\n? is not proved."));
            text.extend(blanks_lose.then(|| format!("\n{}", words::blanks_lose(has_labels))));
            let guesses = best_looking(position, &moves, &Limits::new());
            if !guesses.is_empty() {
                text += "\nMost promising, as an estimate and not a proof: ";
                text += &guesses.iter().map(|&cell| board.cell_name(cell)).join(", ");
            }
            return Ok(Report::Text(text));
        }
        let entry = |each: &MoveValue| Move {
            cell: each.cell().index(),
            name: board.cell_name(each.cell()),
            value: each.value().to_string(),
            plies: each.plies(),
        };
        Ok(Report::Json(serde_json::to_value(Analysis {
            position: format!("{position:#}"),
            turn: position.turn().to_string(),
            moves: moves.iter().map(entry).collect(),
        })?))
    })
}
