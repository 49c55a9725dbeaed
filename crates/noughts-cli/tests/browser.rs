//! Whole games in headless Chromium, checked with axe-core.
//!
//! They need `chromedriver` on the path and `npm ci`. Without either they say what they skip, unless
//! `NOUGHTS_REQUIRE_BROWSER` is set.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use support::{PATIENCE, Running, Server, folder, repository, run_in, serve};

fn skip(what: &str) {
    assert!(std::env::var_os("NOUGHTS_REQUIRE_BROWSER").is_none(), "cannot skip {what}");
    // The test harness would hide `eprintln!`.
    let _ = writeln!(std::io::stderr(), "skipped {what}");
}

#[cfg(unix)]
fn is_root() -> bool {
    std::os::unix::fs::MetadataExt::uid(&tempfile::tempfile().unwrap().metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root() -> bool {
    false
}

struct Page {
    client: Client,
    server: Server,
    _driver: Running,
}

impl Page {
    async fn start(flags: &[&str]) -> Option<Self> {
        let Ok(driver) =
            Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn()
        else {
            skip("a browser test: there is no chromedriver");
            return None;
        };
        let mut driver = Running(driver);
        let mut lines =
            BufReader::new(driver.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")))
            .unwrap();
        // Over a pipe, the browser ends with its driver even when a test fails.
        let mut args = vec![
            "--headless",
            "--remote-debugging-pipe",
            "--disable-gpu",
            "--disable-quic",
            "--disable-component-update",
        ];
        args.extend([
            "--disable-background-networking",
            "--disable-dev-shm-usage",
            "--window-size=1280,1000",
        ]);
        args.extend(flags.iter().chain(is_root().then_some(&"--no-sandbox")));
        let capabilities =
            serde_json::from_value(json!({"goog:chromeOptions": {"args": args}})).unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let client = builder
            .capabilities(capabilities)
            .connect(&format!("http://127.0.0.1:{port}"))
            .await
            .unwrap();
        Some(Self { client, server: serve(), _driver: driver })
    }

    async fn open(&self, query: &str) {
        self.client.goto(&format!("http://{}/{query}", self.server.host)).await.unwrap();
        self.wait("document.body.dataset.ready").await;
    }

    async fn script(&self, expression: &str) -> Value {
        self.client.execute(&format!("return {expression}"), Vec::new()).await.unwrap()
    }

    async fn wait(&self, condition: &str) {
        let started = Instant::now();
        while self.script(&format!("Boolean({condition})")).await != true {
            assert!(
                started.elapsed() < PATIENCE / 3,
                "not {condition}: {}",
                self.script("document.body.innerText").await
            );
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    async fn shows(&self, id: &str, text: &str) {
        self.wait(&format!(
            "(e => e.value ?? e.textContent)(document.getElementById('{id}')).includes({})",
            json!(text)
        ))
        .await;
    }

    async fn click(&self, selector: &str) {
        self.client.find(Locator::Css(selector)).await.unwrap().click().await.unwrap();
    }

    async fn play(&self, cell: &str) {
        self.click(&format!("#board [aria-label^='{cell},']")).await;
    }

    async fn press(&self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.client
            .perform_actions(strokes.fold(KeyActions::new("keys".into()), KeyActions::then))
            .await
            .unwrap();
    }

    async fn is_accessible(&self) {
        let Ok(axe) =
            std::fs::read_to_string(repository().join("node_modules/axe-core/axe.min.js"))
        else {
            return skip("an accessibility check: run npm ci");
        };
        self.wait("document.getAnimations().length === 0").await;
        let check = format!(
            "{axe}; return axe.run().then(r => r.violations.map(v => [v.id, v.nodes[0].html, v.nodes[0].failureSummary]))"
        );
        assert_eq!(self.client.execute(&check, Vec::new()).await.unwrap(), json!([]));
    }
}

#[tokio::test]
async fn a_game_is_lost_by_mouse_and_reviewed_by_keyboard() {
    let Some(page) = Page::start(&[]).await else { return };
    page.open("").await;
    page.click("[name=level][value='3']").await;
    page.is_accessible().await;
    for (cell, reply) in [("a3", "played b2"), ("b3", "played c3"), ("c1", "The computer wins")] {
        page.play(cell).await;
        page.shows("news", reply).await;
    }
    page.play("b1").await;
    page.shows("score", "You0Computer1").await;
    assert_eq!(page.script("document.querySelectorAll('.winning').length").await, 3);
    page.is_accessible().await;

    for (keys, said) in [
        ("w", "Move 5: x at c1 threw away the draw"),
        ("w", "Best play wins by a1"),
        ("r", "Retry move 5"),
        (&format!("{}", Key::Enter), "No: b1"),
        (&format!("{}{}", Key::Left, Key::Enter), "Yes: a1"),
        ("t", "Better: a1"),
    ] {
        page.press(keys).await;
        page.shows("news", said).await;
        page.is_accessible().await;
    }
    page.press("n").await;
    page.shows("status", "Your move").await;
    page.client.refresh().await.unwrap();
    page.shows("score", "You0Computer1").await;
}

#[tokio::test]
async fn the_address_holds_the_game_and_its_text_stays_text() {
    let Some(page) = Page::start(&["--force-dark-mode"]).await else { return };
    page.open("?game=strip+7+8+12+2&as=both&level=3").await;
    page.press("vt").await;
    page.shows("detail", "it forks").await;
    page.wait("document.querySelector(\"[aria-label^='13, empty, W3, win in 3 plies']\")").await;
    page.is_accessible().await;
    page.play("13").await;
    page.wait("location.search === '?game=strip+7+8+12+2+13&as=both&level=3'").await;
    page.press("u").await;
    page.wait("location.search.includes('2&as')").await;
    page.client.refresh().await.unwrap();
    page.shows("record", "strip 7 8 12 2").await;
    page.press("r").await;
    page.shows("record", "2 13").await;

    page.open("?game=<img+src=x>").await;
    page.shows("problem", "'<img' starts no game").await;
    assert_eq!(page.script("document.querySelectorAll('main img').length").await, 0);
    let record = page.client.find(Locator::Id("record")).await.unwrap();
    record.clear().await.unwrap();
    record.send_keys(&format!("xox/xoo/ox-{}", Key::Enter)).await.unwrap();
    page.shows("title", "classic, 3 in a row").await;
    page.play("c1").await;
    page.shows("status", "Cat's game").await;
}

#[tokio::test]
async fn a_reply_to_an_undone_move_is_dropped_and_a_lost_server_is_told() {
    let Some(mut page) = Page::start(&[]).await else { return };
    page.open("?game=gomoku&level=3").await;
    page.script("(cells => [112, 113].forEach(index => cells[index].click()))(board.children)")
        .await;
    page.shows("record", "gomoku h8").await;
    page.press("u").await;
    page.wait("record.value === 'gomoku'").await;
    page.play("a1").await;
    page.shows("news", "The computer played").await;
    let record = page.script("record.value").await;
    assert!(
        record.as_str().unwrap().starts_with("gomoku a1 ")
            && record.as_str().unwrap().split(' ').count() == 3
    );

    page.server.process.0.kill().unwrap();
    page.server.process.0.wait().unwrap();
    page.press("u").await;
    page.shows("problem", "The server has gone").await;
    page.is_accessible().await;
}

#[tokio::test]
async fn a_tournaments_page_replays_games_and_keeps_names_as_text() {
    let Some(page) = Page::start(&[]).await else { return };
    let name = if cfg!(windows) { "a&amp;b" } else { "<img src=x><!--<script>" };
    let class =
        folder(&[(&format!("{name}.py"), "def pc_move(board):\n    return board.index('-')\n")]);
    assert_eq!(run_in(class.path(), "match . 3 --games 1 --html out.html", "").status, 0);
    page.client.goto(&format!("file://{}", class.path().join("out.html").display())).await.unwrap();
    page.shows("caption", "3 wins").await;
    assert_eq!(page.script("[document.images.length, x.options[0].text]").await, json!([0, name]));
    page.click("#back").await;
    page.wait("!caption.textContent.includes('wins')").await;
    page.is_accessible().await;
}
