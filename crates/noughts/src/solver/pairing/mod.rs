//! A pairing strategy, which shows that the attacker cannot fill certain lines. It does not count on
//! the defender's own threats, and finding none proves nothing.
//!
//! If a line holds both cells of a pair, the defender answers one with the other and the line is
//! never filled. One pair serves all the lines that hold it:
//!
//! ```text
//! - a a b b c c -      K = 3: the two lines through a a are a group, and so on
//! ```

mod regroup;

use crate::rules::Bits;
use crate::solver::geometry::Geometry;

/// A shortfall past which neither one move nor a partial pairing is likely to help.
pub const LARGE_SHORTFALL: usize = 12;

/// Overlapping lines along one row, column or diagonal, which one pair can serve.
#[derive(Clone, Copy)]
struct Group<const C: usize> {
    /// The empty cells that are in every one of the lines.
    shared: Bits<C>,
    /// The empty cells that are in any of them.
    reach: Bits<C>,
    /// The cells that it has been given. Two make its pair.
    own: Bits<C>,
    first: usize,
    last: usize,
}

impl<const C: usize> Group<C> {
    fn of(line: usize, gaps: Bits<C>) -> Self {
        Self { shared: gaps, reach: gaps, own: Bits::NONE, first: line, last: line }
    }

    /// This group with the lines of `other` too.
    fn and(self, other: Self) -> Self {
        Self {
            shared: self.shared & other.shared,
            reach: self.reach | other.reach,
            own: self.own,
            first: self.first.min(other.first),
            last: self.last.max(other.last),
        }
    }

    fn is_paired(&self) -> bool {
        self.own.has_many()
    }
}

/// What a pairing leaves over.
pub struct Leftover<const L: usize> {
    /// The lines without a pair. No cell of theirs is in any pair, so they are a game apart.
    pub lines: Bits<L>,
    /// About how many more cells it would take to pair them all.
    pub shortfall: usize,
}

/// Gives each group two cells of its own, as a bipartite matching.
pub struct Pairing<const C: usize> {
    groups: Vec<Group<C>>,
    /// The group that each taken cell serves.
    owner: [[u16; 64]; C],
    taken: Bits<C>,
    /// Cells whose owners were found to have nowhere else to go.
    stuck: Bits<C>,
    /// The groups that a search for a cell has asked, each with the cells that it was first to want.
    trail: Vec<(usize, Bits<C>)>,
    /// The groups as they were before a change that may be taken back.
    saved: Vec<Group<C>>,
}

impl<const C: usize> Pairing<C> {
    pub fn new() -> Self {
        Self {
            groups: Vec::new(),
            owner: [[0; 64]; C],
            taken: Bits::NONE,
            stuck: Bits::NONE,
            trail: Vec::new(),
            saved: Vec::new(),
        }
    }

    /// Pairs off as many of `lines` as it can. Each has two empty cells or more.
    pub fn pair_off<const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        lines: Bits<L>,
        empty: Bits<C>,
    ) -> Leftover<L> {
        self.gather(geometry, lines, empty);
        let (mut reached, mut crowded) = (Bits::NONE, Bits::NONE);
        for group in &self.groups {
            crowded |= reached & group.reach;
            reached |= group.reach;
        }
        let shortfall = (2 * self.groups.len()).saturating_sub(reached.len());
        if shortfall > LARGE_SHORTFALL {
            return Leftover { lines, shortfall };
        }
        let shortfall = self.match_cells(crowded);
        self.release_contested();
        let unpaired = self.groups.iter().filter(|group| !group.is_paired());
        let spans: Bits<L> = unpaired.flat_map(|group| group.first..group.last + 1).collect();
        Leftover { lines: lines & spans, shortfall }
    }

    /// The cells that the last pairing paired, each next to its partner.
    pub fn paired_cells(&self) -> Vec<usize> {
        self.groups.iter().filter(|group| group.is_paired()).flat_map(|group| group.own).collect()
    }

    /// Makes each group as long as its lines share two cells.
    fn gather<const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        lines: Bits<L>,
        empty: Bits<C>,
    ) {
        self.groups.clear();
        for line in lines {
            let next = Group::of(line, geometry.lines[line] & empty);
            match self.groups.last_mut() {
                Some(group) if (group.shared & next.shared).has_many() => *group = group.and(next),
                _ => self.groups.push(next),
            }
        }
        self.taken = Bits::NONE;
    }

    /// Gives each group the cells that it still lacks, and returns how many could not be found.
    fn match_cells(&mut self, crowded: Bits<C>) -> usize {
        self.stuck = Bits::NONE;
        let mut shortfall = 0;
        for group in 0..self.groups.len() {
            while !self.groups[group].is_paired() {
                if !self.claim(group, crowded) {
                    shortfall += if self.groups[group].own.is_empty() { 2 } else { 1 };
                    break;
                }
            }
        }
        shortfall
    }

    /// Finds one more cell for `group`, by a search for an augmenting path: it may take another
    /// group's cell, if that group finds one in turn. It prefers a cell that is not `crowded`.
    fn claim(&mut self, group: usize, crowded: Bits<C>) -> bool {
        let (mut seen, mut waiting, mut asked) = (self.stuck, Bits::NONE, group);
        self.trail.clear();
        let mut cell = loop {
            let Group { shared, own, .. } = self.groups[asked];
            let free = shared - self.taken;
            if let Some(cell) = (free - crowded).first().or(free.first()) {
                break cell;
            }
            self.trail.push((asked, shared - seen));
            waiting = (waiting | (shared - seen)) - own;
            seen |= shared;
            let Some(cell) = waiting.first() else {
                self.stuck = seen;
                return false;
            };
            asked = self.owner.as_flattened()[cell].into();
        };
        // Back along the path, each group takes the cell that the one after it has given up.
        while let Some((earlier, wanted)) = self.trail.pop() {
            if let Some(given_up) = (wanted & self.groups[asked].own).first() {
                self.groups[asked].own.remove(given_up);
                self.give(cell, asked);
                (cell, asked) = (given_up, earlier);
            }
        }
        self.give(cell, asked);
        true
    }

    #[inline]
    fn give(&mut self, cell: usize, group: usize) {
        self.taken.insert(cell);
        self.groups[group].own.insert(cell);
        self.owner.as_flattened_mut()[cell] = group as u16;
    }

    /// Gives up each pair that has a cell on an unpaired line, until the two parts are apart.
    fn release_contested(&mut self) {
        let unpaired = self.groups.iter().filter(|group| !group.is_paired());
        let mut contested = unpaired.fold(Bits::NONE, |cells, group| cells | group.reach);
        while let Some(cell) = (contested & self.taken).first() {
            self.taken.remove(cell);
            let group = &mut self.groups[usize::from(self.owner.as_flattened()[cell])];
            group.own.remove(cell);
            contested |= group.reach;
        }
    }
}
