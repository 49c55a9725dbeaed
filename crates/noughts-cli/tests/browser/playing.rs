//! Playing by mouse and keyboard, and changing the settings.

use fantoccini::key::Key;
use serde_json::json;

use super::page::{Page, cell};

on_both_transports![
    a_game_is_played_by_keyboard_with_values_and_a_hint,
    a_reply_to_an_undone_move_is_dropped,
    browsing_the_choices_changes_nothing,
    a_double_click_plays_once_and_is_no_error,
    a_bad_size_is_explained_beside_its_field,
    undo_and_a_change_of_board_are_announced,
    level_3s_label_gives_nothing_away_to_two_people,
    a_large_board_offers_named_steps,
    the_strip_is_drawn_with_one_row_for_each_move,
];

async fn a_game_is_played_by_keyboard_with_values_and_a_hint(page: Page) {
    page.turn_dark().await;
    page.open("?game=strip+7+8+12+2&as=both&level=3").await;
    page.press("vt").await;
    page.shows("detail", "fork").await;
    page.has("[aria-label^='13, empty, W3']").await;
    page.is_accessible().await;
    // The first arrow enters the board at its middle, cell 10.
    page.press(Key::Right.repeat(4) + &Key::Enter).await;
    page.has_query("?game=strip+7+8+12+2+13&as=both&level=3").await;

    page.open("?game=classic&as=both").await;
    page.press("51937").await;
    page.has_marks("o-o/-x-/x-x").await;
}

async fn a_reply_to_an_undone_move_is_dropped(page: Page) {
    page.open("?game=gomoku&as=x&level=3").await;
    page.play("h8").await;
    page.press("u").await;
    page.has_query("?game=gomoku&as=x&level=3").await;
    page.play("a1").await;
    page.shows("news", "The computer played").await;
    let record = page.copy("#copy-record").await;
    assert!(record.starts_with("gomoku a1 ") && record.split(' ').count() == 3, "{record}");
}

async fn browsing_the_choices_changes_nothing(page: Page) {
    page.open("?game=classic+b2+a1&as=x&level=2").await;
    for (group, last) in [("boards", "gomoku"), ("levels", "3"), ("opponents", "friend")] {
        page.script(&format!("$('#{group} [aria-pressed=true]').focus()")).await;
        page.press(Key::Right.repeat(2)).await;
        assert_eq!(page.script("document.activeElement.value").await, last);
    }
    page.press(Key::Left + &Key::Enter).await;
    page.has_query("?game=classic+b2+a1&as=both&level=2").await;
}

async fn a_double_click_plays_once_and_is_no_error(page: Page) {
    for (side, marks) in [("both", "x--/---/---"), ("x", "x--/-o-/---")] {
        page.open(&format!("?game=classic&as={side}&level=3")).await;
        page.script(&format!("[1, 2].forEach(() => $(\"{}\").click())", cell("a3"))).await;
        page.has_marks(marks).await;
        page.press("t").await;
        page.has(".advised").await;
        assert_eq!(page.script("$('#problem').textContent").await, "");
    }
}

async fn a_bad_size_is_explained_beside_its_field(page: Page) {
    let fields = "$$('#size input').map(field => field.value)";
    page.open("?game=classic+b2+a1&as=x&level=2").await;
    page.fill("columns", "30").await;
    page.fill("rows", &format!("30{}", Key::Enter)).await;
    page.shows("size-problem", "26 columns").await;
    page.has("#columns[aria-invalid]").await;
    let said = page.script("$('#size-problem').textContent + $('#problem').textContent").await;
    assert!(!["character", "its side"].iter().any(|words| said.to_string().contains(words)));
    page.has_marks("---/-x-/o--").await;
    page.is_accessible().await;

    page.act("undo").await;
    page.has_marks("---/---/---").await;
    assert_eq!(page.script(fields).await, json!(["3", "3", "3"]));
    assert_eq!(page.script("$('#size-problem').textContent").await, "");

    page.fill("k", &format!("5{}", Key::Enter)).await;
    page.shows("notice", "No line of 5 fits").await;
    page.click("[name=board][value=gomoku]").await;
    page.shows("title", "gomoku").await;
    assert_eq!(page.script(fields).await, json!(["15", "15", "5"]));
}

async fn undo_and_a_change_of_board_are_announced(page: Page) {
    page.open("?game=classic+b2+a1+c3+a3&as=x&level=2").await;
    page.press("u").await;
    page.shows("news", "Took back").await;
    page.click("[name=board][value=strip]").await;
    page.shows("news", "New game on").await;
    page.shows("news", "strip").await;
}

async fn level_3s_label_gives_nothing_away_to_two_people(page: Page) {
    let label = "$('[name=level][value=\"3\"]').textContent";
    page.open("?game=classic+b2&as=both&level=3").await;
    let before = page.script(label).await;
    page.play("b3").await;
    page.has_marks("-o-/-x-/---").await;
    assert_eq!(page.script(label).await, before);
}

async fn a_large_board_offers_named_steps(page: Page) {
    page.open("?game=classic").await;
    assert_eq!(page.count("[name=level]").await, 3);
    page.click("[name=board][value=gomoku]").await;
    page.click("[name=level]:nth-child(4)").await;
    page.wait("location.search.includes('depth=')").await;
    page.play("h8").await;
    page.shows("news", "The computer played").await;
    let link = page.copy("#copy-link").await;
    page.new_tab().await;
    page.client().goto(&link).await.unwrap();
    page.has("[name=level]:nth-child(4)[aria-pressed=true]").await;
}

async fn the_strip_is_drawn_with_one_row_for_each_move(page: Page) {
    page.open("?game=strip+7+8+12&as=both").await;
    let rows = "$$('#sheet div:not(.blank)').map(
        row => [...row.children].map(cell => cell.textContent || '-').join(''))";
    assert_eq!(
        page.script(rows).await,
        json!(["-------x------------", "-------xo-----------", "-------xo---x-------"])
    );
}
