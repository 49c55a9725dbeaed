//! Dealings with standard input, the terminal and the exit status.

pub mod grid;
pub mod input;
pub mod interrupt;
pub mod progress;

use std::fmt::Display;
use std::io::{self, Write};

pub use noughts_arena::printable;
pub use progress::Spinner;

/// The user's input was at fault, which is exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

pub fn bad_input(cause: impl Display) -> anyhow::Error {
    BadInput(cause.to_string()).into()
}

/// Writes to standard error. If that is closed there is nobody to tell.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "noughts: {message}");
}

/// Writes one line of JSON, in which nothing can steer a terminal.
pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    let text = serde_json::to_string(value)?;
    if text.bytes().all(|byte| byte < 0x7f) {
        return writeln!(out, "{text}");
    }
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x7f) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    writeln!(out, "{}", text.encode_utf16().map(escape).collect::<String>())
}
