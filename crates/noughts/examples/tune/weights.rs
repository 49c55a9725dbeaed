//! Fits the guess's weights to its own games.

use std::array::from_fn;
use std::io::stdin;

use itertools::Itertools;
use noughts::tuning::{LinePattern, PAIRS, RANK_UNIT, SCORE_UNIT, WEIGHT_UNIT, guess, rows};
use noughts::{Dice, Limits, Position};

use crate::Fallible;

const NEWTON_STEPS: usize = 7;
const PASSES: usize = 3;
/// What pulls the weights of rare patterns toward 0.
const RIDGE: f64 = 20.0;
const LEARNING_RATE: f64 = 0.2;
/// How much the game's end counts in a position's target, beside the search's score.
const END_SHARE: f64 = 0.3;

/// Each row has a weight for the side to move. Those for the other side come after them.
const N: usize = 2 * PAIRS;
type Weights = [f64; N];

struct Sample {
    /// How often each row counts on the whole board. The other side's count against the mover.
    counts: [i16; N],
    /// The share of the points that the side to move can expect.
    target: f64,
    /// The rows that count for each move, with the best first. There are none where all lose.
    moves: Vec<[u8; 12]>,
}

fn sigmoid(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

fn sample(line: &str) -> Fallible<Sample> {
    let [position, best, score, points] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err(format!("this is no line of `tune games`: {line}").into());
    };
    let position: Position = position.parse()?;
    let best = position.board().cell(best.parse()?).ok_or("the best move is off the board")?;
    let expected = sigmoid(score.parse::<f64>()? / f64::from(SCORE_UNIT));
    let (rows, mut counts) = (rows(&position), [0; N]);
    for row in position.empty_cells().flat_map(&rows).map(usize::from) {
        counts[row] += if row < PAIRS { 1 } else { -1 };
    }
    let moves = [best].into_iter().chain(guess(&position, &Limits::new().nodes(0)).0).unique();
    Ok(Sample {
        counts,
        target: END_SHARE * points.parse::<f64>()? + (1.0 - END_SHARE) * expected,
        moves: moves.filter(|_| expected > 0.0).map(rows).collect(),
    })
}

/// A logistic regression of the targets on the counts, by Newton's method.
fn fit_scores(samples: &[Sample]) -> Weights {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let mut weights = [0.0; N];
    for _ in 0..NEWTON_STEPS {
        let (mut slope, mut curvature) = (weights.map(|weight| -RIDGE * weight), vec![[0.0; N]; N]);
        for sample in samples {
            let counts = sample.counts.map(f64::from);
            let expected = sigmoid(dot(&counts, &weights));
            for row in (0..N).filter(|&row| counts[row] != 0.0) {
                slope[row] += (sample.target - expected) * counts[row];
                let factor = expected * (1.0 - expected) * counts[row];
                (0..N).for_each(|column| curvature[row][column] += factor * counts[column]);
            }
        }
        // Gauss-Seidel sweeps solve for the step. Row 0 stays at 0, because a taken cell has it too.
        let mut step = [0.0; N];
        for row in (0..N).cycle().take(20_000 * N).filter(|row| row % PAIRS > 0) {
            let rest = slope[row] - dot(&curvature[row], &step) - RIDGE * step[row];
            step[row] += rest / (curvature[row][row] + RIDGE);
        }
        weights = from_fn(|row| weights[row] + step[row]);
    }
    weights
}

/// A softmax regression on which move was best, by stochastic gradient descent with AdaGrad.
fn fit_ranks(samples: &[Sample]) -> Weights {
    let (mut weights, mut squares, mut dice) = ([0.0; N], [0.0; N], Dice::seeded(1));
    for _ in 0..PASSES * samples.len() {
        let moves = &samples[dice.below(samples.len())].moves;
        let rank = |rows: &[u8; 12]| rows.iter().map(|&row| weights[usize::from(row)]).sum::<f64>();
        let odds: Vec<f64> = moves.iter().map(|rows| rank(rows).exp()).collect();
        let (total, mut slope) = (odds.iter().sum::<f64>(), [0.0; N]);
        for (index, rows) in moves.iter().enumerate() {
            let error = f64::from(index == 0) - odds[index] / total;
            rows.iter().for_each(|&row| slope[usize::from(row)] += error);
        }
        for row in 0..N {
            squares[row] += slope[row].powi(2);
            weights[row] += LEARNING_RATE * slope[row] / (1.0 + squares[row]).sqrt();
        }
    }
    weights
}

/// Reads the lines of `tune games`, and prints `weights.rs`.
pub fn fit() -> Fallible {
    let samples = stdin().lines().map(|line| sample(&line?)).collect::<Result<Vec<_>, _>>()?;
    let (scores, ranks) = (fit_scores(&samples), fit_ranks(&samples));
    // What stands above the rows stays as it is.
    let old = include_str!("../../src/patterns/weights.rs");
    old.lines().take_while(|line| !line.starts_with(' ')).for_each(|line| println!("{line}"));
    let all = LinePattern::ALL;
    let pairs = all.iter().cartesian_product(&all).filter(|(high, low)| low <= high);
    for (row, (high, low)) in pairs.take(PAIRS).enumerate() {
        let both = |weights: &Weights, unit| {
            [row, PAIRS + row].map(|at| (weights[at] * f64::from(unit)).round() as i16)
        };
        let ([a, b], [c, d]) = (both(&scores, SCORE_UNIT * WEIGHT_UNIT), both(&ranks, RANK_UNIT));
        println!("    [{a:5}, {b:5}, {c:4}, {d:4}], // {high:?}, {low:?}");
    }
    println!("];");
    Ok(())
}
