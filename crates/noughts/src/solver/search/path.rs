//! The positions from the root to the node in hand, and the count of all that were visited.

use std::ops::{Index, IndexMut};

use super::DEEPEST_PLY;
use crate::solver::geometry::Geometry;
use crate::solver::meter::{Meter, Stopped, Tally};
use crate::solver::node::Node;
use crate::solver::side::Side;

/// It is indexed by ply.
pub(in crate::solver) struct Path<'a, const C: usize, const L: usize> {
    pub geometry: &'a Geometry<C, L>,
    meter: &'a Meter,
    tally: Tally,
    nodes: Vec<Node<C, L>>,
    /// The moves of the last VCF that was found, from its fork back to its first four.
    pub fours: Vec<u16>,
    pub visited: u64,
    /// Set whenever the limits have been looked at, as a cue for other checks that can wait.
    pub polled: bool,
}

impl<'a, const C: usize, const L: usize> Path<'a, C, L> {
    pub fn new(geometry: &'a Geometry<C, L>, meter: &'a Meter) -> Self {
        // A node's cost grows with the board, so a larger one reads the clock sooner.
        let tally = Tally::new((1024 / (C * L)) as u64);
        let (nodes, fours) = (Vec::with_capacity(8), Vec::new());
        Self { geometry, meter, tally, nodes, fours, visited: 0, polled: false }
    }

    /// Makes `node` the position at `ply`.
    pub fn put(&mut self, ply: usize, node: &Node<C, L>) {
        self.nodes.truncate(ply);
        self.nodes.resize(ply + 1, *node);
    }

    /// Writes the position at `ply` again at the next.
    #[inline]
    pub fn repeat(&mut self, ply: usize) {
        let node = self.nodes[ply];
        self.nodes.truncate(ply + 1);
        self.nodes.push(node);
    }

    /// Writes the position after `cell` at the next ply.
    #[inline(never)]
    pub fn play(&mut self, ply: usize, mover: Side, cell: usize) -> Result<(), Stopped> {
        if ply >= DEEPEST_PLY {
            return Err(Stopped);
        }
        self.count()?;
        self.repeat(ply);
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
