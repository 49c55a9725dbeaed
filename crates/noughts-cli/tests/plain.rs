//! The game line by line, and through it the series.

use crate::support::{feed, folder, run, run_in};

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
fn the_score_runs_on_and_a_result_stands_after_undo() {
    let (out, _) = play("3x1:2 --as both", "1, 0, 2, new, 0, 1, 2, undo, undo, 2, 1, quit, 0");
    let scores: Vec<_> =
        out.lines().filter_map(|line| line.split_once("Score: ")).map(|score| score.1).collect();
    assert_eq!(scores, ["x 1, o 0, draws 0.", "x 1, o 0, draws 1.", "x 1, o 0, draws 1."]);
    assert!(out.contains("This is practice") && out.contains("The winning line is 1, 2."), "{out}");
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
        "plays at level 3",
        "Move 2: you threw away the draw with b1",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
}

#[track_caller]
fn says_in_order(out: &str, phrases: &[&str]) {
    let mut rest = out;
    for phrase in phrases {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase}: {out}")).1;
    }
}

#[test]
fn a_review_is_stepped_through_and_tells_only_when_asked() {
    let typed = "review, c3, why, next, back, b2, report, play on";
    let (out, record) = play("classic a1 b1 b2 c3 a3 a2 c1 --as both", typed);
    says_in_order(
        &out,
        &[
            "x o?",
            "No: c3 loses",
            "x then wins: x ",
            "Move 3: x played b2",
            "Yes: b2",
            "Better: b2",
        ],
    );
    assert_eq!((out.matches("Better").count(), &*record), (1, "classic a1 b2"));
}

#[test]
fn a_pasted_drawing_opens_and_waits_for_a_side() {
    let (out, record) =
        play("", "open,  X | O |  , ---+---+---,    | X |  , ---+---+---,    |   |  , , board");
    says_in_order(&out, &["Opened a position on classic", "choose a side", "o to move"]);
    assert_eq!(record, "xo-/-x-/---");
    assert_eq!(play("--level 3", "open classic a1, as x").1, "classic a1 b2");
}

#[test]
fn a_step_is_chosen_by_name_and_kept_for_resuming() {
    let (out, _) = play("gomoku", "level nine, level Easy");
    says_in_order(
        &out,
        &["easy, medium, hard", "plays at level 3, easy", "--level 3 --depth 2 --as x"],
    );
}

#[test]
fn the_review_command_names_a_skipped_five_and_draws_its_estimates() {
    let out = run("review gomoku h8 g8 i8 h9 j8 i7 k8 j10 a1 l8 --nodes 5000").out;
    says_in_order(
        &out,
        &[
            "Move 9: x missed a win in 1 move with a1.\n  o then stops",
            "Better: l8.",
            ": is an estimate",
        ],
    );
}

#[test]
fn a_puzzle_is_printed_when_piped_and_the_solver_agrees() {
    let arguments = "puzzle 5x4:4 --plies 5 --seed 3 --nodes 10000000";
    let puzzle = run(&format!("{arguments} --json")).json();
    let text = run(arguments).out;
    assert!(text.contains("wins in 3 moves on 5x4, 4 in a row"), "{text}");
    let solved = feed("solve --shortest --json", text).json();
    for field in ["position", "turn", "plies"] {
        assert_eq!(puzzle[field], solved[field], "{solved}");
    }
    assert_eq!((&puzzle["solution"][0], &solved["value"]), (&solved["best"], &"win".into()));
}

#[test]
fn a_puzzle_is_played_line_by_line_and_can_be_opened_again() {
    let out = feed("puzzle x--/-o-/o-x --plies 1 --plain", "").out;
    assert!(out.contains("no puzzle"), "{out}");
    let run = feed("puzzle xx-/oo-/--- --plies 1 --plain", "a1\nretry\nc3\n");
    says_in_order(
        &run.out,
        &[
            "x wins in 1 move",
            "No: a1 loses",
            "then wins: o c2",
            "Solved",
            "puzzle xx-/oo-/--- --plies 1\nxx-/oo-/---\n",
        ],
    );
}

