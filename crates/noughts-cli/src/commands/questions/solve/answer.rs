//! What `solve` found, in words and in JSON.

use std::time::Instant;

use anyhow::Result;
use noughts::{Cell, Position, Solution, Value};
use serde::Serialize;

use crate::args::questions::Solve;
use crate::commands::batch::Report;
use crate::words;

/// What is proved for the side to move.
pub struct Answer {
    pub value: Value,
    pub plies: Option<usize>,
    pub best: Option<Cell>,
    pub no_win: bool,
    pub no_loss: bool,
    /// Whether `no_loss` is all that was asked for.
    pub no_loss_is_enough: bool,
    pub nodes: u64,
}

#[derive(Serialize)]
struct Solved {
    position: String,
    turn: String,
    value: String,
    no_loss: bool,
    plies: Option<usize>,
    best: Option<usize>,
    best_name: Option<String>,
    nodes: u64,
    seconds: f64,
}

impl Answer {
    pub fn of(solution: &Solution, no_loss_is_enough: bool) -> Self {
        Self {
            value: solution.value(),
            plies: solution.plies(),
            best: solution.best(),
            no_win: solution.rules_out(Value::Win),
            no_loss: solution.rules_out(Value::Loss),
            no_loss_is_enough,
            nodes: solution.nodes(),
        }
    }

    pub fn is_proved(&self) -> bool {
        self.value != Value::Unknown || self.no_loss && self.no_loss_is_enough
    }

    pub fn report(&self, args: &Solve, position: &Position, started: Instant) -> Result<Report> {
        if !args.inquiry.batch.json {
            return Ok(Report::Text(self.sentence(position, args.shortest)));
        }
        Ok(Report::Json(serde_json::to_value(Solved {
            position: format!("{position:#}"),
            turn: position.turn().to_string(),
            value: self.value.to_string(),
            no_loss: self.no_loss,
            plies: self.plies,
            best: self.best.map(Cell::index),
            best_name: self.best.map(|cell| position.board().cell_name(cell)),
            nodes: self.nodes,
            seconds: started.elapsed().as_secs_f64(),
        })?))
    }

    fn sentence(&self, position: &Position, shortest: bool) -> String {
        let (value, mover) = (self.value, position.turn());
        if value == Value::Unknown {
            let known = match (self.no_win, self.no_loss) {
                _ if self.is_proved() => return format!("{mover} need not lose"),
                (true, _) => format!("; {} can hold {mover} off", !mover),
                (_, true) => format!("; {mover} need not lose"),
                _ => String::new(),
            };
            let nodes = words::count(self.nodes as usize, "position");
            return format!("unknown for {mover} after {nodes}{known}");
        }
        let unproved = shortest && value != Value::Draw && self.plies.is_none();
        let play = self.best.map(|cell| format!(": play {}", position.board().cell_name(cell)));
        format!(
            "{} for {mover}{}{}",
            words::value(value, self.plies),
            play.unwrap_or_default(),
            if unproved { "; the length is not proved" } else { "" }
        )
    }
}
