//! Whether level 3 is stronger than a frozen copy of itself, by a sequential probability ratio test.

use std::path::Path;

use noughts::Dice;

use crate::Fallible;
use crate::duel::{Engine, play_pair};
use crate::numbers::Numbers;

/// The shares of the points that the test tells apart: no gain, and one of about 20 Elo.
const SHARES: [f64; 2] = [0.5, 0.53];
/// Each of the two wrong verdicts has at most this chance.
const ERROR: f64 = 0.05;
/// With fewer pairs than this, their variance is not known well enough.
const LEAST_PAIRS: usize = 20;

/// Plays pairs of games against `frozen` until the test decides.
pub fn test(frozen: &Path, millis: &str) -> Fallible {
    let start = |program: &Path| Engine::start(program, "level", millis, &Numbers::default());
    let mut copies = [start(&std::env::current_exe()?)?, start(frozen)?];
    let (mut dice, mut shares) = (Dice::random(), Vec::new());
    loop {
        shares.push(play_pair(&mut copies, &mut dice)?);
        let pairs = shares.len() as f64;
        let mean = shares.iter().sum::<f64>() / pairs;
        let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / pairs;
        let [none, gain] = SHARES;
        let log_ratio = pairs * (gain - none) * (mean - none.midpoint(gain)) / variance;
        if shares.len() >= LEAST_PAIRS && log_ratio.abs() >= ((1.0 - ERROR) / ERROR).ln() {
            let verdict = if log_ratio > 0.0 { "stronger" } else { "no stronger" };
            println!("{verdict}: {:.1}% of {} games", 100.0 * mean, 2 * shares.len());
            return Ok(());
        }
    }
}
