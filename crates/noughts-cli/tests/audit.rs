//! Audits of Python bots, programs and levels. They need Python 3.9 or later.

use crate::support::{self, Run, folder, run, run_in};
use itertools::Itertools;
use serde_json::{Value, json};

fn audit(source: &str, options: &str) -> Run {
    run_in(folder(&[("bot.py", source)]).path(), &format!("audit bot.py --seed 1 {options}"), "")
}

fn verdict(source: &str, options: &str) -> String {
    audit(source, &format!("--json {options}")).json()["verdict"].as_str().unwrap().into()
}

fn kinds(seat: &Value) -> String {
    let kinds =
        seat["faults"].as_array().unwrap().iter().map(|fault| fault["kind"].as_str().unwrap());
    kinds.collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(",")
}

/// The pairing strategy, which cannot lose on a strip, with `first` run before each move.
fn pairing(before: &str, first: &str) -> String {
    format!(
        "import random\n{before}\ndef pc_move(board, mark):\n    free = [i for i, c in enumerate(board) if c == '-']\n    {first}\n    \
         urgent = [i for i in free if i ^ 1 < len(board) and board[i ^ 1] not in ('-', mark)]\n    return (urgent or free)[0]\n"
    )
}

#[test]
#[ignore = "is slow"]
fn the_sample_bots_get_their_expected_verdicts() {
    for row in include_str!("bots/expected.tsv").lines().skip(1) {
        let [bot, board, verdict, faults, plies] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        // Covering the whole strip is a benchmark. A shorter one takes the same path.
        let (options, board) =
            if verdict == "unbeatable" { ("--board 10x1", "10x1") } else { ("", board) };
        let run = run(&format!("audit {bot} --json --seed 1 {options}"));
        let (report, second) = (run.json(), &run.json()["seats"][1]);
        assert_eq!(
            (&report["board"], &report["verdict"]),
            (&json!(board), &json!(verdict)),
            "{bot}"
        );
        assert_eq!(run.status, i32::from(verdict != "unbeatable"));
        assert_eq!(kinds(second), faults.replace('-', ""), "{bot}");
        assert_eq!(second["defeat"]["plies"].as_u64(), plies.parse().ok(), "{bot}");
        if let Some(game) = second["defeat"]["game"].as_str() {
            assert_eq!(support::run(&format!("evaluate {game}")).out, "x\n");
            assert_eq!(second["defeat"]["shortest"], true, "{bot}");
            assert_eq!(
                second["defeat"]["forced"],
                ["right_edge.py", "keypad.py", "every_match.py"].contains(&bot),
                "{bot}"
            );
        }
    }
}

