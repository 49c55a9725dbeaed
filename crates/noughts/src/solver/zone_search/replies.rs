//! The defender's turn: its replies, of which each must lose or lie outside a relevance zone.

use super::parameters::MOST_COUNTED;
use super::{LEAST_GROWTH, Next};
use crate::patterns::Patterns;
use crate::rules::{Bits, Cell};
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;
use crate::solver::side::Side::{Attacker, Defender};
use crate::solver::zone::Zone;

/// How many replies to a VCF are kept in view.
const VIEW: usize = 3;

#[derive(Clone, Copy)]
pub struct Replies<const C: usize> {
    /// The replies that are neither answered nor covered.
    open: Bits<C>,
    /// The replies that may be hard to answer. The others are left until last.
    serious: Bits<C>,
    /// Whether an answer's zone may cover other replies. That weakens the position's own zone, so
    /// it is done only where no VCF has covered most of them.
    is_quiet: bool,
    /// Some open replies, and their costs.
    in_view: [Option<(u16, f32)>; VIEW],
    /// The zone of the answers so far.
    pub zone: Zone<C>,
    /// The reply that looked best.
    pub first: Option<Cell>,
}

impl<const C: usize> Replies<C> {
    /// Sound: a cell on no live line is a pass, and any other reply is at least as good.
    pub fn of_quiet_position<const L: usize>(geometry: &Geometry<C, L>, node: &Node<C, L>) -> Self {
        let open = geometry.cells_of(node.live()) & node.empty;
        Self {
            open,
            serious: open,
            is_quiet: true,
            in_view: [None; VIEW],
            zone: Zone::EMPTY,
            first: None,
        }
    }

    /// The replies to a VCF that the attacker would have after a pass, which has this `zone`.
    pub fn to_vcf<const L: usize>(
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        mut zone: Zone<C>,
        serious: Bits<C>,
    ) -> Self {
        let open = zone.relevant() & node.empty;
        zone.spend_one(node.empty);
        // A counter-four mostly just delays.
        let serious = serious - geometry.cells_of(node.sides[Defender].near);
        Self { open, serious, is_quiet: false, in_view: [None; VIEW], zone, first: None }
    }

    pub fn are_all_answered(&self) -> bool {
        self.open.is_empty()
    }

    /// Glances at the likeliest replies, and then works on the dearest: if it holds, no other matters.
    pub fn next(&mut self, patterns: &Patterns, threshold: f32) -> Next {
        let serious = self.open & self.serious;
        // The answers share positions and ideas, so n replies cost about n^¾ times one. Square roots
        // are the same on every platform, and other powers are not.
        let root = (serious.len().clamp(1, *MOST_COUNTED) as f32).sqrt();
        let breadth = root * root.sqrt();
        let in_view = || self.in_view.into_iter().flatten();
        let dearest = in_view().max_by(|a, b| a.1.total_cmp(&b.1));
        let unseen = serious - in_view().map(|(cell, _)| cell.into()).collect();
        let has_room = !self.is_quiet && in_view().count() < VIEW && !unseen.is_empty();
        let cell = match dearest {
            Some((_, cost)) if cost * breadth >= threshold => return Next::Leave(cost * breadth),
            Some((cell, cost)) if !has_room => {
                return Next::Try(cell.into(), (threshold / breadth).max(cost * LEAST_GROWTH));
            }
            _ => {
                let rank = |&cell: &usize| {
                    patterns.worth(cell, Defender as usize).rank[0]
                        + patterns.worth(cell, Attacker as usize).rank[1]
                };
                unseen
                    .into_iter()
                    .max_by_key(rank)
                    .or(self.open.first())
                    .expect("some reply is open")
            }
        };
        self.first.get_or_insert(Cell::at(cell));
        Next::Try(cell, 0.0)
    }

    pub fn set_cost(&mut self, cell: usize, cost: f32) {
        self.forget(cell);
        if let Some(free) = self.in_view.iter_mut().find(|each| each.is_none()) {
            *free = Some((cell as u16, cost));
        }
    }

    /// The attacker wins after `cell`, with this `zone`.
    pub fn answer(&mut self, cell: usize, mut zone: Zone<C>, empty: Bits<C>) {
        self.forget(cell);
        self.open.remove(cell);
        if self.is_quiet {
            zone.cover(&mut self.open, empty);
        }
        self.zone.join(&zone);
    }

    fn forget(&mut self, cell: usize) {
        for each in &mut self.in_view {
            each.take_if(|(seen, _)| usize::from(*seen) == cell);
        }
    }
}
