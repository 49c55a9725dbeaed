//! Reviews, retries and estimates.

use std::collections::BTreeSet;

use noughts::{
    Aim, Basis, Board, Cell, Dice, Game, Level, Limits, Mark, MarkedAs, Outcome, Position, Review,
    Solver, Value, Verdict,
};

use crate::support::BruteForce;

fn follow(position: &Position, cell: Cell, line: &[Cell]) -> Position {
    line.iter().fold(position.with_move(cell).unwrap(), |at, &cell| at.with_move(cell).unwrap())
}

fn random_game(board: &str, level: Level, dice: &mut Dice) -> Game {
    let mut game: Game = board.parse().unwrap();
    while let Ok(cell) = level.choose(game.position(), dice, &Limits::new()) {
        game.play(cell).unwrap();
    }
    game
}

fn reviewed(text: &str) -> Review {
    noughts::review(&text.parse().unwrap(), &Limits::new().nodes(5_000))
}

fn slips(review: &Review) -> Vec<(usize, MarkedAs)> {
    review.slips().iter().map(|slip| (slip.ply(), slip.kind())).collect()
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
        assert!(review.unknown().is_empty());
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
                    .fold(position.with_move(cell).unwrap(), |at, &c| at.with_move(c).unwrap());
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

#[test]
fn slips_on_small_boards_agree_with_brute_force() {
    let (mut dice, mut found) = (Dice::seeded(2), [0, 0]);
    for board in ["classic", "4x3", "10x1"] {
        let mut truth = BruteForce::default();
        for _ in 0..40 {
            let game = random_game(board, Level::Random, &mut dice);
            let review = noughts::review(&game, &Limits::new());
            for (ply, &cell) in (1..).zip(game.moves()) {
                let position = game.until(ply - 1).position().clone();
                let (best, played) = (truth.of_position(&position), truth.of_move(&position, cell));
                let slip = review.slips().iter().find(|slip| slip.ply() == ply);
                let slower = best.0 == played.0 && best != played;
                let put_off = slower && best.0 == Value::Win && best.1 <= Some(5);
                let unblocked = slower && played == (Value::Loss, Some(2));
                assert!(slip.is_some() || !put_off && !unblocked, "{game} at {ply}");
                let Some(slip) = slip else { continue };
                assert!(slower, "{game} at {ply}");
                assert_eq!(slip.kind() == MarkedAs::MissedWin, put_off);
                assert!(!slip.better().is_empty());
                assert_eq!(slip.basis(), if put_off { Basis::Holds } else { Basis::LosesLater });
                for &better in slip.better() {
                    let (value, plies) = truth.of_move(&position, better);
                    assert!(
                        value == best.0 && if put_off { plies == best.1 } else { plies > played.1 }
                    );
                }
                found[usize::from(put_off)] += 1;
            }
        }
    }
    assert!(found.iter().all(|&count| count > 10), "{found:?}");
}

#[test]
fn a_four_that_is_ignored_and_a_five_that_is_skipped_are_both_named() {
    let review = reviewed("gomoku h8 g8 i8 h9 j8 i7 k8 j10 a1 l8");
    assert_eq!(slips(&review), [(8, MarkedAs::AllowedWin), (9, MarkedAs::MissedWin)]);
    let l8 = [Board::GOMOKU.parse_cell("l8").unwrap()];
    for slip in review.slips() {
        assert_eq!((slip.better(), slip.punishment()), (&l8[..], &l8[..]));
    }
    assert_eq!(review.slips()[1].missed(), l8);
    assert_eq!([Mark::X, Mark::O].map(|mark| review.turning_point(mark)), [Some(9), Some(8)]);
}

#[test]
fn an_ignored_open_three_is_named_in_a_game_that_is_already_lost() {
    let review = reviewed("gomoku h8 a1 i8 o1 h10 a15 i10 o15 j8 c1");
    let slip = review.slips().last().unwrap();
    assert_eq!((slip.ply(), slip.kind(), slip.before()), (10, MarkedAs::AllowedWin, Value::Loss));
    assert_eq!((slip.punishment().len(), slip.aim()), (3, Aim::Survive(3)));
    assert!(slip.better().contains(&Board::GOMOKU.parse_cell("g8").unwrap()));
    assert!(slip.is_minor() && slip.basis() == Basis::LosesLater);
    assert!(review.turning_point(Mark::O) < Some(10));
}

#[test]
fn a_lost_game_of_gomoku_gets_a_move_of_the_losers_with_a_punishment_that_wins() {
    let (players, mut offers) = ([5, 2].map(Level::Depth), 0);
    for seed in 0..3 {
        let (mut game, mut dice) = (Game::new(Position::new(Board::GOMOKU)), Dice::seeded(seed));
        while let Ok(cell) =
            players[game.moves().len() % 2].choose(game.position(), &mut dice, &Limits::new())
        {
            game.play(cell).unwrap();
        }
        let (loser, review) = (game.position().turn(), reviewed(&game.to_string()));
        assert_eq!(game.position().outcome(), Some(Outcome::Won(!loser)), "{game}");
        let ply = review.turning_point(loser).unwrap();
        let marked = review.slips().iter().chain(review.mistakes()).find(|each| each.ply() == ply);
        let (better, punishment) = marked.map(|each| (each.better(), each.punishment())).unwrap();
        let cell = game.moves()[ply - 1];
        let end = follow(game.until(ply - 1).position(), cell, punishment);
        assert_eq!(end.outcome(), Some(Outcome::Won(!loser)));
        assert!(!better.contains(&cell), "{game}");
        offers += usize::from(!better.is_empty());
    }
    // A review offers nothing where it has refuted every move that it had the nodes to try.
    assert!(offers >= 2, "only {offers} games had a move to offer");
}

#[test]
fn a_game_that_is_lost_from_the_start_shows_it_in_its_values() {
    let review = reviewed("4x3 b2 c2 b3 b1");
    assert_eq!((review.values()[0], review.estimates()[0]), (Value::Win, 100));
    assert_eq!(review.values().len(), 5);
}

#[test]
fn an_estimate_leans_to_the_side_that_stands_better_and_never_claims_a_proof() {
    for (text, sign) in
        [("gomoku h8 a1 i9 o1", 1), ("gomoku a1 h8 o1 i9 a15", -1), ("16x16:7 h8 a1 i9 p1", 1)]
    {
        let review = noughts::review(&text.parse().unwrap(), &Limits::new().nodes(1_000));
        assert!(sign * review.estimates().last().unwrap() > 10, "{text}: {review:?}");
        for (value, estimate) in review.values().iter().zip(review.estimates()) {
            assert_eq!(*value == Value::Unknown, estimate.abs() <= 90);
        }
    }
}

#[test]
fn the_best_looking_cells_are_few_and_begin_with_what_is_urgent() {
    let names = |text: &str| {
        let cells = noughts::promising(&text.parse().unwrap(), &Limits::new().nodes(5_000));
        Vec::from_iter(cells.iter().map(|&cell| Board::GOMOKU.cell_name(cell)))
    };
    assert_eq!(names("gomoku h8 h9").len(), 5);
    assert_eq!(names("gomoku")[0], "h8");
    assert_eq!(names("gomoku h8 g8 i8 h9 j8 i7 k8"), ["l8"]);
    assert!(names("xxx-").is_empty());
}

#[test]
fn every_try_at_every_aim_is_judged_as_brute_force_judges_it() {
    let (mut truth, mut dice, mut solver) = (BruteForce::default(), Dice::seeded(3), Solver::new());
    for _ in 0..15 {
        let game = random_game("4x3", Level::Random, &mut dice);
        for ply in 2..game.moves().len() {
            let position = game.until(ply).position().clone();
            for cell in position.legal_moves() {
                let (value, plies) = truth.of_move(&position, cell);
                for (aim, right) in [
                    (Aim::Win, value == Value::Win),
                    (Aim::Hold, value != Value::Loss),
                    (Aim::WinWithin(3), value == Value::Win && plies <= Some(3)),
                    (Aim::Survive(3), value != Value::Loss || plies > Some(4)),
                ] {
                    let attempt = solver.attempt(&position, cell, aim, &Limits::new()).unwrap();
                    let verdict = if right { Verdict::Right } else { Verdict::Wrong };
                    assert_eq!(
                        (attempt.verdict(), attempt.value()),
                        (verdict, value),
                        "{position} {cell:?} {aim:?}"
                    );
                    if !right && value == Value::Loss {
                        let end = follow(&position, cell, attempt.line());
                        assert_eq!(end.outcome(), Some(Outcome::Won(!position.turn())));
                        assert_eq!(Some(attempt.line().len() + 1), plies);
                    }
                }
            }
        }
    }
}

#[test]
fn a_wrong_retry_on_gomoku_is_punished_where_it_was_tried() {
    let position: Position = "gomoku h8 a1 i8 o1 j8".parse().unwrap();
    let attempt = |name| {
        let cell = Board::GOMOKU.parse_cell(name).unwrap();
        (cell, Solver::new().attempt(&position, cell, Aim::Hold, &Limits::new().nodes(5_000)))
    };
    let (cell, Ok(wrong)) = attempt("m8") else { panic!("m8 is empty") };
    assert_eq!((wrong.verdict(), wrong.line().len()), (Verdict::Wrong, 3));
    assert_eq!(follow(&position, cell, wrong.line()).outcome(), Some(Outcome::Won(Mark::X)));
    let open: Position = "gomoku h8".parse().unwrap();
    let h9 = Board::GOMOKU.parse_cell("h9").unwrap();
    let unproved = Solver::new().attempt(&open, h9, Aim::Hold, &Limits::new().nodes(5_000));
    assert_eq!(unproved.unwrap().verdict(), Verdict::Unproved);
    assert!(attempt("h8").1.is_err());
}

#[test]
fn the_loser_in_a_punishment_blocks_an_open_three() {
    let game: Game = "gomoku h8 a1 i8 a2".parse().unwrap();
    // More nodes would prove that a1 had lost already.
    let review = noughts::review(&game, &Limits::new().nodes(30_000));
    let slip = review.slips().last().unwrap();
    assert_eq!((slip.ply(), slip.kind()), (4, MarkedAs::AllowedWin));
    let mut position = game.position().clone();
    // Two marks in a row win in five plies only if the three that they make is not blocked.
    assert!(slip.punishment().len() > 5);
    slip.punishment().iter().for_each(|&cell| position.play(cell).unwrap());
    assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
}

fn is_proved(value: Value, position: &Position) -> bool {
    noughts::solve(position, &Limits::new().nodes(100_000)).unwrap().value() == value
}

#[test]
#[ignore = "takes about ten seconds"]
fn the_turning_point_comes_before_the_game_is_lost_and_its_moves_withstand_the_solver() {
    for (text, too_late) in [
        (
            "gomoku h8 i8 g9 i7 i9 h9 g10 g7 g11 g12 h10 f12 i10 f10 i11 j12 i12 i13 h11 f11 j13 f9 k14",
            8,
        ),
        ("gomoku h8 g8 g7 f6 h7 f7 h9 h6 h10 h11 g6 f5 f4 e7 f8 g5 d8 e5 h5 e6 d5 e4 e8 e3", 15),
    ] {
        let game: Game = text.parse().unwrap();
        let review = noughts::review(&game, &Limits::new().nodes(80_000));
        let ply = review.turning_point(game.position().turn()).unwrap();
        let before = game.until(ply - 1).position().clone();
        assert!(ply < too_late && !is_proved(Value::Loss, &before), "{text}: {ply}");
        let slip = review.slips().iter().find(|slip| slip.ply() == ply).unwrap();
        assert!(slip.basis() == Basis::NotRefuted && !slip.better().is_empty());
        assert!(
            slip.better().iter().all(|&cell| !is_proved(Value::Win, &follow(&before, cell, &[])))
        );
    }
}

#[test]
fn an_analysis_that_is_cut_short_has_refuted_every_move_that_ignores_an_open_three() {
    let position: Position = "gomoku h8 h9 i8 i9 j8".parse().unwrap();
    let moves = noughts::analyze(&position, &Limits::new().nodes(60_000)).unwrap();
    let left = moves.iter().filter(|each| each.value() != Value::Loss);
    let left = Vec::from_iter(left.map(|each| Board::GOMOKU.cell_name(each.cell())));
    // g8 loses too, but takes longer to refute.
    assert!(left == ["g8", "k8"] || left == ["k8"], "{left:?}");
}

#[test]
fn each_loss_that_an_analysis_takes_from_another_moves_zone_can_be_proved_alone() {
    let position: Position = "gomoku h8 g8 g7 f6 h7 f7 h9 h6 h10 h11 g6 f5 f4 e7".parse().unwrap();
    let moves = noughts::analyze(&position, &Limits::new().nodes(100_000)).unwrap();
    let (mut solver, losses) =
        (Solver::new(), moves.iter().filter(|each| each.value() == Value::Loss));
    assert!(losses.clone().count() > 150);
    for each in losses {
        let after =
            solver.solve(&follow(&position, each.cell(), &[]), &Limits::new().nodes(1_000_000));
        assert_eq!(after.unwrap().value(), Value::Win, "{each:?}");
    }
}
