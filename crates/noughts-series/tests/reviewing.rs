//! The review that teaches.

use serde_json::json;

use crate::support::Page;

/// o loses with b1.
const CLASSIC: &str = "classic a1 b1 b2 c3 a3 a2 c1";
/// x skips a five with a1.
const GOMOKU: &str = "gomoku h8 g8 i8 h9 j8 i7 k8 j10 a1 l8";

fn review(game: &str, side: &str) -> Page {
    let mut page = Page::new();
    page.post(json!({"link": format!("game={game}&as={side}")})).send("review");
    page
}

#[test]
fn it_opens_on_the_move_that_cost_you_the_game() {
    // o throws away the draw, x throws away the win, and then x loses.
    let game = "classic a1 b1 c1 b2 a3 b3";
    review(game, "x").says("status", "Move 5: you ignored a threat with a3");
    review(game, "x")
        .send(json!({"goto": 2}))
        .says("status", "the computer threw away the draw with b1");
    review(game, "both").says("status", "Move 5: x ignored");
}

#[test]
fn each_punishment_names_who_wins() {
    review(CLASSIC, "o").send("punish").says("detail", "The computer then wins: x ");
    review(CLASSIC, "x").send("punish").says("detail", "You then win: x ");
    assert_eq!(review(CLASSIC, "both").send("punish").cells_with("order").len(), 5);
}

#[test]
fn a_cell_at_a_marked_move_is_a_retry_and_why_punishes_that_cell() {
    let mut page = review(CLASSIC, "o");
    page.play("c3").says("status", "No: c3 loses").send("punish").says("detail", "then wins");
    assert_eq!(page.cells_with("blamed"), ["c3"]);
    assert_eq!(page.refused(json!({"type": "a1"})), "Cell a1 (7) is taken.");
    page.play("b2").says("status", "Yes: b2 keeps the draw");
    assert!(page.refused("punish").starts_with("Nothing is proved"));
    assert_eq!(page.send("answer").cells_with("advised"), ["b2"]);
}

#[test]
fn playing_on_goes_back_before_the_marked_move_and_scores_nothing() {
    let mut page = Page::at("game=classic+a1+b1+b2+c3+a3&as=o&level=3");
    assert_eq!(page.play("a2").score(), [0, 1, 0]);
    let mut late = page.clone();
    page.send("review").send("resume").says("status", "Your move as o");
    assert_eq!(page.text("record"), "classic a1");
    late.send("review").send(json!({"goto": 6})).send("resume").says("status", "The computer wins");
    assert_eq!((page.score(), late.score()), ([0, 1, 0], [0, 1, 0]));
}

#[test]
fn practice_says_so_for_the_whole_game() {
    let mut page = review(CLASSIC, "o");
    page.play("b2").send("resume").says("news", "The computer played").says("notice", "practice");
    let cell = page.cells_with("playable").remove(0);
    page.play(&cell).says("notice", "This is practice");
    assert_eq!(page.send("new").text("notice"), "");
}

#[test]
fn a_wrong_retry_is_not_played_on_from() {
    assert_eq!(review(CLASSIC, "o").play("c3").send("resume").text("record"), "classic a1");
    assert_eq!(review(CLASSIC, "both").play("b2").send("resume").text("record"), "classic a1 b2");
}

#[test]
fn values_and_move_numbers_show_in_a_review() {
    let mut page = review(CLASSIC, "o");
    page.send("values").says("legend", "For o instead");
    assert_eq!(page.view("cells")[4]["badge"]["short"], "D");
    page.send(json!({"goto": 3})).send("numbers");
    assert_eq!(page.view("cells")[4]["label"], "b2, x, move 3, last move");
    assert_eq!(page.cells_with("badge").len(), 6);
}

#[test]
fn a_game_lost_from_the_start_says_so() {
    review("4x3 b2 a1 c2", "o").says("notice", "you were lost from the start");
    assert_eq!(review(CLASSIC, "o").text("notice"), "");
}

#[test]
fn a_skipped_five_is_marked_and_can_be_retried() {
    let mut page = review(GOMOKU, "x");
    page.says("status", "Move 9: you missed a win in 1 move with a1");
    assert_eq!(page.view("review")[8]["judgement"], "slip");
    assert_eq!(page.send("answer").cells_with("advised"), ["l8"]);
    page.play("b1").says("status", "No: b1").play("l8").says("status", "Yes: l8");
}

#[test]
fn an_ignored_open_three_and_four_are_named() {
    let mut page = review("gomoku h8 h9 i8 i9 j8 a1 k8 g8 l8", "o");
    page.send(json!({"goto": 6})).says("status", "you ignored an open three with a1");
    let mut page = review("gomoku h8 g8 i8 h9 j8 i7 k8 j10 l8", "o");
    page.send(json!({"goto": 8})).says("status", "you ignored a four with j10");
}

