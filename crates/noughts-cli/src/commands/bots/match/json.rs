//! What `match --json` prints.

use std::collections::BTreeMap;

use noughts_arena::{Kind, Unloadable};
use serde::Serialize;

use super::Results;

#[derive(Serialize)]
pub struct Report<'a> {
    board: String,
    pairs: Vec<Pair<'a>>,
    standings: Vec<Standing<'a>>,
    left_out: &'a [Unloadable],
    seed: u64,
    interrupted: bool,
}

#[derive(Serialize)]
struct Pair<'a> {
    x: &'a str,
    o: &'a str,
    x_wins: u32,
    o_wins: u32,
    draws: u32,
    x_faults: u32,
    o_faults: u32,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    points: f64,
    place: usize,
    faults: BTreeMap<Kind, u32>,
}

pub fn report(Results { event, standings, left_out, seed, .. }: &Results) -> Report<'_> {
    let pairs = event.pairs.iter().map(|pair| Pair {
        x: &event.names[pair.players[0]],
        o: &event.names[pair.players[1]],
        x_wins: pair.wins[0],
        o_wins: pair.wins[1],
        draws: pair.draws,
        x_faults: pair.fault_count(0),
        o_faults: pair.fault_count(1),
    });
    let standings = standings.iter().map(|each| Standing {
        name: &event.names[each.player],
        points: each.points,
        place: each.place,
        faults: each.faults.iter().map(|(&kind, (count, _))| (kind, *count)).collect(),
    });
    Report {
        board: event.board.to_string(),
        pairs: pairs.collect(),
        standings: standings.collect(),
        left_out,
        seed: *seed,
        interrupted: !event.is_complete(),
    }
}
