//! Whole games in Firefox and WebKit.

use super::driver::Browser;
use super::host::Transport;
use super::page::Page;

async fn whole_games(browser: Browser, transport: Transport) {
    let page = Page::start(browser, transport).await;
    page.lose().await;
    page.shows("score", "You0Computer1").await;
    page.act("review").await;
    page.shows("status", "Move 5").await;
    page.play("a1").await;
    page.shows("status", "Yes").await;
    page.act("close").await;

    page.click("[name=board][value=strip]").await;
    page.click("[name=side][value=both]").await;
    page.shows("score", "x0o0").await;
    for name in ["7", "0", "8", "1", "9"] {
        page.play(name).await;
    }
    page.shows("score", "x1o0").await;
    assert_eq!(page.count(".winning").await, 3);
    page.reload().await;
    page.has_marks("oo-----xxx----------").await;

    page.open("?game=gomoku&as=x&level=3").await;
    let mut replies = 0;
    while page.count(".winning").await == 0 {
        page.click(".cell[aria-disabled=false]").await;
        replies += 1;
        page.wait(&format!("$$('.cell[data-mark=o]').length === {replies}")).await;
    }
    page.shows("score", "You0Computer2").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn firefox_plays_through_the_server() {
    whole_games(Browser::Firefox, Transport::Server).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn firefox_plays_through_the_worker() {
    whole_games(Browser::Firefox, Transport::Worker).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn webkit_plays_through_the_server() {
    whole_games(Browser::WebKit, Transport::Server).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn webkit_plays_through_the_worker() {
    whole_games(Browser::WebKit, Transport::Worker).await;
}
