//! The three levels and hints.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use noughts::{
    Board, Cell, Dice, Game, Level, Limits, Mark, Outcome, Pattern, Position, Reason, Solver, Value,
};

use crate::support::{BruteForce, answers};

/// The names of the moves that `level` makes over many throws.
fn choices(level: Level, text: &str) -> String {
    let (position, mut dice): (Position, _) = (text.parse().unwrap(), Dice::seeded(1));
    let candidates =
        Solver::new().candidates(&position, level, &Limits::new().nodes(20_000)).unwrap();
    let cells = (0..60).map(|_| match level {
        Level::Best => dice.pick(&candidates).unwrap(),
        _ => level.choose(&position, &mut dice, &Limits::new()).unwrap(),
    });
    let names: BTreeSet<_> = cells.map(|cell| position.board().cell_name(cell)).collect();
    Vec::from_iter(names).join(" ")
}

fn play(board: Board, levels: [Level; 2], dice: &mut Dice, limits: &Limits) -> Outcome {
    let mut position = Position::new(board);
    while let Ok(cell) =
        levels[usize::from(position.turn() == Mark::O)].choose(&position, dice, limits)
    {
        position.play(cell).unwrap();
    }
    position.outcome().unwrap()
}

#[test]
fn levels_are_numbered_1_to_3() {
    let levels = [0, 1, 2, 3, 4].map(Level::from_number);
    assert_eq!(levels, [None, Some(Level::Random), Some(Level::WinBlock), Some(Level::Best), None]);
}

#[test]
fn level_1_takes_any_empty_cell() {
    assert_eq!(choices(Level::Random, "xx-oo---"), "2 5 6 7");
    let wide = format!("-{}-{}-", "xo".repeat(31), "xo".repeat(33));
    assert_eq!(choices(Level::Random, &wide), "0 130 63");
}

#[test]
fn level_2_wins_then_blocks_then_moves_at_random() {
    assert_eq!(choices(Level::WinBlock, "-xx--oo-"), "0 3");
    assert_eq!(choices(Level::WinBlock, "x-o-x--oo-x"), "6 9");
    assert_eq!(choices(Level::WinBlock, "x--o-"), "1 2 4");
}

#[test]
fn levels_2_and_3_take_the_win_at_once() {
    assert_eq!(choices(Level::WinBlock, "xxo/ox-/o--"), "b1 c1");
    assert_eq!(choices(Level::Best, "xxo/ox-/o--"), "b1 c1");
}

#[test]
fn level_3_answers_opposite_corners_with_an_edge() {
    assert_eq!(choices(Level::Best, "x--/-o-/--x"), "a2 b1 b3 c2");
}

#[test]
fn level_3_varies_among_the_fastest_wins() {
    assert_eq!(choices(Level::Best, "--x---o"), "1 3");
}

#[test]
fn level_3_opens_in_a_corner_where_level_2_most_often_errs() {
    assert_eq!(choices(Level::Best, "classic"), "a1 a3 c1 c3");
}

#[test]
fn level_3_plays_perfectly_in_every_classic_position_so_never_loses() {
    let (mut truth, mut dice) = (BruteForce::default(), Dice::seeded(1));
    let (mut todo, mut seen) = (vec![Position::new(Board::CLASSIC)], HashSet::new());
    while let Some(position) = todo.pop() {
        if position.outcome().is_none() && seen.insert(position.clone()) {
            let cell = Level::Best.choose(&position, &mut dice, &Limits::new()).unwrap();
            assert_eq!(truth.of_move(&position, cell), truth.of_position(&position), "{position}");
            todo.extend(position.empty_cells().map(|cell| position.with_move(cell).unwrap()));
        }
    }
    assert_eq!(seen.len(), 4_520);
}

#[test]
fn level_3_wins_fastest_and_loses_slowest_on_the_strip() {
    for (position, moves) in answers("20x1k3.tsv") {
        let cell = Level::Best.choose(&position, &mut Dice::seeded(1), &Limits::new()).unwrap();
        let rank = |entry: &str| match entry.split_once('=').unwrap().1.split_at(1) {
            ("W", plies) => 100 - plies.parse::<i32>().unwrap(),
            ("L", plies) => plies.parse::<i32>().unwrap() - 100,
            _ => 0,
        };
        let chosen =
            moves.split(' ').find(|entry| entry.starts_with(&format!("{}=", cell.index())));
        assert_eq!(chosen.map(rank), moves.split(' ').map(rank).max(), "{position}");
    }
}

