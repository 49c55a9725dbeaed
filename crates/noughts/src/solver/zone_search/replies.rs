//! The defender's turn: its replies, of which each must lose or lie outside a relevance zone.

use std::sync::Arc;

use super::parameters::{DOUBT_WITHOUT_CONCESSION, EPSILON, MOST_COUNTED, QUIET_SHARE};
use super::{GLANCE, HOPELESS, LEAST_GROWTH, Next, Step};
use crate::patterns::Patterns;
use crate::rules::{Bits, Cell};
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;
use crate::solver::side::Side::{Attacker, Defender};
use crate::solver::zone::Zone;

/// How many replies to a VCF are kept in view, and how many replies of any kind with more threads.
const VIEW: usize = 3;
const WIDEST_VIEW: usize = 8;

/// How likely `cell` is to be the best reply.
pub fn rank(patterns: &Patterns, cell: usize) -> i16 {
    patterns.worth(cell, Defender as usize).rank[0]
        + patterns.worth(cell, Attacker as usize).rank[1]
}

#[derive(Clone, Copy)]
enum Concession {
    None,
    Untried,
    /// What the win costs with it, and what that cost was at first.
    Costs(f32, f32),
}

#[derive(Clone)]
pub struct Replies<const C: usize, const L: usize> {
    /// The replies that are neither answered nor covered.
    open: Bits<C>,
    /// The replies that may be hard to answer. The others are left until last.
    serious: Bits<C>,
    /// Whether the attacker threatens no VCF. Then an answer's zone may cover other replies.
    is_quiet: bool,
    has_cover: bool,
    concession: Concession,
    /// Some open replies, and their costs.
    in_view: [Option<(u16, f32)>; WIDEST_VIEW],
    /// The zone of the answers so far.
    zone: Option<Arc<Zone<C, L>>>,
    /// The reply that looked best.
    pub first: Option<Cell>,
}

impl<const C: usize, const L: usize> Replies<C, L> {
    /// `pass` is the zone of the VCF that the attacker would have after a pass, if there is one.
    pub fn new(
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        serious: Bits<C>,
        mut pass: Option<Zone<C, L>>,
    ) -> Self {
        // Sound: a cell on no live line is a pass, and any other reply is at least as good.
        let mut open = if pass.is_some() { node.empty } else { node.live_cells(geometry) };
        let has_cover =
            pass.as_mut().is_some_and(|it| it.cover(geometry, node, Defender, &mut open));
        let has_fours = !node.sides[Defender].near.is_empty();
        Self {
            open,
            serious,
            is_quiet: pass.is_none(),
            has_cover,
            concession: if has_fours { Concession::Untried } else { Concession::None },
            in_view: [None; WIDEST_VIEW],
            zone: pass.map(Arc::new),
            first: None,
        }
    }

    /// The win may be proved with a concession or without. The cheaper has its turn.
    pub(super) fn next(
        &self,
        patterns: &Patterns,
        threshold: f32,
        is_busy: impl Fn(usize) -> bool,
    ) -> Next {
        let (with, without) = match self.concession {
            Concession::Untried => return Next::Try(Step::Concede, GLANCE),
            Concession::None => (HOPELESS, self.cost()),
            Concession::Costs(cost, first) => {
                (cost, self.cost().max(first) * *DOUBT_WITHOUT_CONCESSION)
            }
        };
        let least = with.min(without);
        if least > 0.0 && least >= threshold {
            return Next::Leave(least);
        }
        let share = threshold.min(with.max(without) * (1.0 + *EPSILON));
        match self.concession {
            Concession::None => self.next_reply(patterns, share, is_busy),
            _ if with <= without => Next::Try(Step::Concede, share.max(with * LEAST_GROWTH)),
            _ => self.next_reply(patterns, share / *DOUBT_WITHOUT_CONCESSION, is_busy),
        }
    }

