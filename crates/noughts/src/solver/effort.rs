//! How far a question is from its answer: proof and disproof numbers.

use super::node::{ATTACKER, DEFENDER};

/// For each side, a guess at the work left to prove that it gets its way.
///
/// Only [`Effort::settled`] makes an infinite effort, so no guess can pass for a proof.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Effort([f32; 2]);

/// The effort, for either side, at which a search gives up and lets another move have its turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bound(pub [f32; 2]);

impl Bound {
    /// Look at the position, but not at its moves.
    pub const GLANCE: Self = Self([0.0; 2]);
    /// Search until there is a proof.
    pub const ENDLESS: Self = Self([f32::INFINITY; 2]);
}

impl Effort {
    /// Stands where no search has left a guess.
    pub const UNTRIED: Self = Self([0.0; 2]);

    /// A proof that the attacker wins, or does not.
    #[inline]
    pub fn settled(wins: bool) -> Self {
        Self(if wins { [0.0, f32::INFINITY] } else { [f32::INFINITY, 0.0] })
    }

    /// A guess. It is kept above 0, so that a multiple of it is a higher bound.
    pub fn open(efforts: [f32; 2]) -> Self {
        Self(efforts.map(|effort| effort.clamp(1e-9, 1e30)))
    }

    pub fn of(self, side: usize) -> f32 {
        self.0[side]
    }

    /// Whether the attacker wins, if that is proved.
    #[inline]
    pub fn wins(self) -> Option<bool> {
        self.0.contains(&f32::INFINITY).then_some(self.0[DEFENDER] == f32::INFINITY)
    }

    /// A proof reaches every bound.
    #[inline]
    pub fn reaches(self, bound: Bound) -> bool {
        self.0[ATTACKER] >= bound.0[ATTACKER] || self.0[DEFENDER] >= bound.0[DEFENDER]
    }
}
