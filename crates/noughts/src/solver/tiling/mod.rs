//! The search for a draw on a large board by tiles.
//!
//! Sound: the tiles share no cell, and each of the attacker's lines holds a set of some tile. A
//! defender that stops every set of each tile, moving second there, answers in whichever tile the
//! attacker plays. A pairing is the case of tiles of two cells. Finding no tiles proves nothing.
//!
//! Walls are drawn at random, and the Maker-Breaker search tries their tiles. Most fail at once.

mod wall;

use std::cmp::Reverse;
use std::collections::HashSet;

use self::wall::{Tile, Wall};
use super::breaker::BreakerSearch;
use super::geometry::Geometry;
use super::meter::{Meter, Stopped};
use super::node::Node;
use super::proof::{Blocker, Kept, Output, ProofError, Rule};
use super::search::Table;
use super::side::Side::Attacker;
use crate::dice::Dice;
use crate::patterns::lines::{live_lines, weights};
use crate::rules::{Cell, Mark, Position};

/// Cutting up so many lines counts as one node.
const LINES_PER_NODE: usize = 16;
/// A wall may take this many nodes for each that has been drawn before it.
const PATIENCE: u64 = 48;

/// How far the search has got in one position.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// How many walls have been drawn.
    walls: u64,
    /// The least hardness that has been too much for the nodes. A harder wall is not tried.
    too_hard: u64,
    /// The walls that had been drawn by then. When there are twice as many, it gets another try,
    /// and so does a wall that is a little harder.
    since: u64,
}

impl Tiling {
    pub const START: Self = Self { walls: 0, too_hard: u64::MAX, since: 0 };

    /// Goes on until it has tiles that hold `attacker`. Returns the defender's move, if it has one.
    pub fn pursue(
        &mut self,
        position: &Position,
        attacker: Mark,
        meter: &Meter,
    ) -> Result<Option<Cell>, Stopped> {
        let (reply, position, lines) = after_reply(position, attacker);
        loop {
            meter.left()?;
            meter.charge((1 + lines.len() / LINES_PER_NODE) as u64);
            let mut tiles = self.tiles(&position, &lines).unwrap_or_default();
            tiles.sort_by_cached_key(|tile| Reverse(tile.hardness()));
            let hardness = tiles.first().map_or(u64::MAX, Tile::hardness);
            if self.walls > 2 * self.since {
                (self.too_hard, self.since) =
                    (self.too_hard.saturating_add(self.too_hard / 24), self.walls);
            }
            if lines.is_empty() {
                return Ok(reply);
            } else if hardness < self.too_hard {
                match meter.lend(PATIENCE * self.walls, |meter| are_held(&tiles, meter)) {
                    Ok(true) => return Ok(reply),
                    Ok(false) => {}
                    Err(Stopped) => self.too_hard = meter.left().map(|_| hardness)?,
                }
            }
            self.walls += 1;
        }
    }

    fn tiles(&self, position: &Position, lines: &[Vec<usize>]) -> Option<Vec<Tile>> {
        Wall::random(position.board(), &mut Dice::seeded(self.walls)).tiles(position, lines)
    }

    /// Writes the proof, once [`Self::pursue`] has succeeded.
    pub fn write(
        &self,
        position: &Position,
        attacker: Mark,
        meter: &Meter,
        out: &mut Output,
    ) -> Result<(), ProofError> {
        let (reply, position, lines) = after_reply(position, attacker);
        let tiles = self.tiles(&position, &lines).ok_or(ProofError::Contradiction)?;
        // No pairs are set aside, but the defender gives up its lines.
        out.pairs(&[])?;
        reply.into_iter().try_for_each(|cell| out.cell(cell.index()))?;
        out.rule_with(Rule::Tiles, tiles.len())?;
        for tile in &tiles {
            out.tile(&tile.cells, &tile.sets)?;
            with_search(tile, meter, |geometry, search| {
                let kept = Kept::new(geometry.board, meter.limits.memory / 8, false);
                Blocker { geometry, search, kept, out }.write(Attacker)
            })?;
        }
        Ok(())
    }
}

/// The heaviest cell if the defender is to move, the position after it, and the gaps of each of the
/// attacker's live lines there.
fn after_reply(position: &Position, attacker: Mark) -> (Option<Cell>, Position, Vec<Vec<usize>>) {
    let weights = weights(position, attacker);
    let heaviest = position.empty_cells().max_by_key(|cell| weights[cell.index()]);
    let reply = heaviest.filter(|_| position.turn() != attacker);
    let position = reply.map_or(position.clone(), |cell| position.after(cell));
    let is_gap = |cell: &Cell| position.mark_at(*cell).is_none();
    let lines = live_lines(&position, attacker);
    let lines = lines.map(|(line, _)| line.filter(is_gap).map(Cell::index).collect()).collect();
    (reply, position, lines)
}

/// Equal tiles are searched once.
fn are_held(tiles: &[Tile], meter: &Meter) -> Result<bool, Stopped> {
    let mut seen = HashSet::new();
    for tile in tiles.iter().filter(|tile| seen.insert(&tile.sets)) {
        if tile.sets.len() > 128 || !with_search(tile, meter, |_, mut search| search.holds(0))? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// It has half of the memory that is kept for writing proofs.
fn with_search<T>(
    tile: &Tile,
    meter: &Meter,
    work: impl FnOnce(&Geometry<1, 2>, BreakerSearch<1, 2>) -> T,
) -> T {
    let (geometry, table) = (Geometry::of_sets(tile.cells.len(), &tile.sets), Table::new());
    table.limit_to(meter.limits.memory / 8);
    let root = Node::new(&geometry, &Position::new(geometry.board), Mark::X);
    work(&geometry, BreakerSearch::new(&geometry, &table, meter, None, &root))
}
