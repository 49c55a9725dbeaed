//! Starts a browser under WebDriver, and ends it with the test.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use axum::http::Method;
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use url::{ParseError, Url};

use crate::support::{PATIENCE, Running, wait_until};

#[derive(Clone, Copy, PartialEq)]
pub enum Browser {
    Chromium,
    Firefox,
    WebKit,
}

pub struct Driver {
    pub client: Client,
    port: u16,
    session: String,
    _process: Running,
    _display: Option<Running>,
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub fn wait_for_port(port: u16) {
    wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok(), || format!("{port} is shut"));
}

pub fn spawn(command: &mut Command) -> Running {
    let child = command.stderr(Stdio::null()).spawn();
    Running(child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
}

#[cfg(unix)]
fn is_root() -> bool {
    std::os::unix::fs::MetadataExt::uid(&tempfile::tempfile().unwrap().metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root() -> bool {
    false
}

fn chromium_options() -> Value {
    let mut args = vec![
        "--headless",
        "--remote-debugging-pipe",
        "--disable-gpu",
        "--disable-quic",
        "--disable-component-update",
        "--disable-background-networking",
        "--disable-dev-shm-usage",
        "--window-size=1280,1000",
    ];
    args.extend(is_root().then_some("--no-sandbox"));
    json!({"goog:chromeOptions": {"args": args}})
}

/// WebKitGTK has no headless mode, so it gets a display of its own.
fn display_for(driver: &mut Command) -> Running {
    let mut display = spawn(Command::new("Xvfb").args(["-displayfd", "1"]).stdout(Stdio::piped()));
    let number =
        BufReader::new(display.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    driver.env("DISPLAY", format!(":{number}"));
    display
}

impl Driver {
    pub async fn start(browser: Browser) -> Self {
        let (program, mut capabilities) = match browser {
            Browser::Chromium => ("chromedriver", chromium_options()),
            Browser::Firefox => {
                ("geckodriver", json!({"moz:firefoxOptions": {"args": ["-headless"]}}))
            }
            Browser::WebKit => ("WebKitWebDriver", json!({})),
        };
        // The usual limits are too short for a busy machine.
        capabilities["timeouts"] = json!({"implicit": 30_000, "script": 120_000});
        let (mut command, port) = (Command::new(program), free_port());
        command.arg(format!("--port={port}")).stdout(Stdio::null());
        if browser == Browser::Firefox {
            command.arg("--websocket-port=0");
        }
        let display = (browser == Browser::WebKit).then(|| display_for(&mut command));
        let process = spawn(&mut command);
        wait_for_port(port);
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(serde_json::from_value(capabilities).unwrap())
            .connect(&format!("http://127.0.0.1:{port}"))
            .await
            .unwrap();
        let session = client.session_id().await.unwrap().unwrap();
        Self { client, port, session, _process: process, _display: display }
    }

    /// Calls Chromium's DevTools protocol.
    pub async fn devtools(&self, method: &str, parameters: Value) -> Value {
        self.client.issue_cmd(DevTools(json!({"cmd": method, "params": parameters}))).await.unwrap()
    }
}

impl Drop for Driver {
    /// A browser outlives a driver that is merely killed, and a failing test can await nothing.
    fn drop(&mut self) {
        let Self { port, session, .. } = self;
        let _ = TcpStream::connect(("127.0.0.1", *port)).and_then(|mut stream| {
            let request =
                format!("DELETE /session/{session} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n");
            stream.set_read_timeout(Some(PATIENCE))?;
            stream.write_all(request.as_bytes())?;
            stream.read_exact(&mut [0])
        });
    }
}

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap()))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (Method::POST, Some(self.0.to_string()))
    }
}
