//! How one round's nodes are shared among the methods.
//!
//! Maker-Breaker is the fastest to a draw that needs no counter-threats, depth first to any other,
//! df-pn to a narrow win, and zones to a win with room to spare.
//! The shares were tuned by timing the empty boards and the gomoku wins of `docs/benchmarks.md`.

use super::geometry::Geometry;
use super::goal::Method;
use super::node::Node;
use super::pairing::{LARGE_SHORTFALL, Pairing};
use super::search::{ONE, WIDE_OPEN, potential};
use super::side::Side::{self, Attacker, Defender};
use crate::patterns::Patterns;
use crate::rules::{Bits, Board};

/// The nodes for each question in the first round. Each round has four times as many as the last.
pub(super) const FIRST_RATION: u64 = 1 << 10;
/// A smaller ration is not worth starting threads for, nor df-pn.
pub(super) const LARGE_RATION: u64 = 1 << 15;
/// Up to this many cells, zones soon cover the whole board.
pub(super) const LARGEST_SMALL_BOARD: usize = 64;
/// With more empty cells than this, only a pairing that is near will be found.
const MANY_CELLS: usize = 100;
/// A method that is unlikely to succeed gets one node in this many.
const LONG_SHOT: u64 = 256;

/// On a small board the Maker-Breaker search gets this many rations. Where it fails, it fails soon.
const BREAKER_SHARE: u64 = 32;
/// Blocking alone seldom holds with fewer empty cells than this for each unit of potential.
const CELLS_TO_BLOCK: u64 = 16;

/// The Maker-Breaker search is built only for sets of up to this many words, which is 128 cells.
/// On a larger board it would seldom finish, and the static site has no room for its code.
pub(super) const BREAKER_WORDS: usize = 2;

/// Whether the search by zones suits the board. It takes its order from patterns.
pub(super) fn has_zones(board: Board) -> bool {
    board.size() > LARGEST_SMALL_BOARD && Patterns::suit(board)
}

/// How much room an attack has.
#[derive(Clone, Copy, PartialEq)]
enum Room {
    Small,
    /// A large board on which the attack may yet be proved to fail.
    Crowded,
    WideOpen,
}

/// What one side's attack looks like before any search.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    room: Room,
    has_zones: bool,
    /// Whether blocking alone may stop it.
    is_thin: bool,
    /// Whether it looks the stronger of the two. The move counts for as much as doubling the marks.
    leads: bool,
}

impl Schedule {
    /// For the first round, which is for easy questions and sets nothing up.
    pub const FIRST: Self =
        Self { room: Room::Small, has_zones: false, is_thin: false, leads: false };

    pub fn new<const C: usize, const L: usize>(
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        mover: Side,
    ) -> Self {
        let (lines, cells) = (node.sides[Attacker].live, node.empty.len());
        let far = if cells > MANY_CELLS { LARGE_SHORTFALL } else { WIDE_OPEN };
        let room = match geometry.board.size() {
            ..=LARGEST_SMALL_BOARD => Room::Small,
            _ if Pairing::new().pair_off(geometry, lines, node.empty).shortfall > far => {
                Room::WideOpen
            }
            _ => Room::Crowded,
        };
        let marked = geometry.lines_through(Bits::below(geometry.board.size()) - node.empty);
        let strength = |side: Side| {
            let own = potential(geometry, node.sides[side].live & marked, node.empty);
            (own << u32::from(side == mover), side == mover)
        };
        Self {
            room,
            has_zones: has_zones(geometry.board),
            is_thin: C <= BREAKER_WORDS
                && potential(geometry, lines, node.empty) * CELLS_TO_BLOCK < ONE * cells as u64,
            leads: strength(Attacker) > strength(Defender),
        }
    }

    /// The nodes that `method` gets in a round with this `ration`.
    pub fn share(self, method: Method, ration: u64) -> u64 {
        match (method, self.room) {
            (Method::Zones, _) if !self.has_zones => 0,
            (Method::Zones, _) => ration / if self.leads { 1 } else { 4 },
            (Method::Breaker, Room::Small) if self.is_thin => ration.saturating_mul(BREAKER_SHARE),
            (Method::Breaker, Room::Crowded) if self.is_thin => ration,
            (Method::Breaker, _) => 0,
            (Method::Dfpn, _) if ration < LARGE_RATION => 0,
            (_, Room::WideOpen) | (Method::Vct, Room::Crowded) => ration / LONG_SHOT,
            (Method::Dfpn, _) => ration / 2,
            (Method::DepthFirst | Method::Vct, _) => ration,
        }
    }
}
