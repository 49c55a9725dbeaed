//! The exercise's page, `check.html`.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fantoccini::Locator;
use fantoccini::key::Key;
use serde_json::{Value, json};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::driver::Browser;
use super::host::Transport;
use super::page::Page;
use crate::support::{PATIENCE, bots, folder, run_in};

const KEY: &str = "'noughts-check /games/noughts/'";

fn homework() -> PathBuf {
    bots().join("../homework")
}

impl Page {
    async fn exercise(browser: Browser) -> Self {
        let page = Self::start(browser, Transport::Worker).await;
        page.open_exercise().await;
        page
    }

    /// Python may still be loading afterwards.
    async fn open_exercise(&self) {
        self.client().goto(&format!("{}check.html", self.host.address())).await.unwrap();
        self.has(".cm-content[aria-labelledby]").await;
    }

    async fn drop_files(&self, files: &[(String, Vec<u8>)]) {
        let script = "const dataTransfer = new DataTransfer();
            for (const [name, bytes] of arguments[0])
                dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
            document.querySelector('.cm-content').dispatchEvent(drop);";
        self.client().execute(script, vec![json!(files)]).await.unwrap();
    }

    /// Drops a file, or those of a folder, and waits for them to be stored.
    async fn hand_in(&self, path: &Path) {
        let files = WalkDir::new(path).into_iter().flatten().map(|each| each.into_path());
        let files = files.filter(|file| file.extension().is_some_and(|each| each == "py"));
        let read = |file: PathBuf| {
            let name = file.strip_prefix(path.parent().unwrap()).unwrap();
            (name.to_str().unwrap().into(), fs::read(&file).unwrap())
        };
        let before = self.script(&format!("localStorage.getItem({KEY})")).await;
        self.drop_files(&files.map(read).collect::<Vec<_>>()).await;
        self.wait(&format!("localStorage.getItem({KEY}) !== {before}")).await;
    }

    async fn hand_in_code(&self, code: &str) {
        self.hand_in(&folder(&[("game.py", code)]).path().join("game.py")).await;
    }

    /// Clicks a button once Python is ready, and waits for the answer.
    async fn ask(&self, button: &str) {
        self.is_idle().await;
        self.click(&format!("#{button}")).await;
        self.is_idle().await;
    }

