//! No command changes a learner's files. These tests need Python 3.9 or later.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::support::{PROGRAM, folder};
use serde_json::Value;

/// It saves in every way, as it loads and as it moves, and cannot move without its data files.
const SAVER: &str = r#"
import os, pathlib, shutil, sqlite3
HERE = pathlib.Path(__file__).parent
def save():
    open("log.txt", "w").close()
    (HERE / "scores.txt").write_text("0")
    (pathlib.Path.home() / "best.txt").write_text("0")
    with open(os.path.expanduser("~/new.txt"), "a") as file: file.write("1")
    with open(WHOLE + "/game/scores.txt", "a") as file: file.write("1")
    pathlib.Path(WHOLE, "elsewhere.txt").write_text("0")
    shutil.rmtree(WHOLE + "/old", ignore_errors=True)
    os.makedirs("../saved/games", exist_ok=True)
    for path in "games.db", WHOLE + "/game/games.db":
        base = sqlite3.connect(path)
        base.executescript("pragma synchronous=off; drop table if exists games; create table games (n)")
        base.close()
save()
def pc_move(board):
    if board.count("x") == 1 and board[4] == "x": save()
    mark = open("data/mark.txt").read() + open(os.path.expanduser("~/nothing.txt")).read()
    return board.replace("-", mark, 1)
"#;

fn contents(root: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = walkdir::WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), std::fs::read(path).ok())).collect()
}

/// Runs the program with `root/home` as the home folder. Nothing may change, or be left behind.
fn run_harmlessly(root: &Path, arguments: &str) -> String {
    let (before, temporary) = (contents(root), folder(&[]));
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(arguments.split(' ')).current_dir(root).write_stdin("4\n");
    // A launcher of Python's may need the real home.
    command.env("NOUGHTS_PYTHON", crate::support::python());
    command.envs(["HOME", "USERPROFILE"].map(|name| (name, root.join("home"))));
    command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, temporary.path())));
    let output = command.output().unwrap();
    assert_eq!(contents(root), before, "{arguments}");
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0, "{arguments}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_program_that_saves_is_judged_and_changes_no_file() {
    let kept =
        ["game/log.txt", "game/scores.txt", "home/best.txt", "elsewhere.txt", "old/game.txt"];
    let data = [("game/data/mark.txt", "o"), ("home/nothing.txt", ""), ("game/games.db", "")];
    let root = folder(&[&kept.map(|name| (name, "kept"))[..], &data].concat());
    let source = format!("WHOLE = {:?}{SAVER}", root.path());
    std::fs::write(root.path().join("game/ai.py"), source).unwrap();
    for (arguments, words) in [
        ("audit game/ai.py --board 5x1", "Verdict: beatable"),
        ("match game/ai.py 1 --games 1", "Points"),
        ("play --against game/ai.py", "o---x"),
    ] {
        let printed = run_harmlessly(root.path(), arguments);
        assert!(printed.contains(words) && !printed.contains("crashed"), "{arguments}: {printed}");
    }
}

#[test]
fn a_home_folder_and_an_environment_are_not_copied_because_a_script_lies_in_them() {
    // The script cannot see the copy through `os.listdir`, which shows it the original.
    let script = "import os\ndef pc_move(board):\n    \
                  assert 'private.txt' not in __import__(os.name).listdir('.')\n    \
                  return board.replace('-', open('mark.txt').read(), 1)\n";
    for (place, sign) in [("home", "home/other.txt"), ("venv", "venv/pyvenv.cfg")] {
        let names = ["ai.py", "mark.txt", "private.txt"].map(|name| format!("{place}/{name}"));
        let root = folder(&[(&names[0], script), (&names[1], "o"), (&names[2], ""), (sign, "")]);
        let printed =
            run_harmlessly(root.path(), &format!("audit {place}/ai.py --board 6x1 --json"));
        let report: Value = serde_json::from_str(printed.lines().next().unwrap()).unwrap();
        assert_eq!(report["verdict"], "beatable", "{printed}");
    }
}
