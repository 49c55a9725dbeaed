//! The log of games: nothing shortens one, and nothing counts twice.

use noughts::{Dice, Game, Mark, Outcome};
use serde_json::{Value, json};

use crate::support::Page;

/// x wins with a1.
const NEARLY_WON: &str = "game=classic+a3+c2+b2+c1+c3+b3&as=x&level=2";
const WON: &str = "classic a3 c2 b2 c1 c3 b3 a1";

fn won() -> Page {
    let mut page = Page::at(NEARLY_WON);
    assert_eq!(page.play("a1").score(), [1, 0, 0]);
    page
}

#[test]
fn a_change_of_sides_is_practice_and_leaves_the_game_as_it_was() {
    let mut page = Page::at(NEARLY_WON);
    let mut back = page.clone();
    page.send(json!({"side": "o"})).says("status", "The computer wins").says("notice", "practice");
    assert_ne!(page.view("serial"), back.view("serial"));
    assert_eq!(page.score(), [0; 3]);
    assert_eq!(back.sharing(&page).text("link"), NEARLY_WON);
    assert_eq!(page.recall(1).text("link"), NEARLY_WON);
    assert_eq!(page.play("a1").score(), [1, 0, 0]);
}

#[test]
fn undo_keeps_the_whole_game_and_its_result() {
    let mut page = won();
    page.send("new").recall(0).send("undo").send("undo").says("notice", "its result stands");
    assert_eq!(page.send("new").games("record"), [WON]);
    assert_eq!(page.score(), [1, 0, 0]);
}

#[test]
fn a_game_scores_once_however_it_is_reached_again() {
    let mut page = won();
    assert_eq!(page.send("new").recall(0).send("undo").play("a1").score(), [1, 0, 0]);
    assert_eq!(page.follow(NEARLY_WON).play("a1").score(), [1, 0, 0]);
    let mut other_tab = page.clone();
    other_tab.sharing(page.send("undo")).send("undo").play("a1");
    assert_eq!(page.sharing(&other_tab).play("a1").score(), [1, 0, 0]);
    assert_eq!(page.games("record"), [WON]);
}

#[test]
fn the_same_branch_from_an_unfinished_game_is_one_game() {
    let mut page = Page::at("game=classic+a3+c2+b2+c1+c3+b3+a2&as=both");
    for row in [0, 1] {
        assert_eq!(page.recall(row).send("undo").play("a1").score(), [1, 0, 0]);
    }
    assert_eq!(page.games("record"), [WON, "classic a3 c2 b2 c1 c3 b3 a2"]);
}

#[test]
fn a_game_in_which_only_the_computer_moved_is_not_kept() {
    let mut page = Page::at("game=classic&as=o");
    (0..6).for_each(|_| _ = page.send("new").says("news", "The computer played"));
    assert_eq!(page.send(json!({"side": "x"})).text("record"), "classic");
    assert_eq!((page.games("record").len(), page.text("notice")), (0, ""));
}

#[test]
fn a_result_outlasts_its_game_and_a_friends_game_outlasts_the_others() {
    let mut page = Page::at("game=classic+b2&as=o&against=friend");
    let mut old_tab = page.follow(NEARLY_WON).clone();
    page.play("a1").follow("game=1x1:1&as=x");
    (0..100).for_each(|_| _ = page.post("new").post(json!({"play": 0})));
    let summaries = page.games("summary");
    assert_eq!((summaries.len(), summaries[99]), (100, "classic, 1 move: your move"));
    assert_eq!(page.score(), [101, 0, 0]);
    assert_eq!(old_tab.sharing(&page).play("a1").score(), [101, 0, 0]);
    assert_eq!((page.send("forget").score(), page.games("record").len()), ([0; 3], 0));
}

/// A tab, and what the test alone knows of its game.
#[derive(Clone)]
struct Tab {
    page: Page,
    /// It was begun here, and has had nothing but moves since.
    is_plain: bool,
    /// It has been seen finished or has changed sides, so no move from it may score.
    is_spent: bool,
}

fn record(text: &str) -> Game {
    text.parse().unwrap()
}

/// The scores against the computer and between two people, as the page shows them.
fn scores(page: &Page) -> [[u64; 3]; 2] {
    ["x", "both"]
        .map(|side| page.clone().post(json!({"link": format!("game=9x9&as={side}")})).score())
}

