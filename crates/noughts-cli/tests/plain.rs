//! The game line by line, and through it the series.

mod support;

use support::feed;

/// What it printed, and the game's record from the last line.
fn play(arguments: &str, typed: &str) -> (String, String) {
    let run = feed(&format!("play --seed 1 {arguments}"), typed.replace(", ", "\n"));
    assert_eq!(run.status, 0, "{run:?}");
    let record = run.out.lines().last().unwrap().to_owned();
    (run.out, record)
}

#[test]
fn with_no_arguments_it_is_the_strip_with_its_ruler_and_k() {
    let out = feed("", "7\n").out;
    assert!(out.contains("3 in a row"));
    assert!(out.contains("\n-------x------------\n          1111111111\n01234567890123456789\n"));
}

#[test]
fn the_computer_is_not_asked_to_move_after_the_end() {
    let (out, record) = play("xx-/oo-/---", "3, 6");
    assert_eq!(record, "xx-/oo-/--- c3");
    assert!(
        out.contains("You win! Score: you 1, computer 0, draws 0.")
            && out.contains("The game is over.")
    );
    let (out, record) = play("xox/xoo/ox-", "c1");
    assert_eq!(record, "xox/xoo/ox- c1");
    assert!(out.contains("Cat's game"));
}

#[test]
fn anything_else_is_explained_and_asked_again() {
    let (out, record) = play("strip --as both", "cat, , 20, -1, 3, 3, level 9, redo, help, 4");
    for words in [
        "'cat' is not a cell",
        "20 is off the board",
        "Cell 3 is taken",
        "1, 2 or 3",
        "nothing to redo",
        "undo, redo",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
    assert_eq!(record, "strip 3 4");
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_returns() {
    let record = |typed| play("classic --level 3", typed).1;
    assert_eq!(record("1"), "classic a3 b2");
    assert_eq!(record("1, undo"), "classic");
    assert_eq!(record("1, 2, undo, undo, redo"), "classic a3 b2");
    assert_eq!(record("1, undo, 9, redo"), "classic c1 b2");
    let (out, record) = play("classic --as o", "undo");
    assert!(out.contains("nothing to undo") && record.split(' ').count() == 2);
}

#[test]
fn the_score_runs_on_and_undo_takes_a_result_back() {
    let (out, _) = play("3x1:2 --as both", "1, 0, 2, new, 0, 1, 2, undo, undo, 2, 1, quit, 0");
    let scores: Vec<_> =
        out.lines().filter_map(|line| line.split_once("Score: ")).map(|score| score.1).collect();
    assert_eq!(scores, ["x 1, o 0, draws 0.", "x 1, o 0, draws 1.", "x 2, o 0, draws 0."]);
}

#[test]
fn the_last_line_resumes_the_game() {
    let (_, record) = play("5x4:3 o --as both", "a1, B2");
    assert_eq!(play(&format!("'{record}' --as both"), "c3").1, "5x4:3 o a1 b2 c3");
}

#[test]
fn hints_values_levels_and_reviews_are_there() {
    let (out, _) = play("classic a1 --as o", "hint, values, values, level 3, b1, review");
    for words in [
        "Try b2: it is the only move that holds.",
        "2  L6  D L6",
        "against level 3",
        "Move 2: o at b1 threw away the draw",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
}
