//! How one round's nodes are shared among the methods.
//!
//! Maker-Breaker is the fastest to a draw that needs no counter-threats, and tiles to one on a large
//! board. Depth first is the fastest to any other draw and to a short win, and zones to a long one.
//! The shares were tuned by timing the empty boards and the gomoku wins of `docs/benchmarks.md`.

use super::geometry::Geometry;
use super::goal::Method;
use super::node::Node;
use super::pairing::{LARGE_SHORTFALL, Pairing};
use super::search::{ONE, potential};
use super::side::Side::{self, Attacker, Defender};
use crate::patterns::Patterns;
use crate::rules::Bits;

/// The nodes for each question in the first round.
pub(super) const FIRST_RATION: u64 = 1 << 10;
/// A smaller ration is not worth starting threads for, nor zones on a small board.
pub(super) const LARGE_RATION: u64 = 1 << 15;
/// Up to this many cells, depth first may prove anything.
const LARGEST_SMALL_BOARD: usize = 64;
/// With more empty cells than this, only a pairing that is near will be found.
const MANY_CELLS: usize = 100;
/// With a larger shortfall than this, depth first seldom finishes even on a small board.
const FAR_ON_A_SMALL_BOARD: usize = 20;
/// With a larger one than this, it does not on a large board.
const FAR: usize = 40;
/// A method that is unlikely to succeed gets one node in this many.
const LONG_SHOT: u64 = 256;

/// Without tiles, the Maker-Breaker search gets this many rations. Where it fails, it fails soon.
const BREAKER_SHARE: u64 = 32;
/// Tiles get this many, since their nodes are cheap.
const TILES_SHARE: u64 = 8;
/// Blocking alone seldom holds with fewer empty cells than this for each unit of potential.
const CELLS_TO_BLOCK: u64 = 16;
/// Tiles seldom do with fewer than this.
const CELLS_TO_TILE: u64 = 32;

/// The Maker-Breaker search is built only for sets of up to this many words, which is 128 cells.
/// On a larger board it would seldom finish, and the static site has no room for its code.
pub(super) const BREAKER_WORDS: usize = 2;

/// The nodes for each question in each round.
pub(super) fn rations() -> impl Iterator<Item = u64> {
    let growth = |ration: u64| if ration < LARGE_RATION { 4 } else { 2 };
    std::iter::successors(Some(FIRST_RATION), move |&ration| ration.checked_mul(growth(ration)))
}

/// How much room an attack has.
#[derive(Clone, Copy, Default, PartialEq)]
enum Room {
    #[default]
    Small,
    /// A large board on which the attack may yet be proved to fail.
    Crowded,
    WideOpen,
}

/// What one side's attack looks like before any search. The default is for the first round, which is
/// for easy questions and sets nothing up.
#[derive(Clone, Copy, Default)]
pub(super) struct Schedule {
    room: Room,
    /// How many cells a pairing lacks.
    shortfall: usize,
    has_zones: bool,
    /// Whether blocking alone may stop it.
    is_thin: bool,
    /// Whether it may do so even tile by tile.
    is_sparse: bool,
    /// Whether it looks the stronger of the two. The move counts for as much as doubling the marks.
    pub leads: bool,
}

impl Schedule {
    pub fn new<const C: usize, const L: usize>(
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
        mover: Side,
    ) -> Self {
        let (lines, cells) = (node.sides[Attacker].live, node.empty.len());
        let far = if cells > MANY_CELLS { LARGE_SHORTFALL } else { FAR };
        let shortfall = Pairing::new().pair_off(geometry, lines, node.empty).shortfall;
        let room = match geometry.board.size() {
            ..=LARGEST_SMALL_BOARD => Room::Small,
            _ if shortfall > far => Room::WideOpen,
            _ => Room::Crowded,
        };
        let marked = geometry.lines_through(Bits::below(geometry.board.size()) - node.empty);
        let strength = |side: Side| {
            let own = potential(geometry, node.sides[side].live & marked, node.empty);
            (own << u32::from(side == mover), side == mover)
        };
        let total = potential(geometry, lines, node.empty);
        let cells_for_each = |least: u64| total * least < ONE * cells as u64;
        Self {
            room,
            shortfall,
            has_zones: Patterns::suit(geometry.board),
            is_thin: C <= BREAKER_WORDS && cells_for_each(CELLS_TO_BLOCK),
            is_sparse: room != Room::Small && cells_for_each(CELLS_TO_TILE),
            leads: strength(Attacker) > strength(Defender),
        }
    }

    /// The methods in the order of their turns. The likeliest to finish comes first.
    pub fn order(self) -> [Method; 5] {
        let mut order =
            [Method::Tiles, Method::Breaker, Method::DepthFirst, Method::Vct, Method::Zones];
        order.rotate_right(usize::from(self.room != Room::Small));
        order
    }

    /// The nodes that `method` gets in a round with this `ration`.
    pub fn share(self, method: Method, ration: u64) -> u64 {
        match (method, self.room) {
            (Method::Tiles, _) if self.is_sparse => ration.saturating_mul(TILES_SHARE),
            (Method::Breaker, Room::WideOpen) => 0,
            (Method::Breaker, _) if self.is_thin && self.is_sparse => ration,
            (Method::Breaker, _) if self.is_thin => ration.saturating_mul(BREAKER_SHARE),
            (Method::DepthFirst | Method::Vct, Room::Small)
            | (Method::DepthFirst, Room::Crowded) => ration,
            (Method::DepthFirst | Method::Vct, _) => ration / LONG_SHOT,
            (Method::Zones, _) if self.has_zones => self.share_of_zones(ration),
            _ => 0,
        }
    }

    fn share_of_zones(self, ration: u64) -> u64 {
        let share = match self.room {
            Room::Small if ration < LARGE_RATION => 0,
            Room::Small if self.shortfall <= FAR_ON_A_SMALL_BOARD => ration / 4,
            Room::Small => ration.saturating_mul(4),
            _ => ration,
        };
        if self.leads { share } else { (share / 4).min(LARGE_RATION + share / 32) }
    }

    /// Whether the attack looks more likely to be blocked than to win.
    pub fn may_be_blocked(self) -> bool {
        self.is_thin || self.is_sparse
    }
}
