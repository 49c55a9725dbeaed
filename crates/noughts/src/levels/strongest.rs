//! Level 3: a proved move where there is one, and otherwise the best guess.

use super::{lookahead, traps};
use crate::rules::{Cell, Position};
use crate::solver::{Case, Limits, MoveValue, Prover, Value};

/// With more empty cells than this a proof is unlikely, and most of the time goes to the guess.
const OPEN_BOARD: usize = 64;
/// Ranking equal moves may take this many nodes, and as many again as the proof took.
const RANKING_NODES: u64 = 200_000;

pub(super) struct Choice {
    /// The best moves, all equal. There is at least one.
    pub cells: Vec<Cell>,
    /// What is proved of the position.
    pub case: Case,
    /// What is proved of each move. Empty if the position's value is not.
    pub moves: Vec<MoveValue>,
}

/// `position` is unfinished.
pub(super) fn choose(position: &Position, limits: &Limits) -> Choice {
    let mut prover = Prover::new(position.board(), limits);
    let mut case = Case::new(position.clone());
    let open = position.empty_count() > OPEN_BOARD;
    prover.meter.allow_until(if open { 0.15 } else { 0.8 });
    prover.settle(std::slice::from_mut(&mut case));
    prover.meter.allow_until(1.0);

    let value = case.value();
    // A loss that the opponent may not see is worth a fight, unless the slowest way is proved.
    if value == Value::Unknown || value == Value::Loss && case.plies.is_none() {
        let cells = guess(&case, &mut prover);
        return Choice { cells, case, moves: Vec::new() };
    }
    let (mut moves, mut equals) = (Vec::new(), Vec::new());
    if value == Value::Draw || case.plies.is_some() {
        let settle = if value == Value::Draw { Prover::settle_values } else { Prover::settle };
        let ration = RANKING_NODES + prover.meter.nodes();
        moves = prover.rationed(ration, |prover| prover.analyze(position, settle));
        let equal = moves.iter().filter(|each| (each.value(), each.plies()) == (value, case.plies));
        equals.extend(equal.map(|each| each.cell()));
    }
    if value == Value::Draw {
        equals = traps::likeliest_to_win(position, equals, &mut prover);
    }
    if equals.is_empty() {
        equals.extend(case.best());
    }
    Choice { cells: equals, case, moves }
}

/// Where some move is proved not to lose, a guess must be proved so too.
fn guess(case: &Case, prover: &mut Prover) -> Vec<Cell> {
    let position = &case.position;
    let Some(holding) = case.holding_move() else {
        return lookahead::choose(position, &prover.meter);
    };
    prover.meter.allow_until(0.9);
    let mut cells = lookahead::choose(position, &prover.meter);
    prover.meter.allow_until(1.0);
    cells.retain(|&cell| prover.wins(&position.after(cell), !position.turn()) == Ok(false));
    if cells.is_empty() { vec![holding] } else { cells }
}