#[test]
fn the_report_names_the_losing_move_and_a_call_that_breaks() {
    let out = run("audit right_edge.py --board 7x1").out;
    for words in [
        "<- the losing move. Better:",
        "IndexError: string index out of range (right_edge.py, line 3)",
        "pc_move('------x')",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
}

#[test]
fn dice_that_we_control_allow_a_proof() {
    let bot = pairing("", "random.shuffle(free[:2]); free.insert(0, random.choice(free))");
    assert_eq!(audit(&bot, "--board 6x1 --json").json()["verdict"], "unbeatable");
}

#[test]
fn state_and_other_dice_never_allow_one() {
    for (before, first) in [
        ("moves = []", "moves.append(1)"),
        ("import itertools\nturns = itertools.count()", "next(turns)"),
        ("", "random.SystemRandom().random()"),
        ("import time", "time.time()"),
        ("from datetime import date", "date.today()"),
        ("import os\npid = os.getpid()", "pid + 1"),
        ("mood = random.random()", "mood + 1"),
        ("", "id(free)"),
        ("", "random.random()"),
    ] {
        assert_eq!(
            audit(&pairing(before, first), "--board 2x1:2 --json --threads 1").json()["verdict"],
            "unbeaten",
            "{first}"
        );
    }
}

#[test]
fn a_bot_with_a_memory_is_blamed_only_for_what_a_real_game_shows() {
    let bot = "mine = []\ndef pc_move(board):\n    assert len(mine) == board.count('o')\n    mine.append(1)\n    return board.replace('-', 'o', 1)\n";
    assert_eq!(audit(bot, "--board 7x1 --json --budget 5").json()["verdict"], "beatable");
}

#[test]
fn a_seat_that_best_play_loses_counts_no_defeat() {
    let report = run("audit 3 --board 2x2:2 --json").json();
    assert_eq!(
        (&report["verdict"], &report["seats"][1]["defeat"]),
        (&json!("unbeatable"), &json!(null))
    );
}

#[test]
fn level_3_cannot_be_beaten_on_3x3_and_level_2_can() {
    assert_eq!(run("audit 3 --board classic --json").json()["verdict"], "unbeatable");
    let defeat = &run("audit 2 --board classic --json").json()["seats"][1]["defeat"];
    assert_eq!((&defeat["plies"], &defeat["forced"]), (&json!(7), &json!(false)));
}

#[test]
fn a_program_is_audited_through_its_protocol() {
    let player = |level| {
        shell_words::quote(&format!(
            "cmd:{} move --level {level}",
            shell_words::quote(support::PROGRAM)
        ))
        .into_owned()
    };
    let report = run(&format!("audit {} --board 7x1 --json --budget 5", player(1))).json();
    assert_eq!(
        (&report["verdict"], &report["seats"][1]["complete"]),
        (&json!("beatable"), &json!(false))
    );
    run("audit cmd:no-such-program").is_refused_with("cannot be started");
}

#[test]
fn an_adapter_is_offered_only_where_it_can_help() {
    for (source, reason, helps) in [
        ("def pc_move(board):\n    if board = 1: pass\n", "(bot.py, line 2)", false),
        ("\nimport missing\n", "No module named 'missing' (bot.py, line 2)", false),
        ("print('hello')\n", "no function in it", false),
        ("def best_move(board): return 10\n", "returned 10", true),
    ] {
        let run = audit(source, "--json");
        assert_eq!(run.json()["verdict"], "unloadable");
        run.is_refused_with(reason);
        assert_eq!(run.err.contains("def adapter(board, mark):"), helps, "{source}");
    }
    run("audit pairs.py:other").is_refused_with("no function other: it has pc_move");
    run("audit pairs.py --python no-such-python").is_refused_with("is not Python 3.9 or later");
}

#[test]
fn an_adapter_gets_the_string_that_it_is_promised_and_nothing_else() {
    let bot = "def adapter(board, mark):\n    assert type(board) is str and len(board) == 9\n    \
               assert mark == 'xo'[board.count('x') > board.count('o')]\n    return board.index('-')\n";
    assert_eq!(verdict(bot, "--board classic"), "beatable");
}

fn assert_readings(is_wanted: fn(&str) -> bool) {
    let readings = support::bots().with_file_name("readings");
    for row in include_str!("readings/expected.tsv").lines().skip(1).filter(|row| is_wanted(row)) {
        let [file, options, board, function, verdict, plies] = row.split('\t').collect_vec()[..]
        else {
            panic!("{row}")
        };
        let report =
            run_in(&readings, &format!("audit {file} {options} --json --seed 1"), "").json();
        let found = ["board", "function", "verdict"].map(|field| &report[field]).into_iter();
        let found = found.chain([&report["seats"][1]["defeat"]["plies"]]);
        for (found, allowed) in found.zip([board, function, verdict, plies]) {
            let fits = |each| each == "*" || found.to_string().trim_matches('"') == each;
            assert!(allowed.split('|').any(fits), "{file}: {report}");
        }
    }
}

fn is_quick(row: &str) -> bool {
    !row.contains("numpy") && !row.contains("unbeatable") && !row.contains("\tstrip\t")
}

#[test]
#[ignore = "is slow"]
fn programs_as_people_write_them_get_their_expected_readings() {
    assert_readings(is_quick);
}

#[test]
#[ignore = "is slow, and needs numpy"]
fn so_do_those_that_take_longer() {
    assert_readings(|row| !is_quick(row));
}

#[test]
fn of_several_levels_the_strongest_is_audited_and_another_can_be_named() {
    let readings = support::bots().with_file_name("readings");
    let report = run_in(&readings, "audit window.py:App.computer_move_level_1 --json", "").json();
    assert_eq!(report["function"], "computer_move_level_1");
    assert_eq!(report["seats"][1]["defeat"]["plies"], 5);
}

#[test]
#[ignore = "is slow"]
fn no_verdict_on_a_random_bot_contradicts_plain_enumeration() {
    let bots = folder(&[]);
    let count = std::env::var("NOUGHTS_RANDOM_BOTS").unwrap_or("24".into());
    let mut python = std::process::Command::new(support::python());
    python
        .arg(support::bots().with_file_name("random_bots.py"))
        .arg(bots.path())
        .args([&count, "1"]);
    let truths = String::from_utf8(python.output().unwrap().stdout).unwrap();
    let mut seen = std::collections::BTreeSet::new();
    for (file, can_lose) in truths.lines().filter_map(|line| line.split_once(' ')) {
        let run = run_in(bots.path(), &format!("audit {file} --board 6x1 --json --seed 1"), "");
        let verdict = run.json()["verdict"].as_str().unwrap().to_owned();
        let right = if can_lose == "true" { "beatable" } else { "unbeatable" };
        let source = std::fs::read_to_string(bots.path().join(file)).unwrap();
        let is_unknown = ["unbeaten", "unloadable"].contains(&&*verdict);
        assert!(verdict == right || is_unknown, "{verdict}, not {right}:\n{source}");
        seen.insert(if is_unknown { "unknown".into() } else { verdict });
    }
    assert_eq!(Vec::from_iter(seen), ["beatable", "unbeatable", "unknown"]);
}

#[test]
fn a_memory_that_cannot_be_put_back_is_not_blamed_for_running_out() {
    let bot = pairing("turns = iter(range(99))", "next(turns)");
    assert_ne!(verdict(&bot, "--board 6x1"), "faulty");
}

#[test]
fn a_move_that_depends_on_the_order_of_a_set_is_never_cleared() {
    let first = "free = sorted(free, key=lambda i: list(set('abcdef')).index('abcdef'[i]))";
    assert_eq!(verdict(&pairing("", first), "--board 6x1"), "unbeaten");
}

#[test]
fn a_seed_repeats_an_audit() {
    let report = || run("audit right_edge.py --board 7x1 --json --seed 7").json();
    let first = report();
    assert_eq!(first["verdict"], "faulty");
    assert_eq!(first, report());
}

#[test]
fn a_bot_with_dice_can_have_a_forced_defeat() {
    let bot = "import random\ndef pc_move(board):\n    \
               return random.choice([i for i, c in enumerate(board) if c == '-'][-2:])\n";
    let defeat = &audit(bot, "--board 9x1 --json").json()["seats"][1]["defeat"];
    assert_eq!((&defeat["forced"], &defeat["luck"]), (&json!(true), &json!("not_needed")));
}

#[test]
#[ignore = "is slow"]
fn luck_is_said_to_be_needed_only_where_that_is_proved() {
    let luck = |board| {
        run(&format!("audit 1 --board {board} --json")).json()["seats"][1]["defeat"]["luck"].clone()
    };
    assert_eq!([luck("classic"), luck("strip")], ["needed", "unknown"]);
}

#[test]
fn the_losing_move_is_in_the_json() {
    let defeat = &run("audit keypad.py --json").json()["seats"][1]["defeat"];
    let review = run(&format!("review {} --json", defeat["game"].as_str().unwrap())).json();
    for field in ["ply", "cell", "better"] {
        assert_eq!(defeat["losing_move"][field], review["mistakes"][0][field]);
    }
}

#[test]
fn a_call_that_repeats_a_fault_repeats_its_random_numbers_too() {
    for odds in ["randrange(50) == 7", "[randrange(12) for _ in 'ab'] == [3, 7]"] {
        let bot = format!(
            "from random import randrange\ndef pc_move(board):\n    assert not {odds}\n    return board.index('-')\n"
        );
        let report = audit(&bot, "--board 4x1 --json").json();
        let call = report["seats"][0]["faults"][0]["call"].as_str().unwrap();
        let mut python = std::process::Command::new(support::python());
        let output = python.args(["-c", &format!("{bot}{call}")]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("AssertionError"), "{call}");
    }
}

#[test]
#[ignore = "is slow"]
fn a_bot_that_is_stuck_for_good_is_faulty_in_whatever_way() {
    for body in [
        "while True: pass",
        "for _ in itertools.count(): pass",
        "sum(itertools.count())",
        "queue.Queue().get()",
    ] {
        let bot = format!(
            "import itertools, queue\ndef pc_move(board):\n    \
             if board != '--x': return board.index('-')\n    {body}\n"
        );
        let report = audit(&bot, "--board 3x1 --move-time 0.1 --json").json();
        assert_eq!(kinds(&report["seats"][1]), "hang", "{body}");
    }
}

#[test]
fn the_entry_tests_take_only_value_and_type_errors_for_a_full_board() {
    for (search, passes) in
        [("board.index('-')", true), ("[*filter(is_free, range(99))][0]", false)]
    {
        let bot = format!(
            "def pc_move(board):\n    is_free = lambda i: board[i:i + 1] == '-'\n    return {search}\n"
        );
        let report = audit(&bot, "--board 5x1 --json").json();
        let mut tests = report["entry_tests"].as_array().unwrap().iter();
        let full = tests.find(|test| test["name"] == "raises an error on a full board").unwrap();
        assert_eq!(full["failure"].is_null(), passes, "{full}");
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_kills_python_is_told_its_line() {
    let bot = "import ctypes\ndef pc_move(board):\n    if board == '---x': ctypes.string_at(0)\n    return board.index('-')\n";
    let report = audit(bot, "--board 4x1 --json").json();
    let detail = report["seats"][1]["faults"][0]["detail"].as_str().unwrap();
    assert!(detail.contains("SIGSEGV") && detail.contains("line 3"), "{detail}");
}

#[test]
fn a_bot_named_from_another_folder_finds_its_modules() {
    let bot = "from util import first\ndef pc_move(board): return first(board)\n";
    let files =
        [("a/ai.py", bot), ("util.py", "def first(b): return b.index('-')"), ("a/b/keep", "")];
    let files = folder(&files);
    let run = run_in(&files.path().join("a/b"), "audit ../ai.py --board 6x1 --json", "");
    assert_eq!(run.json()["verdict"], "beatable");
}
