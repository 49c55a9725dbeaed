//! Relevance zones, after Wu and Lin: what a win asks of the loser's marks.
//!
//! A zone names the cells that the win needs, and the gaps that each of the loser's lines must keep.
//! The win stands wherever the loser's marks are, if they meet those two demands. `docs/proofs.md`
//! says why each step keeps that true.

use std::ops::Deref;

use super::geometry::Geometry;
use super::node::Node;
use super::side::Side::{self, Attacker, Defender};
use crate::rules::{Bits, Cell};

/// A number of gaps for each line.
#[derive(Clone)]
pub(super) struct Gaps<const L: usize>([[u8; 64]; L]);

impl<const L: usize> Gaps<L> {
    /// The gaps of the live lines of `side`. Any other line counts as empty.
    pub fn of<const C: usize>(geometry: &Geometry<C, L>, node: &Node<C, L>, side: Side) -> Self {
        let mut gaps = Self([[geometry.board.k().min(255) as u8; 64]; L]);
        for cell in Bits::below(geometry.board.size()) - node.empty {
            gaps.change(node.sides[side].live & geometry.through[cell], |n| n.saturating_sub(1));
        }
        gaps
    }

    #[inline]
    fn change(&mut self, lines: Bits<L>, change: impl Fn(u8) -> u8) {
        let gaps = self.0.as_flattened_mut();
        lines.into_iter().for_each(|line| gaps[line] = change(gaps[line]));
    }

    #[inline]
    fn merge(&mut self, other: &Self, merge: impl Fn(u8, u8) -> u8) {
        let both = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        both.for_each(|(ours, &theirs)| *ours = merge(*ours, theirs));
    }
}

/// What a line must keep, if it is to take one more mark first. A free line stays free.
#[inline]
fn one_more(least: u8) -> u8 {
    least.saturating_add(u8::from(least > 0))
}

#[derive(Clone)]
pub(super) struct Zone<const C: usize, const L: usize> {
    needed: Bits<C>,
    /// It is 0 for a *free* line, which the winner blocks on the way.
    least: Gaps<L>,
}

impl<const C: usize, const L: usize> Zone<C, L> {
    /// Demands nothing, and so changes nothing in a [`Self::join`].
    pub const EMPTY: Self = Self { needed: Bits::NONE, least: Gaps([[0; 64]; L]) };

    /// The zone of filling a line at `cell`. The loser must not have filled one first.
    pub fn of_win(geometry: &Geometry<C, L>, cell: usize) -> Self {
        let mut zone = Self { needed: Bits::NONE, least: Gaps([[1; 64]; L]) };
        zone.before_move(geometry, cell);
        zone
    }

    /// The zone of the attacker's VCF from `node`. `fours` has its first move last.
    #[inline(never)]
    pub fn of_vcf(geometry: &Geometry<C, L>, node: &Node<C, L>, fours: &[u16]) -> Self {
        let (mut node, mut steps) = (*node, Vec::with_capacity(fours.len()));
        let threat =
            |node: &Node<C, L>| node.sides[Attacker].threats.first().expect("it is a four");
        for four in fours.iter().rev().map(|&four| usize::from(four)) {
            node.play(geometry, Attacker, four);
            let block = threat(&node);
            node.play(geometry, Defender, block);
            steps.push((four, block, node.sides[Defender].live));
        }
        let mut zone = Self::of_win(geometry, threat(&node));
        for (four, block, live) in steps.into_iter().rev() {
            zone.before_reply(geometry, live, block);
            zone.join_threat(geometry, block);
            zone.before_move(geometry, four);
        }
        zone
    }

    /// Steps back over the winner's move, which blocks the lines through `cell`.
    #[inline]
    pub fn before_move(&mut self, geometry: &Geometry<C, L>, cell: usize) {
        self.needed.insert(cell);
        self.least.change(geometry.through[cell], |_| 0);
    }

    /// Steps back over a move of the loser, whose lines are `live`.
    #[inline]
    pub fn before_reply(&mut self, geometry: &Geometry<C, L>, live: Bits<L>, cell: usize) {
        self.needed.insert(cell);
        self.least.change(live & geometry.through[cell], one_more);
    }

