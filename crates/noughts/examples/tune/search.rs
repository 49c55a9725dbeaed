//! Fits the numbers of the guess's search by SPSA: two copies, with every number moved a little in
//! opposite ways, play each other, and the numbers move toward the winner's.

use noughts::Dice;

use crate::Fallible;
use crate::duel::{Engine, play_pair};
use crate::numbers::Numbers;

const PARAMETERS: &str = include_str!("../../src/solver/guess/parameters.rs");
/// Each number is moved by this share of its first value, and by at least 1.
const SPREAD: f64 = 0.3;
/// After two wins, the numbers go this share of the way to the winner's. It falls to 0 by the end.
const FIRST_STEP: f64 = 0.15;

/// Prints the numbers as they stand after every hundred pairs of games.
pub fn fit(pairs: usize, millis: &str) -> Fallible {
    let (mut numbers, mut dice) = (Numbers::declared_in(PARAMETERS)?, Dice::random());
    let spreads = Vec::from_iter(numbers.0.iter().map(|each| (SPREAD * each.value).max(1.0)));
    let program = std::env::current_exe()?;
    for pair in 1..=pairs {
        let moves = Vec::from_iter(spreads.iter().map(|spread| [-spread, *spread][dice.below(2)]));
        let moved = |share: f64| {
            let mut numbers = numbers.clone();
            for (number, by) in numbers.0.iter_mut().zip(&moves) {
                number.value = (number.value + share * by).max(0.0);
            }
            numbers
        };
        let start = |share| Engine::start(&program, "guess", millis, &moved(share));
        let lead = 2.0 * play_pair(&mut [start(1.0)?, start(-1.0)?], &mut dice)? - 1.0;
        numbers = moved(lead * FIRST_STEP * (1.0 - pair as f64 / pairs as f64));
        if pair % 100 == 0 {
            numbers.print();
        }
    }
    Ok(())
}
