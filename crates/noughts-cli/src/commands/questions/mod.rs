//! The commands that answer a question about a game.

pub mod analyze;
pub mod evaluate;
pub mod r#move;
pub mod replay;
pub mod review;
pub mod solve;
pub mod verify;
