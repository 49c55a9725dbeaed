//! A more patient pairing, which changes the groups where cells run short.
//!
//! On an open row of eight, with K = 5, one group needs the two middle cells. Two groups need four
//! cells, but can do without the middle:
//!
//! ```text
//! - - - a a - - -      - a a - - b b -
//! ```

use std::hint::select_unpredictable;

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
        let (count, spare) = (self.groups.len(), self.within_reach(empty));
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
                // The parts must reach two spare cells to be no worse off, and three to gain.
                let gain = usize::from(start == 0);
                let [loose, reached] = [empty - self.stuck, spare].map(|cells| {
                    parts.map(|part| (part.shared & cells).into_iter().take(2).count())
                });
                let joining =
                    [(0, index.wrapping_sub(1)), (1, index + 1)].into_iter().find(|&(part, to)| {
                        let fits =
                            |group: &Group<C>| (group.shared & parts[part].shared).has_many();
                        loose[1 - part] > 0
                            && reached[1 - part] >= gain
                            && self.groups.get(to).is_some_and(fits)
                    });
                if joining.is_none()
                    && (loose[0] + loose[1] < 3 || reached[0] + reached[1] < 2 + gain)
                {
                    continue;
                }
                let before = (self.owner, self.taken, self.stuck);
                self.cut(index, parts, joining);
                let shortfall = self.match_cells(Bits::NONE);
                if shortfall <= most {
                    return Some(shortfall);
                }
                std::mem::swap(&mut self.groups, &mut self.saved);
                (self.owner, self.taken, self.stuck) = before;
            }
        }
        None
    }

    /// The `empty` cells that are free, or whose owners could move to make them so.
    fn within_reach(&self, empty: Bits<C>) -> Bits<C> {
        freed(empty - self.taken, self.groups.iter().map(|group| (group.own, group.shared)))
    }

    /// Saves the groups and cuts one in two. `joining` names a part and the neighbouring group that it
    /// joins. Without it, one part becomes a new group.
    fn cut(&mut self, index: usize, parts: [Group<C>; 2], joining: Option<(usize, usize)>) {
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
        freed(empty - self.taken, pairs.iter().copied())
    }
}

/// Adds to the `free` cells each pair that one of them can stand in for, until no more are added.
fn freed<const C: usize>(
    mut free: Bits<C>,
    pairs: impl Iterator<Item = (Bits<C>, Bits<C>)> + Clone,
) -> Bits<C> {
    let mut before = Bits::NONE;
    while free != before {
        before = free;
        for (pair, stand_ins) in pairs.clone() {
            // A branch here would often be mispredicted.
            free |= select_unpredictable((stand_ins & free).is_empty(), Bits::NONE, pair);
        }
    }
    free
}
