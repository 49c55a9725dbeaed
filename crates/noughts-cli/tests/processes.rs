//! What a run does with its bots' processes.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{PATIENCE, PROGRAM, folder, run_in};

fn wait_for<T>(mut find: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn no_bot_outlives_a_killed_run() {
    let files = folder(&[("bot.sh", "sleep 600 &\necho $! > pid\nwait\n")]);
    let mut command = Command::new(PROGRAM);
    command.args(["match", "cmd:sh bot.sh", "1", "--move-time", "600"]).current_dir(files.path());
    let mut run = command.stdout(Stdio::null()).spawn().unwrap();
    let pid = wait_for(|| {
        std::fs::read_to_string(files.path().join("pid")).ok().filter(|pid| pid.ends_with('\n'))
    });
    run.kill().unwrap();
    run.wait().unwrap();
    let state =
        || Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
    wait_for(|| matches!(state().first(), None | Some(b'Z')).then_some(()));
}

#[test]
#[ignore = "is slow"]
fn two_hundred_players_fit_256_open_files() {
    let files = folder(&[("bot.sh", "while read -r p _; do p=${p%%-*}; echo ${#p}; done\n")]);
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -n 256 && exec \"$@\"", "sh", PROGRAM, "match", "--json"]);
    command.args(["--games", "1", "--board", "1x1:1"]).args(["cmd:sh bot.sh"; 200]);
    let output = command.current_dir(files.path()).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let standings = report["standings"].as_array().unwrap();
    assert_eq!(standings.iter().filter(|each| each["points"] == 199.0).count(), 200);
}

#[test]
fn a_file_that_hides_a_module_is_named() {
    let bot = "import string\ndef pc_move(board): return board.index('-')\n";
    let files = folder(&[("class/ann.py", bot), ("class/string.py", "")]);
    let run = run_in(files.path(), "match class 1 --games 1", "");
    assert!(run.err.contains("string.py has the name of a module that ann imports"), "{run:?}");
}
