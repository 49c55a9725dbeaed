//! The attacker's turn: its likeliest moves, of which one must win.

use super::parameters::{
    DEFENCE_SHARE, DOUBT, DOUBT_AGAINST_ADVICE, DOUBT_IF_UNRELATED, DOUBT_OF_A_FOUR,
    DOUBT_WITH_A_HINT, EPSILON, PAR, PRECEDENT_COST, QUIET_REPLIES, RANK_TO_DOUBLE_COST,
    RANK_TO_DOUBLE_DOUBT, SCORE_TO_HALVE, THREE_REPLIES,
};
use super::{HOPELESS, LEAST_GROWTH, Next, Step};
use crate::patterns::{Patterns, Threat};
use crate::rules::{Bits, Cell};
use crate::solver::side::Side::{Attacker, Defender};
use crate::tuned::two_to;

/// How many moves are ever tried.
const WIDTH: usize = 24;
/// An advised move's turn ends when its cost has grown by this factor, so that the advice can change.
const ADVISED_GROWTH: f32 = 4.0;

#[derive(Clone, Copy)]
struct Move {
    cell: Cell,
    /// What the cost after the move is multiplied by, for the doubt that it is the right one.
    doubt: f32,
    cost: f32,
}

/// What speaks for a move, beside its patterns.
pub struct Hints<const C: usize> {
    /// The cells on a line with the attacker's last move.
    pub related: Bits<C>,
    /// They have won after the same reply, or at the same ply.
    pub recent: [Option<Cell>; 2],
    /// It has won with the same marks of the attacker.
    pub precedent: Option<Cell>,
}

#[derive(Clone)]
pub struct Moves {
    moves: Vec<Move>,
    /// The guess's choice.
    pub advice: Option<Cell>,
    /// The work that had been done when it was made.
    pub advised_at: u64,
}

impl Moves {
    /// The best of `cells`. With no pattern to go by there are none, until one is advised.
    pub fn new<const C: usize>(patterns: &Patterns, cells: Bits<C>, hints: &Hints<C>) -> Self {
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
        let weigh = |&each: &i32| {
            let cell = Cell::at(usize::from(each as u16));
            let below = ((each >> 16) - (ranked[0] >> 16)) as f32;
            let (replies, doubt) = match patterns.worth(cell.index(), Attacker as usize).threat {
                Threat::Idle | Threat::Quiet => (*QUIET_REPLIES, *DOUBT),
                Threat::Three | Threat::DoubleThree => (*THREE_REPLIES, *DOUBT),
                _ => (1.0, *DOUBT * *DOUBT_OF_A_FOUR),
            };
            if hints.precedent == Some(cell) {
                return Move {
                    cell,
                    doubt: doubt * *DOUBT_WITH_A_HINT,
                    cost: par * *PRECEDENT_COST,
                };
            }
            let hint = if hints.recent.contains(&Some(cell)) { *DOUBT_WITH_A_HINT } else { 1.0 };
            let jump = if hints.related.contains(cell.index()) { 1.0 } else { *DOUBT_IF_UNRELATED };
            Move {
                cell,
                doubt: doubt * hint * jump * two_to(below / *RANK_TO_DOUBLE_DOUBT),
                cost: par * replies * two_to(below / *RANK_TO_DOUBLE_COST),
            }
        };
        Self { moves: ranked.iter().map(weigh).collect(), advice: None, advised_at: 0 }
    }

    pub fn advise(&mut self, cell: Cell) {
        if self.moves.iter().all(|each| each.cell != cell) {
            self.moves.truncate(WIDTH - 1);
            self.moves.push(Move { cell, doubt: *DOUBT, cost: *PAR });
        }
        self.advice = Some(cell);
    }

    /// The cheapest move has its turn.
    pub(super) fn next(&self, threshold: f32) -> Next {
        let (mut best, mut least, mut rival) = (None, HOPELESS, HOPELESS);
        for each in &self.moves {
            let doubt = match self.advice {
                None => each.doubt,
                Some(cell) if cell == each.cell => each.doubt.min(*DOUBT),
                Some(_) => each.doubt * *DOUBT_AGAINST_ADVICE,
            };
            let cost = doubt * each.cost;
            rival = rival.min(cost.max(least));
            if cost < least {
                (best, least) = (Some((each.cell, doubt)), cost);
            }
        }
        let Some((cell, doubt)) = best.filter(|_| least < threshold) else {
            return Next::Leave(least);
        };
        let most = if self.advice.is_some() { least * ADVISED_GROWTH } else { HOPELESS };
        let share = threshold.min(most).min(rival * (1.0 + *EPSILON)).max(least * LEAST_GROWTH);
        Next::Try(Step::Play(cell.index()), share / doubt)
    }

    pub fn set_cost(&mut self, cell: usize, cost: f32) {
        let same = self.moves.iter_mut().filter(|each| each.cell.index() == cell);
        same.for_each(|each| each.cost = cost);
    }
}