    /// On a busy machine Python takes longer than the other waits allow.
    async fn is_idle(&self) {
        let started = Instant::now();
        while self.count("#check:enabled").await == 0 {
            assert!(started.elapsed() < 2 * PATIENCE, "Python is still at work");
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }

    async fn report(&self) -> String {
        self.ask("check").await;
        assert_eq!(self.script("$('#notice').textContent").await, "");
        let html = self.script("$('#findings').srcdoc").await;
        html.as_str().unwrap().rsplit_once("</style>").unwrap().1.into()
    }

    async fn finds_what_the_command_does(&self, sample: &str) {
        let pages = TempDir::new().unwrap();
        run_in(&homework(), &format!("check {sample} --html '{}'", pages.path().display()), "");
        let mut pages = fs::read_dir(&pages).unwrap().map(|file| file.unwrap().path());
        let expected = fs::read_to_string(pages.find(|p| !p.ends_with("index.html")).unwrap());
        self.hand_in(&homework().join(sample)).await;
        let (found, expected) = (self.report().await, expected.unwrap());
        assert!(found.contains("<section"), "{sample}: {found}");
        assert!(expected.contains(&found), "{sample}:\n{found}\nis not in\n{expected}");
    }

    async fn draft(&self) -> Value {
        self.script(&format!("JSON.parse(localStorage.getItem({KEY}))")).await
    }

    async fn type_in(&self, selector: &str, text: &str) {
        self.client().find(Locator::Css(selector)).await.unwrap().send_keys(text).await.unwrap();
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn chromium_finds_what_the_command_does_in_every_sample() {
    let page = Page::exercise(Browser::Chromium).await;
    let samples = fs::read_to_string(homework().join("expected.tsv")).unwrap();
    for sample in samples.lines().skip(1).filter_map(|line| line.split('\t').next()) {
        page.finds_what_the_command_does(sample).await;
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn firefox_finds_what_the_command_does() {
    Page::exercise(Browser::Firefox).await.finds_what_the_command_does("negative.py").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn webkit_finds_what_the_command_does() {
    Page::exercise(Browser::WebKit).await.finds_what_the_command_does("negative.py").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_game_on_three_rows_is_audited_in_either_language() {
    let page = Page::exercise(Browser::Chromium).await;
    page.hand_in(&bots().join("keypad.py")).await;
    assert!(page.report().await.contains("It can lose on move 7"));
    page.is_accessible().await;
    page.click("#language [value=cs]").await;
    page.shows("check", "Zkontrolovat").await;
    page.wait("$('#findings').srcdoc.includes('více řádky')").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_program_is_played_afresh_and_an_endless_one_is_stopped() {
    let page = Page::exercise(Browser::Chromium).await;
    page.hand_in_code(
        "import json, random
print('fresh:', not hasattr(json, 'seen'), random.random())
json.seen = True
print('<b>Hello', input('Name? '))
input('Again? ')
while True:
    pass
",
    )
    .await;
    page.ask("run").await;
    let first = page.script("$('#screen').textContent").await;
    let first = first.as_str().unwrap();
    assert!(first.starts_with("fresh: True 0."), "{first}");
    page.type_in("#line", &format!("Žofie{}", Key::Enter)).await;
    page.shows("screen", &format!("{first}Žofie\n<b>Hello Žofie\nAgain? ")).await;
    page.type_in("#line", &Key::Enter).await;
    page.shows("ending", "(game.py, line ").await;

    page.hand_in_code("import itertools\nsum(itertools.count())").await;
    page.ask("run").await;
    page.shows("notice", "stuck").await;
    page.hand_in_code("print(6 * 7)").await;
    page.ask("run").await;
    page.shows("screen", "42").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn work_is_stored_as_it_is_typed_and_survives_whatever_is_dropped() {
    let page = Page::exercise(Browser::Chromium).await;
    page.type_in(".cm-content", "mine = 1").await;
    let mine = json!({"files": {"tictactoe.py": "mine = 1"}, "open": "tictactoe.py"});
    let stored = json!({"version": 1, "work": mine, "earlier": [], "language": "en"});
    assert_eq!(page.draft().await, stored);

    for (name, bytes, words) in [
        ("a.zip", b"no zip".into(), "a.zip cannot be read"),
        ("b.py", vec![0xe8], "b.py cannot be read"),
        ("c.png", vec![0], "no .py file"),
        ("d.py", vec![b'#'; 1_000_001], "over 1 MB"),
    ] {
        page.drop_files(&[(name.into(), bytes)]).await;
        page.shows("notice", words).await;
        assert_eq!(page.draft().await, stored);
    }

    let cells = json!({"cells": [{"cell_type": "code", "source": ["%time\n", "theirs = 2"]}]});
    let theirs = folder(&[("hw/a.ipynb", &cells.to_string()), ("hw/.git/b.py", "")]);
    let mut zip = std::process::Command::new(crate::support::python());
    zip.args(["-m", "zipfile", "-c", "hw.zip", "hw"]).current_dir(&theirs).status().unwrap();
    page.drop_files(&[("hw.zip".into(), fs::read(theirs.path().join("hw.zip")).unwrap())]).await;
    page.shows("editor", "theirs = 2").await;
    let files = json!({"hw/a_notebook.py": "pass  # %time\ntheirs = 2\n"});
    assert_eq!(page.draft().await["work"]["files"], files);

    page.open_exercise().await;
    page.click("#back").await;
    page.shows("editor", "mine = 1").await;
    assert_eq!(page.draft().await["earlier"][0]["files"], files);

    page.script(&format!("localStorage.setItem({KEY}, '{{\"version\": 2}}')")).await;
    page.open_exercise().await;
    page.type_in(".cm-content", "x").await;
    page.shows("notice", "not saved").await;
    assert_eq!(page.draft().await, json!({"version": 2}));
}

/// The worker's own script is replaced, which is more than a learner's code could do.
#[tokio::test]
#[ignore = "needs a browser"]
async fn the_sandbox_reaches_neither_a_server_nor_storage() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let page = Page::start(Browser::Chromium, Transport::Worker).await;
    let (mock, site) = (server.local_addr().unwrap(), page.host.address());
    let probe = format!(
        "onmessage = async ({{ ports: [port] }}) => {{
            const ways = {{
                nothing: () => {{}},
                mock: () => fetch('http://{mock}/', {{ mode: 'no-cors' }}),
                site: () => fetch('{site}icon.svg', {{ mode: 'no-cors' }}),
                script: () => importScripts('http://{mock}/a.js'),
                module: () => import('http://{mock}/a.js'),
                socket: () => new Promise((onopen, onerror) =>
                    Object.assign(new WebSocket('ws://{mock}/'), {{ onopen, onerror }})),
                database: () => indexedDB.open('noughts'),
                caches: () => caches.keys(),
                files: () => navigator.storage.getDirectory(),
            }};
            const reached = [];
            for (const [name, way] of Object.entries(ways))
                try {{ await way(); reached.push(name); }} catch {{}}
            port.postMessage({{ failed: `origin ${{origin}} reached ${{reached}}` }});
        }}"
    );
    fs::write(page.host.site().join("check/worker.js"), probe).unwrap();
    page.open_exercise().await;
    page.shows("notice", "(origin null reached nothing)").await;
    assert!(server.accept().is_err());
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_game_links_to_it_without_fetching_it_and_it_then_works_offline() {
    let mut page = Page::in_chromium(Transport::Worker).await;
    page.open("").await;
    page.wait("navigator.serviceWorker.controller?.state === 'activated'").await;
    let is_kept = "caches.match('check/pyodide.asm.wasm').then(Boolean)";
    assert_eq!(page.script(is_kept).await, false);
    page.click("#exercise").await;
    page.has("#editor").await;
    while page.script(is_kept).await != true {
        page.wait("performance.now() < 60_000").await;
    }
    page.host.stop();
    page.driver.devtools("Network.clearBrowserCache", json!({})).await;
    page.open_exercise().await;
    page.finds_what_the_command_does("draw_first.py").await;
}