    fn in_view(&self) -> impl Iterator<Item = (usize, f32)> {
        self.in_view.into_iter().flatten().map(|(cell, cost)| (cell.into(), cost))
    }

    /// The answers share positions and ideas, so n replies cost about n^¾ times one. Square roots
    /// are the same on every platform, and other powers are not.
    fn breadth(&self) -> f32 {
        let root = ((self.open & self.serious).len().clamp(1, *MOST_COUNTED) as f32).sqrt();
        (root * root.sqrt() * if self.is_quiet { *QUIET_SHARE } else { 1.0 }).max(1.0)
    }

    /// It is 0 while no reply is in view.
    fn cost(&self) -> f32 {
        self.in_view().map(|(_, cost)| cost).fold(0.0, f32::max) * self.breadth()
    }

    /// Glances at the likeliest replies, and then works on the dearest: if it holds, no other matters.
    /// A reply that another thread is on comes last.
    fn next_reply(
        &self,
        patterns: &Patterns,
        threshold: f32,
        is_busy: impl Fn(usize) -> bool,
    ) -> Next {
        let by_cost = |a: &(usize, f32), b: &(usize, f32)| a.1.total_cmp(&b.1);
        let free = self.in_view().filter(|&(cell, _)| !is_busy(cell)).max_by(by_cost);
        let (serious, seen) = (self.open & self.serious, self.in_view().map(|it| it.0).collect());
        let (unseen, view) = match free {
            None if serious.is_empty() => (self.open - seen, WIDEST_VIEW),
            None => (serious - seen, WIDEST_VIEW),
            Some(_) => (serious - seen, if self.is_quiet { 1 } else { VIEW }),
        };
        if self.in_view().count() < view
            && let Some(cell) = unseen.into_iter().max_by_key(|&cell| rank(patterns, cell))
        {
            return Next::Try(Step::Play(cell), GLANCE);
        }
        let (cell, cost) = free.or(self.in_view().max_by(by_cost)).expect("some reply is open");
        Next::Try(Step::Play(cell), (threshold / self.breadth()).max(cost * LEAST_GROWTH))
    }

    pub(super) fn set_cost(&mut self, step: Step, cost: f32) {
        let Step::Play(cell) = step else {
            self.concession = match self.concession {
                Concession::Costs(_, first) => Concession::Costs(cost, first),
                _ if cost == HOPELESS => Concession::None,
                _ => Concession::Costs(cost, cost),
            };
            return;
        };
        self.first.get_or_insert(Cell::at(cell));
        self.forget(|seen| seen == cell);
        let free = self.in_view.iter_mut().find(|each| each.is_none());
        if let Some(free) = free.filter(|_| self.open.contains(cell)) {
            *free = Some((cell as u16, cost));
        }
    }

    /// The attacker wins after `cell`, with this `zone`. Returns the position's own zone once no
    /// reply is open.
    pub fn answer(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        cell: usize,
        mut zone: Zone<C, L>,
    ) -> Option<Zone<C, L>> {
        self.first.get_or_insert(Cell::at(cell));
        self.open.remove(cell);
        let before = self.open;
        if self.is_quiet {
            self.has_cover |= zone.cover(geometry, node, Defender, &mut self.open);
        }
        let open = self.open;
        // A covered cell may be taken where the zone is used again.
        if self.first.is_some_and(|first| (before - open).contains(first.index())) {
            self.first = Some(Cell::at(cell));
        }
        self.forget(|seen| !open.contains(seen));
        self.zone.take().into_iter().for_each(|others| zone.join(&others));
        if !open.is_empty() {
            self.zone = Some(Arc::new(zone));
            return None;
        } else if !self.has_cover {
            zone.need_all(geometry);
        }
        Some(zone)
    }

    fn forget(&mut self, is_done: impl Fn(usize) -> bool) {
        for each in &mut self.in_view {
            each.take_if(|(seen, _)| is_done((*seen).into()));
        }
    }
}
