//! What the tests and benchmarks share: answer files, random positions and a brute-force solver.

use std::collections::HashMap;
use std::path::PathBuf;

use noughts::{Board, Cell, Mark, MoveValue, Outcome, Position, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn answers_folder() -> PathBuf {
    let own = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/answers");
    std::env::var_os("NOUGHTS_ANSWERS").map_or_else(own, PathBuf::from)
}

/// Each position of an answer file, with its moves as the file writes them.
pub fn answers(file: &str) -> Vec<(Position, String)> {
    let text = std::fs::read_to_string(answers_folder().join(file)).unwrap();
    let rows = text.lines().map(|line| line.rsplit_once('\t').unwrap());
    rows.map(|(position, moves)| (position.parse().unwrap(), moves.to_owned())).collect()
}

/// The positions of all the answer files.
pub fn all_answers() -> Vec<(Position, String)> {
    let files = answers_folder().read_dir().unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<String> = files.filter_map(|name| name.into_string().ok()).collect();
    names.retain(|name| name.ends_with(".tsv"));
    names.sort();
    let rows: Vec<_> = names.iter().flat_map(|name| answers(name)).collect();
    assert!(rows.len() > 500);
    rows
}

pub fn written(moves: &[MoveValue]) -> String {
    let one = |each: &MoveValue| {
        let plies = each.plies().map_or(String::new(), |plies| plies.to_string());
        format!("{}={}{plies}", each.cell().index(), each.value().to_string()[..1].to_uppercase())
    };
    moves.iter().map(one).collect::<Vec<_>>().join(" ")
}

pub fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any marks in any numbers, with either side to move, and about `empty` cells left empty.
pub fn positions(
    boards: impl Strategy<Value = Board>,
    empty: usize,
) -> impl Strategy<Value = Position> {
    boards.prop_flat_map(move |board| {
        let marks = prop::collection::vec(prop::sample::select(&['x', 'o'][..]), board.size());
        let order = Just((0..board.size()).collect::<Vec<_>>()).prop_shuffle();
        (marks, order, empty / 2..=empty, "[xo]").prop_map(
            move |(mut cells, order, empty, turn)| {
                order.into_iter().take(empty).for_each(|index| cells[index] = '-');
                let text = format!("{} {turn}", String::from_iter(cells));
                board.parse_game(&text).unwrap().position().clone()
            },
        )
    })
}

/// Minimax over every move, knowing only the rules.
#[derive(Default)]
pub struct BruteForce(HashMap<Position, (Value, Option<usize>)>);

impl BruteForce {
    /// The value and length of `cell` for the side that plays it.
    pub fn of_move(&mut self, position: &Position, cell: Cell) -> (Value, Option<usize>) {
        let (value, plies) = self.of_position(&after(position, cell));
        (!value, plies.map(|plies| plies + 1))
    }

    pub fn of_position(&mut self, position: &Position) -> (Value, Option<usize>) {
        match (position.outcome(), self.0.get(position)) {
            (Some(Outcome::Won(_)), _) => return (Value::Loss, Some(0)),
            (Some(Outcome::Draw), _) => return (Value::Draw, None),
            (None, Some(&known)) => return known,
            (None, None) => {}
        }
        let moves = position.empty_cells().map(|cell| self.of_move(position, cell));
        let best = moves.max_by_key(|&(value, plies)| match (value, plies) {
            (Value::Win, Some(plies)) => 2000 - plies as i32,
            (Value::Loss, Some(plies)) => plies as i32 - 2000,
            _ => 0,
        });
        self.0.insert(position.clone(), best.unwrap());
        best.unwrap()
    }
}

/// The winner, by looking along every row, column and diagonal from every cell.
pub fn winner_by_eye(position: &Position) -> Option<Mark> {
    let board = position.board();
    let (columns, rows) = (board.columns() as isize, board.rows() as isize);
    let at = |column, row| {
        let inside = (0..columns).contains(&column) && (0..rows).contains(&row);
        inside.then(|| position.mark_at(board.cell((row * columns + column) as usize)?))?
    };
    [Mark::X, Mark::O].into_iter().find(|&mark| {
        (0..columns * rows).any(|start| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(right, down)| {
                let (column, row) = (start % columns, start / columns);
                (0..board.k() as isize)
                    .all(|n| at(column + n * right, row + n * down) == Some(mark))
            })
        })
    })
}