#[test]
fn a_length_that_no_puzzle_has_is_explained() {
    run("puzzle classic --plies 4").is_refused_with("odd number");
    run("puzzle classic b2").is_refused_with("needs its length");
    let none = run("puzzle classic --plies 9 --nodes 10000000");
    assert!(none.status == 1 && none.err.contains("has no puzzle of 5 moves"), "{none:?}");
}

/// Takes the first free cell, but crashes after x has played 10, 14 and 2.
const FRAGILE_BOT: &str = "\
def pc_move(board):
    if board == 'oox-------x---x-----':
        return 1 / 0
    i = board.index('-')
    return board[:i] + 'o' + board[i + 1:]
";

#[test]
fn a_learners_bot_is_played_and_the_game_reviewed() {
    let home = folder(&[("ai.py", FRAGILE_BOT)]);
    let run =
        run_in(home.path(), "play --against ai.py", "7\n12\n17\nreview\nlevel 3\nnew classic\n");
    says_in_order(
        &run.out,
        &[
            "against ai",
            "The bot played 0.",
            "The bot wins",
            "you ignored a threat with 17",
            "has no levels",
            "loaded for strip",
        ],
    );
    assert!(run.out.ends_with("--against ai.py --as x\nstrip 7 0 12 1 17 2\n"), "{run:?}");
}

#[test]
fn a_bot_that_breaks_is_explained_and_the_record_kept() {
    let home = folder(&[("ai.py", FRAGILE_BOT)]);
    let run = run_in(home.path(), "play --against ai.py", "10\n14\n2\n5\nundo\nredo\n");
    says_in_order(
        &run.out,
        &[
            "The bot made no move. It crashed",
            "ZeroDivisionError",
            "line 3",
            "Undo, or start",
            "Took back 2.",
            "It crashed",
        ],
    );
    assert!(run.status == 0 && run.out.ends_with("strip 10 0 14 1 2\n"), "{run:?}");
}

#[test]
fn a_file_that_cannot_play_is_refused_before_the_game() {
    let home = folder(&[("ai.py", "def pc_move(board:\n")]);
    run_in(home.path(), "play --against ai.py", "").is_refused_with("SyntaxError");
    run_in(home.path(), "play --against nobody.py", "").is_refused_with("nobody.py");
}

#[test]
fn a_link_brings_its_side_and_level_and_a_file_makes_no_move() {
    let (out, record) = play("http://127.0.0.1/?game=classic+a1&as=x&level=3", "");
    assert!(out.contains("--level 3 --as x") && record == "classic a1 b2", "{out}");
    run("play ?game=classic+a1&level=33").is_refused_with("must be 1, 2 or 3");
    assert_eq!(run("puzzle ?puzzle=xx-/oo-/---&plies=1 --json").json()["solution"][0], 2);

    let home = folder(&[("game.txt", "classic a1\n")]);
    assert!(run_in(home.path(), "play --from game.txt", "").out.ends_with("\nclassic a1\n"));
    assert!(
        run_in(home.path(), "play --from game.txt --as x --level 3", "").out.ends_with(" a1 b2\n")
    );
}

#[test]
fn a_friends_link_takes_a_turn_and_gives_the_link_to_send() {
    let link = |moves, side| {
        format!(
            "https://example.test/play/?game=classic+{moves}&as={side}&against=friend&id=0a1b2c3d"
        )
    };
    let (out, record) = play(&link("b2", "o"), "hint, a1");
    let sent = format!("your friend:\n{}\n", link("b2+a1", "x"));
    let own = format!("noughts play '{}'", link("b2+a1", "o"));
    says_in_order(&out, &["o against a friend", "Your friend played b2.", "are off", &sent, &own]);
    assert!(out.ends_with(&format!("{sent}{record}\n")), "{out}");
    let (out, _) = play("classic", "against friend, b2");
    assert!(out.contains("\n?game=classic+b2&as=o&against=friend&id="), "{out}");
}
