//! Level 3: a proved move where there is one, and otherwise the best guess.

use itertools::Itertools;

use super::defence::hardest_to_beat;
use super::hint::Reason;
use super::traps;
use super::wins::Deepening;
use crate::rules::{Cell, Position};
use crate::solver::{Case, Guess, OPEN_BOARD, Prover, Reach, Value};

/// The nodes of the proof's first turn.
const FIRST_TURN: u64 = 1 << 11;
/// The nodes that the proof gets for each that the guess has had: on an open board, where a proof
/// is unlikely and its nodes cost several times as much, and on another.
const PROOF_SHARES: [f64; 2] = [0.02, 8.0];
/// On an open board, the proof goes on alone only until this share of the limits is spent.
const PROOF_ALONE: f64 = 0.15;
/// Where some move is proved not to lose, the rest of the limits is kept to prove that of the guess.
const GUESS_UNTIL: f64 = 0.9;
/// A search of set depth guesses until the first share of the limits, and looks for its own win
/// until the second. The rest is for its defence.
const DEPTH_GUESS_UNTIL: f64 = 0.6;
const DEPTH_WIN_UNTIL: f64 = 0.8;
/// Ranking equal moves may take this many nodes, and as many again as the proof took.
const RANKING_NODES: u64 = 200_000;
/// The most moves among which a search of set depth leaves the choice to the dice.
const VARIETY: usize = 4;

/// The best moves, all equal, and what is proved of them. There is at least one. The position is
/// unfinished, and neither side has a win in one.
pub(super) fn to_the_end(prover: &mut Prover, position: &Position) -> (Vec<Cell>, Reason) {
    let mut case = Case::new(position);
    let guess = alternate(prover, &mut case);
    let ration = RANKING_NODES + prover.meter.nodes();
    let mut only = false;
    let mut cells = match case.value() {
        Value::Win => {
            let by = |reach| {
                prover.rationed(ration, |prover| fastest_wins(prover, position, usize::MAX, reach))
            };
            [Reach::Full, Reach::Threats].into_iter().find_map(by).unwrap_or_default()
        }
        Value::Draw => {
            let moves =
                prover.rationed(ration, |prover| prover.analyze(position, Prover::settle_values));
            let with = |value| moves.iter().filter(move |each| each.value() == value);
            only = moves.len() > 1 && with(Value::Loss).count() + 1 == moves.len();
            let safe = with(Value::Draw).map(|each| each.cell()).collect();
            traps::likeliest_to_win(position, safe, prover)
        }
        Value::Loss => hardest_defences(prover, position, ration),
        Value::Unknown => Vec::from_iter(guess),
    };
    let holding = case.holding_move().filter(|_| case.value() == Value::Unknown);
    if holding.is_some() {
        // Where some move is proved not to lose, a guess must be proved so too.
        cells.retain(|&cell| prover.wins(&position.after(cell), !position.turn()) == Ok(false));
    }
    if cells.is_empty() {
        cells.extend(case.best().or(holding));
    }
    let reason = match case.value() {
        Value::Win => Reason::ForcesWin,
        Value::Loss => Reason::Delays,
        Value::Draw if only => Reason::OnlyMove,
        Value::Unknown if holding.is_none() => Reason::Guess,
        _ => Reason::Holds,
    };
    (cells, reason)
}

