//! What only the static site does.

use std::fs;
use std::process::Command;

use serde_json::json;

use super::host::{Host, Transport};
use super::page::Page;

const IS_INSTALLED: &str = "navigator.serviceWorker.controller?.state === 'activated'";

#[test]
#[ignore = "needs the static site"]
fn the_game_is_under_600_kb_gzipped() {
    let host = Host::new(Transport::Worker);
    let files = fs::read_dir(host.site()).unwrap().map(|file| file.unwrap().path());
    let files = files.filter(|file| file.is_file());
    let bytes = Command::new("gzip").arg("-c").args(files).output().unwrap().stdout.len();
    assert!((50_000..600_000).contains(&bytes), "{bytes} bytes");
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn it_stays_in_its_folder_can_be_installed_and_works_offline() {
    let mut page = Page::in_chromium(Transport::Worker).await;
    page.open("").await;
    page.wait(IS_INSTALLED).await;
    let elsewhere = format!(
        "performance.getEntriesByType('resource').filter(({{name}}) => !name.startsWith('{}'))",
        page.host.address()
    );
    assert_eq!(page.script(&elsewhere).await, json!([]));
    let errors = page.driver.devtools("Page.getInstallabilityErrors", json!({})).await;
    assert_eq!(errors["installabilityErrors"], json!([]));

    page.host.stop();
    page.driver.devtools("Network.clearBrowserCache", json!({})).await;
    page.new_tab().await;
    page.lose().await;
    page.open("index.html?game=strip+7&as=x").await;
    page.shows("news", "The computer played").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_emptied_cache_is_filled_again() {
    let mut page = Page::in_chromium(Transport::Worker).await;
    page.open("").await;
    page.wait(IS_INSTALLED).await;
    page.script("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
        .await;
    page.reload().await;
    while page.script("caches.match('engine_bg.wasm').then(Boolean)").await != true {
        page.wait("performance.now() < 30_000").await;
    }
    page.host.stop();
    page.driver.devtools("Network.clearBrowserCache", json!({})).await;
    page.new_tab().await;
    page.lose().await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn two_copies_on_one_host_keep_their_own_games_and_caches() {
    let mut page = Page::in_chromium(Transport::Worker).await;
    let files = Vec::from_iter(fs::read_dir(page.host.site()).unwrap().map(Result::unwrap));
    let inner = page.host.site().join("copy");
    fs::create_dir(&inner).unwrap();
    for file in files.iter().filter(|file| file.path().is_file()) {
        fs::copy(file.path(), inner.join(file.file_name())).unwrap();
    }
    page.lose().await;
    page.wait(IS_INSTALLED).await;
    page.open("copy/?game=strip+7+8&as=x").await;
    page.wait("navigator.serviceWorker.controller?.scriptURL.includes('copy/')").await;
    page.wait(IS_INSTALLED).await;

    page.host.stop();
    page.driver.devtools("Network.clearBrowserCache", json!({})).await;
    for (folder, board, score) in [("", "classic", "Computer1"), ("copy/", "strip", "Computer0")] {
        page.open(folder).await;
        page.shows("title", board).await;
        page.shows("score", score).await;
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_new_release_is_picked_up_with_the_game_intact() {
    let page = Page::in_chromium(Transport::Worker).await;
    page.open("?game=classic+b2+a1&as=x&level=2").await;
    page.wait(IS_INSTALLED).await;
    for (name, old, new) in [
        ("index.html", "<span>Noughts", "<span>Later"),
        ("offline.js", "RELEASE = \"", "RELEASE = \"2"),
    ] {
        let path = page.host.site().join(name);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
        // The host tells a changed file by its time, in whole seconds.
        let later = std::time::SystemTime::now() + std::time::Duration::from_secs(2);
        fs::File::options().write(true).open(path).unwrap().set_modified(later).unwrap();
    }
    page.client().refresh().await.unwrap();
    page.wait("$('h1')?.textContent === 'Later'").await;
    page.has_marks("---/-x-/o--").await;
    assert_eq!(page.script("caches.keys().then(names => names.length)").await, 1);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_crashed_worker_is_replaced_with_the_game_intact() {
    let page = Page::in_chromium(Transport::Worker).await;
    page.prepare(
        "window.workers = [];
        window.Worker = class extends Worker {
            constructor(...given) { super(...given); workers.push(this); }
            postMessage(message) {
                // The engine throws when its request is not text.
                const breaks = window.breaksSearch && String(message).includes('\"think\"');
                if (breaks) window.breaksSearch = false;
                super.postMessage(breaks ? null : message);
            }
        };",
    )
    .await;
    page.open("?game=classic&as=x&level=3").await;
    page.script("workers.forEach(worker => worker.terminate())").await;
    page.play("a3").await;
    page.has_marks("x--/-o-/---").await;

    page.script("window.breaksSearch = true").await;
    page.play("b3").await;
    page.has_marks("xxo/-o-/---").await;
    assert_eq!(page.script("[breaksSearch, $('#problem').textContent]").await, json!([false, ""]));
}