#[test]
fn what_is_not_proved_is_estimated_and_says_so() {
    let mut page = review(GOMOKU, "x");
    let graph = page.view("graph").as_array().unwrap().clone();
    assert_eq!((graph.len(), &graph[0]["proved"]), (11, &json!(false)));
    assert_eq!(graph[8], json!({"lead": 1.0, "proved": true}));
    page.send(json!({"goto": 2})).says("detail", "Estimate: ");
    page.send("values").says("legend", "look best");
    assert_eq!((page.cells_with("estimate").len(), page.cells_with("badge").len()), (3, 0));
}

#[test]
fn a_hint_says_what_its_move_makes_or_stops() {
    let mut page = Page::at("game=gomoku+h8+h9+i8+i9+j8&as=o");
    page.send("hint").says("detail", "an open three");
    Page::at("game=-xx--o&as=o").send("hint").says("detail", "but there is another at 3");
    let mut page = Page::at("game=gomoku+h8+h9&as=x");
    let hint = page.send("hint").says("detail", "Nothing is proved").text("detail");
    assert!(hint.contains("it makes ") || hint.contains("it keeps o from making "), "{hint}");
}

#[test]
fn a_large_board_has_three_named_steps_below_level_3() {
    let names = |page: &Page| {
        let opponents = page.view("opponents").as_array().unwrap().iter();
        Vec::from_iter(opponents.map(|each| each["name"].as_str().unwrap().to_owned())).join(" ")
    };
    assert_eq!(names(&Page::new()), "1 2 3");
    let mut page = Page::at("game=gomoku");
    assert_eq!(names(&page), "1 2 Easy Medium Hard 3");
    let easy = page.view("opponents")[2]["command"].clone();
    page.send(easy).says("news", "level 3, easy").play("h8").says("news", "The computer played");
    assert_eq!(Page::at(page.text("link")).view("opponents")[2]["current"], true);
    assert_eq!(page.send(json!({"open": "classic"})).view("opponents")[2]["current"], true);
}

/// o ignores an open three with a1.
const OPEN_THREE: &str = "gomoku h8 h9 i8 i9 j8 a1 k8 g8 l8";

#[test]
fn a_move_that_is_only_not_refuted_is_never_called_better_or_right() {
    let mut page = review(OPEN_THREE, "o");
    page.send(json!({"goto": 6})).send("answer").says("detail", "No forced win was found after");
    let offered = page.says("detail", "may lose too").cells_with("advised").remove(0);
    page.play(&offered).says("status", &format!("No forced win was found after {offered}; it may"));
    page.play("a1").says("status", "No: a1 loses");
}

#[test]
fn a_slip_in_a_lost_game_is_minor_and_its_better_moves_are_said_to_lose_later() {
    let mut page = review("gomoku h8 a1 i8 o1 h10 a15 i10 o15 j8 c1", "o");
    assert!(!page.text("status").contains("minor"));
    page.send(json!({"goto": 10})).says("status", "Move 10, a minor slip");
    assert_eq!(page.view("review")[9]["judgement"], "minor");
    page.send("answer").says("detail", "proved to lose too, but later");
    page.play("g8").says("status", "Yes: g8 holds out longer");
}

#[test]
fn looking_deeper_doubles_the_limits_and_is_not_offered_where_all_is_proved() {
    let mut page = review("gomoku h8 h9", "o");
    for times in [2, 4, 8] {
        assert_eq!(page.post("deeper").says("notice", "Looking deeper").view("patience"), times);
        page.send("numbers").says("notice", "moved no mark");
    }
    assert!(page.refused("deeper").contains("cannot look any deeper"));
    assert!(review(CLASSIC, "o").refused("deeper").contains("cannot look any deeper"));
}

#[test]
fn where_every_move_loses_the_legend_says_so() {
    Page::at("game=gomoku+h8+a1+h9+a3+h10+a5+h11&as=o")
        .send("values")
        .says("legend", "Every move is proved to lose");
}

#[test]
fn where_nearly_every_move_loses_only_the_others_are_labelled() {
    let mut page = Page::at("game=gomoku+h8+h9+i8+i9+j8&as=o");
    page.send("values").says("legend", "unlabelled move is proved to lose");
    assert!(page.cells_with("badge").len() < 5);
    assert!(page.cells_with("estimate").contains(&"k8".into()));
    Page::at("game=classic+a1&as=o")
        .send("values")
        .send("hint")
        .says("legend", "L6 loses in 6 moves");
}
