//! Tests of a series. They are one binary, since each further one must be linked.

mod support;

mod friend;
mod log;
mod opening;
mod puzzles;
mod reviewing;
mod stored;
