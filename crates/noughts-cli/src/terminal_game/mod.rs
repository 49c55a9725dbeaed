//! What the line mode and the full screen share.

mod farewell;
mod thinker;

use noughts_series::Command;

pub use farewell::{farewell, link_to_send};
pub use thinker::Thinker;

/// Asks for the puzzle of the day, by the local date.
pub fn daily_puzzle() -> Command {
    Command::Daily(chrono::Local::now().date_naive().to_string())
}
