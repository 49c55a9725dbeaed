//! Any bytes are refused, or are a proof of the value that the solver finds.
#![no_main]

use noughts::{Board, Limits, Value};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(claim) = noughts_verify::verify(bytes) else { return };
    let board = Board::new(claim.columns, claim.rows, claim.k).unwrap();
    let game = board.parse_game(&format!("{} {}", claim.cells, claim.turn)).unwrap();
    let possible: &[Value] = match claim.value {
        noughts_verify::Value::Win => &[Value::Win],
        noughts_verify::Value::Draw => &[Value::Draw],
        noughts_verify::Value::Loss => &[Value::Loss],
        noughts_verify::Value::NoLoss => &[Value::Win, Value::Draw],
    };
    let solution = noughts::solve(game.position(), &Limits::new().nodes(2_000)).unwrap();
    assert!(possible.iter().any(|&value| !solution.rules_out(value)));
});
