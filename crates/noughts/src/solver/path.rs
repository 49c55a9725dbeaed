//! The positions from the root to the node in hand, and the count of all that were visited.

use std::ops::{Index, IndexMut};

use super::geometry::Geometry;
use super::meter::{Meter, Stopped, Tally};
use super::node::Node;

/// A search that goes deeper than this stops, before the thread's stack does.
pub(super) const DEEPEST_PLY: usize = 256;

/// It is indexed by ply.
pub(super) struct Path<'a, const C: usize, const L: usize> {
    pub geometry: &'a Geometry<C, L>,
    meter: &'a Meter,
    tally: Tally,
    nodes: Vec<Node<C, L>>,
    pub visited: u64,
    /// Set whenever the limits have been looked at, as a cue for other checks that can wait.
    pub polled: bool,
}

impl<'a, const C: usize, const L: usize> Path<'a, C, L> {
    pub fn new(geometry: &'a Geometry<C, L>, meter: &'a Meter, root: Node<C, L>) -> Self {
        // A node's cost grows with the board, so a larger one reads the clock sooner.
        let tally = Tally::new((1024 / (C * L)) as u64);
        let mut nodes = Vec::with_capacity(8);
        nodes.push(root);
        Self { geometry, meter, tally, nodes, visited: 0, polled: false }
    }

    /// Writes the position after `cell` at the next ply.
    #[inline]
    pub fn play(&mut self, ply: usize, mover: usize, cell: usize) -> Result<(), Stopped> {
        if ply == DEEPEST_PLY {
            return Err(Stopped);
        }
        self.count()?;
        let node = self.nodes[ply];
        self.nodes.truncate(ply + 1);
        self.nodes.push(node);
        self.nodes[ply + 1].play(self.geometry, mover, cell);
        Ok(())
    }

    /// Counts one position as visited.
    #[inline]
    pub fn count(&mut self) -> Result<(), Stopped> {
        self.visited += 1;
        self.polled |= self.tally.count(self.meter)?;
        Ok(())
    }
}

impl<const C: usize, const L: usize> Drop for Path<'_, C, L> {
    fn drop(&mut self) {
        self.tally.settle(self.meter);
    }
}

impl<const C: usize, const L: usize> Index<usize> for Path<'_, C, L> {
    type Output = Node<C, L>;

    #[inline]
    fn index(&self, ply: usize) -> &Node<C, L> {
        &self.nodes[ply]
    }
}

impl<const C: usize, const L: usize> IndexMut<usize> for Path<'_, C, L> {
    #[inline]
    fn index_mut(&mut self, ply: usize) -> &mut Node<C, L> {
        &mut self.nodes[ply]
    }
}
