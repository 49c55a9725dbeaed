//! `evaluate`, `move`, `solve`, `analyze` and `review`, through pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::{PROGRAM, Running, feed, folder, run, run_in};
use serde_json::json;

#[test]
fn a_position_that_starts_with_dashes_is_an_argument() {
    for (arguments, result) in [
        ("--------------------", "-"),
        ("--xxx-----", "x"),
        ("-ooo --json", r#"{"position":"-ooo","result":"o"}"#),
        ("'--x-- o 0'", "-"),
        ("-- --", "-"),
        ("-", "-"),
        ("--XO.._ x 0", "-"),
        ("--board classic xoxxoooxx", "!"),
    ] {
        assert_eq!(run(&format!("evaluate {arguments}")).out.trim(), result, "{arguments}");
    }
}

#[test]
fn a_file_keeps_a_name_that_starts_with_a_dash() {
    let folder = folder(&[("-x.txt", "xxx"), ("-game", "ooo")]);
    let run = |arguments| run_in(folder.path(), arguments, "");
    assert_eq!(
        [run("evaluate --from -x.txt").out, run("evaluate --from -game").out],
        ["x\n", "o\n"]
    );
    assert_eq!(run("match 1 2 --games 1 --html -out.html --record --x.txt").status, 0);
    assert_eq!(run("man -o").status, 0);
    for name in ["-out.html", "--x.txt", "-o/noughts.1"] {
        assert!(folder.path().join(name).is_file(), "{name}");
    }
    let missing = run("audit -other.py --json");
    assert!(
        missing.out.contains("\"-other.py") || missing.err.contains(" -other.py"),
        "{missing:?}"
    );
    run("evaluate --from --json").is_refused_with("a value is required");
}

#[test]
fn a_pasted_board_is_read_from_a_file_or_arguments_with_its_notes() {
    let folder =
        folder(&[("board.txt", "[[1, 2, 0],\n [0, 1, 0],\n [2, 0, 0]]"), ("moves", "1. b2 a1")]);
    let run = |arguments| run_in(folder.path(), arguments, "");
    let moved = run("move --from board.txt --at c1");
    assert_eq!(moved.out, "xo-/-x-/o-x\n");
    assert!(moved.err.contains("note: 1 is x, 2 is o and 0 is empty"));
    assert_eq!(run("move --from board.txt o a2 --at c1").out, "xo-/ox-/o-x o\n");
    assert_eq!(run("move 4x3 --from moves --at d3").out, "---x/-x--/o---\n");
    assert_eq!(run("move X O . . X . O . . --at c1").out, moved.out);
    assert!(run("play --plain --from moves").out.contains("classic"));
    run("solve --from board.txt --board gomoku").is_refused_with("board.txt: this is 3x3");
    run("solve --from absent").is_refused_with("cannot read absent");
}

#[test]
fn from_takes_lines_of_games_of_any_length() {
    let rows = "x,x,x,o,o,b,b,b,b,positive\nx,x,b,o,o,o,x,b,b,negative\n";
    let run = feed("evaluate --from -", rows);
    assert_eq!((&*run.out, run.err.matches("b is empty").count()), ("x\no\n", 1));
    assert_eq!(feed("evaluate --from -", "classic b2\n".repeat(100_000)).out.len(), 200_000);
    feed("play --from -", rows).is_refused_with("several games");
    feed("evaluate --from -", "x ".repeat(600_000)).is_refused_with("longer than 1 MB");
}

#[test]
fn a_drawing_on_standard_input_or_a_file_as_a_game_points_to_from() {
    let strips = feed("evaluate", "XO_\nXO_\nX__\n");
    assert_eq!((strips.status, &*strips.out), (0, "-\n-\n-\n"));
    assert!(strips.err.contains("--from -"));
    assert_eq!(feed("evaluate", "x--/-o-/---\nstrip 7\n").err, "");
    let spaced = feed("evaluate", "X O .\n. X .\nO . .\n");
    spaced.is_refused_with("--from -");
    assert!(!spaced.err.contains("0 to 0") && !run("move 1x1 5").err.contains("0 to 0"));
    run("solve expected.tsv").is_refused_with("--from expected.tsv");
    run("solve absent.psq").is_refused_with("--from absent.psq");
}

#[test]
fn nine_flat_cells_get_a_note_on_how_to_have_3x3() {
    assert!(run("evaluate xo--x----").err.contains("--board classic"));
    assert_eq!(run("evaluate xo--x---- --board 9x1").err, "");
}

#[test]
fn a_move_keeps_k_and_the_side_through_a_pipe() {
    let first = run("move ----/----:2 o --at a1").out;
    assert_eq!(first, "----/o---:2\n");
    assert_eq!(feed("move --at d2", first).out, "---x/o---:2 o\n");
    let answer = run("move xx-/oo-/--- --json").json();
    assert_eq!(answer, json!({"position": "xxx/oo-/---", "turn": "o", "cell": 2, "name": "c3"}));
}

#[test]
fn one_stream_of_chance_spans_the_lines() {
    let moves = || feed("move --level 1 --seed 5", "strip\n".repeat(20)).out;
    assert_eq!(moves(), moves());
    assert!(moves().lines().collect::<std::collections::HashSet<_>>().len() > 5);
}

#[test]
fn solve_reports_a_proof_or_unknown() {
    let won = run("solve --x---o --shortest --json").json();
    assert_eq!(
        (&won["value"], &won["plies"], &won["turn"]),
        (&json!("win"), &json!(3), &json!("x"))
    );
    assert_eq!(won["best_name"], won["best"].to_string());
    let open = run("solve gomoku --nodes 100 --json");
    assert_eq!(
        (open.status, &open.json()["value"], &open.json()["best"]),
        (0, &json!("unknown"), &json!(null))
    );
}

#[test]
fn analyze_and_review_give_the_fixed_json() {
    let moves = &run("analyze xx-/oo-/--- --json").json()["moves"];
    assert_eq!(moves[0], json!({"cell": 2, "name": "c3", "value": "win", "plies": 1}));
    assert_eq!(moves[1], json!({"cell": 5, "name": "c2", "value": "draw", "plies": null}));
    let mut review = run("review classic a1 b1 --json").json();
    review["mistakes"][0].as_object_mut().unwrap().remove("punishment");
    let mistake =
        json!({"ply": 2, "mark": "o", "cell": 7, "before": "draw", "after": "loss", "better": [4]});
    assert_eq!(
        review,
        json!({
            "game": "classic a1 b1", "result": "-", "unknown": [], "mistakes": [mistake], "slips": [],
            "values": ["draw", "draw", "win"], "estimates": [0, 0, 100],
        })
    );
}

#[test]
fn replay_shows_the_board_after_each_ply() {
    let plies = "Move 1: x at 1\n- x -\n0 1 2\n\nMove 2: o at 0\no x -\n0 1 2";
    assert_eq!(run("replay 3x1 1 0").out, format!("3x1, 3 in a row\n\n{plies}\n\nx to move.\n"));
}

#[test]
fn a_bad_line_gets_error_in_its_place_and_the_rest_goes_on() {
    let run = feed("evaluate", "xxx\n\n# a remark\nx0-\nooo");
    assert_eq!(run.out, "x\nerror\no\n");
    run.is_refused_with("line 4: character 2: 0 could be");
    let run = feed("solve --json", "xxx-\nxx-\n");
    assert!(
        run.out.starts_with("{\"error\":\"the game is over: x has won\"}\n{\"position\":\"xx-\"")
    );
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("move xxx-", "x has won"),
        ("analyze xoxo", "a draw"),
        ("move x-- --at 0", "taken"),
        ("move classic --at 5", "bare number"),
        ("evaluate classic b2 z9", "  classic b2 z9\n             ^"),
        ("evaluate --x--a--", "character 6: 'a'"),
        ("solve 99999x99999", "1,024 cells"),
        ("solve strip --time nan", "seconds above 0"),
        ("solve strip --time -1", "seconds above 0"),
        ("solve strip --memory 99999999999", "megabytes"),
        ("solve strip --threads 0", "1..=256"),
        ("play --level 4", "1, 2 or 3"),
    ] {
        run(arguments).is_refused_with(cause);
    }
}

