//! The moves that are still to be tried at each ply, as one stack.

use crate::patterns::{LinePattern, Patterns, Threat};

#[derive(Clone, Copy, Default)]
pub struct Move {
    pub cell: u16,
    pub rank: i16,
}

#[derive(Default)]
pub struct Moves(pub Vec<Move>);

impl Moves {
    /// Pushes the moves of `us` that are worth a look. Against a coming fork those are our own
    /// fours, and the cells where the other side would make one.
    pub fn push_likely(&mut self, patterns: &Patterns, us: usize) {
        let least = if patterns.is_pressed(us) { Threat::Four } else { Threat::Quiet };
        let (start, cells) = (self.0.len(), patterns.cells(us));
        self.0.resize(start + cells.len(), Move::default());
        let (room, mut count) = (&mut self.0[start..], 0);
        // Each cell is written and only some are kept, since a branch here would be mispredicted.
        for (cell, [ours, theirs]) in cells {
            room[count] = Move { cell: cell as u16, rank: ours.rank[0] + theirs.rank[1] };
            count += usize::from((ours.threat as u8).max(theirs.threat as u8) >= least as u8);
        }
        self.0.truncate(start + count);
    }

    /// Pushes the `cells` that give `us` a four, and something more along another direction.
    pub fn push_fours(
        &mut self,
        patterns: &Patterns,
        us: usize,
        cells: impl Iterator<Item = usize>,
    ) {
        for cell in cells {
            let worth = patterns.worth(cell, us);
            if worth.threat >= Threat::Four && patterns.made_at(cell, us)[1] >= LinePattern::OpenTwo
            {
                self.0.push(Move { cell: cell as u16, rank: worth.rank[0] });
            }
        }
    }

    /// Takes the best of the moves from `start` on off the stack. Few are tried, so none are sorted.
    pub fn pop_best(&mut self, start: usize) -> Option<Move> {
        let moves = &self.0[start..];
        let rank = moves.iter().map(|each| each.rank).max()?;
        let index = moves.iter().position(|each| each.rank == rank)?;
        Some(self.0.swap_remove(start + index))
    }
}
