//! Nothing throws a game away: the history, storage, and browsers that refuse either.

use serde_json::json;

use super::page::Page;

on_both_transports![
    back_returns_to_a_game_that_was_replaced,
    games_and_the_score_outlast_the_tab,
    two_tabs_add_to_one_score,
    a_reload_keeps_the_redo_and_the_review,
    drawing_goes_on_when_history_calls_throw,
    damaged_storage_does_not_stop_the_game,
    a_later_releases_storage_is_left_alone,
    the_page_works_without_storage,
];

const GAME: &str = "?game=classic+b2+a1&as=x&level=2";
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
    assert_eq!(page.script("JSON.parse(localStorage.noughts).version").await, 1);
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

async fn two_tabs_add_to_one_score(page: Page) {
    page.open("?game=classic+a3+b2+b3+c3&as=x&level=3").await;
    let first = page.client().window().await.unwrap();
    page.new_tab().await;
    page.lose().await;
    page.client().switch_to_window(first).await.unwrap();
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
    page.script(
        "localStorage.noughts = JSON.stringify(
            {...JSON.parse(localStorage.noughts), series: '{', recent: [null, 3]})",
    )
    .await;
    page.new_tab().await;
    page.open("").await;
    page.shows("score", "You0Computer1").await;
    for stored in ["{", "null", r#"{"version": 1, "standing": "none", "recent": 1}"#] {
        page.script(&format!("localStorage.noughts = sessionStorage.noughts = {}", json!(stored)))
            .await;
        page.open(GAME).await;
        page.has_marks(MARKS).await;
    }
}

async fn a_later_releases_storage_is_left_alone(page: Page) {
    let later = r#"{"version":2,"games":[]}"#;
    page.open("").await;
    page.script(&format!("localStorage.noughts = '{later}'")).await;
    page.lose().await;
    page.shows("score", "You0Computer1").await;
    assert_eq!(page.script("localStorage.noughts").await, later);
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
