//! `solve --branches` and `--no-loss`: a long proof in parts.

use crate::support::{feed, folder, run, run_in};

#[test]
fn branches_join_into_a_proof_of_the_value() {
    let games = [
        "classic",
        "classic b2 b1",
        "classic b2 b1 a1",
        "classic a1 b2 c3",
        "xx-/oo-/---",
        "xox/xoo/ox-",
        "strip 9",
        "1x9:3",
        "4x3",
        "5x5:4 c3",
        "6x6:4 c3",
        "7x6:5",
        "13x11:4 g6",
    ];
    for game in games {
        let here = folder(&[]);
        let joined =
            run_in(here.path(), &format!("solve {game} --branches b --proof p --json"), "");
        let checked = run_in(here.path(), "verify p --json", "").json();
        let value = &run(&format!("solve {game} --json")).json()["value"];
        assert_eq!((&joined.json()["value"], &checked["value"]), (value, value), "{game}");
    }
}

#[test]
fn a_second_run_goes_on_from_the_branches_that_any_job_finished() {
    let here = folder(&[]);
    let run = |arguments: &str| run_in(here.path(), arguments, "");
    let cut = run("solve 5x5:4 --branches b --proof p --nodes 1");
    assert!(cut.status == 1 && cut.err.contains("no proof yet"), "{cut:?}");
    let open = run("solve 5x5:4 --branches b --list").out;
    assert_eq!((open.lines().count(), open.lines().next()), (6, Some("c3")));
    for cell in open.lines() {
        let job = run(&format!("solve 5x5:4 {cell} --no-loss --proof b/{cell}.proof"));
        assert!(job.out.starts_with("o need not lose"), "{job:?}");
    }
    assert_eq!(run("solve 5x5:4 --branches b --list").out, "");
    assert!(run("solve 5x5:4 --branches b --proof p --nodes 1").out.starts_with("draw for x"));
    assert!(run("verify p").out.starts_with("valid: a draw,"));
}

/// A run that finds branches of a long proof splits at once, however easy the game.
#[test]
fn a_long_proof_goes_on_from_its_folders_and_deletes_them_once_they_are_joined() {
    let here = folder(&[("p.branches/g6/notes.txt", "mine"), ("p.branches/unfinished-x", "")]);
    let run = |arguments: &str| run_in(here.path(), arguments, "");
    run("solve 13x11:4 g6 g7 --no-loss --proof p.branches/g6/g7.proof");
    let joined = run("solve 13x11:4 --proof p");
    assert!(joined.out.starts_with("win for x: play g6"), "{joined:?}");
    assert!(joined.err.contains("the branch g6 f6 is finished ("), "{joined:?}");
    assert!(joined.err.contains(" has 1 of ") && !joined.err.contains("g6 g7"), "{joined:?}");
    assert!(run("verify p").out.starts_with("valid: a win for x"));
    let left = |folder| Vec::from_iter(here.path().join(folder).read_dir().unwrap()).len();
    assert_eq!((left("p.branches"), left("p.branches/g6")), (1, 1));
}

#[test]
fn a_long_proof_that_is_cut_short_keeps_its_branches() {
    let here = folder(&[("p.branches/notes.txt", "mine")]);
    let run = |arguments: &str| run_in(here.path(), arguments, "");
    assert_eq!(run("solve 5x5:4 --proof p").err, "", "a folder with no branch splits nothing");
    std::fs::remove_file(here.path().join("p")).unwrap();
    run("solve 8x4:4 a4 --no-loss --proof p.branches/a4.proof");
    let cut = run("solve 8x4:4 --proof p --time 0.001");
    assert!(cut.status == 1 && cut.err.contains("no proof yet"), "{cut:?}");
    assert!(here.path().join("p.branches/a4.proof").exists() && !here.path().join("p").exists());
}

#[test]
fn one_winning_branch_leaves_none_to_list() {
    let here = folder(&[]);
    let run = |arguments: &str| run_in(here.path(), arguments, "");
    assert!(run("solve 4x3 --branches b --proof b/whole").out.starts_with("win for x: play"));
    assert_eq!(run("solve 4x3 --branches b --list").out, "");
}

#[test]
fn a_file_that_is_no_proof_of_its_branch_is_refused_and_kept() {
    let here = folder(&[("b/b2.proof", "notes")]);
    let run = |arguments: &str| run_in(here.path(), arguments, "");
    run("solve classic --branches b --proof p").is_refused_with("not a proof");
    assert_eq!(std::fs::read_to_string(here.path().join("b/b2.proof")).unwrap(), "notes");
    std::fs::remove_file(here.path().join("b/b2.proof")).unwrap();
    run("solve classic a1 --no-loss --proof b/b2.proof");
    run("solve classic --branches b --proof p").is_refused_with("another position");
    run("solve classic b2 --proof b/b2.proof");
    run("solve classic --branches b --list").is_refused_with("with --no-loss");
    run("solve classic --branches b --proof ./b/../b/b2.proof").is_refused_with("file of a branch");
    run("solve classic --branches c").is_refused_with("needs --proof");
}

#[test]
fn a_proof_of_no_loss_is_not_taken_for_a_value() {
    let proof = run("solve classic b2 --no-loss --proof -").out;
    assert!(feed("verify -", proof.clone()).out.starts_with("valid: a draw or better for o,"));
    let checked = feed("verify - --json", proof).json();
    assert!(
        checked["valid"] == true && checked["value"] == "unknown" && checked["no_loss"] == true
    );
}
