//! Links, pastes, sizes and the stored form: nothing throws a game away.

use noughts_series::{Allowance, Series, Settings, respond};
use serde_json::{Value, json};

use crate::support::Page;

const IN_MID_GAME: &str = "?game=classic+b2+a1&as=x&level=3";

#[test]
fn a_link_opens_what_it_was_made_from() {
    for link in [
        "game=classic+b2+a1&as=x&level=3",
        "game=x--/-o-/---:2&as=both&level=1",
        "game=gomoku+h8&as=o&level=3&depth=2",
        "game=strip+7&level=2",
    ] {
        assert_eq!(Page::at(link).text("link"), link);
    }
    assert_eq!(Page::at("").text("link"), "game=classic&as=x&level=2");
}

#[test]
fn a_link_with_a_fault_changes_nothing_and_names_it() {
    for (link, cause) in [
        ("?game=classic+b2+zz&as=o&level=1", "'zz' is not a cell"),
        ("?game=strip&as=o&level=33", r#""level" is "33", but must be 1, 2 or 3"#),
        ("?game=%ff", "stands for no character"),
        ("?game=strip&as=me", "x, o or both"),
        ("?game=strip&as=x&as=o", "two different values"),
        ("?game=strip&level=2&depth=3", "only level 3"),
        ("?puzzle=xx-/oo-/---&plies=2&level=1", "an odd number"),
        ("?puzzle=xx-/oo-/---&level=1", "needs its length"),
    ] {
        let mut page = Page::at(IN_MID_GAME);
        let refusal = page.refused(json!({"link": link}));
        assert!(refusal.starts_with("This link") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_link_as_people_pass_it_on_is_read() {
    for link in [
        "?game=classic+b2&as=O&level=3",
        "?game=classic+b2&as=o&level=3.",
        "?game=classic%20b2&amp;as=o&amp;level=3",
        "https://example.test/play/?LEVEL=3&As=o&game=classic+b2).#top",
    ] {
        assert_eq!(Page::at(link).text("link"), "game=classic+b2&as=o&level=3", "{link}");
    }
    Page::at("?game=strip&levl=3").says("notice", r#"ignored: "levl""#);
}

#[test]
fn an_opened_record_makes_no_move_and_names_nobody() {
    let mut page = Page::new();
    page.send(json!({"load": "classic a1 b1 b2 c3 a3 a2 c1"}));
    assert_eq!((page.text("status"), page.view("side")), ("x wins", &Value::Null));
    page.send(json!({"side": "o"})).says("status", "The computer wins");
    assert_eq!(page.score(), [0; 3]);

    page.send(json!({"side": "x"})).send(json!({"load": "classic b2"}));
    assert_eq!((page.text("record"), page.text("status")), ("classic b2", "o to move"));
    page.play("a1").says("status", "Your move as o").says("news", "The computer played");
}

#[test]
fn a_paste_may_be_a_drawing_or_a_link_and_a_bad_one_keeps_the_game() {
    let mut page = Page::at(IN_MID_GAME);
    page.refused(json!({"load": "classic b2 b2"}));
    assert_eq!(page.text("record"), "classic b2 a1");
    page.send(json!({"load": "[[1, 0, 0],\n [0, 2, 0],\n [0, 0, 0]]"})).says("notice", "1 is x");
    assert_eq!(page.text("record"), "x--/-o-/---");
    page.send(json!({"load": "http://127.0.0.1:3033/?game=strip+7&as=o&level=1\n"}));
    assert_eq!(page.text("link"), "game=strip+7&as=o&level=1");
}

#[test]
fn a_bad_size_names_its_field() {
    let size = |columns, rows, k| json!({"size": {"columns": columns, "rows": rows, "k": k}});
    let mut page = Page::new();
    for (size, field, words) in [
        (size("30", "30", "5"), "columns", "A grid has at most 26 columns."),
        (size("30", "5", "5"), "columns", "Swap the columns and the rows."),
        (size("20", "60", "5"), "rows", "and a grid at most 26 columns."),
        (size("3", "", "3"), "rows", "from 1 to 1,024."),
        (size("3", "3", "2.5"), "k", "from 1 to 1,024."),
    ] {
        let refusal = page.refused(size);
        assert!(refusal.ends_with(words) && page.0["fault"] == field, "{refusal}");
    }
    page.send(size("4", "3", "5")).says("notice", "No line of 5 fits");
    assert_eq!(page.send(size("4", "3", "4")).text("notice"), "");
}

#[test]
fn each_change_is_announced_as_what_it_is() {
    let mut page = Page::at(IN_MID_GAME);
    page.send("undo").says("news", "Took back b2 and a1.");
    page.send("redo").says("news", "Played b2 and a1 again.");
    let serial = page.view("serial").clone();
    page.send(json!({"open": "gomoku"})).says("news", "New game on gomoku, 5 in a row.");
    assert_ne!(page.view("serial"), &serial);
}

#[test]
fn a_named_step_waits_for_the_next_large_board() {
    let mut page = Page::at("game=gomoku&depth=2");
    assert_eq!(page.send(json!({"open": "classic"})).text("opponent"), "level 3");
    assert_eq!(page.send(json!({"open": "gomoku"})).text("opponent"), "level 3, easy");
    page.send(json!({"open": "classic"})).send(json!({"level": 1}));
    assert_eq!(page.send(json!({"open": "gomoku"})).text("opponent"), "level 1");
}

#[test]
fn a_win_names_its_line() {
    let mut page = Page::at("game=xx-/oo-/---&as=x");
    assert_eq!(page.text("winning_line"), "");
    assert_eq!(page.play("c3").text("winning_line"), "The winning line is a3, b3, c3.");
}

#[test]
fn level_3s_label_gives_nothing_away_between_two_people() {
    let label = |link: &str| {
        let request = serde_json::from_value(json!({"commands": [{"link": link}]})).unwrap();
        json!(respond(request, 1, &Allowance::default()).unwrap())["view"]["opponents"][2]["description"].clone()
    };
    assert_eq!(label("game=classic+b2+a1&as=x"), "Unbeatable");
    assert_eq!(label("game=classic+b2+b1&as=x"), "Best");
    assert_eq!(label("game=classic+b2+a1&as=both"), label("game=classic+b2+b1&as=both"));
}

#[test]
fn a_new_series_claims_nothing_until_its_search_has_run() {
    let mut series = Series::new("classic".parse().unwrap(), Settings::default());
    assert_eq!((&*series.view().opponents[2].description, series.view().thinking), ("Best", false));
    let search = series.search().unwrap();
    series.accept(search.run(&mut noughts::Solver::new(), &noughts::Limits::new()));
    assert_eq!(series.view().opponents[2].description, "Unbeatable");
}

#[test]
fn a_record_of_another_rule_is_taken_only_on_request_and_then_says_so_throughout() {
    let (mut page, record) = (Page::new(), "(;GM[4]SZ[5]RU[Renju];B[cc];W[bb])");
    assert!(page.refused(json!({"load": record})).contains("rule is renju"));
    assert_eq!(page.0["fault"], "rule");
    page.send(json!({"freestyle": record})).says("notice", "taken as freestyle");
    page.play("a1").says("notice", "taken as freestyle");
    page.send("review").says("notice", "taken as freestyle");
    assert_eq!(page.send("new").text("notice"), "");
}
