//! Checks of the beginners' exercise. They need Python 3.9 or later.

use std::path::{Path, PathBuf};

use crate::support::{Run, folder, run_in};
use itertools::Itertools;
use serde_json::{Value, json};

const RIGHT: &str = include_str!("homework/right.py");

fn homework() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/homework")
}

fn check(arguments: &str) -> Run {
    run_in(&homework(), &format!("check {arguments}"), "")
}

/// The functions of the right solution, and then `code`.
fn variation(code: &str) -> String {
    format!("{}{code}", RIGHT.trim_end().strip_suffix("tictactoe_1d()").unwrap())
}

#[track_caller]
fn assert_statuses<'a>(report: &Value, expected: impl IntoIterator<Item = &'a str>) {
    for (step, expected) in report["steps"].as_array().unwrap().iter().zip_eq(expected) {
        let waits = step["status"] == "wrong" && !step["because"].is_null();
        let status = if waits { "waits" } else { step["status"].as_str().unwrap() };
        let fits = expected == "*" || expected.split('|').contains(&status);
        assert!(fits, "{} should be {expected}: {step:#}", report["learner"]);
    }
}

/// Runs a script in plain Python, with a finding's answers. Returns all that it printed.
fn run_python(script: &str, finding: &Value) -> String {
    let typed = finding["typed"].as_array().unwrap().iter().map(|text| text.as_str().unwrap());
    let mut command = assert_cmd::Command::new(crate::support::python());
    command.current_dir(homework()).args(["-c", script]).write_stdin(typed.chain([""]).join("\n"));
    let output = command.output().unwrap();
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into()
}

/// Runs a finding's call after `code`.
fn repeat(code: &str, finding: &Value) -> String {
    run_python(&format!("{code}\n{}", finding["call"].as_str().unwrap()), finding)
}

fn check_code(code: &str, flags: &str) -> Run {
    run_in(folder(&[("a.py", code)]).path(), &format!("check a.py {flags}"), "")
}

/// The first lines to try by hand.
fn lines_to_try(run: &Run) -> &str {
    run.out.split_once("To see it yourself").unwrap().1.split("\n\n").nth(1).unwrap()
}

/// The numbers of the lines of code that have this mark.
fn marked(run: &Run, mark: char) -> Vec<usize> {
    let rests = run.out.lines().filter_map(|line| line.trim_start().strip_prefix(mark));
    rests.map(|rest| rest.split_whitespace().next().unwrap().parse().unwrap()).collect()
}

#[test]
fn each_solution_gets_its_known_statuses() {
    for row in include_str!("homework/expected.tsv").lines().skip(1) {
        let [file, ref expected @ .., defeat] = row.split('\t').collect_vec()[..] else { panic!() };
        let report = check(&format!("{file} --json")).json();
        assert_statuses(&report, expected.iter().copied());
        if let Ok(plies) = defeat.parse::<usize>() {
            let game = report["strategy"]["defeat"].as_str().unwrap();
            assert_eq!(game.split(' ').count(), 1 + plies, "{file}");
        }
    }
}

#[test]
#[ignore = "is slow"]
fn a_right_solution_of_another_length_is_judged_or_refused_with_the_limit() {
    for cells in [5, 57, 61, 101] {
        let code = RIGHT.replace("20", &cells.to_string()).replace("19", &(cells - 1).to_string());
        let run = run_in(folder(&[("a.py", &code)]).path(), "check a.py --json", "");
        assert_statuses(&run.json(), [if cells > 100 { "unread" } else { "ok|differs" }; 5]);
        assert_eq!(run.out.contains("boards of 5 to 100"), cells > 100);
    }
}

#[test]
#[ignore = "is slow"]
fn each_variation_gets_its_known_statuses() {
    for case in include_str!("homework/variations.txt").split("\n## ").skip(1) {
        let (head, code) = case.split_once('\n').unwrap();
        let (name, statuses) = head.trim().split_once(": ").unwrap();
        let code = if name.ends_with("alone") { code.into() } else { variation(code) };
        let place = folder(&[(&format!("{name}.py"), &code)]);
        let run = run_in(place.path(), &format!("check {name}.py --json"), "");
        assert_statuses(&run.json(), statuses.split(' '));
        assert_eq!(run.status == 2, statuses.contains("unread"), "{name}");
    }
}

#[test]
fn a_right_solution_passes_and_sees_the_extras_only_on_request() {
    let (plain, extras) = (check("right.py"), check("right.py --extras"));
    assert_eq!((plain.status, extras.status), (0, 0));
    assert!(plain.out.contains("noughts audit right.py:pc_move"), "{plain:?}");
    for words in ["ValueError", "on a full board"] {
        assert!(!plain.out.contains(words) && extras.out.contains(words), "{words}: {extras:?}");
    }
    for jargon in ["ply", "plies", "dice", "seat"] {
        assert!(!extras.out.split(|c: char| !c.is_alphabetic()).contains(&jargon), "{extras:?}");
    }
    assert_eq!((check("own_words.py").status, check("negative.py").status), (0, 1));
}

