//! Among moves that keep a draw, finds those where a fallible opponent most often goes wrong.
//!
//! The opponent is taken to be level 2. Looking some moves ahead, by expectimax over safe moves
//! only, a position that is a proved win counts as 1 and any other as 0.

use std::collections::HashMap;

use crate::rules::{Cell, Position};
use crate::solver::{Prover, Stopped};

/// The look ahead goes as deep as fits about this many positions.
const POSITIONS: f64 = 120_000.0;
/// What one depth may spend before the one before it has to do.
const NODES: u64 = 400_000;
/// Chances this close differ only by rounding.
const EQUAL: f64 = 1e-9;

/// The best of the `safe` moves.
pub(super) fn likeliest_to_win(
    position: &Position,
    safe: Vec<Cell>,
    prover: &mut Prover,
) -> Vec<Cell> {
    let mut ranked: Vec<(f64, Cell)> = safe.into_iter().map(|cell| (0.0, cell)).collect();
    let (mut positions, mut empty) = (1.0, position.empty_count());
    for depth in 1.. {
        positions *= (empty * empty.saturating_sub(1)) as f64;
        if ranked.len() < 2 || empty < 3 || positions > POSITIONS {
            break;
        }
        empty -= 2;
        let rank = |prover: &mut Prover| {
            Odds { prover, known: HashMap::new() }.rank(position, &ranked, depth)
        };
        let Ok(deeper) = prover.rationed(NODES, rank) else { break };
        ranked = deeper;
    }
    ranked.iter().filter(|each| each.0 > ranked[0].0 - EQUAL).map(|each| each.1).collect()
}

struct Odds<'a> {
    prover: &'a mut Prover,
    known: HashMap<Position, f64>,
}

impl Odds<'_> {
    /// The moves again, best first. Only the chances of the best are exact.
    fn rank(
        &mut self,
        position: &Position,
        moves: &[(f64, Cell)],
        depth: usize,
    ) -> Result<Vec<(f64, Cell)>, Stopped> {
        let (mut ranked, mut best) = (Vec::new(), 0.0_f64);
        for &(_, cell) in moves {
            let chance = self.of_move(position, cell, depth, best - 3.0 * EQUAL)?;
            best = best.max(chance);
            ranked.push((chance, cell));
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(ranked)
    }

    /// Our chance after the safe move `cell`, over the opponent's replies. Once it cannot pass
    /// `floor`, any number up to that will do.
    fn of_move(
        &mut self,
        position: &Position,
        cell: Cell,
        depth: usize,
        floor: f64,
    ) -> Result<f64, Stopped> {
        let after = position.after(cell);
        // The move is safe, so the opponent has no win to take.
        let mut replies: Vec<Cell> = after.threats(position.turn()).collect();
        if replies.is_empty() {
            replies.extend(after.empty_cells());
        }
        // The replies nearest our move are the likeliest to hold, and so to end the count early.
        replies.sort_by_key(|reply| reply.index().abs_diff(cell.index()));
        let mut chance = f64::from(!replies.is_empty());
        for &reply in &replies {
            if chance <= floor + EQUAL {
                break;
            }
            chance -=
                (1.0 - self.of_position(after.after(reply), depth - 1)?) / replies.len() as f64;
        }
        Ok(chance)
    }

    /// Our chance with the move, in a position that is not lost.
    fn of_position(&mut self, position: Position, depth: usize) -> Result<f64, Stopped> {
        let us = position.turn();
        if depth == 0 || position.outcome().is_some() {
            return Ok(f64::from(self.prover.wins(&position, us)?));
        }
        if let Some(&chance) = self.known.get(&position) {
            return Ok(chance);
        }
        let mut best = f64::from(self.prover.wins(&position, us)?);
        for cell in position.empty_cells() {
            if best < 1.0 && !self.prover.wins(&position.after(cell), !us)? {
                best = best.max(self.of_move(&position, cell, depth, best)?);
            }
        }
        self.known.insert(position, best);
        Ok(best)
    }
}
