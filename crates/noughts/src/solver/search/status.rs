//! What a search has found out about a position: who gets their way, and why.

use crate::rules::Cell;
use crate::solver::side::Side;

/// This side gets its way: the attacker reaches its goal, or the defender prevents that.
#[derive(Clone, Copy, Debug)]
pub struct Status(pub Side, pub Grounds);

/// Why a side gets its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grounds {
    /// The mover wins by continuous fours, starting here.
    Vcf(Cell),
    /// The attacker's last move threatened nothing, which ends a VCT search and proves nothing.
    NoThreat,
    /// The transposition table says so, for this many moves of the attacker. The move is given only
    /// at the root.
    Table { best: Option<Cell>, moves: u16 },
    /// This move succeeds. Or all fail, and this one held out longest. With none, any will do.
    Moves(Option<Cell>),
}

impl Grounds {
    /// The move to play. Where the mover gets its way, `None` means that any move does.
    pub fn best(self) -> Option<Cell> {
        match self {
            Self::Vcf(cell) => Some(cell),
            Self::Table { best, .. } | Self::Moves(best) => best,
            Self::NoThreat => None,
        }
    }
}

impl Status {
    /// The status of a position that `cell` decides, given the status after it.
    #[inline]
    pub fn by_playing(self, cell: usize) -> Self {
        Self(self.0, Grounds::Moves(Some(Cell::at(cell))))
    }
}
