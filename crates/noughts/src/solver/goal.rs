//! What the attacker is asked to do, and how the answer is looked for.

use super::side::Side;
use crate::rules::Position;

#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    /// To fill a line in at most this many moves of its own.
    pub moves: u16,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    DepthFirst,
    /// Victory by continuous threats: depth first, by moves that each threaten a VCF. A yes is a
    /// proof, but a no is not.
    Vct,
    /// Best first with relevance zones, in `zone_search`. Only for [`Goal::ANY`] moves, and it never says no.
    Zones,
    /// As a Maker-Breaker game, in `breaker`. Only for [`Goal::ANY`] moves, and it never says yes.
    Breaker,
    /// As small Maker-Breaker games, in `tiling`. Only for [`Goal::ANY`] moves, and it never says yes.
    Tiles,
}

impl Goal {
    /// More moves than any game has.
    pub const ANY: u16 = 2048;
    /// A win of any length, depth first.
    pub const ANY_WIN: Self = Self { moves: Self::ANY, method: Method::DepthFirst };

    #[inline]
    pub fn threats_only(self) -> bool {
        self.method == Method::Vct
    }

    #[inline]
    pub fn moves_of(self, side: Side) -> u16 {
        if side == Side::Attacker { self.moves } else { Self::ANY }
    }

    #[inline]
    pub fn after_move_by(self, side: Side) -> Self {
        let spent = side == Side::Attacker && self.moves != Self::ANY;
        Self { moves: self.moves.saturating_sub(spent.into()), ..self }
    }
}

/// With more empty cells than this a board is open: only wins by threats are within reach.
pub(crate) const OPEN_BOARD: usize = 64;
/// Up to this length a full search is cheap on any board.
pub(crate) const SHORT: usize = 5;

/// Which moves the attacker may use. Either way a win that is found is proved.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// Any, so finding no win proves that there is none.
    Full,
    /// Past [`SHORT`] wins only threats (VCT), so finding no win proves nothing.
    Threats,
}

impl Reach {
    /// The most that is within reach.
    pub fn suited_to(position: &Position) -> Self {
        if position.empty_count() > OPEN_BOARD { Self::Threats } else { Self::Full }
    }

    /// Whether finding no win within `plies` proves that there is none.
    pub fn is_exact(self, plies: usize) -> bool {
        self == Self::Full || plies <= SHORT
    }

    /// The nodes to spend on making a proved win shorter.
    pub fn ration(self) -> u64 {
        if self == Self::Full { 1 << 17 } else { 1 << 14 }
    }
}
