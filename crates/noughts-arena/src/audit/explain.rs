//! What the author of a bot needs to mend it: the move at fault, its line, and how to see it again.

use itertools::Itertools;
use noughts::{Cell, Game, Limits, Mark, Position, Value};

use super::{Error, Failure, LosingMove, Seat};
use crate::{Player, printable};

/// The positions that may be searched to judge one move of a defeat.
const REVIEW_NODES: u64 = 20_000;

/// The line that `mark` would complete at `cell`.
pub(super) fn line_through(position: &Position, mark: Mark, cell: Cell) -> Vec<Cell> {
    let won = position.clone().with_turn(mark).with_move(cell);
    won.map_or(Vec::new(), |won| won.winning_line().collect())
}

fn losing_move(game: &Game, bot: Mark) -> Option<LosingMove> {
    let review = noughts::review(game, &Limits::new().nodes(REVIEW_NODES));
    let mut mistakes = review.mistakes().iter();
    let losing = mistakes.rfind(|each| each.mark() == bot && each.after() == Value::Loss)?;
    Some(LosingMove { ply: losing.ply(), cell: losing.cell(), better: losing.better().to_vec() })
}

/// Before its last move the bot faced one threat, or else it had allowed two.
fn error(game: &Game, bot: Mark) -> Option<(usize, Error)> {
    let ply = game.moves().len().checked_sub(2)?;
    let before = game.until(ply);
    let position = before.position();
    let lines = position.threats(!bot).map(|cell| line_through(position, !bot, cell));
    match &lines.collect_vec()[..] {
        [line] => Some((ply + 1, Error::NoBlock(line.clone()))),
        [one, other, ..] if ply >= 2 => Some((ply - 1, Error::Fork([one.clone(), other.clone()]))),
        _ => None,
    }
}

pub(super) fn explain(seat: &mut Seat, player: &mut Player) {
    if let Some(defeat) = &mut seat.defeat {
        defeat.losing_move = losing_move(&defeat.game, seat.mark);
        defeat.error = error(&defeat.game, seat.mark);
        let last = defeat.game.moves().len().saturating_sub(2);
        let ply = defeat.error.as_ref().map_or(last, |each| each.0 - 1);
        defeat.evidence = player.explain(&defeat.game, ply, None);
    }
    for Failure { game, fault, evidence, .. } in &mut seat.failures {
        *evidence = player.explain(game, game.moves().len(), Some(fault));
        fault.at = fault.at.take().or(evidence.at.take());
        fault.call = evidence.call.as_deref().map(printable).or(fault.call.take());
    }
    if let Some(missed) = &mut seat.missed_win {
        missed.evidence = player.explain(&missed.game, missed.game.moves().len() - 1, None);
    }
}
