//! Fours that only delay. The defender may play each at any turn, or never, so n of them would
//! multiply a proof by 3^n. The attacker can instead *concede* the two gaps of each: the defender
//! gets both cells, but loses the lines that hold both.
//!
//! Sound: in the real game the attacker answers either cell with the other. That blocks those lines,
//! and leaves the defender with less than it was given, and the same side to move.

use crate::rules::Bits;
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;
use crate::solver::side::Side::{Attacker, Defender};

impl<const C: usize, const L: usize> Node<C, L> {
    /// Concedes the two cells of `pair`, and adds them to those that are `conceded`.
    pub(in crate::solver) fn concede(
        &mut self,
        geometry: &Geometry<C, L>,
        pair: [usize; 2],
        conceded: &mut Bits<C>,
    ) {
        self.sides[Defender].forget(geometry.through[pair[0]] & geometry.through[pair[1]]);
        for cell in pair {
            self.play(geometry, Defender, cell);
            conceded.insert(cell);
        }
    }

    /// Concedes each four of the defender that looks idle, and returns the pairs. An idle four
    /// crosses no line where the attacker has two marks, and conceding it prepares no other four.
    #[inline(never)]
    pub(super) fn concede_idle_fours(
        &mut self,
        geometry: &Geometry<C, L>,
        conceded: &mut Bits<C>,
    ) -> Vec<[usize; 2]> {
        let (mut pairs, k) = (Vec::new(), geometry.board.k());
        for line in self.sides[Defender].near {
            let mut gaps = (geometry.lines[line] & self.empty).into_iter();
            let (Some(u), Some(v)) = (gaps.next(), gaps.next()) else { continue };
            let both = geometry.through[u] & geometry.through[v];
            let others = (geometry.through[u] | geometry.through[v]) - both;
            let gaps = |line: usize| (geometry.lines[line] & self.empty).len();
            let is_wanted = |line| k - gaps(line) >= 2;
            // No other line gets a second conceded cell, so those cells alone say which lines are lost.
            let is_dangerous =
                |line| gaps(line) <= 3 || !(geometry.lines[line] & *conceded).is_empty();
            if (self.sides[Attacker].live & others).into_iter().any(is_wanted)
                || (self.sides[Defender].live & others).into_iter().any(is_dangerous)
            {
                continue;
            }
            self.concede(geometry, [u, v], conceded);
            pairs.push([u, v]);
        }
        pairs
    }
}
