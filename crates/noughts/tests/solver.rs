//! The solver, against answer files, brute force and published values.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use noughts::{Board, Dice, Limits, Mark, Position, Solver, Value, analyze, solve, solve_shortest};
use proptest::prelude::*;

use crate::support::{BruteForce, after, all_answers, positions, seeded, written};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn every_answer_file_agrees_in_value_and_length() {
    for (position, expected) in all_answers() {
        let moves = analyze(&position, &Limits::new()).unwrap();
        assert_eq!(written(&moves), expected, "{position}");
        let solution = solve_shortest(&position, &Limits::new()).unwrap();
        let best = moves.iter().find(|each| Some(each.cell()) == solution.best()).unwrap();
        assert_eq!(
            (best.value(), best.plies()),
            (solution.value(), solution.plies()),
            "{position}"
        );
        assert!(
            [Value::Win, Value::Draw, Value::Loss]
                .into_iter()
                .find(|&value| moves.iter().any(|each| each.value() == value))
                == Some(best.value()),
            "{position}"
        );
        let mut equals = moves.iter().filter(|each| each.value() == best.value());
        let is_better = |plies| {
            if best.value() == Value::Win { plies < best.plies() } else { plies > best.plies() }
        };
        assert!(!equals.any(|each| is_better(each.plies())), "{position}");
    }
}

#[test]
fn empty_boards_have_their_published_values_either_way_up() {
    let draws = ["strip", "classic", "4x4", "5x5:4", "7x4", "6x6:5", "7x7:5", "1x1024", "26x39:14"];
    let wins = ["4x3", "21x3", "6x5:4", "6x6:4", "10x10:4", "26x39:4", "1x1:1"];
    for (boards, value) in [(&draws[..], Value::Draw), (&wins[..], Value::Win)] {
        for text in boards {
            let board: Board = text.parse().unwrap();
            for board in [Ok(board), Board::new(board.rows(), board.columns(), board.k())]
                .into_iter()
                .flatten()
            {
                let solution = solve(&Position::new(board), &Limits::new().nodes(300_000)).unwrap();
                assert_eq!(solution.value(), value, "{board}");
            }
        }
    }
}

/// A change that moves one of these numbers changes the search, and its commit says why.
#[test]
fn node_counts_are_pinned() {
    let pinned = [
        ("strip", 1),
        ("classic", 245),
        ("4x4:4", 17),
        ("5x5:4", 3_920),
        ("6x5:4", 597),
        ("6x6:4", 431),
        ("6x6:5", 49),
        ("7x4:4", 125_069),
        ("7x7:5", 2_499),
        ("8x6:5", 1_735),
        ("10x5:5", 14_535),
        ("8x7:5", 30_177),
        ("10x10:4", 1_428),
        ("gomoku h8 a1 i8 a15 h9 o1", 2_558),
        ("gomoku h8 a1 i9 o1", 4_487),
        ("26x39:4", 7_643),
    ];
    let nodes = |text| solve(&position(text), &Limits::new()).unwrap().nodes();
    assert_eq!(pinned.map(|(text, _)| (text, nodes(text))), pinned);
    assert_eq!(solve_shortest(&position("6x5:4"), &Limits::new()).unwrap().nodes(), 1_425);
}

#[test]
fn a_board_that_is_only_just_won_is_solved() {
    let solution = solve(&position("10x4:4"), &Limits::new().nodes(10_000_000)).unwrap();
    assert_eq!(solution.value(), Value::Win);
}

#[test]
fn threads_and_a_tiny_table_change_no_value() {
    for (text, value) in [("7x4", Value::Draw), ("7x7:5", Value::Draw), ("7x4 a1 d2", Value::Draw)]
    {
        let alone = solve(&position(text), &Limits::new()).unwrap();
        let together = solve(&position(text), &Limits::new().threads(3).memory_mb(1)).unwrap();
        assert_eq!((alone.value(), together.value()), (value, value), "{text}");
    }
    assert_eq!(
        solve(&position("5x5:4"), &Limits::new().memory_mb(0)).unwrap().value(),
        Value::Draw
    );
}

