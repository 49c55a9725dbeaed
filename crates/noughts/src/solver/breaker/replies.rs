//! The order of the defender's replies, on which the size of a proof depends most.

use std::f32::consts::LOG2_E;

use super::parameters::{
    FOUR_GAPS, FOUR_GAPS_COST, HIGH_COST, MORE_GAPS, MORE_GAPS_COST, OWN_COST_SHARE, REPEAT_BONUS,
    REPEAT_FACTOR, RIVAL_MARGIN, SAMPLED_ATTACKS, SHORTFALL_COST, SIDEWAYS_STEPS, THREE_GAPS,
    THREE_GAPS_COST, TWO_GAPS, TWO_GAPS_COST, WIDTH,
};
use super::{BreakerSearch, Hold};
use crate::rules::Bits;
use crate::solver::geometry::Geometry;
use crate::solver::goal::Goal;
use crate::solver::meter::Stopped;
use crate::solver::node::Node;
use crate::solver::search::Blocking;
use crate::solver::side::Side::{Attacker, Defender};
use crate::tuned::two_to;

pub enum Ranked {
    /// A reply leaves a pairing, or a position that is known to be held.
    Held(Hold),
    /// The replies to search with their costs, the cheapest first.
    Open(Vec<(usize, f32)>),
}

/// Room for each cell's weight.
pub struct Ranking(Vec<f32>);

impl Ranking {
    pub fn new<const C: usize, const L: usize>(geometry: &Geometry<C, L>) -> Self {
        Self(vec![0.0; geometry.board.size()])
    }

    /// Weighs the cells by the attacker's lines, and returns the lines that count: those with two
    /// gaps, three, four and more. One whose gaps include all those of its neighbour does not count,
    /// since it cannot be filled first.
    pub fn weigh<const C: usize, const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
    ) -> [Bits<L>; 4] {
        let mut lines = node.sides[Attacker].live;
        let mut neighbour: Option<(usize, Bits<C>)> = None;
        for line in lines {
            let gaps = geometry.lines[line] & node.empty;
            match neighbour {
                Some((_, theirs)) if (theirs - gaps).is_empty() => {
                    lines.remove(line);
                    continue;
                }
                Some((other, theirs)) if (gaps - theirs).is_empty() => lines.remove(other),
                _ => {}
            }
            neighbour = Some((line, gaps));
        }
        self.0.fill(0.0);
        let weights = [*TWO_GAPS, *THREE_GAPS, *FOUR_GAPS, *MORE_GAPS];
        let mut by_gaps = [Bits::NONE; 4];
        for line in lines {
            let gaps = geometry.lines[line] & node.empty;
            let kind = gaps.len().clamp(2, 5) - 2;
            gaps.into_iter().for_each(|cell| self.0[cell] += weights[kind]);
            by_gaps[kind].insert(line);
        }
        by_gaps
    }

    /// The `most` heaviest of `cells`, the heaviest first.
    pub fn heaviest<const C: usize>(&self, cells: Bits<C>, most: usize) -> Vec<u16> {
        // Positive floats have the order of their bits.
        let place = |cell: usize| u64::from(!self.0[cell].to_bits()) << 16 | cell as u64;
        let mut places = Vec::with_capacity(cells.len());
        places.extend(cells.into_iter().map(place));
        places.sort_unstable();
        places.into_iter().take(most).map(|place| place as u16).collect()
    }
}

