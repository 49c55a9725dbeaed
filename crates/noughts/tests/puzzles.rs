//! Puzzles.

use std::collections::HashSet;

use noughts::{Aim, Board, Limits, NoPuzzle, Outcome, Position, Puzzle, Solver, Value, Verdict};

use crate::support::BruteForce;

fn puzzle(board: &str, plies: usize, seed: u64) -> Result<Puzzle, NoPuzzle> {
    Solver::new().puzzle(board.parse().unwrap(), plies, seed, &Limits::new())
}

#[test]
fn a_puzzle_has_one_fastest_move_and_its_solution_is_best_play() {
    for (board, longest) in [("classic", 5), ("4x3", 5), ("12x1", 5)] {
        let mut truth = BruteForce::default();
        for (plies, seed) in
            (1..=longest).step_by(2).flat_map(|plies| (0..4).map(move |seed| (plies, seed)))
        {
            let puzzle = puzzle(board, plies, seed).unwrap();
            let mut position = puzzle.position().clone();
            let best = (Value::Win, Some(plies));
            assert_eq!((truth.of_position(&position), puzzle.solution().len()), (best, plies));
            let fastest =
                position.legal_moves().filter(|&cell| truth.of_move(&position, cell) == best);
            assert_eq!(Vec::from_iter(fastest), puzzle.solution()[..1]);
            for &cell in puzzle.solution() {
                assert_eq!(truth.of_move(&position, cell), truth.of_position(&position));
                position.play(cell).unwrap();
            }
            assert_eq!(position.outcome(), Some(Outcome::Won(puzzle.position().turn())));
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_whatever_the_solver_has_seen() {
    let (mut solver, mut positions) = (Solver::new(), HashSet::new());
    for seed in 0..3 {
        let cold = puzzle("gomoku", 7, seed).unwrap();
        solver.analyze(cold.position(), &Limits::new().nodes(30_000)).unwrap();
        assert_eq!(solver.puzzle(Board::GOMOKU, 7, seed, &Limits::new()).unwrap(), cold);
        let linked = solver.puzzle_at(cold.position(), 7, &Limits::new()).unwrap();
        assert_eq!(linked.solution(), cold.solution());
        assert!(positions.insert(cold.position().clone()));
    }
}

#[test]
fn a_seed_gives_a_fixed_puzzle() {
    assert_eq!(
        puzzle("6x6:4", 5, 20_261_225).unwrap().position().to_string(),
        "------/---xx-/--xo--/--oox-/------/------:4"
    );
}

#[test]
fn only_the_solution_is_right_and_every_other_move_is_refuted() {
    let (puzzle, mut solver) = (puzzle("gomoku", 5, 1).unwrap(), Solver::new());
    let (position, limits) = (puzzle.position(), Limits::new().nodes(20_000));
    for cell in position.legal_moves().step_by(17).chain([puzzle.solution()[0]]) {
        let attempt = solver.attempt(position, cell, Aim::WinWithin(5), &limits).unwrap();
        if cell == puzzle.solution()[0] {
            assert_eq!(
                (attempt.verdict(), attempt.line()),
                (Verdict::Right, &puzzle.solution()[1..])
            );
            continue;
        }
        assert_eq!(attempt.verdict(), Verdict::Wrong);
        let refuted = position.with_move(cell).unwrap().with_move(attempt.line()[0]).unwrap();
        for next in refuted.legal_moves() {
            let again = solver.attempt(&refuted, next, Aim::WinWithin(3), &Limits::new().nodes(50));
            assert_ne!(again.unwrap().verdict(), Verdict::Right);
        }
    }
}

#[test]
fn a_board_with_no_puzzle_of_that_length_says_so() {
    assert_eq!(puzzle("classic", 7, 1), Err(NoPuzzle::Impossible));
    assert_eq!(puzzle("5x5:6", 3, 1), Err(NoPuzzle::Impossible));
    assert_eq!(puzzle("gomoku", 227, 1), Err(NoPuzzle::Impossible));
    assert_eq!(puzzle("gomoku", 4, 1), Err(NoPuzzle::EvenPlies));
    assert_eq!(puzzle("30x1:2", 7, 1), Err(NoPuzzle::NotFound));
    let stopped = Solver::new().puzzle(Board::GOMOKU, 21, 1, &Limits::new().nodes(1_000));
    assert_eq!(stopped, Err(NoPuzzle::Stopped));
}

#[test]
fn a_position_is_a_puzzle_only_at_its_length_and_with_one_fastest_move() {
    let check = |text: &str, plies| {
        let position: Position = text.parse().unwrap();
        Solver::new()
            .puzzle_at(&position, plies, &Limits::new())
            .map(|puzzle| puzzle.solution().len())
    };
    assert_eq!(check("xx-/oo-/---", 1), Ok(1));
    for (text, plies) in [("xx-/oo-/---", 3), ("--x---o", 3), ("classic", 5), ("xxx/oo-/---", 1)] {
        assert_eq!(check(text, plies), Err(NoPuzzle::NotAPuzzle), "{text}");
    }
}
