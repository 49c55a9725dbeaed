//! Relevance zones, after Wu and Lin: how many extra marks of the loser a win can stand, and where.
//!
//! A zone gives each cell a *slack*. The win stands if the loser is handed extra marks on cells
//! that, in some order, have slack at least 1, at least 2, at least 3 and so on. `docs/proofs.md`
//! says why each step keeps that true.

use super::geometry::Geometry;
use super::node::Node;
use super::side::Side::{self, Attacker, Defender};
use crate::rules::Bits;

/// No cell is given more slack than this. With five in a row, no cell of a live line has more.
const MOST_SLACK: usize = 4;

/// For each n, the cells whose slack is at most n.
#[derive(Clone, Copy)]
pub(super) struct Zone<const C: usize>([Bits<C>; MOST_SLACK]);

impl<const C: usize> Zone<C> {
    /// Claims the most, and so changes nothing in a [`Self::join`].
    pub const EMPTY: Self = Self([Bits::NONE; MOST_SLACK]);

    /// The zone of `winner` filling a line at `cell`. Extra marks must not have filled one first.
    pub fn of_win<const L: usize>(
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        winner: Side,
        cell: usize,
    ) -> Self {
        Self::of_lines(geometry, node.empty, &node.sides[!winner].live, cell)
    }

    /// The zone of the attacker's VCF from `node`. `fours` has its first move last.
    #[inline(never)]
    pub fn of_vcf<const L: usize>(
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        fours: &[u16],
    ) -> Self {
        let (mut zone, mut node) = (Self::EMPTY, *node);
        // After the first four, only the lines that a block adds to can lower a slack.
        let mut changed = node.sides[Defender].live;
        let threat =
            |node: &Node<C, L>| node.sides[Attacker].threats.first().expect("it is a four");
        for four in fours.iter().rev().map(|&four| usize::from(four)) {
            node.play(geometry, Attacker, four);
            let block = threat(&node);
            zone.need(four);
            zone.join_threat(geometry, &node, &(node.sides[Defender].live & changed), block);
            node.play(geometry, Defender, block);
            changed = geometry.through[block];
        }
        let lines = node.sides[Defender].live & changed;
        zone.join(&Self::of_lines(geometry, node.empty, &lines, threat(&node)));
        zone
    }

    /// Adds that a threat at `cell` covers every reply but the block. `lines` are the loser's.
    #[inline(never)]
    pub fn join_threat<const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        lines: &Bits<L>,
        cell: usize,
    ) {
        let mut after_pass = Self::of_lines(geometry, node.empty, lines, cell);
        after_pass.spend_one(node.empty);
        self.join(&after_pass);
    }

    /// The zone of a win at `cell`, as far as these `lines` of the loser bear on it.
    fn of_lines<const L: usize>(
        geometry: &Geometry<C, L>,
        empty: Bits<C>,
        lines: &Bits<L>,
        cell: usize,
    ) -> Self {
        let mut zone = Self::EMPTY;
        let mut lines = *lines - geometry.through[cell];
        if geometry.board.k() > MOST_SLACK {
            lines &= geometry.lines_through(Bits::below(geometry.board.size()) - empty);
        }
        for line in lines {
            let gaps = geometry.lines[line] & empty;
            if let Some(level) = zone.0.get_mut(gaps.len() - 1) {
                *level |= gaps;
            }
        }
        zone.0[0].insert(cell);
        (1..MOST_SLACK).for_each(|slack| zone.0[slack] |= zone.0[slack - 1]);
        zone
    }

    /// The cells where one extra mark may matter.
    #[inline]
    pub fn relevant(&self) -> Bits<C> {
        self.0[0]
    }

    /// The win needs `cell` to be empty.
    #[inline]
    pub fn need(&mut self, cell: usize) {
        self.0.iter_mut().for_each(|level| level.insert(cell));
    }

    /// The win must hold in `other` too.
    #[inline]
    pub fn join(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(ours, theirs)| *ours |= theirs);
    }

    /// One extra mark has been allowed, so every other comes one place later in the order. `empty`
    /// holds every cell that could take one.
    #[inline]
    pub fn spend_one(&mut self, empty: Bits<C>) {
        self.0.rotate_left(1);
        self.0[MOST_SLACK - 1] = self.0[MOST_SLACK - 2] | empty;
    }

    /// Strikes out the `open` replies that this zone allows, and says whether there were any.
    #[inline]
    pub fn cover(&mut self, open: &mut Bits<C>, empty: Bits<C>) -> bool {
        let covers = !(*open - self.relevant()).is_empty();
        if covers {
            *open &= self.relevant();
            self.spend_one(empty);
        }
        covers
    }

    /// The zone with `map` applied to its cells.
    #[inline]
    pub fn map(&self, map: impl Fn(Bits<C>) -> Bits<C>) -> Self {
        Self(self.0.map(map))
    }
}
