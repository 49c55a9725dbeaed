//! The puzzle mode.

use noughts::{Game, Limits, Value};
use serde_json::json;

use crate::support::Page;

/// The cells that win fastest, by the solver alone.
fn fastest(game: &Game) -> Vec<String> {
    let position = game.position();
    let moves = noughts::analyze(position, &Limits::new()).unwrap();
    let wins = || moves.iter().filter(|each| each.value() == Value::Win);
    let shortest = wins().map(|each| each.plies()).min().unwrap();
    let cells = wins().filter(|each| each.plies() == shortest);
    cells.map(|each| position.board().cell_name(each.cell())).collect()
}

/// The game on the board, which `played` moves have brought from the puzzle's start.
fn shown(page: &Page) -> Game {
    let cells = page.view("cells").as_array().unwrap().iter();
    let mut played = Vec::from_iter(
        cells.filter_map(|cell| Some((cell["number"].as_u64()?, cell["name"].as_str()?))),
    );
    played.sort();
    let moves = Vec::from_iter(played.iter().map(|each| each.1)).join(" ");
    format!("{} {moves}", page.text("record")).parse().unwrap()
}

/// Takes the last of the fastest moves each time, and returns how many moves it took.
fn solve(page: &mut Page) -> u64 {
    let mut moves = 0;
    while page.view("puzzle")["stage"] == "solving" {
        page.play(&fastest(&shown(page)).pop().unwrap());
        moves += 1;
    }
    assert_eq!(page.view("puzzle")["stage"], "solved");
    moves
}

fn wrong_cell(page: &Page) -> String {
    let right = fastest(&shown(page));
    page.cells_with("playable").into_iter().find(|cell| !right.contains(cell)).unwrap()
}

#[test]
fn puzzles_get_longer_as_they_are_solved() {
    let mut page = Page::at("game=5x4:4");
    let lengths = [(); 4].map(|()| {
        let promised =
            page.send("puzzle").text("status").split(' ').nth(3).unwrap().parse::<u64>().unwrap();
        assert_eq!(fastest(&shown(&page)).len(), 1);
        assert_eq!(solve(&mut page), promised);
        promised
    });
    assert_eq!((lengths, page.score()), ([2, 2, 3, 3], [4, 4, 4]));
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_ends_the_streak() {
    let mut page = Page::at("game=5x4:4");
    solve(page.send("puzzle"));
    let wrong = wrong_cell(page.send("puzzle"));
    page.play(&wrong).says("status", &format!("No: {wrong}")).says("detail", "The computer then");
    assert!(page.cells_with("blamed") == [wrong] && !page.cells_with("order").is_empty());
    solve(page.send("retry"));
    assert_eq!(page.score(), [0, 1, 2]);
}

#[test]
fn help_ends_the_streak_and_a_puzzle_counts_once() {
    let mut page = Page::new();
    solve(page.send("puzzle"));
    solve(page.send("retry"));
    assert_eq!(page.score(), [1, 1, 1]);
    page.send("puzzle").send("hint");
    assert_eq!(page.cells_with("advised"), fastest(&shown(&page)));
    assert_eq!(page.send("answer").cells_with("order").len(), 3);
    solve(page.send("retry"));
    assert_eq!(page.score(), [0, 1, 1]);
}

#[test]
fn a_link_holds_a_puzzle_and_is_proved_again() {
    let mut page = Page::at("game=5x4:4");
    let mut other = Page::at(page.send("puzzle").text("link"));
    assert_eq!(
        (other.view("record"), other.view("status")),
        (page.view("record"), page.view("status"))
    );
    assert_eq!(solve(&mut other), 2);
}

#[test]
fn a_link_without_a_puzzle_stays_in_the_address_and_changes_no_game() {
    let game = "game=classic+b2+a1&as=x&level=3";
    for link in ["puzzle=x--/-o-/---&plies=3", "puzzle=classic&plies=9"] {
        let mut page = Page::at(game);
        page.send(json!({"link": format!("{link}&as=o&level=1")}))
            .says("notice", "Nothing has changed");
        assert_eq!(
            (page.text("link"), &page.view("puzzle")["stage"]),
            (link, &json!("unavailable"))
        );
        assert_eq!(page.send("close").text("link"), game);
    }
}

#[test]
fn the_date_seeds_the_puzzle_of_the_day() {
    let daily = |page: &mut Page, day| page.send(json!({"daily": day})).text("record").to_owned();
    let (mut first, mut second) = (Page::at("game=5x4:4"), Page::at("game=5x4:4"));
    solve(second.send("puzzle"));
    assert_eq!(daily(&mut first, "2026-12-25"), daily(&mut second, "2026-12-25"));
    assert_ne!(daily(&mut first, "2026-12-25"), daily(&mut second, "2026-12-26"));
    assert!(first.refused(json!({"daily": "25.12.2026"})).contains("written as"));
}

#[test]
fn a_board_with_no_puzzle_says_so() {
    let mut page = Page::at("game=2x2:3");
    page.send("puzzle").says("status", "No puzzle");
    page.send(json!({"open": "classic"})).says("status", "wins in 2 moves");
}

#[test]
fn the_game_waits_behind_the_puzzles() {
    let link = "game=classic+b2+a1&as=x&level=3";
    let mut page = Page::at(link);
    solve(page.send("puzzle"));
    assert_eq!(page.send("close").text("link"), link);
}

#[test]
fn the_puzzle_of_the_day_counts_once_and_shows_as_done() {
    let (mut page, daily) = (Page::at("game=5x4:4"), json!({"daily": "2026-12-25"}));
    let mut other_tab = page.send(daily.clone()).clone();
    assert_eq!(page.view("puzzle")["done"], false);
    solve(&mut page);
    page.send("close").send(daily).says("detail", "done this puzzle before");
    assert_eq!(page.view("puzzle")["done"], true);
    solve(&mut page);
    solve(other_tab.sharing(&page));
    assert_eq!((page.score(), other_tab.score()), ([1, 1, 1], [1, 1, 1]));

    let next = json!({"daily": "2026-12-26"});
    solve(page.send(next.clone()).send("answer").send(next));
    assert_eq!(page.score(), [0, 1, 1]);
}

#[test]
fn opening_a_puzzle_again_does_not_undo_a_hint() {
    let link = "puzzle=xox/---/o--&plies=3";
    let mut page = Page::at(link);
    solve(page.send("hint").follow(link));
    assert_eq!(page.score(), [0, 0, 1]);
}

#[test]
fn no_puzzle_or_mirror_image_comes_twice_until_the_board_is_used_up() {
    let (mut page, mut seen) = (Page::new(), Vec::new());
    while !page.send("puzzle").text("notice").contains("No new puzzle") {
        let position = shown(&page).position().clone();
        assert!(position.symmetries().all(|(_, image)| !seen.contains(&image)), "{position}");
        seen.push(position);
    }
    assert!(seen.len() > 20, "{}", seen.len());
}

#[test]
fn an_unsolved_puzzle_waits_behind_the_game() {
    let mut page = Page::new();
    let link = page.send("puzzle").send(json!({"open": "5x4:4"})).text("link").to_owned();
    assert_eq!(page.send("close").play("b2").send("puzzle").text("link"), link);
    page.send("close").send(json!({"open": "strip"})).send("puzzle").says("title", "strip");
    assert_eq!(page.follow("game=classic").send("puzzle").text("link"), link);
    solve(&mut page);
    assert_ne!(page.send("close").send("puzzle").text("link"), link);
}
