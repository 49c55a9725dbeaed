//! A more patient pairing, which changes the groups where cells run short.
//!
//! On an open row of eight, with K = 5, one group needs the two middle cells. Two groups need four
//! cells, but can do without the middle:
//!
//! ```text
//! - - - a a - - -      - a a - - b b -
//! ```

use super::{Group, Pairing};
use crate::rules::Bits;
use crate::solver::geometry::Geometry;

/// How many groups further on each sideways step starts.
const STRIDE: usize = 7;

impl<const C: usize> Pairing<C> {
    /// Tries to pair all of `lines`, and returns how many cells it lacks. Each line has two empty
    /// cells or more. When one cell is lacking, it may regroup `sideways` times with no gain.
    pub fn pair_all<const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        lines: Bits<L>,
        empty: Bits<C>,
        sideways: usize,
    ) -> usize {
        self.gather(geometry, lines, empty);

        // A group with no choice goes first, and the others keep clear of cells that many share.
        let (mut wanted, mut crowded) = (Bits::NONE, Bits::NONE);
        for group in 0..self.groups.len() {
            let shared = self.groups[group].shared;
            crowded |= wanted & shared;
            wanted |= shared;
            if shared.into_iter().nth(2).is_none() {
                (shared - self.taken).into_iter().for_each(|cell| self.give(cell, group));
            }
        }
        let mut shortfall = self.match_cells(crowded);
        while shortfall > 0
            && let Some(less) = self.regroup(geometry, lines, empty, shortfall - 1, 0)
        {
            shortfall = less;
        }
        // Each step starts at another group, or the next would take it back.
        for step in 1..=sideways {
            if shortfall != 1 {
                break;
            }
            let Some(same) = self.regroup(geometry, lines, empty, 1, STRIDE * step) else { break };
            shortfall =
                if same == 0 { 0 } else { self.regroup(geometry, lines, empty, 0, 0).unwrap_or(1) };
        }
        shortfall
    }

    /// How many pairs the last pairing needed.
    pub fn pairs_needed(&self) -> usize {
        self.groups.len()
    }

    /// Makes the first cut through a group, from the one at `start`, that leaves a shortfall of
    /// `most` or less, and returns it. Only a group whose cells are all stuck is worth cutting.
    fn regroup<const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        lines: Bits<L>,
        empty: Bits<C>,
        most: usize,
        start: usize,
    ) -> Option<usize> {
        let count = self.groups.len();
        for index in (start..start + count).map(|index| index % count) {
            let Group { shared, first, last, .. } = self.groups[index];
            if !(shared - self.stuck).is_empty() {
                continue;
            }
            let part = |first: usize, last: usize| {
                let members = (first..last + 1).filter(|&line| lines.contains(line));
                members.map(|line| Group::of(line, geometry.lines[line] & empty)).reduce(Group::and)
            };
            for cut in (first..last).filter(|&line| lines.contains(line)) {
                let parts = [part(first, cut)?, part(cut + 1, last)?];
                let before = (self.owner, self.taken, self.stuck);
                if self.cut(index, parts) {
                    let shortfall = self.match_cells(Bits::NONE);
                    if shortfall <= most {
                        return Some(shortfall);
                    }
                    std::mem::swap(&mut self.groups, &mut self.saved);
                    (self.owner, self.taken, self.stuck) = before;
                }
            }
        }
        None
    }

    /// Saves the groups and cuts one in two, if that might help. One part joins the neighbouring
    /// group if it can, and otherwise becomes a new group.
    fn cut(&mut self, index: usize, parts: [Group<C>; 2]) -> bool {
        let loose = parts.map(|part| part.shared - self.stuck);
        let joining =
            [(0, index.wrapping_sub(1)), (1, index + 1)].into_iter().find(|&(part, to)| {
                let fits = |group: &Group<C>| (group.shared & parts[part].shared).has_many();
                !loose[1 - part].is_empty() && self.groups.get(to).is_some_and(fits)
            });
        // Two groups must then need fewer stuck cells than the one did.
        let relieves = || loose.iter().map(|cells| cells.len().min(2)).sum::<usize>() > 2;
        if joining.is_none() && !relieves() {
            return false;
        }
        self.saved.clone_from(&self.groups);
        let staying = joining.map_or(0, |(part, _)| 1 - part);
        self.groups[index] = Group { own: self.groups[index].own, ..parts[staying] };
        if let Some((part, to)) = joining {
            let group = &mut self.groups[to];
            *group = group.and(parts[part]);
            self.taken -= group.own - group.shared;
            group.own &= group.shared;
        } else {
            self.groups.push(parts[1]);
        }
        true
    }

    /// The `empty` cells that a whole pairing of `lines` can do without, one at a time.
    ///
    /// Sound: a spare cell can stand in for either cell of a pair if it is on every line that holds
    /// the pair. That frees the cell it replaces, which can stand in for another, and so on.
    pub fn spare_cells<const L: usize>(
        &self,
        geometry: &Geometry<C, L>,
        lines: Bits<L>,
        empty: Bits<C>,
    ) -> Bits<C> {
        let stand_ins = |group: &Group<C>| {
            let holding = group.own.into_iter().fold(lines, |all, at| all & geometry.through[at]);
            (group.own, holding.into_iter().fold(empty, |all, line| all & geometry.lines[line]))
        };
        let pairs: Vec<_> = self.groups.iter().map(stand_ins).collect();
        let (mut spare, mut before) = (empty - self.taken, Bits::NONE);
        while spare != before {
            before = spare;
            for &(pair, stand_ins) in &pairs {
                if !(stand_ins & spare).is_empty() {
                    spare |= pair;
                }
            }
        }
        spare
    }
}
