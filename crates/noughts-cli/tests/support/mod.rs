//! Runs the real program.
#![allow(dead_code, reason = "the benchmark and each system use only a part")]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_noughts");
/// Only a test that is failing anyway waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn bots() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bots")
}

/// The path of Python itself, past any launcher.
pub fn python() -> &'static Path {
    static PYTHON: std::sync::LazyLock<PathBuf> = std::sync::LazyLock::new(|| {
        let usual = if cfg!(windows) { "python" } else { "python3" };
        let mut python = Command::new(std::env::var_os("NOUGHTS_PYTHON").unwrap_or(usual.into()));
        let output = python.args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().into()
    });
    &PYTHON
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn is_refused_with(&self, words: &str) {
        assert!(self.status == 2 && self.err.contains(words), "{self:?}");
    }
}

pub fn run_in(folder: &Path, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(shell_words::split(arguments).unwrap()).current_dir(folder).env("LANGUAGE", "en");
    let output = command.write_stdin(input).timeout(PATIENCE).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(&bots(), arguments, input)
}

pub fn run(arguments: &str) -> Run {
    feed(arguments, "")
}

/// A new folder with these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool, failure: impl Fn() -> String) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < PATIENCE / 4, "{}", failure());
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A child that is killed with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub process: Running,
    /// Such as `127.0.0.1:3033`.
    pub host: String,
}

pub fn serve() -> Server {
    let mut command = Command::new(PROGRAM);
    command.args(["serve", "--port", "0", "--no-open", "--seed", "1"]);
    let mut process =
        Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let line = BufReader::new(process.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    Server { process, host: line.split('/').nth(2).unwrap().into() }
}
