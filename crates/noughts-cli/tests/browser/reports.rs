//! The pages that the program writes to files.

use fantoccini::key::Key;
use serde_json::json;

use super::host::Transport;
use super::page::Page;
use crate::support::{folder, run_in};

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_tournaments_page_replays_games_and_keeps_names_as_text() {
    let page = Page::in_chromium(Transport::Server).await;
    let name = if cfg!(windows) { "a&amp;b" } else { "<img src=x><!--<script>" };
    let class =
        folder(&[(&format!("{name}.py"), "def pc_move(board):\n    return board.index('-')\n")]);
    assert_eq!(run_in(class.path(), "match . 3 --games 1 --html out.html", "").status, 0);
    let file = format!("file://{}", class.path().join("out.html").display());
    page.client().goto(&file).await.unwrap();
    page.shows("caption", "The start").await;
    page.script("$('#ply').focus()").await;
    page.press(Key::End).await;
    page.shows("caption", "level 3 wins").await;
    assert_eq!(page.script("[document.images.length, x.options[0].text]").await, json!([0, name]));
    page.click("#back").await;
    page.wait("!caption.textContent.includes('wins')").await;
    page.is_accessible().await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_score_or_a_fault_leads_to_its_game_and_back_returns_to_the_one_before() {
    let page = Page::in_chromium(Transport::Server).await;
    let class =
        folder(&[("anna.py", "def pc_move(board):\n    return board[99 * ('x' in board)]\n")]);
    run_in(class.path(), "match anna.py 1 2 --games 2 --html out.html", "");
    let file = format!("file://{}#x=1&o=2&game=2", class.path().join("out.html").display());
    page.client().goto(&file).await.unwrap();
    let is_at_the_start = "[x.value, o.value, game.value].join() === '1,2,1'";
    page.wait(is_at_the_start).await;
    page.click("tbody a[href='#x=2&o=0']").await;
    page.shows("caption", "level 2 (x) moves first").await;
    page.click("tbody a.wrong").await;
    page.shows("caption", "The end: anna.py").await;
    page.script("history.go(-2)").await;
    page.wait(is_at_the_start).await;
    page.shows("caption", "level 1 (x) moves first").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_standings_of_thirty_fit_a_projector() {
    let page = Page::in_chromium(Transport::Server).await;
    let place = folder(&[]);
    run_in(place.path(), &format!("match {} --board classic --html out.html", "1 ".repeat(30)), "");
    page.resize(1280, 720).await;
    let file = format!("file://{}", place.path().join("out.html").display());
    page.client().goto(&file).await.unwrap();
    for (whole, seen) in [("scrollWidth", "clientWidth"), ("scrollHeight", "clientHeight")] {
        page.wait(&format!("$('.standings').{whole} === $('.standings').{seen}")).await;
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_learners_page_steps_through_the_code_with_its_variables() {
    let page = Page::in_chromium(Transport::Server).await;
    let place = folder(&[("a.py", include_str!("../homework/negative.py"))]);
    run_in(place.path(), "check a.py --html out", "");
    let file = format!("file://{}", place.path().join("out/a.html").display());
    page.client().goto(&file).await.unwrap();
    for _ in 0..4 {
        page.click(":checked + div label:last-child").await;
    }
    let shown = "['.now i', '.new'].map(part => $(':checked + div ' + part).textContent)";
    assert_eq!(page.script(shown).await, json!(["25", "position = -1"]));
    page.is_accessible().await;
}
