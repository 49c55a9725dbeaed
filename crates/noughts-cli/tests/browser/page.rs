//! What a test does to the page, and what it expects of it.

use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::{Client, Locator};
use serde_json::{Value, json};

use super::driver::{Browser, Driver};
use super::host::{Host, Transport};
use crate::support::{PATIENCE, repository};

pub struct Page {
    pub driver: Driver,
    pub host: Host,
}

pub fn cell(name: &str) -> String {
    format!("#board [aria-label^='{name},']")
}

impl Page {
    pub async fn start(browser: Browser, transport: Transport) -> Self {
        let host = Host::new(transport);
        Self { driver: Driver::start(browser).await, host }
    }

    pub async fn in_chromium(transport: Transport) -> Self {
        Self::start(Browser::Chromium, transport).await
    }

    pub fn client(&self) -> &Client {
        &self.driver.client
    }

    pub async fn open(&self, query: &str) {
        self.client().goto(&format!("{}{query}", self.host.address())).await.unwrap();
        self.wait("document.body.dataset.ready").await;
    }

    pub async fn reload(&self) {
        self.client().refresh().await.unwrap();
        self.wait("document.body.dataset.ready").await;
    }

    /// Moves to a new tab, and leaves the old one open.
    pub async fn new_tab(&self) {
        let tab = self.client().new_window(true).await.unwrap();
        self.client().switch_to_window(tab.handle).await.unwrap();
    }

    pub async fn resize(&self, width: u32, height: u32) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        self.driver.devtools("Emulation.setDeviceMetricsOverride", size).await;
    }

    pub async fn turn_dark(&self) {
        let dark = json!({"features": [{"name": "prefers-color-scheme", "value": "dark"}]});
        self.driver.devtools("Emulation.setEmulatedMedia", dark).await;
    }

    /// Runs a script in each page that opens from now on, before the page's own.
    pub async fn prepare(&self, script: &str) {
        let script = json!({"source": script});
        self.driver.devtools("Page.addScriptToEvaluateOnNewDocument", script).await;
    }

    /// The value of an expression, in which `$` is `querySelector` and `$$` gives a list.
    pub async fn script(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];
             return {expression}"
        );
        self.client().execute(&script, Vec::new()).await.unwrap()
    }

    pub async fn wait(&self, condition: &str) {
        let started = Instant::now();
        while self.script(&format!("Boolean({condition})")).await != true {
            if started.elapsed() > PATIENCE / 3 {
                let page = self.script("location.search + ' ' + document.body.innerText").await;
                panic!("not {condition}: {page}");
            }
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }

    /// Waits until the element with this id has the text in it.
    pub async fn shows(&self, id: &str, text: &str) {
        self.wait(&format!("$('#{id}')?.textContent.includes({})", json!(text))).await;
    }

    pub async fn has(&self, selector: &str) {
        self.wait(&format!("$({})", json!(selector))).await;
    }

    pub async fn count(&self, selector: &str) -> Value {
        self.script(&format!("$$({}).length", json!(selector))).await
    }

    pub async fn has_query(&self, query: &str) {
        self.wait(&format!("location.search === {}", json!(query))).await;
    }

    /// Waits until the board is this, row by row from the top.
    pub async fn has_marks(&self, marks: &str) {
        let marks = marks.replace('/', "");
        self.wait(&format!("$$('.cell').map(cell => cell.dataset.mark).join('') === '{marks}'"))
            .await;
    }

    /// Clicks an element. The page may still be about to show it, or to draw it again.
    pub async fn click(&self, selector: &str) {
        self.has(selector).await;
        let started = Instant::now();
        let click = async || self.client().find(Locator::Css(selector)).await?.click().await;
        while let Err(error) = click().await {
            assert!(started.elapsed() < PATIENCE / 3, "cannot click {selector}: {error}");
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }

    /// Clicks the action that sends this command, once it is on offer.
    pub async fn act(&self, command: &str) {
        self.click(&format!("#actions [value={command}][aria-disabled=false]")).await;
    }

    /// Clicks a cell, once it can be played, and waits for its mark.
    pub async fn play(&self, name: &str) {
        self.click(&format!("{}[aria-disabled=false]", cell(name))).await;
        self.has(&format!("{}:not([data-mark='-'])", cell(name))).await;
    }

    pub async fn fill(&self, id: &str, text: &str) {
        let field = self.client().find(Locator::Id(id)).await.unwrap();
        field.clear().await.unwrap();
        field.send_keys(text).await.unwrap();
    }

    pub async fn paste(&self, text: &str) {
        self.click("#show-paste").await;
        self.fill("record", text).await;
        self.click("#open .primary").await;
    }

    /// What a button puts on the clipboard.
    pub async fn copy(&self, button: &str) -> String {
        let rights = json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]});
        self.driver.devtools("Browser.grantPermissions", rights).await;
        self.click(button).await;
        self.has(&format!("{button}.done")).await;
        self.script("navigator.clipboard.readText()").await.as_str().unwrap().into()
    }

    pub async fn press(&self, keys: impl ToString) {
        let keys = keys.to_string();
        let strokes =
            keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        let strokes = strokes.fold(KeyActions::new("keys".into()), KeyActions::then);
        self.client().perform_actions(strokes).await.unwrap();
    }

    /// Loses a game on 3×3 to level 3, whose every reply is forced.
    pub async fn lose(&self) {
        self.open("?game=classic&as=x&level=3").await;
        for name in ["a3", "b3", "c1"] {
            self.play(name).await;
        }
        self.shows("status", "The computer wins").await;
    }

    pub async fn is_accessible(&self) {
        let axe = std::fs::read_to_string(repository().join("node_modules/axe-core/axe.min.js"));
        let axe = axe.expect("axe-core is missing: run npm ci");
        self.wait("document.getAnimations().length === 0").await;
        let check = format!(
            "{axe}; return axe.run().then(found => found.violations.map(
                ({{id, nodes}}) => [id, nodes[0].html, nodes[0].failureSummary]))"
        );
        assert_eq!(self.client().execute(&check, Vec::new()).await.unwrap(), json!([]));
    }
}
