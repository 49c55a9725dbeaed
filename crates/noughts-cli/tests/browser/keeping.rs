//! Nothing throws a game away: the history, storage, and browsers that refuse either.

use serde_json::json;

use super::page::Page;

on_both_transports![
    back_returns_to_a_game_that_was_replaced,
    games_and_the_score_outlast_the_tab,
    a_change_of_sides_keeps_the_game_and_does_not_score,
    the_last_game_waits_behind_any_address_in_a_new_tab,
    back_closes_a_dialog_and_nothing_else,
    the_first_releases_storage_opens_whole_and_only_once,
    two_tabs_add_to_one_score,
    a_reload_keeps_the_redo_and_the_review,
    drawing_goes_on_when_history_calls_throw,
    damaged_storage_does_not_stop_the_game,
    a_later_releases_storage_is_left_alone,
    the_page_works_without_storage,
];

const GAME: &str = "?game=classic+b2+a1&as=x&level=2";
/// The page's entry in `localStorage`.
const ENTRY: &str = "localStorage[`noughts ${location.pathname}`]";
const MARKS: &str = "---/-x-/o--";

async fn back_returns_to_a_game_that_was_replaced(page: Page) {
    let comes_back = async |other: &str| {
        page.wait(&format!("location.search.startsWith('?game={other}&')")).await;
        page.client().back().await.unwrap();
        page.has_marks(MARKS).await;
        page.has_query(GAME).await;
    };
    page.open(GAME).await;
    page.press("nnn").await;
    comes_back("classic").await;
    page.paste("strip 7 8").await;
    comes_back("strip+7+8").await;
    page.click("[name=board][value=gomoku]").await;
    comes_back("gomoku").await;
    page.client().forward().await.unwrap();
    page.shows("title", "gomoku").await;
}

async fn games_and_the_score_outlast_the_tab(page: Page) {
    page.lose().await;
    page.press("n").await;
    page.has_marks("---/---/---").await;
    page.play("c3").await;
    page.has_marks("--x/-o-/---").await;

    page.new_tab().await;
    page.open("").await;
    page.has_marks("--x/-o-/---").await;
    page.shows("score", "You0Computer1").await;
    assert_eq!(page.script(&format!("JSON.parse({ENTRY}).version")).await, 2);
    page.click("#show-recent").await;
    assert_eq!(page.count("#games a").await, 2);
    page.is_accessible().await;
    page.click("#games li:last-child a").await;
    page.shows("status", "The computer wins").await;
    page.shows("score", "You0Computer1").await;

    page.click("#show-recent").await;
    page.click("#forget").await;
    page.client().accept_alert().await.unwrap();
    page.shows("score", "You0Computer0").await;
}

async fn a_change_of_sides_keeps_the_game_and_does_not_score(page: Page) {
    let game = "?game=classic+a3+c2+b2+c1+c3+b3&as=x&level=2";
    page.open(game).await;
    page.click("[name=side][value=o]").await;
    page.shows("status", "The computer wins").await;
    page.shows("score", "You0Computer0").await;
    page.client().back().await.unwrap();
    page.shows("status", "Your move as x").await;
    page.has_query(game).await;
    page.client().forward().await.unwrap();
    page.shows("notice", "practice").await;
    page.click("#show-recent").await;
    page.click("#games li:last-child a").await;
    page.has_query(game).await;
}

async fn the_last_game_waits_behind_any_address_in_a_new_tab(page: Page) {
    page.open(GAME).await;
    for address in ["?utm_source=x", "?game=classic+zz", "?puzzle=x--/-o-/---&plies=3"] {
        page.new_tab().await;
        page.open(address).await;
        if address.contains("puzzle") {
            page.shows("notice", "Close returns to it").await;
            page.act("close").await;
        }
        page.has_marks(MARKS).await;
    }
}

async fn back_closes_a_dialog_and_nothing_else(page: Page) {
    page.open(GAME).await;
    page.click("[name=board][value=strip]").await;
    page.shows("title", "strip").await;
    page.click("#show-recent").await;
    page.client().back().await.unwrap();
    page.wait("!$('dialog[open]') && location.search.startsWith('?game=strip')").await;
    page.click("#show-paste").await;
    page.click("#paste .close").await;
    page.wait("!history.state.isDialog").await;
    page.shows("title", "strip").await;
    page.client().back().await.unwrap();
    page.has_marks(MARKS).await;
}