#[test]
fn a_node_budget_is_kept_and_repeats_exactly() {
    let run = || solve(&position("8x8:5"), &Limits::new().nodes(5_000)).unwrap();
    let solution = run();
    assert_eq!(
        (solution.value(), solution.best(), solution.nodes()),
        (Value::Unknown, None, 5_000)
    );
    assert!(solution.rules_out(Value::Loss) && !solution.rules_out(Value::Win));
    assert_eq!(run(), solution);
}

#[test]
fn a_stop_request_ends_a_search_that_has_no_other_limit() {
    let stop = Arc::new(AtomicBool::new(false));
    let flag = stop.clone();
    let limits = Limits::new().threads(2).stop_on(stop).on_progress(move |progress| {
        flag.store(progress.nodes() > 100_000, Ordering::Relaxed);
    });
    assert_eq!(solve(&position("9x9:5"), &limits).unwrap().value(), Value::Unknown);
}

#[test]
fn threats_find_a_win_on_gomoku() {
    let solution =
        solve(&position("gomoku h8 a1 i8 a15 h9 o1"), &Limits::new().nodes(1_000_000)).unwrap();
    assert_eq!(solution.value(), Value::Win);
}

#[test]
fn zones_win_on_a_long_board_and_by_quiet_moves() {
    for game in ["20x4:4 j2 a1", "gomoku h8 a1 i9 o1"] {
        let solution = solve(&position(game), &Limits::new().nodes(3_000_000)).unwrap();
        assert_eq!(solution.value(), Value::Win, "{game}");
    }
}

#[test]
fn a_solver_keeps_its_table_until_the_board_changes_or_the_memory_shrinks() {
    let mut solver = Solver::new();
    let mut nodes = |game, limits: Limits| solver.solve(&position(game), &limits).unwrap().nodes();
    let cold = nodes("5x5:4", Limits::new());
    assert!(nodes("5x5:4", Limits::new()) < 10);
    assert!(nodes("5x5:4", Limits::new().memory_mb(0)) > cold);
    nodes("5x5:4", Limits::new());
    nodes("classic", Limits::new());
    assert_eq!(nodes("5x5:4", Limits::new()), cold);
}

#[test]
fn a_lasting_solver_plays_a_principal_variation_as_brute_force_would() {
    let mut solver = Solver::new();
    for seed in 0..60 {
        let (mut position, mut truth) =
            (quiet("5x5:4".parse().unwrap(), 9, seed), BruteForce::default());
        if position.empty_cells().count() > 10 {
            continue;
        }
        for cell in solver.principal_variation(&position, &Limits::new()) {
            assert_eq!(truth.of_move(&position, cell), truth.of_position(&position), "{position}");
            position.play(cell).unwrap();
        }
        assert!(position.outcome().is_some());
    }
}

#[test]
fn no_more_threads_start_than_the_memory_has_room_for() {
    let (caller, helped) = (std::thread::current().id(), Arc::new(AtomicBool::new(false)));
    let flag = helped.clone();
    let limits = Limits::new().threads(8).memory_mb(0).nodes(400_000).on_progress(move |_| {
        flag.fetch_or(std::thread::current().id() != caller, Ordering::Relaxed);
    });
    solve(&position("8x4:4"), &limits).unwrap();
    assert!(!helped.load(Ordering::Relaxed));
}

#[test]
fn a_finished_game_has_no_value() {
    assert!(solve(&position("xxx-"), &Limits::new()).is_err());
    assert!(analyze(&position("xoxo"), &Limits::new()).is_err());
}

fn agrees_with_brute_force(position: &Position, nodes: u64) -> Result<(), TestCaseError> {
    let mut truth = BruteForce::default();
    for each in analyze(position, &Limits::new())? {
        let expected = truth.of_move(position, each.cell());
        prop_assert_eq!(
            (each.value(), each.plies()),
            expected,
            "{} at {:?}",
            position,
            each.cell()
        );
    }
    let (value, plies) = truth.of_position(position);
    let shortest = solve_shortest(position, &Limits::new())?;
    prop_assert_eq!((shortest.value(), shortest.plies()), (value, plies), "{}", position);
    prop_assert_eq!(
        truth.of_move(position, shortest.best().unwrap()),
        (value, plies),
        "{}",
        position
    );
    // A search that is cut short says less, but nothing false.
    for limits in [Limits::new(), Limits::new().nodes(nodes)] {
        let solution = solve(position, &limits)?;
        prop_assert!(!solution.rules_out(value), "{}", position);
        if let Some(best) = solution.best() {
            prop_assert_eq!(
                (solution.value(), truth.of_move(position, best).0),
                (value, value),
                "{}",
                position
            );
        }
    }
    Ok(())
}

