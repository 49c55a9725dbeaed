//! `solve --proof` and `verify`.

use crate::support::{feed, folder, run, run_in};
use serde_json::json;

#[test]
fn a_proof_is_written_and_checked() {
    let here = folder(&[]);
    let run = |arguments: &str| run_in(here.path(), arguments, "");
    for (game, position, turn, value) in [
        ("classic", "---/---/---", "x", "draw"),
        ("classic b2 b1", "---/-x-/-o-", "x", "win"),
        ("classic b2 b1 a1", "---/-x-/xo-", "o", "loss"),
    ] {
        let solved = run(&format!("solve {game} --proof a.proof --json")).json();
        assert_eq!((&solved["value"], &solved["position"]), (&json!(value), &json!(position)));
        let checked = run("verify a.proof --json");
        let expected = json!({ "valid": true, "position": position, "turn": turn, "value": value });
        assert_eq!((checked.status, checked.json()), (0, expected));
    }
    assert_eq!(here.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_proof_on_standard_output_has_it_to_itself() {
    let solved = run("solve 4x3 --proof -");
    assert!(solved.err.starts_with("win for x"), "{solved:?}");
    let checked = feed("verify -", solved.out);
    assert_eq!(checked.out, "valid: a win for x, with x to move in ----/----/----\n");
}

#[test]
fn the_limits_do_not_cut_the_proof_of_a_value_that_was_found() {
    let nodes = run("solve 4x4:4 --threads 1 --json").json()["nodes"].clone();
    let solved = run(&format!("solve 4x4:4 --nodes {nodes} --proof -"));
    assert_eq!((solved.status, feed("verify -", solved.out).status), (0, 0));
}

#[test]
fn an_unknown_value_leaves_the_old_file_alone() {
    let here = folder(&[("a.proof", "noughts proof 1\n")]);
    let solved = run_in(here.path(), "solve 8x8:5 --nodes 50 --proof a.proof", "");
    assert!(solved.status == 1 && solved.out.starts_with("unknown"), "{solved:?}");
    assert!(solved.err.contains("there is no proof"), "{solved:?}");
    assert_eq!(std::fs::read_to_string(here.path().join("a.proof")).unwrap(), "noughts proof 1\n");
    assert_eq!(here.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_false_proof_is_refused_with_the_place_and_the_reason() {
    // x plays b3, o replies b2, and the potential is said to hold the rest.
    let proof = "noughts proof 1\n3 3 3 --------- x draw\n\x11\x14\x06";
    let checked = feed("verify -", proof);
    assert_eq!(checked.status, 1);
    assert!(
        checked.out.contains("at byte 42, after b3 b2: the potential is not below 1"),
        "{checked:?}"
    );
    let checked = feed("verify - --json", proof).json();
    assert_eq!((&checked["valid"], &checked["value"]), (&json!(false), &json!("unknown")));
}

#[test]
fn bad_input_is_named() {
    feed("verify -", "hello\n").is_refused_with("this is not a proof");
    feed("verify -", "noughts proof 2\n").is_refused_with("format 2");
    run("verify missing.proof").is_refused_with("missing.proof");
    run("solve --proof -").is_refused_with("one game");
    run("solve xxx- --proof -").is_refused_with("the game is over");
    run("solve 8x8:5 --proof no/such/folder").is_refused_with("cannot write no/such");
    run("solve 8x8:5 --proof .").is_refused_with("cannot write .");
}
