//! The computer's three ways to choose a move.

mod defence;
mod describe;
mod hint;
mod level;
mod line;
mod strongest;
mod traps;
#[cfg(feature = "tuning")]
pub mod tuning;
mod wins;

pub use describe::Pattern;
pub use hint::{Hint, Reason, hint};
pub use level::Level;
pub(crate) use wins::{Deepening, first_glance, urgent};