#[test]
fn level_3_wins_as_often_against_level_2_on_3x3_as_is_possible_without_risk() {
    fn chance(position: &Position, ours: Mark) -> f64 {
        let level = if position.turn() == ours { Level::Best } else { Level::WinBlock };
        let Ok(cells) = Solver::new().candidates(position, level, &Limits::new()) else {
            return f64::from(position.outcome() == Some(Outcome::Won(ours)));
        };
        cells.iter().map(|&cell| chance(&position.with_move(cell).unwrap(), ours)).sum::<f64>()
            / cells.len() as f64
    }
    let percent = |ours| format!("{:.1}", 100.0 * chance(&Position::new(Board::CLASSIC), ours));
    assert_eq!([percent(Mark::X), percent(Mark::O)], ["92.7", "26.0"]);
}

#[test]
fn level_3_traps_level_2_on_the_strip_even_going_second() {
    let (mut dice, levels) = (Dice::seeded(1), [Level::WinBlock, Level::Best]);
    let games =
        Vec::from_iter((0..60).map(|_| play(Board::STRIP, levels, &mut dice, &Limits::new())));
    assert!(!games.contains(&Outcome::Won(Mark::X)));
    // Plain minimax wins 47% of these.
    assert!(games.iter().filter(|&&outcome| outcome == Outcome::Won(Mark::O)).count() >= 48);
}

#[test]
fn level_3_beats_level_2_where_it_can_only_guess() {
    let (mut dice, limits) = (Dice::seeded(1), Limits::new().nodes(3_000));
    for board in ["gomoku", "gomoku", "14x14:6", "16x16:7"] {
        let outcome =
            play(board.parse().unwrap(), [Level::WinBlock, Level::Best], &mut dice, &limits);
        assert_eq!(outcome, Outcome::Won(Mark::O), "{board}");
    }
}

#[test]
fn level_3_stops_an_open_three_on_gomoku() {
    assert!(["g8", "k8", "g8 k8"].contains(&&*choices(Level::Best, "gomoku h8 a1 i8 o1 j8")));
}

#[test]
fn level_3_keeps_a_proved_draw_even_when_the_value_is_still_open() {
    let position: Position = "------/------/------/x---o-/------:4".parse().unwrap();
    let mut open = 0;
    for nodes in (1..12).map(|step| 1_000 * step) {
        let known = noughts::solve(&position, &Limits::new().nodes(nodes * 8 / 10)).unwrap();
        if known.value() == Value::Unknown && known.rules_out(Value::Loss) {
            let cell = Solver::new()
                .candidates(&position, Level::Best, &Limits::new().nodes(nodes))
                .unwrap()[0];
            assert_ne!(
                noughts::solve(&position.with_move(cell).unwrap(), &Limits::new()).unwrap().value(),
                Value::Win
            );
            let hint = noughts::hint(&position, &Limits::new().nodes(nodes)).unwrap();
            assert_eq!((hint.cell(), hint.reason()), (cell, Reason::Holds));
            open += 1;
        }
    }
    assert!(open > 0);
}

#[test]
fn a_board_that_is_too_large_to_solve_is_opened_in_the_middle() {
    for (board, middle) in [("19x11", "j6"), ("11x19", "f10"), ("12x14", "f8")] {
        let position: Position = board.parse().unwrap();
        let cells =
            Solver::new().candidates(&position, Level::Best, &Limits::new().nodes(10)).unwrap();
        assert_eq!(position.board().cell_name(cells[0]), middle);
    }
}

#[test]
fn a_finished_game_gets_no_move_and_no_hint() {
    let won: Position = "xxx-".parse().unwrap();
    assert!(Level::Random.choose(&won, &mut Dice::seeded(1), &Limits::new()).is_err());
    assert!(noughts::hint(&won, &Limits::new()).is_err());
}

#[test]
fn a_seed_gives_the_same_stream_and_another_seed_another() {
    let first = |seed| Dice::seeded(seed).next_seed();
    assert_eq!(first(1), first(1));
    assert_ne!(first(1), first(2));
}

