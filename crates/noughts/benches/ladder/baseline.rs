//! The baseline: the `minimax` crate on a bitboard game with immediate wins, forced blocks, dead
//! cells and centre-first order.

use std::time::{Duration, Instant};

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use noughts::{Board, Value};

struct Rules {
    lines: Vec<u64>,
    centre_first: Vec<u64>,
}

#[derive(Clone, Copy)]
struct State {
    rules: &'static Rules,
    mover: u64,
    waiter: u64,
    lost: bool,
}

struct InARow;

impl Game for InARow {
    type S = State;
    /// The cell's bit number, and whether it wins.
    type M = (u8, bool);

    fn generate_moves(state: &State, moves: &mut Vec<Self::M>) -> Option<Winner> {
        if state.lost {
            return Some(Winner::PlayerJustMoved);
        }
        let (mut open, mut blocks) = (0, 0);
        for &line in &state.rules.lines {
            let gaps = line & !(state.mover | state.waiter);
            let (ours, theirs) = (line & state.waiter == 0, line & state.mover == 0);
            if ours && gaps.is_power_of_two() {
                moves.push((gaps.trailing_zeros() as u8, true));
                return None;
            }
            blocks |= if theirs && gaps.is_power_of_two() { gaps } else { 0 };
            open |= if ours || theirs { gaps } else { 0 };
        }
        let wanted = if blocks == 0 { open } else { blocks & blocks.wrapping_neg() };
        let cells = state.rules.centre_first.iter().filter(|&&cell| cell & wanted != 0);
        moves.extend(cells.map(|cell| (cell.trailing_zeros() as u8, false)));
        (open == 0).then_some(Winner::Draw)
    }

    fn apply(state: &mut State, (cell, wins): Self::M) -> Option<State> {
        Some(State { mover: state.waiter, waiter: state.mover | 1 << cell, lost: wins, ..*state })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        state.lost.then_some(Winner::PlayerJustMoved)
    }

    fn zobrist_hash(state: &State) -> u64 {
        let mix = |word: u64| (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mix(mix(mix(state.mover) ^ state.waiter.rotate_left(32)))
    }
}

impl Evaluator for InARow {
    type G = Self;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

/// The value of an empty board of at most 64 cells, and the time without the table's set-up.
/// `None` if `patience` ran out.
pub fn solve(board: Board, patience: Duration) -> Option<(Value, Duration)> {
    let (columns, rows, k) = (board.columns() as i32, board.rows() as i32, board.k() as i32);
    let bit = |column, row| {
        ((0..columns).contains(&column) && (0..rows).contains(&row))
            .then(|| 1_u64 << (row * columns + column))
    };
    let mut cells: Vec<_> =
        (0..columns * rows).map(|cell| (cell % columns, cell / columns)).collect();
    cells.sort_by_key(|(column, row)| {
        (2 * column + 1 - columns).pow(2) + (2 * row + 1 - rows).pow(2)
    });
    let lines = cells.iter().flat_map(|&(column, row)| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, down)| {
            (0..k).map(|n| bit(column + n * right, row + n * down)).sum::<Option<u64>>()
        })
    });
    let rules = Box::leak(Box::new(Rules {
        lines: lines.flatten().collect(),
        centre_first: cells.iter().filter_map(|&(column, row)| bit(column, row)).collect(),
    }));

    let mut search =
        IterativeSearch::new(InARow, IterativeOptions::new().with_table_byte_size(256 << 20));
    search.set_depth_or_timeout(board.size() as u8, patience);
    let started = Instant::now();
    search.choose_move(&State { rules, mover: 0, waiter: 0, lost: false });
    let time = started.elapsed();
    let value = if search.root_value() > 0 { Value::Win } else { Value::Draw };
    (time < patience).then_some((value, time))
}
