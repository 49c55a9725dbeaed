//! What can be said where nothing is proved.

use crate::levels::urgent;
use crate::patterns::lines::weights;
use crate::rules::{Cell, Mark, Outcome, Position};
use crate::solver::{Guess, Limits, Meter};

/// The most cells that [`promising`] gives.
const PROMISING: usize = 5;
/// How far an estimate looks. It is even, so that both sides have had as many moves.
const ESTIMATE_PLIES: usize = 6;
/// The most that an estimate says, of 100. The rest is kept for proofs.
const SUREST: f64 = 90.0;

/// The few cells that look best for the side to move, the best first: at most five, and none if the
/// game is over. This is an estimate. On a large board it needs a limit of time or nodes to end.
///
/// ```
/// let position: noughts::Position = "gomoku h8 a1 i8 o1 j8".parse()?;
/// let cells = noughts::promising(&position, &noughts::Limits::new().nodes(10_000));
/// assert!(["g8", "k8"].contains(&&*position.board().cell_name(cells[0])));
/// # Ok::<(), noughts::ParseError>(())
/// ```
pub fn promising(position: &Position, limits: &Limits) -> Vec<Cell> {
    promising_on(position, &Meter::new(limits))
}

pub(super) fn promising_on(position: &Position, meter: &Meter) -> Vec<Cell> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    let mut cells = urgent(position);
    if cells.is_empty() {
        let mut guess = Guess::new(position, None);
        guess.finish(PROMISING, meter);
        cells.extend(guess.not_lost());
    }
    cells.truncate(PROMISING);
    cells
}

/// How x stands, from -90 to 90.
pub(super) fn estimate(position: &Position, meter: &Meter) -> i8 {
    (SUREST * advantage_of_x(position.clone(), meter)).round() as i8
}

/// From -1 for lost to 1 for won.
fn advantage_of_x(mut position: Position, meter: &Meter) -> f64 {
    let for_x = |mark, advantage: f64| if mark == Mark::X { advantage } else { -advantage };
    loop {
        match position.outcome() {
            Some(Outcome::Won(mark)) => return for_x(mark, 1.0),
            Some(Outcome::Draw) => return 0.0,
            None => {}
        }
        let Some(&forced) = urgent(&position).first() else { break };
        position = position.after(forced);
    }
    let mut guess = Guess::new(&position, None);
    let mut advantages = Vec::new();
    while advantages.len() < ESTIMATE_PLIES
        && !guess.is_finished()
        && guess.deepen(1, meter).is_ok()
    {
        advantages.extend(guess.advantage());
    }
    match advantages[..] {
        // Whoever moved last looks better, so two depths are averaged.
        [.., odd, even] if !guess.is_finished() => for_x(position.turn(), odd.midpoint(even)),
        [.., last] => for_x(position.turn(), last),
        [] => {
            let [x, o] =
                [Mark::X, Mark::O].map(|mark| weights(&position, mark).iter().sum::<u64>() as f64);
            (x - o) / (x + o).max(1.0)
        }
    }
}