#[test]
fn dice_find_every_empty_cell_of_a_wide_board() {
    let wide: Position = format!("--{0}-{0}-{0}-", "xo".repeat(30)).parse().unwrap();
    let mut dice = Dice::seeded(1);
    let found = BTreeSet::from_iter((0..99).filter_map(|_| dice.empty_cell(&wide)));
    assert_eq!(found, wide.empty_cells().collect());
}

#[test]
fn dice_pick_any_of_some_cells_and_nothing_from_none() {
    let (mut dice, cells) = (Dice::seeded(1), Vec::from_iter(Board::CLASSIC.cells().take(2)));
    assert_eq!(
        Vec::from_iter(BTreeSet::from_iter((0..99).filter_map(|_| dice.pick(&cells)))),
        cells
    );
    assert_eq!((dice.pick(&[]), dice.empty_cell(&"xo".parse().unwrap())), (None, None));
}

#[test]
fn a_hint_says_why() {
    for (text, cells, reason) in [
        ("xx-/oo-/---", "c3", Reason::Wins),
        ("xx-/o--/---", "c3", Reason::Blocks),
        ("--x---o", "1 3", Reason::Forks),
        ("classic b2 b1", "a1 a2 a3 c1 c2 c3", Reason::ForcesWin),
        ("classic a1", "b2", Reason::OnlyMove),
        ("classic b2", "a1 a3 c1 c3", Reason::Holds),
        ("xox/xo-/oxo", "c2", Reason::Holds),
        ("4x4:3 b2", "", Reason::Delays),
        ("gomoku", "h8", Reason::Guess),
    ] {
        let position: Position = text.parse().unwrap();
        let hint = noughts::hint(&position, &Limits::new().nodes(50_000)).unwrap();
        assert_eq!(hint.reason(), reason, "{text}");
        assert!(
            cells.is_empty() || cells.contains(&position.board().cell_name(hint.cell())),
            "{text}"
        );
    }
}

#[test]
fn a_hint_says_what_its_move_makes_and_stops() {
    let row = |marks, open| Some(Pattern::Row { marks, open });
    for (text, makes, stops) in [
        ("gomoku", row(1, false), None),
        ("gomoku h8 a1 i8 o1 j8", row(1, false), Some(Pattern::Fork)),
        ("gomoku h8 a1 i8 o1 j8 a15", Some(Pattern::Fork), None),
        ("gomoku h8 g8 i8 a1 j8 o1 k9 a15 k10 o15", Some(Pattern::FourThree), None),
        ("gomoku h8 a1 i8 o1 j9 a15 j10 o15", Some(Pattern::DoubleThree), None),
        ("16x16:7 h8 a1 i8 p1", row(3, false), None),
    ] {
        let hint = noughts::hint(&text.parse().unwrap(), &Limits::new().nodes(30_000)).unwrap();
        assert_eq!((hint.makes(), hint.stops()), (makes, stops), "{text}");
    }
}

#[test]
fn level_3_blocks_one_of_two_open_threes() {
    assert_eq!(choices(Level::Best, "gomoku h8 a15 i8 o15 j9 o1 j10 c13 j8"), "g8 j11 j7 k8");
}

#[test]
fn a_lost_level_3_leaves_the_fewest_winning_replies_that_a_slowest_loss_can() {
    let mut truth = BruteForce::default();
    for text in ["classic b2 b1 a3", "classic a1 a2 c1", "4x3 b2", "4x3 a1"] {
        let position: Position = text.parse().unwrap();
        let best = truth.of_position(&position);
        assert_eq!(best.0, Value::Loss, "{text}");
        let slowest: Vec<Cell> =
            position.legal_moves().filter(|&cell| truth.of_move(&position, cell) == best).collect();
        let mut wins = |cell| {
            let after = position.with_move(cell).unwrap();
            after
                .legal_moves()
                .filter(|&reply| truth.of_move(&after, reply).0 == Value::Win)
                .count()
        };
        let fewest = slowest.iter().map(|&cell| wins(cell)).min();
        for cell in Solver::new().candidates(&position, Level::Best, &Limits::new()).unwrap() {
            assert_eq!((slowest.contains(&cell), Some(wins(cell))), (true, fewest), "{text}");
        }
    }
}

#[test]
fn level_3_keeps_its_chances_against_level_1_where_level_2_cannot_err() {
    assert_eq!(choices(Level::Best, "xox/-o-/-x-"), "a2 c2");
}