#[test]
fn a_finding_is_the_smallest_case_and_blames_no_return() {
    let code = "def evaluate(board):\n    if 'xxx' in board and 'o' not in board:\n        \
                return 'x'\n    return 'o' if 'ooo' in board else '-' if '-' in board else '!'\n";
    let place = folder(&[("a.py", code)]);
    let report = run_in(place.path(), "check a.py --json", "").json();
    let finding = &report["steps"][0]["findings"][0];
    let board = finding["call"].as_str().unwrap().split('\'').nth(1).unwrap();
    assert_eq!(board.replace('-', "").chars().sorted().collect::<String>(), "oxxx");
    assert_eq!((&finding["at"], &finding["got"]), (&json!(null), &json!("it returned '-'")));

    let report = check("negative.py --json").json();
    assert_eq!(report["steps"][2]["findings"][0]["typed"], json!(["-1"]));
}

#[test]
fn a_call_repeats_its_fault_in_plain_python_with_the_same_random_numbers() {
    let finding = &check("late_check.py --json").json()["steps"][4]["findings"][0];
    let board = finding["got"].as_str().unwrap().rsplit(' ').next().unwrap();
    let printed = repeat("", finding);
    assert!(board.len() == 20 && printed.contains(board), "{finding}: {printed}");

    let code = variation(
        "def pc_move(board):\n    while True:\n        position = randrange(21)\n        \
         if board[position] == '-':\n            return move(board, 'o', position)\n",
    );
    let place = folder(&[("a.py", &code)]);
    let report = run_in(place.path(), "check a.py --json", "").json();
    assert!(repeat(&code, &report["steps"][3]["findings"][0]).contains("IndexError"), "{report}");
}

