//! What domination takes out of a Maker-Breaker game. A cell u *dominates* v if every live line
//! through v also holds u.

use super::BreakerSearch;
use crate::rules::Bits;
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;
use crate::solver::side::Side::{Attacker, Defender};

/// For each cell on a live line, the other empty cells that dominate it.
pub struct Dominators<const C: usize> {
    of: Vec<Bits<C>>,
    /// The empty cells on live lines.
    cells: Bits<C>,
}

impl<const C: usize> Dominators<C> {
    pub fn new<const L: usize>(geometry: &Geometry<C, L>) -> Self {
        Self { of: vec![Bits::NONE; geometry.board.size()], cells: Bits::NONE }
    }

    fn survey<const L: usize>(&mut self, geometry: &Geometry<C, L>, node: &Node<C, L>) {
        let live = node.sides[Attacker].live;
        self.cells = geometry.cells_of(live) & node.empty;
        for cell in self.cells {
            let mut others = node.empty;
            others.remove(cell);
            for line in live & geometry.through[cell] {
                others &= geometry.lines[line];
                if others.is_empty() {
                    break;
                }
            }
            self.of[cell] = others;
        }
    }

    /// A cell and one that it dominates, where giving up the first for the second costs nothing:
    /// they are twins, which have the same lines, or they are the two gaps of a line.
    fn free_trade<const L: usize>(
        &self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
    ) -> Option<[usize; 2]> {
        self.cells.into_iter().find_map(|v| {
            let is_gap = !(node.sides[Attacker].near & geometry.through[v]).is_empty();
            self.of[v].into_iter().find(|&u| is_gap || self.of[u].contains(v)).map(|u| [u, v])
        })
    }
}

impl<const C: usize, const L: usize> BreakerSearch<'_, C, L> {
    /// Makes every free trade, with the attacker to move at `ply`, and tells `note` of each: the
    /// attacker's cell, then the defender's.
    ///
    /// Sound: the defender treats the two cells as a pair. If the attacker takes the dominated one
    /// and the defender the other, that is no worse for the defender than the other way round.
    #[inline(never)]
    pub fn reduce(&mut self, ply: usize, mut note: impl FnMut([usize; 2])) {
        let (geometry, node) = (self.geometry, &mut self.path[ply]);
        while node.sides[Attacker].threats.is_empty() {
            self.dominators.survey(geometry, node);
            let Some([u, v]) = self.dominators.free_trade(geometry, node) else { break };
            node.play(geometry, Defender, v);
            node.play(geometry, Attacker, u);
            note([u, v]);
        }
    }

    /// The attacker's moves that no other dominates, the heaviest first. The position at `ply` is
    /// the last that was reduced, so it has no twins.
    #[inline(never)]
    pub fn attacks(&mut self, ply: usize) -> Vec<u16> {
        let Dominators { of, cells } = &self.dominators;
        let cells: Bits<C> = cells.into_iter().filter(|&cell| of[cell].is_empty()).collect();
        self.ranking.weigh(self.geometry, &self.path[ply]);
        self.ranking.heaviest(cells, usize::MAX)
    }
}
