//! The Erdős–Selfridge potential: the sum of 2^-(empty cells) over the attacker's lines.
//!
//! A filled line alone is worth 1. A defender who always takes the heaviest cell removes at least
//! what the attacker's reply can add, so below 1 with the defender to move no line is ever filled.
//! That does not count on the defender's own threats, and a higher potential proves nothing.

use crate::rules::Bits;
use crate::solver::geometry::Geometry;
use crate::solver::side::Side;

/// A potential of 1.
pub const ONE: u64 = 1 << 24;

/// The potential of `lines`, rounded up.
#[inline]
pub fn potential<const C: usize, const L: usize>(
    geometry: &Geometry<C, L>,
    lines: Bits<L>,
    empty: Bits<C>,
) -> u64 {
    lines.into_iter().map(|line| (ONE >> (geometry.lines[line] & empty).len().min(24)).max(1)).sum()
}

/// Whether the potential shows that the attacker cannot fill any of `lines`. An attacker who moves
/// first can at most double it.
#[inline]
pub fn is_held<const C: usize, const L: usize>(
    geometry: &Geometry<C, L>,
    lines: Bits<L>,
    empty: Bits<C>,
    mover: Side,
) -> bool {
    #[cfg(test)]
    let mover = crate::solver::tests::sabotage::mover(mover);
    potential(geometry, lines, empty) < if mover == Side::Attacker { ONE / 2 } else { ONE }
}