#[test]
fn lists_read_the_same_however_they_were_saved() {
    let clean = "xxx-\n# é\n3×3 b2\n--ooo\n";
    let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(unit).collect()
    };
    for saved in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{clean}").into_bytes(),
        clean.to_uppercase().replace(' ', "\u{a0}").replace('\n', " \t\n ").into_bytes(),
        b"\"xxx-\",,\n\"# \xe9\"\n,,\n\"3x3 b2\";\n'--ooo".to_vec(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
    ] {
        for command in ["evaluate", "evaluate --from -"] {
            let run = feed(command, saved.clone());
            assert_eq!((run.status, &*run.out), (0, "x\n-\no\n"), "{saved:?}");
        }
    }
    for other in [utf16("", u16::to_le_bytes), b"3\xd73".to_vec(), b"x\xa0o\xa0-\n".repeat(3)] {
        feed("evaluate", other.clone()).is_refused_with("save the file as UTF-8");
        feed("evaluate --from -", other).is_refused_with("save the file as UTF-8");
    }
    feed("evaluate", "xxx\r\n\r\n0\r\n").is_refused_with("line 3:");
    feed("evaluate", "x–o").is_refused_with("word processor");
    feed("evaluate", "position,turn\nx--,o\n").is_refused_with("header row");
}