    /// Steps back over the conceding of `pairs`, before which the loser's lines were `live`.
    pub fn before_pairs(&mut self, geometry: &Geometry<C, L>, live: Bits<L>, pairs: &[[usize; 2]]) {
        for &[u, v] in pairs.iter().rev() {
            self.before_reply(geometry, live, u);
            self.before_reply(geometry, live, v);
            self.least.change(geometry.through[u] & geometry.through[v], |_| 0);
        }
    }

    /// Adds that a threat at `cell` covers every reply but the block.
    #[inline(never)]
    pub fn join_threat(&mut self, geometry: &Geometry<C, L>, cell: usize) {
        let mut after_pass = Self { needed: Bits::NONE, least: Gaps([[2; 64]; L]) };
        after_pass.before_move(geometry, cell);
        self.join(&after_pass);
    }

    /// The win must hold in `other` too.
    #[inline]
    pub fn join(&mut self, other: &Self) {
        self.needed |= other.needed;
        self.least.merge(&other.least, u8::max);
    }

    /// Where no reply was covered, the win is only of this very position.
    pub fn need_all(&mut self, geometry: &Geometry<C, L>) {
        self.needed = Bits::below(geometry.board.size());
    }

    /// Whether the win stands in a position with the same marks of the winner, these `empty` cells,
    /// and these `gaps` in the loser's lines.
    #[inline]
    pub fn fits(&self, empty: Bits<C>, gaps: &impl Deref<Target = Gaps<L>>) -> bool {
        (self.needed - empty).is_empty() && {
            let both = self.least.0.as_flattened().iter().zip(gaps.0.as_flattened());
            both.fold(0, |lacking, (least, &gaps)| lacking | least.saturating_sub(gaps)) == 0
        }
    }

    /// The cells where one more mark of `loser` may matter.
    pub fn relevant(&self, geometry: &Geometry<C, L>, node: &Node<C, L>, loser: Side) -> Bits<C> {
        self.relevant_with(geometry, node, loser, &Gaps::of(geometry, node, loser))
    }

    #[inline]
    fn relevant_with(
        &self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        loser: Side,
        gaps: &Gaps<L>,
    ) -> Bits<C> {
        let tight = Bits(std::array::from_fn(|word| {
            let both = self.least.0[word].iter().zip(gaps.0[word]).rev();
            both.fold(0, |bits, (&least, gaps)| bits << 1 | u64::from(least >= gaps))
        }));
        self.needed | geometry.cells_of(tight & node.sides[loser].live) & node.empty
    }

    /// Strikes out the `open` replies of `loser` that this zone allows, and says whether there were
    /// any. If so, each line must have room for such a reply, or else have all its gaps needed.
    #[inline(never)]
    pub fn cover(
        &mut self,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        loser: Side,
        open: &mut Bits<C>,
    ) -> bool {
        if (*open - self.needed).is_empty() {
            return false;
        }
        let gaps = Gaps::of(geometry, node, loser);
        let relevant = self.relevant_with(geometry, node, loser, &gaps);
        let covers = !(*open - relevant).is_empty();
        if covers {
            (*open, self.needed) = (*open & relevant, relevant);
            self.least.merge(&gaps, |least, gaps| one_more(least).min(gaps.max(least)));
        }
        covers
    }

    /// The zone of the position that `symmetry` takes to this one's.
    pub fn preimage(&self, geometry: &Geometry<C, L>, symmetry: impl Fn(Cell) -> Cell) -> Self {
        let symmetry = |cell| symmetry(Cell::at(cell)).index();
        let cells = 0..geometry.board.size();
        let needed = cells.filter(|&cell| self.needed.contains(symmetry(cell))).collect();
        let mut zone = Self { needed, ..Self::EMPTY };
        for (least, cells) in zone.least.0.as_flattened_mut().iter_mut().zip(&geometry.lines) {
            let through = cells.into_iter().map(|cell| geometry.through[symmetry(cell)]);
            let image = through.reduce(|all, each| all & each).and_then(|lines| lines.first());
            *least = self.least.0.as_flattened()[image.expect("a line's image is a line")];
        }
        zone
    }
}
