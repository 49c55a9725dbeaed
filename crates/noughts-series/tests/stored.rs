//! Series that releases have stored. They must open for ever: only add to `stored/`.

use serde_json::{Value, json};

use crate::support::{Page, ask};

fn local_storage() -> Value {
    serde_json::from_str(include_str!("stored/local-storage-1.json")).unwrap()
}

/// The page's first request when it finds the entry of version 1.
fn upgraded() -> Page {
    let stored = local_storage();
    Page(ask(json!({"series": stored["series"], "earlier": stored.to_string(), "now": 5})).unwrap())
}

#[test]
fn the_pages_series_opens_with_its_game_opponent_and_scores() {
    let mut page = upgraded();
    assert_eq!(page.view("link"), &local_storage()["recent"][0]["link"]);
    page.says("opponent", "level 3, easy").says("news", "The computer played k9.");
    assert_eq!(page.score(), [2, 0, 0]);
    assert_eq!(page.clone().follow("game=classic&as=both").score(), [1, 0, 0]);
    assert_eq!(page.clone().post("puzzle").score(), [1, 1, 1]);
    page.post(json!({"type": "a1"})).send("undo").send("undo").says("record", "gomoku h8 i9 j8 i8");
    assert_eq!(page.games("record").len(), 4);
}

#[test]
fn the_pages_recent_games_open_as_they_were_listed_and_do_not_count_again() {
    let (stored, mut page) = (local_storage(), upgraded());
    let recent = stored["recent"].as_array().unwrap();
    assert_eq!((recent.len(), page.games("link").len()), (4, 4));
    for (row, game) in recent.iter().enumerate() {
        for field in ["link", "summary", "time"] {
            assert_eq!(page.0["games"][row][field], game[field]);
        }
        assert_eq!(page.recall(row).view("link"), &game["link"]);
    }
    assert_eq!(page.recall(2).send("undo").play("a1").score(), [2, 0, 0]);
}

#[test]
fn the_entry_of_version_2_opens_with_its_games_scores_and_puzzles() {
    let stored: Value = serde_json::from_str(include_str!("stored/local-storage-2.json")).unwrap();
    let mut page = Page(ask(json!({"series": stored["series"], "log": stored["log"]})).unwrap());
    assert_eq!(page.text("link"), "game=classic+b2+a1&as=o&against=friend&id=0a1b2c3d");
    assert_eq!(
        page.games("summary")[..2],
        ["classic, 2 moves: waiting", "classic, 1 move: you won"]
    );
    assert_eq!((page.games("summary").len(), page.recall(1).score()), (6, [3, 0, 0]));
    page.follow("puzzle=xox/---/o--&plies=3").says("detail", "done this puzzle before");
    assert_eq!(page.score(), [2, 2, 2]);
}

#[test]
fn what_can_be_read_of_a_damaged_entry_is_kept() {
    let game = json!({"link": "game=classic+b2", "time": 1});
    let earlier =
        json!({"standing": "none", "recent": [null, {"link": "game=zz", "time": 1}, game]});
    let page = Page(ask(json!({"earlier": earlier.to_string()})).unwrap());
    assert_eq!(page.games("players"), ["no side chosen"]);
    assert!(ask(json!({"log": "{"})).unwrap_err().contains("no log of games"));
}

/// Each line is a series of version 2 in another mode, and some of what release 0.1.0 showed of it.
#[test]
fn a_series_opens_in_the_mode_that_it_was_stored_in() {
    let lines = Vec::from_iter(include_str!("stored/series-2.jsonl").lines());
    assert_eq!(lines.len(), 4);
    for line in lines {
        let stored: Value = serde_json::from_str(line).unwrap();
        let page = Page(ask(json!({"series": stored["series"].to_string()})).unwrap());
        for (field, shown) in stored["view"].as_object().unwrap() {
            assert_eq!(page.view(field), shown, "{field} of {line}");
        }
    }
}

#[test]
fn a_series_of_version_1_is_read_and_a_later_one_is_refused() {
    let first = json!({
        "record": "xx-/oo-/--- c3", "plies": 1, "side": "x", "level": 3, "seed": 7,
        "scores": [[2, 1, 0], [0, 0, 4]], "played": true, "hurried": false, "easy": true,
        "hint": "No", "values": {"Found": []}, "study": "No",
    });
    let mut page = Page(ask(json!({"series": first.to_string()})).unwrap());
    assert_eq!((page.score(), page.text("opponent")), ([3, 1, 0], "level 3"));
    assert_eq!(page.send("undo").play("c3").score(), [3, 1, 0]);
    assert!(ask(json!({"series": r#"{"version": 4}"#})).unwrap_err().contains("version 4"));
}

/// Each number in a stored series is made huge in turn.
#[test]
fn a_series_whose_fields_disagree_is_still_answered() {
    let mut review = Page::at("game=classic+a1+b1+b2+c3+a3+a2+c1&as=o");
    review.send("review").send("values").play("a3");
    let mut puzzle = Page::new();
    puzzle.send("puzzle").send("hint");
    for page in [review, puzzle] {
        let text = page.0["series"].as_str().unwrap();
        for (at, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
            let damaged = format!("{}{}{}", &text[..at], usize::MAX, &text[at + 1..]);
            for command in ["undo", "redo", "punish", "answer", "resume", "puzzle"] {
                let request = json!({"series": damaged, "commands": [command], "think": true});
                if let Ok(response) = ask(request) {
                    assert!(ask(json!({"series": response["series"]})).is_ok(), "{damaged}");
                }
            }
        }
    }
}
