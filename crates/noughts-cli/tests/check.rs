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

/// Runs a finding's call in plain Python, after `code`. Returns all that it printed.
fn repeat(code: &str, finding: &Value) -> String {
    let script = format!("{code}\n{}", finding["call"].as_str().unwrap());
    let typed = finding["typed"].as_array().unwrap().iter().map(|text| text.as_str().unwrap());
    let mut command = assert_cmd::Command::new(crate::support::python());
    command.current_dir(homework()).args(["-c", &script]).write_stdin(typed.chain([""]).join("\n"));
    let output = command.output().unwrap();
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into()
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
    assert!(has_row("cyril wrong missing") && run.err.contains("skipped dana.docx"), "{run:?}");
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
