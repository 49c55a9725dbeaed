//! A game with a friend, by link.

use serde_json::json;

use super::driver::{Browser, Driver};
use super::page::Page;

on_both_transports![two_browsers_play_a_game_and_a_rematch, a_phone_sends_through_its_share_sheet,];

async fn two_browsers_play_a_game_and_a_rematch(mut page: Page) {
    let mut other = Driver::start(Browser::Chromium).await;
    page.open("").await;
    page.click("[name=opponent][value=friend]").await;
    page.shows("score", "Friend").await;
    for name in ["a1", "b1", "a2", "b2", "a3"] {
        page.play(name).await;
        let link = page.copy("#send").await;
        assert_eq!(page.copy("#copy-link").await, link);
        std::mem::swap(&mut page.driver, &mut other);
        page.client().goto(&link).await.unwrap();
        page.shows("news", &format!("Your friend played {name}.")).await;
    }
    page.shows("score", "You0Friend1").await;
    page.act("new").await;
    page.shows("status", "Your move as x").await;
    assert_eq!(page.count("#games a").await, 1);

    page.driver = other;
    page.shows("score", "You1Friend0").await;
    page.is_accessible().await;
    page.act("review").await;
    page.shows("status", "your friend").await;
}

async fn a_phone_sends_through_its_share_sheet(page: Page) {
    page.driver.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
    page.prepare("navigator.share = async ({url}) => void (window.shared = url)").await;
    page.open("?game=classic+b2&as=o&against=friend").await;
    assert_eq!(page.count("#send[hidden], #values[hidden], #level-setting[hidden]").await, 3);
    page.play("a1").await;
    page.shows("games", "waiting").await;
    page.click("#send").await;
    page.wait("window.shared?.endsWith('/?game=classic+b2+a1&as=x&against=friend')").await;
}
