//! What the search knows of the positions that it has met.
//!
//! Two lines of play often differ only in marks of the defender that do not matter. So a win is also
//! filed as a *precedent*, under the attacker's marks and the last reply. Where its relevance zone
//! fits, it is the proof. Where it does not, its first move is still the likeliest.

use std::cell::LazyCell;
use std::sync::Arc;

use super::moves::Moves;
use super::replies::Replies;
use super::shape::Offset;
use crate::rules::{Bits, Cell};
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;
use crate::solver::search::{Key, Store};
use crate::solver::side::Side::{Attacker, Defender};
use crate::solver::zone::{Gaps, Zone};

/// How many precedents are kept under one key.
const VARIANTS: usize = 4;

pub struct Win<const C: usize, const L: usize> {
    pub zone: Zone<C, L>,
    /// The attacker's move, or the defender's best-looking one.
    pub best: Option<Cell>,
    /// The pairs that it begins by conceding.
    pub pairs: Vec<[usize; 2]>,
    /// The empty cells of the position where it was found.
    pub empty: Bits<C>,
}

#[derive(Clone, Default)]
pub struct Record<const C: usize, const L: usize> {
    pub state: State<C, L>,
    /// The nodes spent on it so far.
    pub work: u64,
}

#[derive(Clone, Default)]
pub enum State<const C: usize, const L: usize> {
    #[default]
    Unseen,
    Attacking(Moves),
    Defending(Box<Replies<C, L>>),
    Won(Arc<Win<C, L>>),
}

/// What earlier wins say of a position.
pub enum Precedent<const C: usize, const L: usize> {
    Fits(Arc<Win<C, L>>),
    /// The move that won in the most similar position.
    Suggests(Option<Cell>),
}

pub struct ZoneTable<const C: usize, const L: usize> {
    pub records: Store<C, Record<C, L>>,
    /// The latest first.
    precedents: Store<C, [Option<Arc<Win<C, L>>>; VARIANTS]>,
    /// For each shape, the move that has won in it, and the most work that this has taken.
    pub shapes: Store<C, Option<(Offset, u64)>>,
}

/// `reply` is the defender's last move, if the attacker is to move.
pub fn precedent_key<const C: usize>(
    attackers: Bits<C>,
    conceded: Bits<C>,
    reply: Option<usize>,
) -> Key<C> {
    let mover = if reply.is_some() { Attacker } else { Defender };
    Key::of_sets([attackers, conceded, Bits::from_iter(reply)], mover, 0)
}

impl<const C: usize, const L: usize> ZoneTable<C, L> {
    pub fn new() -> Self {
        // Most records own a list of moves, which is smaller than a win. Most precedents are one
        // win, which a record owns too. Four of their own in each fit in the quarter that is kept back.
        let win = size_of::<Win<C, L>>();
        Self {
            records: Store::owning(win),
            precedents: Store::owning(2 * win),
            shapes: Store::new(),
        }
    }

    pub fn limit_to(&self, bytes: usize) {
        self.records.limit_to(bytes / 16 * 10);
        self.precedents.limit_to(bytes / 16 * 5);
        self.shapes.limit_to(bytes / 16);
    }

    pub fn free_aside(&mut self) {
        self.records.free_aside();
        self.precedents.free_aside();
    }

    pub fn file(&self, key: &Key<C>, win: &Arc<Win<C, L>>, work: u64) {
        self.precedents.update(key, work, |variants| {
            variants.rotate_right(1);
            variants[0] = Some(Arc::clone(win));
        });
    }

    pub fn precedent(
        &self,
        key: &Key<C>,
        geometry: &Geometry<C, L>,
        node: &Node<C, L>,
    ) -> Precedent<C, L> {
        let variants = self.precedents.find(key).unwrap_or_default();
        let gaps = LazyCell::new(|| Gaps::of(geometry, node, Defender));
        if let Some(win) = variants.iter().flatten().find(|win| win.zone.fits(node.empty, &gaps)) {
            return Precedent::Fits(Arc::clone(win));
        }
        let distance = |win: &&Arc<Win<C, L>>| (win.empty - node.empty).len();
        Precedent::Suggests(variants.iter().flatten().min_by_key(distance).and_then(|win| win.best))
    }
}

impl<const C: usize, const L: usize> State<C, L> {
    /// Changes the attacker's moves, unless the position has been won.
    pub fn attack(&mut self, change: impl FnOnce(&mut Moves)) {
        if let Self::Attacking(moves) = self {
            change(moves);
        }
    }
}
