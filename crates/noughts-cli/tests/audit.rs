//! Audits of Python bots, programs and levels. They need Python 3.9 or later.

mod support;

use serde_json::{Value, json};
use support::{Run, folder, run, run_in};

fn audit(source: &str, options: &str) -> Run {
    run_in(folder(&[("bot.py", source)]).path(), &format!("audit bot.py --seed 1 {options}"), "")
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
                ["right_edge.py", "keypad.py"].contains(&bot),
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
        ("", "random.random()"),
    ] {
        assert_eq!(
            audit(&pairing(before, first), "--board 4x1 --json --budget 2").json()["verdict"],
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
fn a_file_that_cannot_be_called_gets_the_reason_and_an_adapter() {
    for (source, reason) in [
        ("def pc_move(board):\n    if board = 1: pass\n", "(bot.py, line 2)"),
        (
            "\nimport missing\ndef pc_move(board): pass\n",
            "No module named 'missing' (bot.py, line 2)",
        ),
        ("def greet(): print('hello')\n", "no function in it takes a board"),
    ] {
        let run = audit(source, "--json");
        assert_eq!(run.json()["verdict"], "unloadable");
        run.is_refused_with(reason);
        run.is_refused_with("def adapter(board, mark):");
    }
    run("audit pairs.py:other").is_refused_with("no function other: it has pc_move");
    run("audit pairs.py --python no-such-python").is_refused_with("is not Python 3.9 or later");
}
