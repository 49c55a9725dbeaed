//! The three levels, hints and reviews.

mod support;

use std::collections::{BTreeSet, HashSet};

use noughts::{Board, Dice, Game, Level, Limits, Mark, Outcome, Position, Reason, Value};
use support::{BruteForce, after, answers};

/// The names of the moves that `level` makes over many throws.
fn choices(level: Level, text: &str) -> String {
    let (position, mut dice): (Position, _) = (text.parse().unwrap(), Dice::seeded(1));
    let cells =
        (0..60).map(|_| level.choose(&position, &mut dice, &Limits::new().nodes(20_000)).unwrap());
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
            todo.extend(position.empty_cells().map(|cell| after(&position, cell)));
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
        let Ok(cells) = level.candidates(position, &Limits::new()) else {
            return f64::from(position.outcome() == Some(Outcome::Won(ours)));
        };
        cells.iter().map(|&cell| chance(&after(position, cell), ours)).sum::<f64>()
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
            let cell = Level::Best.candidates(&position, &Limits::new().nodes(nodes)).unwrap()[0];
            assert_ne!(
                noughts::solve(&after(&position, cell), &Limits::new()).unwrap().value(),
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
        let cells = Level::Best.candidates(&position, &Limits::new().nodes(10)).unwrap();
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
fn a_review_marks_exactly_the_moves_that_lower_the_value() {
    let (mut truth, mut dice) = (BruteForce::default(), Dice::seeded(1));
    for _ in 0..100 {
        let mut game = Game::new(Position::new(Board::CLASSIC));
        while let Ok(cell) = Level::Random.choose(game.position(), &mut dice, &Limits::new()) {
            game.play(cell).unwrap();
        }
        let review = noughts::review(&game, &Limits::new());
        assert_eq!(review.unknown(), []);
        for (ply, &cell) in (1..).zip(game.moves()) {
            let position = game.until(ply - 1).position().clone();
            let (before, (value, plies)) =
                (truth.of_position(&position).0, truth.of_move(&position, cell));
            let mistake = review.mistakes().iter().find(|mistake| mistake.ply() == ply);
            assert_eq!(mistake.is_some(), before != value, "{game} at {ply}");
            let Some(mistake) = mistake else { continue };
            assert_eq!((mistake.mark(), mistake.cell()), (position.turn(), cell));
            assert_eq!((mistake.before(), mistake.after()), (before, value));
            let keeps =
                position.empty_cells().filter(|&cell| truth.of_move(&position, cell).0 == before);
            assert_eq!(BTreeSet::from_iter(mistake.better().iter().copied()), keeps.collect());
            if value == Value::Loss {
                let end = mistake
                    .punishment()
                    .iter()
                    .fold(after(&position, cell), |at, &c| after(&at, c));
                assert_eq!(end.outcome(), Some(Outcome::Won(!position.turn())));
                assert_eq!(Some(1 + mistake.punishment().len()), plies);
            }
        }
    }
}

#[test]
fn a_review_does_not_judge_what_it_cannot_prove() {
    let review = noughts::review(&"gomoku h8 h9".parse().unwrap(), &Limits::new().nodes(500));
    assert_eq!((review.mistakes(), review.unknown()), (&[][..], &[1, 2][..]));
}
