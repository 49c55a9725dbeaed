//! Fits the order of a solver's search by coordinate descent on node counts.

use std::ops::Range;
use std::process::Command;

use noughts::{Dice, Limits, Position, Value, solve};

use crate::Fallible;
use crate::games::play;
use crate::numbers::Numbers;

const DRAWS: [&str; 12] = [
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
/// How many won positions are taken from games, each where the winner's score first passes
/// `LEADING`.
const WINS: usize = 80;
const LEADING: i32 = 350;
/// The nodes that such a position must take. A trial gives each no more than the larger number.
const NODES: Range<u64> = 8_000..300_000;
/// A change must leave less than this share of the nodes, or it may be chance.
const CLEAR_GAIN: f64 = 0.98;

/// Fits the Maker-Breaker search.
pub fn fit_draws() -> Fallible {
    fit(include_str!("../../src/solver/breaker/parameters.rs"), &DRAWS.map(String::from))
}

/// Fits the search by zones.
pub fn fit_wins() -> Fallible {
    let (mut dice, mut wins) = (Dice::seeded(1), Vec::new());
    while wins.len() < WINS {
        let mut game = play(&mut dice)?.into_iter();
        let Some(lead) = game.find(|each| each.points == 1.0 && each.score > LEADING) else {
            continue;
        };
        let solution = solve(&lead.position, &Limits::new().nodes(NODES.end))?;
        if solution.value() == Value::Win && NODES.contains(&solution.nodes()) {
            wins.push(lead.position.to_string());
        }
    }
    fit(include_str!("../../src/solver/zone_search/parameters.rs"), &wins)
}

/// Prints the geometric mean of the games' node counts.
pub fn print_nodes(games: &[&str]) -> Fallible {
    let mut sum = 0.0;
    for game in games {
        let solution = solve(&game.parse::<Position>()?, &Limits::new().nodes(NODES.end))?;
        sum += (solution.nodes() as f64).ln();
    }
    println!("{}", (sum / games.len() as f64).exp());
    Ok(())
}

fn nodes_with(numbers: &Numbers, games: &[String]) -> Fallible<f64> {
    let mut trial = Command::new(std::env::current_exe()?);
    let output = trial.arg("nodes").args(games).envs(numbers.environment()).output()?;
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

/// Steps each number in turn for as long as that gains, and prints all of them at each gain.
fn fit(source: &'static str, games: &[String]) -> Fallible {
    let mut numbers = Numbers::declared_in(source)?;
    let mut fewest = nodes_with(&numbers, games)?;
    for index in 0..numbers.0.len() {
        for factor in [1.4, 0.7] {
            loop {
                let mut trial = numbers.clone();
                trial.0[index].value *= factor;
                let nodes = nodes_with(&trial, games)?;
                if nodes >= CLEAR_GAIN * fewest {
                    break;
                }
                (numbers, fewest) = (trial, nodes);
                print!("{fewest:.0} nodes with ");
                numbers.print();
            }
        }
    }
    Ok(())
}
