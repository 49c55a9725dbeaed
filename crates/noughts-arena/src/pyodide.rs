//! What stands in for `process.rs` in a browser. `noughts-web/check/worker.js` is the other end.

use std::cell::Cell;
use std::process::Command;
use std::time::Duration;

use crate::answer::Silence;

#[wasm_bindgen::prelude::wasm_bindgen(js_namespace = python)]
extern "C" {
    /// There is one Python at a time, so this ends the worker before it.
    fn restart(hash_seed: Option<&str>);
    fn answer(line: &str) -> String;
}

/// It holds the reply to the last line, which is there as soon as that is sent.
pub struct Process(Cell<Option<String>>);

impl Process {
    pub fn start(command: Command) -> std::io::Result<Self> {
        let seed = command.get_envs().find(|(name, _)| *name == "PYTHONHASHSEED");
        restart(seed.and_then(|(_, seed)| seed?.to_str()));
        Ok(Self(Cell::new(None)))
    }

    pub fn send(&self, line: &str) {
        self.0.set(Some(answer(line)));
    }

    pub fn receive(&self, _patience: Duration) -> Result<String, Silence> {
        self.0.take().ok_or(Silence::Gone)
    }

    pub fn ending(&self) -> (String, String) {
        ("it gave no reply".into(), String::new())
    }
}