async fn the_first_releases_storage_opens_whole_and_only_once(page: Page) {
    let stored = include_str!("../../../noughts-series/tests/stored/local-storage-1.json");
    page.open("").await;
    page.script(&format!("localStorage.clear(), localStorage.noughts = {}", json!(stored))).await;
    for _ in 0..2 {
        page.open("").await;
        page.has_query("?game=gomoku+h8+i9+j8+i8+i7+k9&as=x&level=3&depth=2").await;
        page.shows("score", "You2Computer0").await;
        assert_eq!(
            (page.count("#games a").await, page.count(".numbered").await),
            (json!(4), json!(6))
        );
    }
    assert_eq!(page.script("localStorage.noughts").await, stored);
}

async fn two_tabs_add_to_one_score(page: Page) {
    page.open("?game=classic+a3+b2+b3+c3&as=x&level=3").await;
    let first = page.client().window().await.unwrap();
    page.new_tab().await;
    page.lose().await;
    page.client().switch_to_window(first).await.unwrap();
    page.shows("score", "You0Computer1").await;
    page.play("c1").await;
    page.shows("score", "You0Computer2").await;
}

async fn a_reload_keeps_the_redo_and_the_review(page: Page) {
    page.lose().await;
    page.press("u").await;
    page.has_marks("xxo/-o-/---").await;
    page.reload().await;
    page.act("redo").await;
    page.act("review").await;
    page.shows("status", "Move 5").await;
    page.reload().await;
    page.shows("status", "Move 5").await;
    page.shows("score", "You0Computer1").await;
}

async fn drawing_goes_on_when_history_calls_throw(page: Page) {
    page.prepare(
        "for (const name of ['pushState', 'replaceState']) {
            const call = history[name].bind(history);
            history[name] = (...given) => {
                if (window.isThrottled) throw new DOMException('Too many calls', 'SecurityError');
                call(...given);
            };
        }",
    )
    .await;
    page.open("?game=classic&as=both&level=2").await;
    page.script("window.isThrottled = true").await;
    page.press("57n1").await;
    page.has_marks("x--/---/---").await;
    assert_eq!(page.script("$('#problem').textContent").await, "");
    page.script("window.isThrottled = false").await;
    page.has_query("?game=classic+a3&as=both&level=2").await;
    page.client().back().await.unwrap();
    page.has_marks(MARKS).await;
}

async fn damaged_storage_does_not_stop_the_game(page: Page) {
    page.lose().await;
    page.script(&format!("{ENTRY} = JSON.stringify({{...JSON.parse({ENTRY}), series: '{{'}})"))
        .await;
    page.new_tab().await;
    page.open("").await;
    page.shows("score", "You0Computer1").await;
    for stored in ["{", "null", r#"{"version": 2, "log": "{", "series": 1}"#] {
        page.script(&format!("sessionStorage.clear(), {ENTRY} = {}", json!(stored))).await;
        page.open(GAME).await;
        page.has_marks(MARKS).await;
    }
    assert_eq!(page.script(&format!("JSON.parse({ENTRY}).unreadable")).await, "{");
}

async fn a_later_releases_storage_is_left_alone(page: Page) {
    let later = r#"{"version":3,"games":[]}"#;
    page.open("").await;
    page.script(&format!("{ENTRY} = '{later}'")).await;
    page.lose().await;
    page.shows("score", "You0Computer1").await;
    assert_eq!(page.script(ENTRY).await, later);
}

async fn the_page_works_without_storage(page: Page) {
    page.prepare(
        "for (const area of ['localStorage', 'sessionStorage']) {
            Object.defineProperty(window, area, {get() { throw new DOMException('Denied'); }});
        }",
    )
    .await;
    page.lose().await;
    page.shows("score", "You0Computer1").await;
    page.reload().await;
    page.shows("status", "The computer wins").await;
}