impl<const C: usize, const L: usize> BreakerSearch<'_, C, L> {
    /// Looks at the `width` heaviest replies at `ply`.
    #[inline(never)]
    pub(super) fn rank_replies(
        &mut self,
        ply: usize,
        last: Option<usize>,
        width: usize,
    ) -> Result<Ranked, Stopped> {
        let cells = self.defences(ply)?;
        let (geometry, empty) = (self.geometry, self.path[ply].empty);
        let by_gaps = self.ranking.weigh(geometry, &self.path[ply]);
        let lines = by_gaps.into_iter().fold(Bits::NONE, |all, lines| all | lines);
        let line_costs = [*TWO_GAPS_COST, *THREE_GAPS_COST, *FOUR_GAPS_COST, *MORE_GAPS_COST];
        last.into_iter().for_each(|cell| self.ranking.0[cell] *= *REPEAT_FACTOR);
        let mut replies = Vec::with_capacity(width);
        for cell in self.ranking.heaviest(cells, width).into_iter().map(usize::from) {
            self.path.count()?;
            let left = lines - geometry.through[cell];
            let shortfall = self.pairing.pair_all(geometry, left, empty, *SIDEWAYS_STEPS);
            if shortfall == 0 {
                return Ok(Ranked::Held(Hold::Paired(cell)));
            }
            let mut cost = *SHORTFALL_COST * shortfall as f32;
            for (lines, each) in by_gaps.into_iter().zip(line_costs) {
                cost += each * (lines & left).len() as f32;
            }
            replies.push((cell, if Some(cell) == last { cost - *REPEAT_BONUS } else { cost }));
        }
        replies.sort_by(|a, b| a.1.total_cmp(&b.1));
        for &(cell, _) in replies.iter().take(width / 2) {
            self.path.play(ply, Defender, cell)?;
            self.reduce(ply + 1, |_| {});
            if let Blocking::Held(_) = self.table.blocking(&self.key(ply + 1, Attacker)) {
                return Ok(Ranked::Held(Hold::Searched(cell)));
            }
        }
        Ok(Ranked::Open(replies))
    }

    /// Where the `replies` at `ply` are costly, the one that looks best a move further on.
    #[inline(never)]
    pub(super) fn look_ahead(
        &mut self,
        ply: usize,
        replies: &[(usize, f32)],
    ) -> Result<Option<usize>, Stopped> {
        let (mut best, mut least) = (None, f32::INFINITY);
        let &[(_, cheapest), _, ..] = replies else { return Ok(None) };
        for &(cell, cost) in replies.iter().filter(|_| cheapest >= *HIGH_COST) {
            if best.is_some() && cost > cheapest + *RIVAL_MARGIN {
                break;
            }
            self.path.play(ply, Defender, cell)?;
            let factor = two_to(LOG2_E * *OWN_COST_SHARE * (cost - cheapest));
            if let Some(work) = self.forecast(ply + 1, cheapest, least / factor)? {
                (best, least) = (Some(cell), work * factor);
            }
        }
        Ok(best)
    }

    /// The work that the attacker's heaviest moves at `ply` would take, by the costs of their replies.
    /// A cost of `base` counts 1. `None` if one has no reply, or if it comes to more than `most`.
    fn forecast(&mut self, ply: usize, base: f32, most: f32) -> Result<Option<f32>, Stopped> {
        self.reduce(ply, |_| {});
        if self.is_lost(ply)? {
            return Ok(None);
        }
        let (mut open, mut last, mut work) = (self.path[ply].empty, None, 0.0);
        for cell in self.attacks(ply).into_iter().take(*SAMPLED_ATTACKS).map(usize::from) {
            if !open.contains(cell) {
                continue;
            }
            self.path.play(ply, Attacker, cell)?;
            let (reply, cost) = match self.rank_replies(ply + 1, last, *WIDTH)? {
                Ranked::Held(hold) => {
                    open -= self.spare_cells(ply, hold);
                    (hold.cell(), 0.0)
                }
                Ranked::Open(replies) if replies.is_empty() => return Ok(None),
                Ranked::Open(replies) => replies[0],
            };
            (last, work) = (Some(reply), work + two_to(LOG2_E * (cost - base)));
            if work > most {
                return Ok(None);
            }
        }
        Ok(Some(work))
    }

    /// The cells that stop a win in one, or else a VCF. There are none against two threats.
    fn defences(&mut self, ply: usize) -> Result<Bits<C>, Stopped> {
        let threats = self.path[ply].sides[Attacker].threats;
        if !threats.is_empty() {
            return Ok(if threats.has_many() { Bits::NONE } else { threats });
        }
        let vcf = self.path.vcf(ply, Attacker, Goal::ANY)?;
        Ok(vcf.map_or(self.path[ply].empty, |vcf| vcf.zone))
    }
}
