//! No command replaces a file of the user's.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use crate::support::{folder, run_in};

/// Each command that writes, and the file that it writes.
const WRITERS: [(&str, &str); 7] = [
    ("solve classic --proof out/file", "out/file"),
    ("match 1 2 --games 1 --record out/file", "out/file"),
    ("match 1 2 --games 1 --html out/file", "out/file"),
    ("check --class class --html out", "out/index.html"),
    ("check --class class --html out", "out/anna.html"),
    ("check --class class --csv out/file", "out/file"),
    ("man out", "out/noughts-solve.1"),
];
/// A solution that is quick to check.
const BEGUN: &str = "board = '-' * 20\n";
const RECORD: &str = "classic b2 b3 a3 c2 c1 # x: 2, o: 1, 2 wins\n";

fn read(folder: impl AsRef<Path>, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.as_ref().join(file)).unwrap()).into()
}

fn names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
}

/// How a page began before pages named their generator.
fn old_page(title: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n  <title>{title}</title>\n  \
         <style>:root {{\n  color-scheme: light dark;\n  --page: #f6f1e7;"
    )
}

#[test]
fn a_file_of_the_users_is_refused_before_any_work() {
    let own_page = "<!doctype html>\n<title>Noughts tournament</title>\n<h1>Our club</h1>\n";
    let annotated = format!("{RECORD}Show this one on Monday.\n");
    for (command, file) in WRITERS {
        for text in ["classic b2 b1\n", "noughts proof ideas\n", own_page, &annotated] {
            let here = folder(&[("class/anna.py", BEGUN), (file, text)]);
            let run = run_in(here.path(), command, "");
            run.is_refused_with("it exists and is not");
            assert_eq!((&*run.out, &*read(&here, file)), ("", text), "{command}");
            assert_eq!(names(&here.path().join("out")).len(), 1, "{command}");
        }
    }
}

#[test]
fn an_output_replaces_an_empty_file_and_its_own_kind_alone() {
    let written = WRITERS.map(|(command, file)| {
        let here = folder(&[("class/anna.py", BEGUN), (file, "")]);
        assert_ne!(run_in(here.path(), command, "").status, 2, "{command}");
        read(&here, file)
    });
    for ((command, file), own) in WRITERS.iter().zip(&written) {
        for text in &written {
            let here = folder(&[("class/anna.py", BEGUN), (file, text)]);
            let run = run_in(here.path(), command, "");
            assert_eq!(run.status != 2, text == own, "{command}: {run:?}");
        }
    }
}

#[test]
fn what_an_earlier_release_wrote_is_replaced() {
    let old = [
        "noughts proof 1\n3 3 3 ----x-xo- o loss\n".into(),
        RECORD.into(),
        old_page("Noughts tournament"),
        old_page("The class: tic-tac-toe on one row"),
        old_page("anna: tic-tac-toe on one row"),
        "\u{feff}\"learner\",\"evaluate\",\"note\"\r\n".into(),
        ".ie \\n(.g .ds Aq \\(aq\n.el .ds Aq '\n.TH noughts-solve 1\n".into(),
    ];
    for ((command, file), text) in WRITERS.iter().zip(old) {
        let here = folder(&[("class/anna.py", BEGUN), (file, &text)]);
        let run = run_in(here.path(), command, "");
        assert_ne!(read(&here, file), text, "{command}: {run:?}");
    }
}

#[test]
fn an_input_is_never_replaced() {
    let here = folder(&[("game.txt", "classic b2"), ("book.txt", RECORD), ("class/new.py", "")]);
    fs::hard_link(here.path().join("class/new.py"), here.path().join("hard.txt")).unwrap();
    for command in [
        "solve --from game.txt --proof game.txt",
        "solve --from game.txt --branches parts --proof ./game.txt",
        "match 1 'cmd:bot --book=book.txt' --record ./book.txt",
        "match 1 class --record class/new.py",
        "match 1 class --html hard.txt",
    ] {
        run_in(here.path(), command, "").is_refused_with("it is an input");
    }
    let texts = ["game.txt", "book.txt", "class/new.py"].map(|file| read(&here, file));
    assert_eq!(texts, ["classic b2", RECORD, ""]);
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let here = folder(&[("class/anna.py", BEGUN)]);
    run_in(here.path(), "match 1 2 --record new --html class/../new", "")
        .is_refused_with("two different files");
    assert_eq!(names(here.path()), ["class"]);
}

#[test]
fn a_folders_name_is_not_taken_for_a_files() {
    let here = folder(&[]);
    for command in ["solve classic --proof new/", "match 1 2 --html new/"] {
        run_in(here.path(), command, "").is_refused_with("names a folder");
    }
    assert!(names(here.path()).is_empty());
}

#[test]
fn the_rule_holds_for_each_branch_of_a_proof() {
    let command = "solve classic --branches parts --proof whole";
    for file in ["parts/start.proof", "parts/a3.proof"] {
        let here = folder(&[(file, "mine")]);
        run_in(here.path(), command, "").is_refused_with("not a proof");
        assert_eq!((&*read(&here, file), names(&here.path().join("parts")).len()), ("mine", 1));

        let here = folder(&[(file, "")]);
        assert_eq!(run_in(here.path(), command, "").status, 0);
        assert!(read(&here, file).starts_with("noughts proof 1"));
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_the_whole_proof_to_a_branchs_file() {
    let here = folder(&[]);
    std::os::unix::fs::symlink("parts/b2.proof", here.path().join("whole")).unwrap();
    run_in(here.path(), "solve classic --branches parts --proof whole", "")
        .is_refused_with("the file of a branch");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_the_rule_holds_for_its_file() {
    let here = folder(&[("ai.py", BEGUN)]);
    for (link, file) in [("mine", "ai.py"), ("latest", "new.proof")] {
        std::os::unix::fs::symlink(file, here.path().join(link)).unwrap();
    }
    run_in(here.path(), "solve classic --proof mine", "").is_refused_with("is not a proof");
    for _ in 0..2 {
        assert_eq!(run_in(here.path(), "solve classic --proof latest", "").status, 0);
        assert!(here.path().join("latest").is_symlink());
    }
    assert_eq!(run_in(here.path(), "verify new.proof", "").status, 0);
}

#[cfg(unix)]
#[test]
fn a_file_that_appears_during_the_work_is_kept() {
    let here = folder(&[]);
    let command = "match 1 \"cmd:sh -c 'echo mine > late'\" --games 1 --record late";
    run_in(here.path(), command, "").is_refused_with("it exists and is not");
    assert_eq!(read(&here, "late"), "mine\n");
}

#[cfg(unix)]
#[test]
fn a_failed_write_keeps_the_old_file() {
    let here = folder(&[("games.txt", RECORD)]);
    let script = "trap '' XFSZ; ulimit -f 1; \"$0\" match 1 2 --games 99 --record games.txt";
    let mut shell = std::process::Command::new("sh");
    let shell = shell.args(["-c", script, crate::support::PROGRAM]).current_dir(&here);
    let output = shell.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write games.txt"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Points"));
    assert_eq!((&*read(&here, "games.txt"), names(here.path()).len()), (RECORD, 1));
}

#[test]
fn a_second_run_of_a_class_removes_the_pages_of_those_who_left_and_renames_none() {
    let learners = ["class/a b.py", "class/a-b.py", "class/cyril.py", "class/dana.py"];
    let here = folder(&learners.map(|file| (file, BEGUN)));
    let out = here.path().join("out");
    run_in(here.path(), "check --class class --html out", "");
    let before = names(&out);
    let page_of = |name| before.iter().find(|file| read(&out, file).contains(name)).unwrap();
    let (left, stayed) = (page_of("<h1>a b<"), page_of("<h1>a-b<"));

    fs::copy(out.join("cyril.html"), out.join("cyril-in-May.html")).unwrap();
    fs::write(out.join("dana.html"), "my notes on Dana").unwrap();
    for file in [learners[0], learners[2], learners[3]] {
        fs::remove_file(here.path().join(file)).unwrap();
    }
    run_in(here.path(), "check --class class --html out", "");
    assert_ne!(left, stayed);
    assert_eq!(names(&out), [stayed, "cyril-in-May.html", "dana.html", "index.html"]);

    let index = read(&out, "index.html");
    run_in(here.path(), "check class --html out", "");
    assert_eq!(read(&out, "index.html"), index);
    assert!(out.join("class.html").exists() && out.join(stayed).exists());
}
