//! The search for a puzzle that the person has not met.

use std::iter;

use itertools::Itertools;
use noughts::{Board, Dice, Limits, NoPuzzle, Position, Puzzle, Solver};
use serde::{Deserialize, Serialize};

use super::history::{Fingerprint, PLIES_BY_SKILL};

/// After so many seeds that give a puzzle met before, a length counts as used up. Only a tiny board
/// gets that far, and there each takes under a millisecond.
const MOST_SEEDS: usize = 300;

/// Where a puzzle comes from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Seed(Board, u64),
    Position(Box<Position>),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Quest {
    pub source: Source,
    pub plies: usize,
    /// Whether no other length will do.
    pub fixed: bool,
    /// The puzzles to pass over. If there is no other, the earliest of these comes again.
    pub met: Vec<Fingerprint>,
}

impl Quest {
    pub fn run(&self, solver: &mut Solver, limits: &Limits) -> Result<Puzzle, NoPuzzle> {
        let (board, seed) = match &self.source {
            Source::Seed(board, seed) => (*board, *seed),
            Source::Position(position) => return solver.puzzle_at(position, self.plies, limits),
        };
        let others = PLIES_BY_SKILL.into_iter().filter(|_| !self.fixed);
        let mut repeats = Vec::new();
        for plies in iter::once(self.plies).chain(others).unique() {
            let mut dice = Dice::seeded(seed);
            let seeds = iter::once(seed).chain(iter::repeat_with(|| dice.next_seed()));
            for seed in seeds.take(MOST_SEEDS) {
                let puzzle = match solver.puzzle(board, plies, seed, limits) {
                    Ok(puzzle) => puzzle,
                    Err(missing) if repeats.is_empty() => return Err(missing),
                    Err(_) => break,
                };
                let print = Fingerprint::of(puzzle.position());
                match self.met.iter().position(|&each| each == print) {
                    Some(order) => repeats.push((order, puzzle)),
                    None => return Ok(puzzle),
                }
            }
        }
        repeats.into_iter().min_by_key(|each| each.0).map(|each| each.1).ok_or(NoPuzzle::NotFound)
    }
}