#[test]
fn words_as_an_argument_get_a_message_for_a_player() {
    for command in ["evaluate hello", "play hello there"] {
        feed(command, "").is_refused_with("'hello' is not a board or a game: give moves");
    }
}

#[test]
fn analyze_says_when_every_move_loses() {
    let run = feed("analyze --nodes 1000", "gomoku h8 a1 h9 a3 h10 a5 h11");
    assert!(run.out.trim_end().ends_with("n o\nEvery move is proved to lose."), "{}", run.out);
}

#[test]
fn an_overlong_line_is_refused_once() {
    let run = feed("evaluate", format!("{}\nxxx\n", "-".repeat(3_000_000)));
    assert_eq!(run.out, "error\nx\n");
    run.is_refused_with("line 1: the line is longer than 65,536 bytes");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for run in [
        run("evaluate 'x-\u{1b}[2J'"),
        run("solve --time '\u{1b}[2J'"),
        run("audit '\u{1b}[2J\u{9b}.py' --json"),
        feed("evaluate --json", "\u{1b}[2J"),
        feed("play", "\u{1b}[2J\nnew \u{1b}[2J\n"),
    ] {
        assert!(!format!("{}{}", run.out, run.err).contains(['\u{1b}', '\u{9b}']), "{run:?}");
    }
}

#[test]
fn each_answer_comes_before_the_next_line_and_a_closed_pipe_ends_quietly() {
    let mut command = Command::new(PROGRAM);
    let mut child = Running(
        command.arg("evaluate").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap(),
    );
    let (mut input, output) = (child.0.stdin.take().unwrap(), child.0.stdout.take().unwrap());
    // Two bytes are fewer than a byte order mark has.
    input.write_all(b"-\n").unwrap();
    assert_eq!(BufReader::new(output).lines().next().unwrap().unwrap(), "-");
    while input.write_all(b"xxx\n").is_ok() {}
    assert!(child.0.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = Command::new(PROGRAM).args(["evaluate", "xxx"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
}

#[test]
fn every_command_has_an_example_a_completion_and_a_manual_entry() {
    let (help, completions, manual) =
        (run("--help").out, run("completions bash").out, run("man").out);
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names: Vec<_> = listed
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(names.len() >= 12);
    for name in names {
        assert!(
            run(&format!("{name} --help")).out.contains(&format!("\n  noughts {name}")),
            "{name}"
        );
        assert!(completions.contains(name) && manual.contains(name), "{name}");
    }
}

/// x's sixth stone makes six in a row, and o plays on.
const RENJU: &str =
    "(;GM[4]RU[Renju];B[ch];W[ao];B[dh];W[co];B[eh];W[eo];B[gh];W[go];B[hh];W[io];B[fh];W[ko])";

#[test]
fn a_record_of_another_rule_is_refused_wherever_it_would_be_judged_or_played_on() {
    for command in ["evaluate", "move", "solve", "analyze", "review", "play", "puzzle"] {
        let refused = feed(&format!("{command} --from -"), RENJU);
        assert_eq!((refused.status, &*refused.out), (2, ""), "{command}");
        assert!(refused.err.contains("renju") && refused.err.contains("--freestyle"), "{command}");
    }
}

#[test]
fn freestyle_takes_such_a_record_up_to_our_win_and_says_so() {
    let taken = feed("evaluate --from - --freestyle --json", RENJU);
    assert!(taken.err.contains("rule is renju, but it is taken as freestyle"), "{}", taken.err);
    assert_eq!(
        (&taken.json()["result"], &taken.json()["other_rule"]),
        (&json!("x"), &json!("renju"))
    );
}

#[test]
fn replay_shows_all_of_such_a_record_and_names_no_winner() {
    let out = feed("replay --from -", RENJU).out;
    assert!(out.contains("Move 12: o at k1") && !out.contains("wins"), "{out}");
    assert!(out.ends_with("The record's rule is renju, so no result is given.\n"));
}

#[test]
fn a_slip_gives_a_basis_for_each_move_that_it_offers() {
    let review = run("review gomoku h8 g8 i8 h9 j8 i7 k8 j10 a1 l8 --nodes 5000 --json").json();
    let bases =
        Vec::from_iter(review["slips"].as_array().unwrap().iter().map(|slip| &slip["basis"]));
    assert_eq!(bases, [&json!(["not_refuted"]), &json!(["holds"])]);
}
