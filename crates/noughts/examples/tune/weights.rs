//! Fits the guess's weights to its own games.

use std::array::from_fn;
use std::io::stdin;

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

/// A weight for each row, for the side to move and for the other.
type Weights = [[f64; PAIRS]; 2];
/// The rows that count in one cell.
type Rows = [[u8; 6]; 2];

struct Sample {
    /// How often each row counts on the whole board. The other side's count against the mover.
    counts: [[i16; PAIRS]; 2],
    /// The share of the points that the side to move can expect.
    target: f64,
    /// The moves, with the best first. There are none where all lose.
    moves: Vec<Rows>,
}

fn sigmoid(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

fn sample(line: &str) -> Fallible<Sample> {
    let [position, best, score, points] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err(format!("this is no line of `tune games`: {line}").into());
    };
    let (position, best): (Position, usize) = (position.parse()?, best.parse()?);
    let expected = sigmoid(score.parse::<f64>()? / f64::from(SCORE_UNIT));
    let (cells, mut counts) = (rows(&position), [[0; PAIRS]; 2]);
    for cell in position.empty_cells() {
        for (side, sign) in [(0, 1), (1, -1)] {
            cells[cell.index()][side]
                .iter()
                .for_each(|&row| counts[side][usize::from(row)] += sign);
        }
    }
    let others = guess(&position, &Limits::new().nodes(0)).0.into_iter().map(|cell| cell.index());
    let moves = [best].into_iter().chain(others.filter(|&cell| cell != best));
    Ok(Sample {
        counts,
        target: END_SHARE * points.parse::<f64>()? + (1.0 - END_SHARE) * expected,
        moves: moves.filter(|_| expected > 0.0).map(|cell| cells[cell]).collect(),
    })
}

/// A logistic regression of the targets on the counts, by Newton's method.
fn fit_scores(samples: &[Sample]) -> Weights {
    const N: usize = 2 * PAIRS;
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let mut weights = [0.0; N];
    for _ in 0..NEWTON_STEPS {
        let (mut slope, mut curvature) = (weights.map(|weight| -RIDGE * weight), vec![[0.0; N]; N]);
        for sample in samples {
            let counts: [f64; N] = from_fn(|at| sample.counts.as_flattened()[at].into());
            let expected = sigmoid(dot(&counts, &weights));
            for row in (0..N).filter(|&row| counts[row] != 0.0) {
                slope[row] += (sample.target - expected) * counts[row];
                let factor = expected * (1.0 - expected) * counts[row];
                curvature[row]
                    .iter_mut()
                    .zip(counts)
                    .for_each(|(sum, count)| *sum += factor * count);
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
    from_fn(|side| from_fn(|row| weights[side * PAIRS + row]))
}

/// A softmax regression on which move was best, by stochastic gradient descent with AdaGrad.
fn fit_ranks(samples: &[Sample]) -> Weights {
    let each = |rows: Rows| (0..2).flat_map(move |side| rows[side].map(|row| (side, row as usize)));
    let [mut weights, mut squares]: [Weights; 2] = [[[0.0; PAIRS]; 2]; 2];
    let mut dice = Dice::seeded(1);
    for _ in 0..PASSES * samples.len() {
        let moves = &samples[dice.below(samples.len())].moves;
        let rank = |&rows: &Rows| each(rows).map(|(side, row)| weights[side][row]).sum::<f64>();
        let odds: Vec<f64> = moves.iter().map(|rows| rank(rows).exp()).collect();
        let (total, mut slope) = (odds.iter().sum::<f64>(), [[0.0; PAIRS]; 2]);
        for (index, &rows) in moves.iter().enumerate() {
            let error = f64::from(index == 0) - odds[index] / total;
            each(rows).for_each(|(side, row)| slope[side][row] += error);
        }
        for (side, row) in (0..2).flat_map(|side| (0..PAIRS).map(move |row| (side, row))) {
            squares[side][row] += slope[side][row].powi(2);
            weights[side][row] +=
                LEARNING_RATE * slope[side][row] / (1.0 + squares[side][row]).sqrt();
        }
    }
    weights
}

/// Reads the lines of `tune games`, and prints `weights.rs`.
pub fn fit() -> Fallible {
    let samples = stdin().lines().map(|line| sample(&line?)).collect::<Result<Vec<_>, _>>()?;
    let (scores, ranks) = (fit_scores(&samples), fit_ranks(&samples));
    println!(
        "//! Written by `tune weights`: see `docs/tuning.md`.\n\nuse super::catalogue::PAIRS;\n"
    );
    println!(
        "/// For each two patterns that cross: two scores, then two ranks. The first of each is for\n/// the side to move."
    );
    println!("#[rustfmt::skip]\npub const WEIGHTS: [[i16; 4]; PAIRS] = [");
    let all = LinePattern::ALL;
    let pairs =
        all.iter().flat_map(|high| all[..=*high as usize].iter().map(move |low| (high, low)));
    for (row, (high, low)) in pairs.enumerate() {
        let [a, b] =
            scores.map(|side| (side[row] * f64::from(SCORE_UNIT * WEIGHT_UNIT)).round() as i16);
        let [c, d] = ranks.map(|side| (side[row] * f64::from(RANK_UNIT)).round() as i16);
        println!("    [{a:5}, {b:5}, {c:4}, {d:4}], // {high:?}, {low:?}");
    }
    println!("];");
    Ok(())
}
