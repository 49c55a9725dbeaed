//! Ctrl-C, and requests to terminate. A command that sets up nothing here simply dies.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// The shells' status for a program that was interrupted.
pub const STATUS: u8 = 130;

static IS_PUT_OFF: AtomicBool = AtomicBool::new(false);
static HAS_COME: AtomicBool = AtomicBool::new(false);

/// A search's stop flag, which is set when whoever waits for the search drops this.
#[derive(Default)]
pub struct StopOnDrop(pub Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Runs `last_words` on an interrupt, then exits with `status`.
pub fn exit_after(status: u8, last_words: impl Fn() + Send + 'static) {
    // Without a handler an interrupt still ends the program, so a failure here is no error.
    let _ = ctrlc::set_handler(move || {
        if IS_PUT_OFF.load(Relaxed) && !HAS_COME.swap(true, Relaxed) {
            return;
        }
        last_words();
        std::process::exit(status.into());
    });
}

/// After [`exit_after`], lets the next interrupt do no more than set the flag that is returned, so
/// that the program has time to save its work. A second one exits.
pub fn put_off() -> &'static AtomicBool {
    IS_PUT_OFF.store(true, Relaxed);
    &HAS_COME
}

/// A flag that an interrupt sets. The program then has a moment to say what it knows.
pub fn flag() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = flag.clone();
    exit_after(STATUS, move || {
        raised.store(true, Relaxed);
        std::thread::sleep(Duration::from_millis(300));
    });
    flag
}
