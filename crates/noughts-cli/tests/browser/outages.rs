//! A server that stops, or stops answering.

use fantoccini::key::Key;

use super::host::Transport;
use super::page::{Page, cell};

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_lost_server_is_told_truly_and_the_page_recovers_by_itself() {
    let mut page = Page::in_chromium(Transport::Server).await;
    page.open("?game=classic+a3+b2&as=x&level=3").await;
    page.host.stop();
    page.click("[name=level][value='1']").await;
    page.shows("problem", &format!("noughts serve --port {}", page.host.port)).await;
    page.click("#values").await;
    page.has("[name=level][value='3'][aria-pressed=true]").await;
    page.has("#values[aria-checked=false]").await;
    page.is_accessible().await;
    page.click("#reconnect").await;
    page.press(Key::Enter).await;
    assert_eq!(page.script("document.activeElement.id").await, "reconnect");

    page.host.start();
    page.wait("$('#problem').textContent === '' && document.activeElement.matches('.cell')").await;
    page.play("b3").await;
    page.has_marks("xxo/-o-/---").await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs a browser"]
async fn a_server_that_does_not_answer_is_noticed() {
    let page = Page::in_chromium(Transport::Server).await;
    let signal = |name: &str| {
        let kill = format!("kill -{name} {}", page.host.process.as_ref().unwrap().0.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    };
    page.open("?game=classic&as=x&level=3").await;
    signal("STOP");
    page.click(&cell("a3")).await;
    page.shows("problem", "does not answer").await;
    signal("CONT");
    page.has_marks("x--/-o-/---").await;
    page.wait("$('#problem').textContent === ''").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_slow_first_answer_is_loading_and_no_error() {
    let page = Page::in_chromium(Transport::Server).await;
    page.prepare(
        "const ask = fetch, opened = new Promise(open => window.letThrough = open);
        window.fetch = (...given) => (window.asked ??= performance.now(), opened.then(() => ask(...given)));",
    )
    .await;
    page.client().goto(&page.host.address()).await.unwrap();
    page.wait("performance.now() > window.asked + 4500").await;
    page.shows("status", "Loading").await;
    assert_eq!(page.script("letThrough(), $('#problem').textContent").await, "");
    page.shows("status", "Your move").await;
}
