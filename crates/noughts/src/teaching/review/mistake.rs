//! What to offer in place of a move that is proved to have lowered the value.

use itertools::Itertools;

use crate::levels::Reach;
use crate::rules::Cell;
use crate::solver::{Prover, Value};
use crate::teaching::standing::Standing;

/// The moves that are proved to keep the value, the fastest win first.
pub(super) fn alternatives(prover: &mut Prover, standing: &Standing) -> Vec<Cell> {
    let position = standing.position();
    let (value, reach) = (standing.value(position.turn()), Reach::suited_to(position));
    let mut better = Vec::new();
    if let Some(plies) = standing.length(position.turn()) {
        better.extend(prover.winning_moves(position, plies, reach).map_while(Result::ok));
    }
    let settle = if value == Value::Win { Prover::settle } else { Prover::settle_values };
    let mut moves = prover.analyze(position, settle);
    moves.retain(|each| each.value() == value);
    moves.sort_by_key(|each| each.plies().unwrap_or(usize::MAX));
    better.extend(moves.iter().map(|each| each.cell()).chain(standing.best()));
    better.into_iter().unique().collect()
}
