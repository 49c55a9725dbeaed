//! Arguments become checked values before any work starts.

use std::convert::Infallible;
use std::ffi::OsString;
use std::time::Duration;

use noughts::Level;

/// An invisible mark before a position such as `--x--`, so that it is not taken for a flag.
const SHIELD: &str = "\u{200b}";
/// A year.
const LONGEST_TIME: f64 = 365.0 * 24.0 * 3600.0;

/// Marks an argument that starts with `-` but is no flag. Every flag has one or two dashes, then a
/// letter other than x and o.
pub fn shielded(argument: OsString) -> OsString {
    let Some(text) = argument.to_str() else { return argument };
    let Some(name) = text.strip_prefix("--").or(text.strip_prefix('-')) else { return argument };
    let is_flag = name.starts_with(|c: char| c.is_ascii_alphabetic() && !"xoXO".contains(c));
    if is_flag || name.is_empty() || text.parse::<f64>().is_ok() {
        return argument;
    }
    format!("{SHIELD}{text}").into()
}

pub fn text(text: &str) -> Result<String, Infallible> {
    Ok(text.strip_prefix(SHIELD).unwrap_or(text).into())
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::from_number).ok_or("a level is 1, 2 or 3")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= LONGEST_TIME);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("write a number of seconds above 0 and within a year, such as 0.5")
}

pub fn megabytes(text: &str) -> Result<usize, &'static str> {
    let megabytes = text.parse().ok().filter(|megabytes| (1..=1 << 20).contains(megabytes));
    let megabytes: usize =
        megabytes.ok_or("write a whole number of megabytes, from 1 to 1048576")?;
    // Reserving touches no page, so this costs nothing.
    let mut trial = Vec::<u8>::new();
    trial
        .try_reserve_exact(megabytes.saturating_mul(1 << 20))
        .map_err(|_| "the system will not give that much memory")?;
    std::hint::black_box(&trial);
    Ok(megabytes)
}
