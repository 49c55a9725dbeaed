//! A class as a learning platform exports it, and the table for its gradebook.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use itertools::Itertools;
use serde_json::json;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Run, folder, run_in};

/// Step 2 alone, which is quick to check and scores 1.
const MOVE: &str =
    "def move(board, mark, position):\n    return board[:position] + mark + board[position + 1:]\n";
const BOT: &str =
    "from util import move\ndef pc_move(board):\n    return move(board, 'o', board.index('-'))\n";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The same files in `class/` and in `class.zip`.
fn export(files: &[(&str, &[u8])]) -> TempDir {
    let place = folder(&[]);
    for (name, bytes) in files {
        let path = place.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    fs::write(place.path().join("class.zip"), zip(files)).unwrap();
    place
}

/// Each row's learner, score and note.
fn table(place: &Path) -> Vec<[String; 3]> {
    let rows = csv::Reader::from_path(place.join("grades.csv")).unwrap().into_records();
    rows.map(Result::unwrap).map(|row| [0, 6, 7].map(|column| row[column].into())).collect()
}

#[track_caller]
fn assert_grades(place: &TempDir, class: &str, expected: &[[&str; 3]]) -> Run {
    let run = run_in(place.path(), &format!("check --class {class} --csv grades.csv --json"), "");
    let rows = table(place.path());
    assert_eq!(rows.len(), expected.len(), "{rows:?}");
    for (row, [name, score, note]) in rows.iter().zip(expected) {
        assert!(row[0] == *name && row[1] == *score && row[2].contains(note), "{rows:?}");
    }
    run
}

#[test]
fn everyone_in_a_moodle_export_has_a_row() {
    let code = MOVE.as_bytes();
    let inner = zip(&[("__MACOSX/úkol/._hra.py", b"\0"), ("úkol\\hra.py", code)]);
    let place = export(&[
        ("Ba\u{301}ra Nova\u{301}_11_assignsubmission_file_/úkol.ZIP", &inner),
        ("Ba\u{301}ra Nova\u{301}_11_assignsubmission_onlinetext_/onlinetext.html", b"Ahoj"),
        ("Eva Test_12_assignsubmission_file/test.py.txt", code),
        ("Jan Novák_13_assignsubmission_file_hra.py", code),
        ("Jan Novák_14_assignsubmission_file_hra.docx", b"PK"),
        ("Ota_15_assignsubmission_onlinetext_onlinetext.html", b"<p>def move</p>"),
        ("Pia_16_assignsubmission_file_/hra.zip", &inner[..40]),
        (".DS_Store", b""),
    ]);
    for class in ["class", "class.zip"] {
        let rows = [
            ["Bára Nová", "1", ""],
            ["Eva Test", "1", ""],
            ["Jan Novák (13)", "1", ""],
            ["Jan Novák (14)", "0", "no .py file in it, only hra.docx"],
            ["Ota", "0", "only onlinetext.html"],
            ["Pia", "0", "a zip cannot be opened"],
        ];
        let run = assert_grades(&place, class, &rows);
        assert!(run.status == 2 && run.out.contains(r#""file":"hra.py""#), "{run:?}");
    }
}

#[test]
fn a_canvas_learners_files_are_one_solution_under_their_own_names() {
    let place = export(&[
        ("submissions/novabara_LATE_1234_56781_ai-1.py", BOT.as_bytes()),
        ("submissions/novabara_LATE_1234_56782_util.py-2.txt", MOVE.as_bytes()),
        ("submissions/ota_1235_text.html", b"Sorry"),
        ("submissions/pia_1236_56783_hra.py", MOVE.as_bytes()),
    ]);
    let rows = [["novabara", "2", ""], ["ota", "0", "only text.html"], ["pia", "1", ""]];
    let run = assert_grades(&place, "class.zip", &rows);
    assert!(run.out.contains(r#""player":"ai.py:pc_move""#), "{run:?}");

    let run = run_in(place.path(), "match class 1 --games 1 --json --html page.html", "");
    let names = |field| {
        run.json()[field].as_array().unwrap().iter().map(|each| each["name"].clone()).collect_vec()
    };
    assert!(run.status == 2 && names("standings").contains(&json!("novabara")), "{run:?}");
    assert_eq!(names("left_out"), ["ota", "pia"]);
    assert!(
        fs::read_to_string(place.path().join("page.html"))
            .unwrap()
            .contains("<b>ota</b>: there is no .py")
    );
}

#[test]
fn a_zip_past_a_limit_costs_only_its_own_learner() {
    let nested = |depth| {
        (0..depth).fold(zip(&[("a.py", MOVE.as_bytes())]), |inner, _| zip(&[("a.zip", &inner)]))
    };
    let names = (0..2001).map(|number| format!("{number}.txt")).collect_vec();
    let place = export(&[
        ("deep.zip", &nested(3)),
        ("fine.zip", &nested(2)),
        ("group.zip", &zip(&[("a_111_222_a.py", b""), ("b_112_223_b.py", b"")])),
        ("many.zip", &zip(&names.iter().map(|name| (&**name, &b""[..])).collect_vec())),
        ("out.zip", &zip(&[("a\\..\\..\\fine\\a.py", b"")])),
    ]);
    let rows = [
        ["deep", "0", "more than 3 deep"],
        ["fine", "1", ""],
        ["group", "0", "several learners"],
        ["many", "0", "over 50 MB or 2000 files"],
        ["out", "0", "would leave its folder: a/../../fine/a.py"],
    ];
    assert_grades(&place, "class", &rows);
    run_in(place.path(), "check --class class/out.zip", "")
        .is_refused_with("would leave its folder");
    run_in(place.path(), "check class.zip", "").is_refused_with("Add --class");
}

#[test]
#[ignore = "is slow"]
fn a_small_zip_cannot_fill_the_disk() {
    let place = export(&[("big.zip", &zip(&[("a.py", &vec![b' '; 50_000_001])])), ("b.pdf", b"")]);
    assert_grades(&place, "class", &[["b", "0", "b.pdf"], ["big", "0", "over 50 MB"]]);
}

#[test]
fn the_table_is_marked_as_utf_8_and_holds_no_formula() {
    let place = export(&[
        ("=1+1.pdf", b""),
        ("@a;-2.pdf", b""),
        ("Žofie, ml..pdf", b""),
        ("README.md", b""),
    ]);
    let rows = [["'=1+1", "0", ""], ["'@a;'-2", "0", "@a;'-2.pdf"], ["Žofie, ml.", "0", ""]];
    assert!(assert_grades(&place, "class", &rows).err.contains("skipped README.md"));
    let head = "\u{feff}learner,evaluate,move,player_move,pc_move,tictactoe_1d,score,note\r\n";
    assert!(
        fs::read_to_string(place.path().join("grades.csv"))
            .unwrap()
            .replace('"', "")
            .starts_with(head)
    );
}

#[test]
fn numbers_only_types_no_word_and_still_types_wrong_numbers() {
    let asks = |rule| {
        format!(
            "def player_move(board):\n    while True:\n        at = int(input())\n        \
             if {rule} and board[at] == '-':\n            return board[:at] + 'x' + board[at + 1:]\n"
        )
    };
    let place = folder(&[("a.py", &asks("0 <= at < 20")), ("b.py", &asks("at < 20"))]);
    let status = |arguments| {
        run_in(place.path(), &format!("check --json {arguments}"), "").json()["steps"][2]["status"]
            .clone()
    };
    assert_eq!(
        ["a.py", "a.py --numbers-only", "b.py --numbers-only"].map(status),
        ["wrong", "ok", "wrong"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_keeps_the_finished_reports_and_leaves_no_copy() {
    use std::process::{Command, Stdio};

    use crate::support::{PROGRAM, Running, wait_until};

    let stuck = b"open('begun', 'w').close()\nsum(range(10 ** 12))\n";
    let place = export(&[("a.py", MOVE.as_bytes()), ("b.py", stuck)]);
    let temporary = folder(&[]);
    let mut command = Command::new(PROGRAM);
    command.args("check --class class.zip --threads 1 --csv grades.csv --html out".split(' '));
    command.current_dir(place.path()).env("TMPDIR", temporary.path()).stdout(Stdio::null());
    let mut check = Running(command.spawn().unwrap());
    let files = || walkdir::WalkDir::new(temporary.path()).min_depth(1).into_iter().flatten();
    wait_until(|| files().any(|file| file.file_name() == "begun"), || "b did not start".into());
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.0.id())]).status().unwrap();
    assert_eq!(check.0.wait().unwrap().code(), Some(130));
    let [a, b] = &table(place.path())[..] else { panic!() };
    assert!(a[1] == "1" && b[1].is_empty() && b[2].contains("interrupted"), "{a:?} {b:?}");
    assert!(place.path().join("out/a.html").exists() && files().count() == 0);
}
