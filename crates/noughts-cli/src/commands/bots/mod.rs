//! The commands that run other people's programs.

pub mod audit;
pub mod check;
mod class;
pub mod r#match;
mod pages;
pub mod players;
mod table;