/// A position that is still a fight: marks fall at random, but none that makes a threat.
fn quiet(board: Board, empty: usize, seed: u64) -> Position {
    let (mut position, mut dice) = (Position::new(board), Dice::seeded(seed));
    for _ in 0..20 * board.size() {
        let mut side = || if dice.next_seed().is_multiple_of(2) { Mark::X } else { Mark::O };
        let (mark, turn) = (side(), side());
        if position.empty_cells().count() > empty {
            let next =
                after(&position.clone().with_turn(mark), dice.empty_cell(&position).unwrap());
            if next.outcome().is_none() && next.empty_cells().all(|cell| !next.can_win(mark, cell))
            {
                position = next.with_turn(turn);
            }
        }
    }
    position
}

/// A fight in a window of a large board. The rest is filled with a pattern that has no three in a
/// row, but whose marks take part in the lines that reach into the window.
fn fight_in_a_window(board: Board, seed: u64) -> Position {
    let mut dice = Dice::seeded(seed);
    let mut below = |end: usize| dice.next_seed() as usize % end;
    let (columns, side) = (board.columns(), board.k() + 1);
    let (left, top) = (below(columns + 1 - side), below(board.rows() + 1 - side));
    let mut cells: Vec<char> = (0..board.size())
        .map(|at| if (at % columns + 2 * (at / columns)) % 4 < 2 { 'x' } else { 'o' })
        .collect();
    let read = |cells: &[char], turn: &str| -> Position {
        board
            .parse_game(&format!("{} {turn}", String::from_iter(cells)))
            .unwrap()
            .position()
            .clone()
    };
    let mut emptied = 0;
    for _ in 0..60 {
        let at = (top + below(side)) * columns + left + below(side);
        let (before, mark) = (cells[at], ['-', '-', 'x', 'o'][below(4)]);
        cells[at] = mark;
        let next = read(&cells, "x");
        let threatens = |cell| next.can_win(Mark::X, cell) || next.can_win(Mark::O, cell);
        let empty = next.empty_cells().count();
        let won = matches!(next.outcome(), Some(noughts::Outcome::Won(_)));
        if won || empty > 9 || empty < emptied || next.empty_cells().any(threatens) {
            cells[at] = before;
        } else {
            emptied = empty;
        }
    }
    read(&cells, ["x", "o"][below(2)])
}

#[test]
fn fights_on_boards_of_every_word_size_agree_with_brute_force() {
    for text in ["5x5:4", "7x7:4", "9x9:4", "13x13:4", "gomoku", "20x20:4", "26x39:4"] {
        let mut long_wins = 0;
        for seed in 0..40 {
            let position = fight_in_a_window(text.parse().unwrap(), seed);
            agrees_with_brute_force(&position, 1 + seed).unwrap();
            let moves = analyze(&position, &Limits::new()).unwrap();
            long_wins += usize::from(moves.iter().any(|each| each.plies() > Some(2)));
        }
        assert!(long_wins >= 8, "{text} had only {long_wins} real fights");
    }
}

fn boards(side: usize, k: std::ops::Range<usize>) -> impl Strategy<Value = Board> {
    (1..=side, 1..=side, k).prop_map(|(columns, rows, k)| Board::new(columns, rows, k).unwrap())
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn pruning_never_changes_a_value_in_any_position(position in positions(boards(6, 1..6), 9), nodes in 1..40_u64) {
        if position.outcome().is_none() {
            agrees_with_brute_force(&position, nodes)?;
        }
    }

    #[test]
    fn pruning_never_changes_a_value_in_a_fight(board in boards(6, 3..5), seed: u64, nodes in 1..40_u64) {
        let position = quiet(board, 9, seed);
        if position.empty_cells().count() <= 10 {
            agrees_with_brute_force(&position, nodes)?;
        }
    }

    #[test]
    fn sets_of_many_words_agree_too(position in positions(boards(26, 8..12), 6), nodes in 1..40_u64) {
        if position.outcome().is_none() {
            agrees_with_brute_force(&position, nodes)?;
        }
    }
}
