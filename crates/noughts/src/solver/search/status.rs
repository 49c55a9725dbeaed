//! What a search has found out about a position: a proof and its grounds, or proof numbers.

use crate::rules::Cell;
use crate::solver::side::{BySide, Side};

#[derive(Clone, Copy, Debug)]
pub enum Status {
    /// This side gets its way: the attacker reaches its goal, or the defender prevents that.
    Proved(Side, Grounds),
    Open(ProofNumbers),
}

/// Why a side gets its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grounds {
    /// The mover completes a line here.
    WinInOne(Cell),
    /// The mover can block here, but the other side has a second threat.
    DoubleThreat(Cell),
    /// The attacker has too few moves left.
    OutOfMoves,
    /// The mover wins by continuous fours, starting here.
    Vcf(Cell),
    /// Each of the attacker's lines holds a pair.
    Pairing,
    /// The attacker's lines without a pair have too low a potential.
    Potential,
    /// The attacker's last move threatened nothing, which ends a VCT search and proves nothing.
    NoThreat,
    /// The transposition table says so, for this many moves of the attacker. The move is given only
    /// at the root.
    Table { best: Option<Cell>, moves: u16 },
    /// This move succeeds. Or all fail, and this one held out longest.
    Moves(Option<Cell>),
}

impl Grounds {
    /// The move to play. Where the mover gets its way, `None` means that any move does.
    pub fn best(self) -> Option<Cell> {
        match self {
            Self::WinInOne(cell) | Self::DoubleThreat(cell) | Self::Vcf(cell) => Some(cell),
            Self::Table { best, .. } | Self::Moves(best) => best,
            Self::OutOfMoves | Self::Pairing | Self::Potential | Self::NoThreat => None,
        }
    }
}

impl Status {
    #[inline]
    pub fn is_proved_for(self, side: Side) -> bool {
        matches!(self, Self::Proved(winner, _) if winner == side)
    }

    /// The status of a position that `cell` decides, given the status after it.
    #[inline]
    pub fn by_playing(self, cell: usize) -> Self {
        match self {
            Self::Proved(side, _) => Self::Proved(side, Grounds::Moves(Some(Cell::at(cell)))),
            open => open,
        }
    }

    /// Whether a search may stop here. A proof meets every threshold.
    #[inline]
    pub fn meets(self, threshold: Threshold) -> bool {
        let Self::Open(ProofNumbers(numbers)) = self else { return true };
        [Side::Attacker, Side::Defender].into_iter().any(|side| numbers[side] >= threshold.0[side])
    }
}

/// For each side, a guess at the work left to prove that it gets its way. They only order the work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProofNumbers(BySide<f32>);

impl ProofNumbers {
    /// They are kept finite and above 0, so that a multiple of one is a higher threshold.
    pub fn new(numbers: BySide<f32>) -> Self {
        Self(BySide(numbers.0.map(|number| number.clamp(1e-9, 1e30))))
    }

    pub fn of(self, side: Side) -> f32 {
        self.0[side]
    }
}

/// The proof number, for either side, at which a search lets another move have its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threshold(pub BySide<f32>);

impl Threshold {
    /// Look at the position, but not at its moves.
    pub const GLANCE: Self = Self(BySide([0.0; 2]));
    /// Search until there is a proof.
    pub const NONE: Self = Self(BySide([f32::INFINITY; 2]));
}
