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