/// The same, counted from the list of games.
fn count(page: &Page) -> [[u64; 3]; 2] {
    let mut scores = [[0; 3]; 2];
    for (text, players) in page.games("record").into_iter().zip(page.games("players")) {
        let you = if players.starts_with("as o") { Mark::O } else { Mark::X };
        let column = match record(text).position().outcome() {
            Some(Outcome::Won(mark)) => usize::from(mark != you),
            Some(Outcome::Draw) => 2,
            None => continue,
        };
        let row = usize::from(players.starts_with("two"));
        scores[row][column] += u64::from(!players.ends_with("practice"));
    }
    scores
}

/// Does something at random in a tab. `visited` is what Back can return to.
fn act(tab: &mut Tab, visited: &[Tab], dice: &mut Dice) {
    let (page, was_plain) = (&mut tab.page, std::mem::take(&mut tab.is_plain));
    let (playable, rows) = (page.cells_with("playable"), page.games("link").len());
    match dice.below(20) {
        0 | 1 => (_, tab.is_plain, tab.is_spent) = (page.post("new"), true, false),
        2..=4 => _ = page.post("undo"),
        5 => _ = page.post("redo"),
        6 => {
            let side = ["x", "o", "both"][dice.below(3)];
            if page.view("side") != side {
                tab.is_spent = page.post(json!({"side": side})).text("record") != "classic";
            }
        }
        7 if rows > 0 => (_, tab.is_spent) = (page.recall(dice.below(rows)), false),
        8 if rows > 0 => {
            let link = page.games("link")[dice.below(rows)].to_owned();
            (_, tab.is_spent) = (page.post(json!({"link": link})), false);
        }
        9 => {
            let mut back = visited[dice.below(visited.len())].clone();
            back.page.sharing(page);
            *tab = Tab { is_plain: false, ..back };
        }
        10 => {
            page.post("review").go_on(json!({"think": true}));
            page.post(json!({"goto": dice.below(6)})).post(json!({"play": dice.below(9)}));
            page.post("resume").post("close");
        }
        _ if playable.is_empty() => {
            (_, tab.is_plain) = (page.go_on(json!({"think": true})), was_plain)
        }
        _ => {
            page.post(json!({"type": playable[dice.below(playable.len())]}));
            tab.is_plain = was_plain;
        }
    }
}

#[test]
fn whatever_two_tabs_do_every_game_can_be_got_back_and_the_score_is_that_of_the_log() {
    let total = |scores: [[u64; 3]; 2]| scores.as_flattened().iter().sum::<u64>();
    let (mut scored, mut practised) = (0, 0);
    for seed in 0..12 {
        let mut dice = Dice::seeded(seed);
        let first = Tab { page: Page::at("game=classic&level=1"), is_plain: true, is_spent: false };
        let (mut tabs, mut visited) = ([first.clone(), first.clone()], vec![first]);
        let (mut last, mut before, mut played) = (Page::new(), 0, Vec::new());
        for step in 0..120 {
            // An odd seed has two tabs, which take turns of several steps.
            let index = (seed as usize % 2) * (step / 5 % 2);
            let tab = &mut tabs[index];
            let was_over = tab.page.sharing(&last).view("over") == true;
            act(tab, &visited, &mut dice);
            let (page, now) = (&tab.page, scores(&tab.page));
            assert_eq!(now, count(page), "seed {seed}, step {step}");
            let has_ended = page.view("over") == true && !was_over;
            let gain = total(now).checked_sub(before).expect("a score never falls");
            let allowed = match (has_ended && !tab.is_spent, tab.is_plain) {
                (true, true) => 1..=1,
                (true, false) => 0..=1,
                (false, _) => 0..=0,
            };
            assert!(allowed.contains(&gain), "seed {seed}, step {step}: {}", page.text("link"));
            tab.is_spent |= has_ended;
            played.push(record(page.text("record")));
            visited.push(tab.clone());
            (last, before) = (page.clone(), total(now));
            // The other tab's game is no longer its own alone, if this one has taken it up.
            tabs[1 - index].is_plain &= tabs[index].is_plain;
        }
        let rows = last.0["games"].as_array().unwrap().iter();
        let recalled =
            |row: &Value| record(last.clone().post(row["command"].clone()).text("record"));
        let kept = Vec::from_iter(rows.map(recalled));
        for game in played.iter().filter(|game| game.moves().len() > 1) {
            assert!(
                kept.iter().any(|each| each.moves().starts_with(game.moves())),
                "{seed}: {game}"
            );
        }
        scored += before;
        practised += last.games("players").iter().filter(|each| each.ends_with("practice")).count();
    }
    assert!(scored > 10 && practised > 10, "{scored} scored, {practised} practised");
}
