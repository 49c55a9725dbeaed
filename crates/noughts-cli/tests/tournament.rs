//! Tournaments, with bots that behave and bots that do not. They need Python 3.9 or later.

use crate::support::{self, feed, folder, run, run_in};
use serde_json::{Value, json};

const FIRST_FREE: &str = "def pc_move(board, mark):\n    return board.index('-')\n";

fn standing<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["standings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|each| each["name"] == name)
        .unwrap_or_else(|| panic!("{name}: {report}"))
}

#[test]
fn a_folder_gives_one_bot_for_each_learner_and_is_left_as_it_was() {
    let class = folder(&[
        ("anna.py", FIRST_FREE),
        ("util.py", "def tah(pole, kam, znak):\n    return pole[:kam] + znak + pole[kam + 1:]\n"),
        ("test_anna.py", FIRST_FREE),
        ("bára/hra.py", "from ai import tah_pocitace\ninput()\n"),
        (
            "bára/ai.py",
            "from util import tah\ndef tah_pocitace(pole):\n    return tah(pole, pole.rindex('-'), 'o')\n",
        ),
        ("bára/old.py", FIRST_FREE),
    ]);
    let run = run_in(class.path(), "match . 1 --games 3 --json", "");
    let report = run.json();
    let mut names: Vec<_> = report["standings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| each["name"].as_str().unwrap())
        .collect();
    names.sort();
    assert_eq!((run.status, names), (0, vec!["1", "anna", "bára"]));
    let pair = json!({"x": "anna", "o": "bára", "x_wins": 3, "o_wins": 0, "draws": 0, "x_faults": 0, "o_faults": 0});
    assert_eq!(report["pairs"][0], pair);
    assert_eq!(walkdir::WalkDir::new(class.path()).into_iter().count(), 8);
}

#[test]
fn one_seed_repeats_the_event_on_any_number_of_threads() {
    let event = |threads| {
        run(&format!(
            "match whole_game.py last_cell 1 2 --games 20 --seed 4 --json --threads {threads}"
        ))
        .out
    };
    assert!(event(1).contains("standings"));
    assert_eq!(event(1), event(4));
}

#[test]
fn no_bot_can_spoil_the_run() {
    let bodies = [
        ("loops", "while True: pass", "hang"),
        ("counts", "for n in __import__('itertools').count(): pass", "hang"),
        ("asks", "while True:\n        try: return input()\n        except: pass", "crash"),
        ("exits", "__import__('os')._exit(3)", "crash"),
        ("floods", "while True: print('x' * 9999)", "hang"),
        ("none", "pass", "illegal"),
        #[cfg(target_os = "linux")]
        ("eats", "return bytes(3 << 30)", "crash"),
    ];
    let files = bodies.map(|(name, body, _)| {
        (format!("{name}.py"), format!("def pc_move(board, mark):\n    {body}\n"))
    });
    let class = folder(&files.each_ref().map(|(name, text)| (&**name, &**text)));
    std::fs::write(class.path().join("broken.py"), "def pc_move(:\n").unwrap();
    let run = run_in(class.path(), "match . 1 --games 1 --move-time 0.2 --json", "");
    run.is_refused_with("broken does not play: SyntaxError");
    let (report, count) = (run.json(), bodies.len() as f64);
    assert_eq!(standing(&report, "1")["points"], 2.0 * count);
    for (name, _, kind) in bodies {
        assert_eq!(standing(&report, name)["faults"], json!({kind: bodies.len() + 1}), "{name}");
        assert_eq!(standing(&report, name)["points"], -2.0, "{name}");
    }
}

#[test]
fn the_record_is_read_by_review_and_play() {
    let place = folder(&[]);
    let out =
        run_in(place.path(), "match 1 3 --board classic --games 4 --record games.txt", "").out;
    assert!(
        out.lines().any(|line| line.split_whitespace().take(4).eq(["v1", "1", "level", "3"])),
        "{out}"
    );
    let record = std::fs::read_to_string(place.path().join("games.txt")).unwrap();
    let reviews = feed("review --json", record.clone());
    assert_eq!((record.lines().count(), reviews.out.lines().count(), reviews.status), (8, 8, 0));
    let game = record.lines().next().unwrap();
    assert!(game.starts_with(run(&format!("play '{game}'")).out.lines().last().unwrap()));
    run("match 1").is_refused_with("two players");
}

#[cfg(unix)]
#[test]
fn a_program_that_hangs_floods_or_exits_has_a_fault() {
    for (command, kind) in [
        ("sleep 1000", "hang"),
        ("cat /dev/zero", "illegal"),
        ("yes", "illegal"),
        ("true", "crash"),
    ] {
        let report =
            run(&format!("match 'cmd:{command}' 1 --games 1 --move-time 0.1 --json")).json();
        assert_eq!(standing(&report, &format!("cmd:{command}"))["faults"], json!({kind: 2}));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_an_interrupt() {
    use std::process::Command;

    let place = folder(&[]);
    let player = "cmd:sh -c 'sleep 1000 & echo $! > pid; wait'";
    let mut command = Command::new(support::PROGRAM);
    command.args(["match", player, "1", "--move-time", "1000"]).current_dir(place.path());
    let mut arena = support::Running(command.spawn().unwrap());
    let pid = || std::fs::read_to_string(place.path().join("pid")).unwrap_or_default();
    support::wait_until(|| pid().ends_with('\n'), || "the bot did not start".into());
    Command::new("sh").args(["-c", &format!("kill -INT {}", arena.0.id())]).status().unwrap();
    assert_eq!(arena.0.wait().unwrap().code(), Some(130));
    let is_gone =
        || std::fs::read(format!("/proc/{}/cmdline", pid().trim())).unwrap_or_default().is_empty();
    support::wait_until(is_gone, || "the bot's child lives on".into());
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_and_saves_the_games_so_far() {
    use std::process::{Command, Stdio};

    // It plays two games as x, and then says so and never answers.
    let script = "for cell in 0 1 2 0 1 2; do read line; echo $cell; done\n\
                  read line; echo > stuck; sleep 1000";
    let far = "for cell in 19 17 19 17; do read line; echo $cell; done; read line";
    let place = folder(&[("slow.sh", script), ("far.sh", far)]);
    let arguments = "match 'cmd:sh slow.sh' 'cmd:sh far.sh' --threads 1 --move-time 1000 \
                     --record games.txt --html page.html --json";
    let mut command = Command::new(support::PROGRAM);
    command.args(shell_words::split(arguments).unwrap()).current_dir(place.path());
    let mut arena = support::Running(command.stdout(Stdio::piped()).spawn().unwrap());
    support::wait_until(|| place.path().join("stuck").exists(), || "no third game".into());
    Command::new("sh").args(["-c", &format!("kill -INT {}", arena.0.id())]).status().unwrap();
    let report: Value = serde_json::from_reader(arena.0.stdout.take().unwrap()).unwrap();
    assert_eq!(arena.0.wait().unwrap().code(), Some(130));
    assert_eq!((&report["interrupted"], &report["pairs"][0]["x_wins"]), (&json!(true), &json!(2)));
    let read = |name| std::fs::read_to_string(place.path().join(name)).unwrap();
    assert_eq!(read("games.txt").lines().count(), 2);
    assert!(read("page.html").contains("interrupted after 2 of 20 games"));
}

#[test]
fn the_page_names_levels_gives_each_fault_its_line_and_keeps_text_as_text() {
    let bot = "def pc_move(board):\n    if board.count('-') < 17:\n        raise ValueError('</script><b>')\n    \
               return board.replace('-', 'o', 1)\n";
    let place = folder(&[("anna.py", bot)]);
    run_in(place.path(), "match anna.py 3 --games 1 --seed 77 --html page.html", "");
    let page = std::fs::read_to_string(place.path().join("page.html")).unwrap();
    for words in ["level 3", "anna.py, line 3", "The seed is 77", "raises an error on a full board"]
    {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains("</script><b>") && !page.contains("light-dark("));
}

#[test]
fn the_table_fits_the_terminal() {
    let mut command = assert_cmd::Command::new(support::PROGRAM);
    command.args(["match", "--games", "1", "--board", "classic"]).args(["1"; 30]);
    let out = String::from_utf8(command.env("COLUMNS", "80").output().unwrap().stdout).unwrap();
    assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
    assert!(out.contains("level 1 (30)") && out.contains("--html shows them"), "{out}");
}

#[test]
fn the_page_has_a_faults_first_game_even_after_the_games_that_it_keeps() {
    let bot = "import sys\ngames = 0\nfor line in sys.stdin:\n    games += line.count('-') == 9\n    \
               print(-1 if games == 55 else line.replace('/', '').index('-'), flush=True)\n";
    let place = folder(&[("late.py", bot)]);
    let player = shell_words::join([&*support::python().to_string_lossy(), "late.py"]);
    let player = shell_words::quote(&format!("cmd:{player}")).into_owned();
    run_in(
        place.path(),
        &format!("match {player} 1 --board classic --games 60 --threads 1 --seed 1 --html a.html"),
        "",
    );
    let page = std::fs::read_to_string(place.path().join("a.html")).unwrap();
    assert_eq!(page.matches(r#""record":"#).count(), 101);
    assert!(page.contains(r#""fault":["illegal""#));
}