/// Gives the proof and the guess turns of growing length, so that neither is far behind when the
/// search is stopped. Returns the guess, unless the value is proved.
fn alternate(prover: &mut Prover, case: &mut Case) -> Option<Cell> {
    let open = case.position.empty_count() > OPEN_BOARD;
    let (mut guess, mut guessed, mut turn) = (None, 0, FIRST_TURN);
    let end = |case: &Case| if case.holding_move().is_some() { GUESS_UNTIL } else { 1.0 };
    let prove = |prover: &mut Prover, case: &mut Case, share, nodes| {
        prover.until(share, |prover| {
            prover.rationed(nodes, |prover| prover.settle_values(std::slice::from_mut(case)));
        });
    };
    loop {
        prove(prover, case, end(case), turn);
        if case.value() != Value::Unknown {
            return None;
        }
        let guess = guess.get_or_insert_with(|| Guess::new(&case.position, None));
        let end = end(case);
        if guess.is_finished() {
            // A guess that ends early has often seen a win, which is worth a try to prove.
            prove(prover, case, end, guessed / 2);
            prove(prover, case, if open { PROOF_ALONE } else { end }, u64::MAX);
            return Some(guess.moves()[0]);
        }
        let proved = prover.meter.nodes() - guessed;
        if prover.until(end, |prover| guess.deepen(1, &prover.meter)).is_err() {
            return Some(guess.moves()[0]);
        }
        guessed = prover.meter.nodes() - proved;
        let owed =
            ((guessed as f64 * PROOF_SHARES[usize::from(!open)]) as u64).saturating_sub(proved);
        // A turn that is too short would only repeat the one before.
        turn = if owed >= proved / 2 { owed } else { 0 };
    }
}

/// The first moves of the fastest win within `most` plies, if one is found.
fn fastest_wins(
    prover: &Prover,
    position: &Position,
    most: usize,
    reach: Reach,
) -> Option<Vec<Cell>> {
    let mut win = Deepening::new(position, position.turn(), reach);
    win.pursue(prover, most).ok()?;
    let found = prover.winning_moves(position, win.length()?, reach).map_while(Result::ok);
    let cells = found.chain(win.best).unique().collect_vec();
    (!cells.is_empty()).then_some(cells)
}

/// The moves of a lost position that last longest, and of those the hardest to beat.
fn hardest_defences(prover: &mut Prover, position: &Position, ration: u64) -> Vec<Cell> {
    let mut reach = Reach::Full;
    let mut defences =
        prover.rationed(ration, |prover| prover.defences(position, usize::MAX, reach));
    if defences.iter().filter(|each| !each.win.won).count() > 1 {
        reach = Reach::Threats;
        defences = prover.rationed(ration, |prover| prover.defences(position, usize::MAX, reach));
    }
    if Reach::suited_to(position) == Reach::Full && defences.iter().all(|each| each.win.won) {
        defences = defences.into_iter().max_set_by_key(|each| each.win.plies);
        let cells = defences.iter().map(|each| each.cell).collect_vec();
        let replies = position.empty_cells().collect_vec();
        let hardest = prover.rationed(ration, |prover| {
            hardest_to_beat(position, &cells, &replies, |next| prover.wins(next, !position.turn()))
        });
        if let Ok(hardest) = hardest {
            defences.retain(|each| hardest.contains(&each.cell));
        }
    }
    prover.rationed(ration, |prover| prover.stoutest(position, &defences, reach))
}

/// Takes a win within `depth` plies, avoids a loss within them, and otherwise guesses that far.
pub(super) fn to_depth(prover: &mut Prover, position: &Position, depth: usize) -> Vec<Cell> {
    let (mover, reach) = (position.turn(), Reach::suited_to(position));
    let mut guess = Guess::new(position, Some(depth));
    prover.until(DEPTH_GUESS_UNTIL, |prover| guess.finish(VARIETY, &prover.meter));

    let wins = prover.until(DEPTH_WIN_UNTIL, |prover| fastest_wins(prover, position, depth, reach));
    if let Some(cells) = wins {
        return cells;
    }

    let is_unbeaten = |cell: &Cell| {
        !prover
            .forces(&position.after(*cell), !mover, depth.saturating_sub(1), reach)
            .is_ok_and(|reply| reply.wins)
    };
    let mut cells: Vec<Cell> = guess.close_to_best().iter().copied().filter(is_unbeaten).collect();
    if cells.is_empty() {
        cells.extend(guess.moves().iter().copied().find(is_unbeaten));
    }
    if cells.is_empty() {
        let defences = prover.defences(position, depth.saturating_sub(1), reach);
        cells = prover.stoutest(position, &defences, reach);
    }
    cells
}
