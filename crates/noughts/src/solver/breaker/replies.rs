//! The order of the defender's replies, on which the size of a proof depends most.

use super::parameters::{
    FOUR_GAPS, MORE_GAPS, PAIR_COST, REPEAT_BONUS, REPEAT_FACTOR, SHORTFALL_COST, SIDEWAYS_STEPS,
    THREE_GAPS, TWO_GAPS,
};
use super::{BreakerSearch, Hold};
use crate::rules::Bits;
use crate::solver::geometry::Geometry;
use crate::solver::goal::Goal;
use crate::solver::meter::Stopped;
use crate::solver::node::Node;
use crate::solver::search::Blocking;
use crate::solver::side::Side::{Attacker, Defender};

pub enum Ranked {
    /// A reply leaves a pairing, or a position that is known to be held.
    Held(Hold),
    /// The replies to search, the likeliest first.
    Open(Vec<usize>),
}

/// Room for each cell's weight.
pub struct Ranking(Vec<f32>);

impl Ranking {
    pub fn new<const C: usize, const L: usize>(geometry: &Geometry<C, L>) -> Self {
        Self(vec![0.0; geometry.board.size()])
    }

    /// Weighs the cells by the attacker's lines, and returns the lines that count and their weight. One whose gaps
    /// include all those of its neighbour does not, since it cannot be filled first.
    fn weigh<const C: usize, const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
    ) -> (Bits<L>, f32) {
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
        let weights = [0.0, 1.0, *TWO_GAPS, *THREE_GAPS, *FOUR_GAPS, *MORE_GAPS];
        let mut total = 0.0;
        for line in lines {
            let gaps = geometry.lines[line] & node.empty;
            let weight = weights[gaps.len().min(weights.len() - 1)];
            gaps.into_iter().for_each(|cell| self.0[cell] += weight);
            total += weight;
        }
        (lines, total)
    }

    /// The `most` heaviest of `cells`, the heaviest first.
    fn heaviest<const C: usize>(&self, cells: Bits<C>, most: usize) -> Vec<u16> {
        // Positive floats have the order of their bits.
        let place = |cell: usize| u64::from(!self.0[cell].to_bits()) << 16 | cell as u64;
        let mut places = Vec::with_capacity(cells.len());
        places.extend(cells.into_iter().map(place));
        places.sort_unstable();
        places.into_iter().take(most).map(|place| place as u16).collect()
    }

    pub fn by_weight<const C: usize, const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        cells: Bits<C>,
    ) -> Vec<u16> {
        self.weigh(geometry, node);
        self.heaviest(cells, usize::MAX)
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
        let (lines, total) = self.ranking.weigh(geometry, &self.path[ply]);
        last.into_iter().for_each(|cell| self.ranking.0[cell] *= *REPEAT_FACTOR);
        let mut replies = Vec::with_capacity(width);
        for cell in self.ranking.heaviest(cells, width).into_iter().map(usize::from) {
            self.path.count()?;
            let left = lines - geometry.through[cell];
            let shortfall = self.pairing.pair_all(geometry, left, empty, *SIDEWAYS_STEPS);
            if shortfall == 0 {
                return Ok(Ranked::Held(Hold::Paired(cell)));
            }
            let weight = self.ranking.0[cell];
            let gain =
                if Some(cell) == last { weight / *REPEAT_FACTOR + *REPEAT_BONUS } else { weight };
            let pairs = self.pairing.pairs_needed() as f32;
            let cost = total - gain + *SHORTFALL_COST * shortfall as f32 + *PAIR_COST * pairs;
            replies.push((cell, cost));
        }
        replies.sort_by(|a, b| a.1.total_cmp(&b.1));
        let replies: Vec<usize> = replies.into_iter().map(|(cell, _)| cell).collect();
        for &cell in replies.iter().take(width / 2) {
            self.path.play(ply, Defender, cell)?;
            self.reduce(ply + 1, |_| {});
            if let Blocking::Held(_) = self.table.blocking(&self.key(ply + 1, Attacker)) {
                return Ok(Ranked::Held(Hold::Searched(cell)));
            }
        }
        Ok(Ranked::Open(replies))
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
