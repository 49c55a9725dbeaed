//! Unsound prunings that a test can switch on, to show that the proof checker catches them.

use std::cell::Cell;

use crate::rules::Bits;
use crate::solver::side::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Domination looks at the attacker's lines alone.
    OneSidedDomination,
    /// The potential forgets that the attacker may have the move.
    PotentialWithoutTempo,
}

thread_local! {
    pub static FAULT: Cell<Option<Fault>> = const { Cell::new(None) };
}

pub fn lines_that_matter<const L: usize>(lines: Bits<L>, attackers: Bits<L>) -> Bits<L> {
    if FAULT.get() == Some(Fault::OneSidedDomination) { lines & attackers } else { lines }
}

pub fn mover(mover: Side) -> Side {
    if FAULT.get() == Some(Fault::PotentialWithoutTempo) { Side::Defender } else { mover }
}
