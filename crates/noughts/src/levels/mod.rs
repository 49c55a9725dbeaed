//! The computer's three ways to choose a move.

mod defence;
mod dice;
mod guess;
mod hint;
mod level;
mod line;
mod strongest;
mod traps;
mod wins;

pub use dice::Dice;
pub(crate) use guess::Guess;
pub use guess::Pattern;
#[cfg(feature = "tuning")]
pub use guess::tuning;
pub use hint::{Hint, Reason, hint};
pub use level::Level;
pub(crate) use line::Win;
pub(crate) use wins::{Deepening, Reach, SHORT, first_glance, urgent};