#[test]
fn a_class_gets_a_grid_and_a_page_for_each_learner() {
    let shouts = "def evaluate(board):\n    raise ValueError('<img src=x>\\x1b[2J')\n";
    let class = folder(&[
        ("class/index.py", RIGHT),
        ("class/Bára Nová/old/notes.py", "print('no game')\n"),
        ("class/Bára Nová/lesson 5/game.py", include_str!("homework/late_check.py")),
        ("class/cyril.py", shouts),
        ("class/dana.docx", ""),
    ]);
    let run = run_in(class.path(), "check --class class --html out", "");
    let has_row =
        |row: &str| run.out.lines().any(|l| l.split_whitespace().join(" ").starts_with(row));
    assert!(has_row("Bára Nová ok ok ok ok wrong 4/5 loses on move 5"), "{run:?}");
    assert!(has_row("cyril wrong missing") && has_row("dana unread"), "{run:?}");
    let page = |name| std::fs::read_to_string(class.path().join("out").join(name)).unwrap();
    assert!(page("index.html").contains(r#"href="index."#));
    assert!(page("index.html").contains("<h1>The class"));
    assert!(page("Bára-Nová.html").contains("the opponent plays"));
    assert!(page("cyril.html").contains("&lt;img") && !page("cyril.html").contains("<img"));
    assert!(!run_in(class.path(), "check class/cyril.py", "").out.contains('\x1b'));
}

#[test]
fn what_cannot_be_checked_is_refused_with_the_cause() {
    check("nobody.py").is_refused_with("cannot check nobody.py");
    check("expected.tsv").is_refused_with("no .py file");
    check("right.py --python no-such-python").is_refused_with("no-such-python");
    let place = folder(&[("a.py", "def evaluate(board)\n")]);
    let run = run_in(place.path(), "check a.py", "");
    assert!(run.status == 2 && run.out.contains("a.py, line 1"), "{run:?}");
}

#[test]
fn a_wrong_result_marks_just_the_lines_that_ran_and_its_lines_to_try_print_it() {
    let code = "def player_move(board):\n    'Asks.'\n    while True:\n        try:\n            \
                at = int(input())\n        except ValueError:\n            continue\n        \
                if at < 20 and board[at] == '-':\n            \
                return board[:at] + 'x' + board[at + 1:]\n";
    let run = check_code(code, "");
    assert_eq!((marked(&run, '>'), marked(&run, '!')), (vec![3, 4, 5, 8, 9], vec![]), "{run:?}");
    assert!(run.out.contains("Before line 8  at = -1") && !run.out.contains("Stopped"), "{run:?}");
    let printed = run_python(&format!("{code}{}", lines_to_try(&run)), &json!({"typed": ["-1"]}));
    assert_eq!(printed.trim(), format!("{}x{}", "-".repeat(19), "-".repeat(20)));
}

#[test]
fn the_lines_to_try_repeat_a_whole_game_and_show_a_global_board() {
    let (run, report) = (check("late_check.py"), check("late_check.py --json").json());
    let finding = &report["steps"][4]["findings"][0];
    let script = format!("{}\n{}", lines_to_try(&run), include_str!("homework/late_check.py"));
    let board = finding["got"].as_str().unwrap().rsplit(' ').next().unwrap();
    assert!(run_python(&script, finding).contains(board), "{run:?}");
    assert!(!["runpy", "exec", "__import__"].iter().any(|word| run.out.contains(word)), "{run:?}");

    let code = "board = '-' * 20\ndef move(mark, at):\n    global board\n    \
                board = board[:at] + mark + board[at:]\n";
    let run = check_code(code, "");
    let printed = run_python(&format!("{code}{}", lines_to_try(&run)), &json!({"typed": []}));
    assert!(printed.contains(&format!("x{}", "-".repeat(20))), "{run:?}");
}

#[test]
fn no_lines_are_offered_for_a_fault_that_an_earlier_step_hides() {
    let code = include_str!("homework/late_check.py");
    let out = check_code(&code.replace("position):\n", "position):\n    return None\n"), "").out;
    let game = out.split_once("\n5. ").unwrap().1;
    assert!(game.contains("moved once more") && !game.contains("To see it yourself"), "{out}");
}

#[test]
fn a_crash_is_marked_explained_and_said_once() {
    let code = "def cell(board, at):\n    return bord[at]\ndef evaluate(board):\n    \
                return cell(board, 0)\ndef pc_move(board):\n    return cell(board, 1)\n";
    let run = check_code(code, "");
    assert_eq!(marked(&run, '!'), [2], "{run:?}");
    assert_eq!(run.out.matches("Python does not know this name").count(), 1, "{run:?}");
    assert!(run.out.contains("For the same reason as step 1."), "{run:?}");
}

#[test]
fn a_syntax_error_is_said_once_with_its_line_also_in_a_notebook() {
    let code = "def evaluate(board):\n    if 'xxx' in board\n        return 'x'\n";
    let cell = |source| json!({"cell_type": "code", "source": [source]});
    let notebook = json!({"cells": [cell("x = 1"), cell(code)]}).to_string();
    let place = folder(&[("a.py", code), ("b.ipynb", &notebook)]);
    for file in ["a.py", "b.ipynb"] {
        let run = run_in(place.path(), &format!("check {file}"), "");
        assert!(run.out.contains("!   2      if 'xxx' in board\n"), "{run:?}");
        assert_eq!((run.out.matches("unread").count(), run.out.matches("Hint").count()), (1, 1));
    }
}

#[test]
fn a_defeat_is_told_in_the_learners_marks_and_numbering() {
    let code = "def move(board, mark, at):\n    return board[:at - 1] + mark + board[at:]\n\
                def evaluate(board):\n    return 'X' if 'XXX' in board else 'O' if 'OOO' in board \
                else '.' if '.' in board else '!'\n\
                def pc_move(board):\n    return move(board, 'O', board.index('.') + 1)\n";
    let run = check_code(code, "");
    let row = run.out.lines().find(|line| line.ends_with("Move 2: your strategy plays 1"));
    assert!(row.is_some_and(|row| row.starts_with("   O") && row.contains("..X")), "{run:?}");
    assert!(run.out.contains("would have saved the game"), "{run:?}");
}

#[test]
fn a_class_in_czech_has_the_courses_names_scores_and_counted_faults_and_json_stays_english() {
    let prints = "def vyhodnot(pole):\n    print('x')\ndef tah(pole, cislo, symbol):\n    \
                  return pole[:cislo] + symbol + pole[cislo + 1:]  # <b>\n";
    let class = folder(&[("c/a.py", prints), ("c/b.py", prints), ("c/c.py", "def tah(\n")]);
    let run = run_in(class.path(), "check --class c --html out --lang cs", "");
    let text = run.out.split_whitespace().join(" ");
    for words in [
        "vyhodnot tah tah_hrace tah_pocitace piskvorky1d body",
        "a chyba správně chybí chybí chybí 1/5",
        "2 studenti vyhodnot: nic nevrací",
        "1 student syntaktická chyba",
    ] {
        assert!(text.contains(words), "{words}: {run:?}");
    }
    let page = std::fs::read_to_string(class.path().join("out/a.html")).unwrap();
    assert!(page.contains("<html lang=\"cs\">") && page.contains("Funguje 1 krok z 5."));
    let room = class.path().file_name().unwrap().to_str().unwrap();
    assert!(!page.contains("<script") && !page.contains(room));
    assert!(check_code(prints, "--json --lang cs").out.contains("but returned nothing"));
}

#[test]
fn the_language_follows_the_system() {
    let place = folder(&[("a.py", "def tah(\n")]);
    let mut command = assert_cmd::Command::new(crate::support::PROGRAM);
    let variable = if cfg!(target_os = "linux") { "LC_ALL" } else { "LANGUAGE" };
    command.env_remove("LANGUAGE").env(variable, "cs_CZ.UTF-8").current_dir(place.path());
    let printed = command.args(["check", "a.py"]).output().unwrap().stdout;
    assert!(String::from_utf8(printed).unwrap().contains("Soubor se nedá načíst"));
}

#[test]
fn an_illegal_move_of_the_computer_shows_the_lines_that_ran_and_blames_none() {
    let code = "from random import randrange\ndef pc_move(board):\n    at = randrange(20)\n    \
                return board[:at] + 'o' + board[at + 1:]\n";
    for code in [code.into(), variation(&format!("{code}tictactoe_1d()"))] {
        let run = check_code(&code, "");
        assert_eq!((marked(&run, '>').len(), marked(&run, '!').len()), (2, 0), "{run:?}");
    }
}