#[test]
fn level_3_has_searched_its_guess_whenever_a_flag_stops_it() {
    let position: Position = "gomoku h8 h9".parse().unwrap();
    let stop = Arc::new(AtomicBool::new(false));
    let flag = stop.clone();
    let limits = Limits::new().stop_on(stop).on_progress(move |progress| {
        flag.store(progress.nodes() > 30_000, Relaxed);
    });
    let cell = Solver::new().candidates(&position, Level::Best, &limits).unwrap()[0];
    let unsearched =
        Solver::new().candidates(&position, Level::Best, &Limits::new().nodes(1)).unwrap()[0];
    assert_ne!(cell, unsearched);
}

#[test]
fn level_3_sees_as_far_as_its_depth_and_no_further() {
    let (mut truth, mut short_sighted) = (BruteForce::default(), 0);
    for (position, _) in answers("4x3k3.tsv").into_iter().chain(answers("3x3k3.tsv")) {
        let best = truth.of_position(&position);
        for depth in 1..=9 {
            for cell in
                Solver::new().candidates(&position, Level::Depth(depth), &Limits::new()).unwrap()
            {
                let played = truth.of_move(&position, cell);
                let in_sight =
                    |(_, plies): (Value, Option<usize>)| plies.is_some_and(|plies| plies <= depth);
                if in_sight(best) || played.0 == Value::Loss && in_sight(played) {
                    assert_eq!(played, best, "{position} at depth {depth}");
                }
                short_sighted += usize::from(played.0 != best.0);
            }
        }
    }
    assert!(short_sighted > 0);
}

fn seeded_game(board: Board, levels: [Level; 2], seed: u64) -> Game {
    let (mut game, mut dice) = (Game::new(Position::new(board)), Dice::seeded(seed));
    let mut solver = Solver::new();
    for level in levels.into_iter().cycle() {
        let Ok(cells) = solver.candidates(game.position(), level, &Limits::new()) else { break };
        game.play(dice.pick(&cells).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_seed_gives_a_fixed_game() {
    let games = [
        (Board::CLASSIC, [Level::Random, Level::Best]),
        (Board::STRIP, [Level::WinBlock, Level::Best]),
        (Board::GOMOKU, [Level::WinBlock, Level::Depth(2)]),
    ];
    assert_eq!(
        games.map(|(board, players)| seeded_game(board, players, 7).to_string()),
        [
            "classic a3 b2 b1 c1 a1 a2 c2 b3 c3",
            "strip 1 3 14 4 5 2",
            "gomoku m15 i11 m5 j10 g1 i9 n5 i10 l1 i8 i12 i7"
        ]
    );
}

#[test]
fn even_a_depth_of_one_beats_level_2_soon() {
    for depth in [1, 2] {
        let game = seeded_game(Board::GOMOKU, [Level::WinBlock, Level::Depth(depth)], 1);
        assert_eq!(game.position().outcome(), Some(Outcome::Won(Mark::O)));
        assert!(game.moves().len() < 30, "{game}");
    }
}

#[test]
fn depth_5_beats_depth_2_in_most_games() {
    let mut players = [2, 5].map(Level::Depth);
    let mut wins = 0;
    for (seed, stronger) in (0..8).zip([Mark::O, Mark::X].into_iter().cycle()) {
        let outcome = seeded_game(Board::GOMOKU, players, seed).position().outcome();
        wins += usize::from(outcome == Some(Outcome::Won(stronger)));
        players.reverse();
    }
    assert!(wins > 4, "{wins}");
}

#[test]
fn a_lost_game_is_still_defended_wherever_the_search_is_cut() {
    for (game, blocks) in [
        ("15x15:4 e13 b1 d12", ["c11", "f14"]),
        ("gomoku h8 a1 i8 a15 j8 o1 h10 o15 i10", ["g8", "k8"]),
    ] {
        let position: Position = game.parse().unwrap();
        for nodes in (6..16).map(|power| 1 << power) {
            for cell in Solver::new()
                .candidates(&position, Level::Best, &Limits::new().nodes(nodes))
                .unwrap()
            {
                let name = position.board().cell_name(cell);
                assert!(blocks.contains(&&*name), "{game} with {nodes} nodes: {name}");
            }
        }
    }
}
