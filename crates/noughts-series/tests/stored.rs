//! Series that releases have stored. They must open for ever: only add to `stored/`.

use serde_json::{Value, json};

use crate::support::{Page, ask};

fn local_storage() -> Value {
    serde_json::from_str(include_str!("stored/local-storage-1.json")).unwrap()
}

#[test]
fn the_pages_series_opens_with_its_game_opponent_and_scores() {
    let stored = local_storage();
    let mut page = Page(ask(json!({"series": stored["series"]})).unwrap());
    assert_eq!(page.view("link"), &stored["recent"][0]["link"]);
    assert_eq!(page.0["standing"], stored["standing"]);
    page.says("opponent", "level 3, easy").says("news", "The computer played k9.");
    page.send("undo").says("record", "gomoku h8 i9 j8 i8");
}

#[test]
fn the_pages_recent_games_open_as_they_were_listed() {
    let stored = local_storage();
    let recent = stored["recent"].as_array().unwrap();
    assert_eq!(recent.len(), 4);
    for game in recent {
        let page = Page::at(game["link"].as_str().unwrap());
        assert_eq!((page.view("link"), page.view("summary")), (&game["link"], &game["summary"]));
    }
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
    assert_eq!(page.send("undo").score(), [2, 1, 0]);
    assert!(ask(json!({"series": r#"{"version": 3}"#})).unwrap_err().contains("version 3"));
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
