//! The attacker's turn: its likeliest moves, of which one must win.

use super::parameters::{
    DEFENCE_SHARE, DOUBT, DOUBT_OF_A_FOUR, DOUBT_WITH_A_HINT, EPSILON, PAR, QUIET_REPLIES,
    RANK_TO_DOUBLE_COST, RANK_TO_DOUBLE_DOUBT, SCORE_TO_HALVE, THREE_REPLIES,
};
use super::{HOPELESS, LEAST_GROWTH, Next};
use crate::patterns::{Patterns, Threat};
use crate::rules::Cell;
use crate::solver::side::Side::{Attacker, Defender};

/// How many moves are ever tried.
const WIDTH: usize = 24;

/// About 2 to the `power`, and unlike `exp2` the same on every platform.
fn two_to(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-30.0, 30.0) + 127.0) * (1 << 23) as f32) as u32)
}

#[derive(Clone, Copy)]
struct Move {
    cell: u16,
    /// What the cost after the move is multiplied by, for the doubt that it is the right one.
    doubt: f32,
    cost: f32,
}

#[derive(Clone, Copy)]
pub struct Moves([Move; WIDTH]);

impl Moves {
    /// The best of `cells`. `hints` have won in positions like this one.
    pub fn new(
        patterns: &Patterns,
        cells: impl IntoIterator<Item = usize>,
        hints: [Option<Cell>; 2],
    ) -> Self {
        // The rank is in the high bits, so that plain numbers can be sorted.
        let mut ranked: Vec<i32> = Vec::with_capacity(128);
        for cell in cells {
            let [ours, theirs] =
                [Attacker, Defender].map(|side| patterns.worth(cell, side as usize));
            if ours.threat.max(theirs.threat) > Threat::Idle {
                let rank = f32::from(ours.rank[0]) + *DEFENCE_SHARE * f32::from(theirs.rank[1]);
                ranked.push(-(rank as i32) << 16 | cell as i32);
            }
        }
        if ranked.len() > WIDTH {
            ranked.select_nth_unstable(WIDTH);
            ranked.truncate(WIDTH);
        }
        ranked.sort_unstable();
        let par = *PAR * two_to(-patterns.score(Attacker as usize) as f32 / *SCORE_TO_HALVE);
        let mut moves = [Move { cell: u16::MAX, doubt: 1.0, cost: HOPELESS }; WIDTH];
        for (slot, &each) in moves.iter_mut().zip(&ranked) {
            let (cell, below) = (each as u16, ((each >> 16) - (ranked[0] >> 16)) as f32);
            let (replies, doubt) = match patterns.worth(cell.into(), Attacker as usize).threat {
                Threat::Idle | Threat::Quiet => (*QUIET_REPLIES, *DOUBT),
                Threat::Three | Threat::DoubleThree => (*THREE_REPLIES, *DOUBT),
                _ => (1.0, *DOUBT * *DOUBT_OF_A_FOUR),
            };
            let hint =
                if hints.contains(&Some(Cell::at(cell.into()))) { *DOUBT_WITH_A_HINT } else { 1.0 };
            *slot = Move {
                cell,
                doubt: doubt * hint * two_to(below / *RANK_TO_DOUBLE_DOUBT),
                cost: par * replies * two_to(below / *RANK_TO_DOUBLE_COST),
            };
        }
        Self(moves)
    }

    /// The cheapest move has its turn.
    pub fn next(&self, threshold: f32) -> Next {
        let (mut best, mut least, mut rival) = (self.0[0], HOPELESS, HOPELESS);
        for each in self.0 {
            let cost = each.doubt * each.cost;
            rival = rival.min(cost.max(least));
            if cost < least {
                (best, least) = (each, cost);
            }
        }
        if least >= threshold {
            return Next::Leave(least);
        }
        Next::Try(
            best.cell.into(),
            threshold.min(rival * (1.0 + *EPSILON)).max(least * LEAST_GROWTH) / best.doubt,
        )
    }

    pub fn set_cost(&mut self, cell: usize, cost: f32) {
        self.0
            .iter_mut()
            .filter(|each| usize::from(each.cell) == cell)
            .for_each(|each| each.cost = cost);
    }
}
