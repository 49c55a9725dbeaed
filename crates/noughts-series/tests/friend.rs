//! A game with a friend, by link.

use serde_json::json;

use crate::support::Page;

/// Plays a cell, and returns the link to send.
fn turn(page: &mut Page, cell: &str) -> String {
    assert_eq!(page.play(cell).view("invitation")["is_due"], true);
    page.view("invitation")["link"].as_str().unwrap().into()
}

/// The players of x and o after these moves, each of which has been sent.
fn after(moves: &[&str]) -> [Page; 2] {
    let mut pages = [Page::new(), Page::new()];
    pages[0].send("friend");
    for (ply, cell) in moves.iter().enumerate() {
        let link = turn(&mut pages[ply % 2], cell);
        assert_eq!(pages[1 - ply % 2].follow(&link).text("notice"), "");
    }
    pages
}

#[test]
fn the_friend_sees_their_mark_and_the_last_move() {
    let [mut x, mut o] = after(&["b2"]);
    assert!(o.text("link").starts_with("game=classic+b2&as=o&against=friend&id="));
    o.says("status", "Your move as o").says("news", "Your friend played b2.");
    assert_eq!(o.cells_with("last"), ["b2"]);
    assert_eq!(o.games("summary"), ["classic, 1 move: your move"]);
    assert_eq!(x.games("summary"), ["classic, 1 move: waiting"]);
    assert!(x.refused(json!({"type": "a1"})).contains("your friend's move"));
}

#[test]
fn the_whole_game_is_one_row_and_counts_once_for_each() {
    let [mut x, mut o] = after(&["a1", "b1", "a2", "b2", "a3"]);
    let last = o.text("link").to_owned();
    o.send("new").follow(&last).follow(&last);
    assert_eq!((x.score(), o.score()), ([1, 0, 0], [0, 1, 0]));
    assert_eq!(x.games("summary"), ["classic, 5 moves: you won"]);
    assert_eq!(o.games("summary"), ["classic, 5 moves: your friend won"]);
    assert_eq!(x.send("computer").score(), [0; 3]);
}

#[test]
fn a_rematch_swaps_sides_and_is_one_game_if_both_ask() {
    let [mut first, mut second] = after(&["a1", "b1", "a2", "b2", "a3"]);
    let waiting = first.send("new").says("status", "Waiting").view("invitation")["link"].clone();
    assert_eq!(second.send("new").says("status", "Your move as x").view("link"), &waiting);
    first.follow(&turn(&mut second, "c3")).says("status", "Your move as o");
    assert_eq!(first.games("record").len(), 2);
}

#[test]
fn games_with_the_same_moves_run_side_by_side() {
    let mut page = Page::new();
    let links = [turn(page.send("friend"), "b2"), turn(page.send("new"), "b2")];
    for (link, reply) in links.iter().zip(["a1", "c3"]) {
        page.follow(&turn(&mut Page::at(link), reply));
    }
    assert_eq!(page.games("record"), ["classic b2 c3", "classic b2 a1"]);
}

#[test]
fn a_link_that_does_not_continue_the_game_says_so_and_loses_nothing() {
    let [_, mut page] = after(&["b2", "a1", "c3"]);
    let link = page.text("link").to_owned();
    for (moves, words) in [
        ("classic+b2", "an old link"),
        ("classic+b2+a2+c3+a3+a1", "move 2 was a1, but in the link it is a2"),
        ("strip+7", "starts from another position"),
    ] {
        page.follow(&link.replace("classic+b2+a1+c3", moves)).says("notice", words);
        assert_eq!((page.text("link"), page.games("link")), (&*link, vec![&*link]));
    }
    page.follow(&link.replace("c3&", "c3+a2+a3&")).says("notice", "did not play here");
    page.follow(&link.replace("as=o", "as=x")).says("notice", "the link for your friend");
}

#[test]
fn a_link_without_an_id_is_known_by_its_moves() {
    let link = |moves| format!("game=classic+{moves}&as=o&against=friend");
    let mut page = Page::at(&link("b2"));
    assert_eq!(turn(&mut page, "a1"), "game=classic+b2+a1&as=x&against=friend");
    assert_eq!(page.follow(&link("b2+a1+c3")).games("record"), ["classic b2 a1 c3"]);
    page.follow(&link("b2")).says("notice", "an old link");
    page.follow(&link("b2+a2+c3")).says("notice", "does not continue");
    assert_eq!(page.games("record"), ["classic b2 a2 c3", "classic b2 a1 c3"]);
}

#[test]
fn nothing_helps_until_the_game_ends() {
    let [x, _] = after(&["a1", "b1", "a2", "b2"]);
    let mut page = Page::new();
    page.send("values").follow(x.text("link"));
    assert!(page.cells_with("badge").is_empty() && page.view("values") == false);
    for command in ["hint", "values", "review"] {
        assert!(page.refused(command).contains("off until the game ends"));
    }
    assert!(page.refused("undo").contains("cannot be taken back"));
    assert_eq!(page.clone().send(json!({"side": "both"})).text("record"), "classic");
    page.play("a3").send("review").says("status", "your friend");
    page.send("resume").says("notice", "practice").says("opponent", "level");
}

#[test]
fn a_faulty_link_to_a_friends_game_names_its_fault() {
    for (ending, cause) in [
        ("as=o&against=frend", r#""against" is "frend", but must be friend"#),
        ("as=both&against=friend", "you play x or o"),
        ("as=o&against=friend&id=0a1b", "eight of the characters"),
    ] {
        let refusal = Page::new().refused(json!({"link": format!("game=classic+b2&{ending}")}));
        assert!(refusal.contains(cause), "{refusal}");
    }
}
