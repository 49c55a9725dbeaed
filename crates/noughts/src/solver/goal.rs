//! What the attacker is asked to do, and how the answer is looked for.

use super::side::Side;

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
