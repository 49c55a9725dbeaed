//! A line on the terminal that shows long work going on.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(700);

/// It is drawn on standard error, and only if that is a terminal.
#[derive(Clone)]
pub struct Spinner {
    started: Instant,
    bar: Arc<OnceLock<ProgressBar>>,
}

impl Spinner {
    pub fn new() -> Self {
        Self { started: Instant::now(), bar: Arc::default() }
    }

    pub fn is_late(&self) -> bool {
        self.started.elapsed() >= PATIENCE
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        if self.is_late() {
            let bar = self.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {wide_msg}");
                let style = style.expect("the template is valid").tick_chars("-\\|/ ");
                let bar = ProgressBar::new_spinner().with_style(style).with_elapsed(PATIENCE);
                bar.enable_steady_tick(Duration::from_millis(150));
                bar
            });
            bar.set_message(message());
        }
    }

    /// Writes a line that stays, also where standard error is no terminal.
    pub fn note(&self, line: &str) {
        match self.bar.get() {
            Some(bar) => bar.suspend(|| super::warn(line)),
            None => super::warn(line),
        }
    }

    pub fn clear(&self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
