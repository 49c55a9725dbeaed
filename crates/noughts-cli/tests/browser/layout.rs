//! The page at every size.

use fantoccini::Locator;
use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, PointerAction, TouchActions};
use serde_json::json;

use super::page::{Page, cell};

on_both_transports![
    zooming_in_never_shrinks_the_board,
    a_board_and_its_labels_fit_every_screen,
    a_review_fits_the_window_in_narrow_and_wide_fonts,
    a_small_cell_takes_two_taps,
    choosing_a_board_on_a_phone_shows_it,
    a_narrow_phone_holds_long_scores_in_play_and_review,
];

/// Whether all that a selector finds is within the window.
fn is_in_view(selector: &str) -> String {
    format!(
        "$$('{selector}').map(each => each.getBoundingClientRect()).every(box =>
            box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)"
    )
}

async fn cell_width(page: &Page) -> f64 {
    page.script("$('.cell').getBoundingClientRect().width").await.as_f64().unwrap()
}

async fn zooming_in_never_shrinks_the_board(page: Page) {
    for board in ["classic", "strip", "gomoku", "26x4:4", "3x12:3"] {
        page.open(&format!("?game={board}")).await;
        for (width, height) in [(1920, 960), (1200, 840), (1080, 1800)] {
            let mut before = 0.0;
            for zoom in [100, 120, 150, 200, 240, 300] {
                page.resize(width * 100 / zoom, height * 100 / zoom).await;
                let now = cell_width(&page).await * f64::from(zoom) / 100.0;
                assert!(
                    now > before - 0.1,
                    "{board} at {width}x{height}, {zoom}%: {before} to {now}"
                );
                before = now;
            }
        }
    }
}

async fn a_board_and_its_labels_fit_every_screen(page: Page) {
    let label_starts = "Math.min(0, ...$$('[data-row]').map(cell =>
        cell.getBoundingClientRect().left + parseFloat(getComputedStyle(cell, '::before').left)))";
    for board in ["classic", "strip", "7x6:4", "gomoku", "19x19", "26x26", "60x1"] {
        page.open(&format!("?game={board}")).await;
        for (width, height) in [(320, 568), (390, 844), (740, 360), (820, 1180), (1280, 760)] {
            page.resize(width, height).await;
            let found = page.script(&format!("[document.body.scrollWidth, {label_starts}]")).await;
            assert_eq!(found, json!([width, 0]), "{board} at {width}x{height}");
        }
    }
    page.open("?game=classic").await;
    for (width, height) in [(740, 360), (640, 400)] {
        page.resize(width, height).await;
        assert!(cell_width(&page).await > 90.0);
        page.wait(&is_in_view("#status, #board, #actions button")).await;
    }
}

async fn a_review_fits_the_window_in_narrow_and_wide_fonts(page: Page) {
    page.lose().await;
    page.act("review").await;
    page.shows("status", "Move 5").await;
    // Liberation Sans is as wide as Arial, and DejaVu Sans about as wide as Verdana.
    for font in ["Inter", "Liberation Sans", "DejaVu Sans"] {
        let width_in = |family: &str| {
            format!("(document.body.style.fontFamily = `{family}`, $('h1 span').offsetWidth)")
        };
        let differs =
            format!("{} !== {}", width_in("monospace"), width_in(&format!("{font}, monospace")));
        assert_eq!(page.script(&differs).await, true, "the font {font} is not installed");
        for (width, height) in [(390, 760), (740, 360), (640, 400), (1024, 760), (1280, 760)] {
            page.resize(width, height).await;
            assert_eq!(page.script("document.body.scrollWidth").await, width, "{font}");
            page.wait(&is_in_view("#status, #board, #actions button")).await;
        }
        page.wait(&is_in_view("#graph, #moves, #keys")).await;
    }
}

async fn tap(page: &Page, selector: &str) {
    let element = page.client().find(Locator::Css(selector)).await.unwrap();
    let button = MOUSE_BUTTON_LEFT;
    let tap = TouchActions::new("finger".into())
        .then(PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 })
        .then(PointerAction::Down { button })
        .then(PointerAction::Up { button });
    page.client().perform_actions(tap).await.unwrap();
}

async fn a_small_cell_takes_two_taps(page: Page) {
    page.resize(390, 844).await;
    page.open("?game=gomoku&as=both&level=2").await;
    for name in ["h9", "h8"] {
        tap(&page, &cell(name)).await;
        page.shows("confirm", &format!("Play {name}")).await;
    }
    tap(&page, &cell("h8")).await;
    page.has_query("?game=gomoku+h8&as=both&level=2").await;
    tap(&page, &cell("c3")).await;
    page.shows("confirm", "Play c3").await;
    page.wait(
        "$('#confirm').getBoundingClientRect().bottom <= $('#detail').getBoundingClientRect().top",
    )
    .await;
    tap(&page, "#confirm").await;
    page.has_query("?game=gomoku+h8+c3&as=both&level=2").await;

    page.open("?game=classic&as=both").await;
    tap(&page, &cell("b2")).await;
    page.has_marks("---/-x-/---").await;
}

async fn choosing_a_board_on_a_phone_shows_it(page: Page) {
    page.resize(360, 640).await;
    page.open("").await;
    page.script("$('#boards').scrollIntoView()").await;
    page.click("[name=board][value=gomoku]").await;
    page.shows("title", "gomoku").await;
    page.wait(&is_in_view("#status, #board")).await;
    page.is_accessible().await;

    // A laptop's window at 200%.
    page.resize(640, 380).await;
    page.click("[name=board][value=classic]").await;
    page.has(".cell:focus").await;
    page.wait(&is_in_view("#status, #board, :focus")).await;
}

async fn a_narrow_phone_holds_long_scores_in_play_and_review(page: Page) {
    page.driver.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
    page.resize(320, 568).await;
    page.lose().await;
    page.script("document.body.style.fontFamily = 'DejaVu Sans'").await;
    for (keys, mode) in [("w", "review"), ("z", "play")] {
        page.press(keys).await;
        page.has(&format!("[data-mode={mode}]:not(.thinking)")).await;
        let width =
            "$$('#score dd').forEach(count => count.textContent = 888), document.body.scrollWidth";
        assert_eq!(page.script(width).await, 320, "{mode}");
    }
}
