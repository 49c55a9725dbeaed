//! Fits the order of the Maker-Breaker search by coordinate descent on node counts.

use std::error::Error;
use std::process::Command;

use noughts::{Limits, Position, solve};

const PARAMETERS: &str = include_str!("../../src/solver/breaker/parameters.rs");
const GAMES: [&str; 12] = [
    "9x6:5",
    "6x9:5",
    "11x5:5",
    "8x7:5 d4",
    "7x8:5 c4",
    "8x8:5 d4 e5 e4",
    "8x8:5 c3 e5 d4 e4",
    "8x8:5 b2 d4 e5 e4",
    "8x8:5 d3 e4 d5 d4",
    "8x8:5 c4 e5 e3 d4",
    "8x8:5 d4 e5 f4 e4",
    "8x8:5 a1 d4 e4 e5",
];
/// A game that takes more nodes than this counts as if it took this many.
const MOST_NODES: u64 = 1_000_000;
/// A change must leave less than this share of the nodes, or it may be chance.
const CLEAR_GAIN: f64 = 0.98;

/// Prints the geometric mean of the games' node counts.
pub fn print_nodes() -> Result<(), Box<dyn Error>> {
    let mut sum = 0.0;
    for game in GAMES {
        let solution = solve(&game.parse::<Position>()?, &Limits::new().nodes(MOST_NODES))?;
        sum += (solution.nodes() as f64).ln();
    }
    println!("{}", (sum / GAMES.len() as f64).exp());
    Ok(())
}

/// A process reads its numbers once, so each trial is a new one.
fn nodes_with(values: &[(&str, String)]) -> Result<f64, Box<dyn Error>> {
    let mut trial = Command::new(std::env::current_exe()?);
    let output = trial.arg("nodes").envs(values.iter().cloned()).output()?;
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

/// The value a step up or down. A whole number stays whole.
fn step(value: &str, factor: f64) -> Result<String, Box<dyn Error>> {
    let stepped = value.parse::<f64>()? * factor;
    Ok(if value.contains('.') { format!("{stepped:.3}") } else { format!("{stepped:.0}") })
}

/// Steps each number in turn for as long as that gains, and prints the values that it ends with.
pub fn fit() -> Result<(), Box<dyn Error>> {
    let declared = PARAMETERS.lines().filter_map(|line| {
        let (name, rest) = line.trim().strip_suffix(';')?.split_once(": ")?;
        Some((name, rest.split_once(" = ")?.1.to_owned()))
    });
    let mut values: Vec<(&str, String)> = declared.collect();
    let mut fewest = nodes_with(&values)?;
    println!("at first: {fewest:.0} nodes");
    for index in 0..values.len() {
        for factor in [1.25, 0.8] {
            loop {
                let mut trial = values.clone();
                trial[index].1 = step(&values[index].1, factor)?;
                let nodes = nodes_with(&trial)?;
                if nodes >= CLEAR_GAIN * fewest {
                    break;
                }
                (values, fewest) = (trial, nodes);
            }
        }
        println!("{} = {}: {fewest:.0} nodes", values[index].0, values[index].1);
    }
    Ok(())
}
