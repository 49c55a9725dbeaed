//! Tests of the real program. They are one binary, since each further one must be linked.

mod support;

mod audit;
mod branches;
#[cfg(feature = "browser-tests")]
mod browser;
mod check;
mod class;
mod commands;
mod copies;
#[cfg(unix)]
mod docs;
mod output;
mod plain;
#[cfg(unix)]
mod processes;
mod programs;
#[cfg(unix)]
mod screen;
mod server;
mod toolkits;
mod tournament;
mod verify;
