//! Walks the strategy of a defender that only blocks, and writes it down.

use super::ProofError;
use super::kept::{Kept, Written};
use super::output::{Output, Rule};
use crate::solver::breaker::{BreakerSearch, Hold};
use crate::solver::geometry::Geometry;
use crate::solver::side::Side::{self, Attacker, Defender};

pub struct Blocker<'a, 'b, const C: usize, const L: usize> {
    pub geometry: &'a Geometry<C, L>,
    pub search: BreakerSearch<'a, C, L>,
    pub kept: Kept<C, L>,
    pub out: &'a mut Output<'b>,
}

impl<const C: usize, const L: usize> Blocker<'_, '_, C, L> {
    /// The search must have proved that its root is held.
    pub fn write(&mut self, mover: Side) -> Result<(), ProofError> {
        // No pairs are set aside, but the defender gives up its lines.
        self.out.pairs(&[])?;
        if mover == Attacker {
            return self.attacks(0);
        }
        let hold = self.search.sure_reply(0, None)?.ok_or(ProofError::Contradiction)?;
        self.reply(0, hold.cell())
    }

    fn reply(&mut self, ply: usize, cell: usize) -> Result<(), ProofError> {
        self.out.cell(cell)?;
        self.search.path.play(ply, Defender, cell)?;
        self.attacks(ply + 1)
    }

    fn attacks(&mut self, ply: usize) -> Result<(), ProofError> {
        let mut traded = Vec::new();
        self.search.reduce(ply, |cells| traded.extend(cells));
        self.out.trades(&traded)?;
        if self.search.is_held(ply) {
            return Ok(self.out.rule(Rule::Potential)?);
        }
        let key = Box::new(self.search.key(ply, Attacker));
        if let Some(written) = self.kept.get(&key) {
            return Ok(self.out.reference(self.geometry, &key, written)?);
        }
        let slot = self.kept.next_slot(ply);
        self.out.rule_with(Rule::Keep, slot)?;
        let (mut open, mut last) = (self.search.path[ply].empty, None);
        for cell in self.search.attacks(ply).into_iter().map(usize::from) {
            if !open.contains(cell) {
                continue;
            }
            self.search.path.play(ply, Attacker, cell)?;
            let hold = self.search.sure_reply(ply + 1, last)?.ok_or(ProofError::Contradiction)?;
            match hold {
                Hold::Paired(reply) => {
                    self.out.spare(reply, &self.search.pairing.paired_cells())?;
                    open -= self.search.spare_cells(ply, hold);
                }
                Hold::Searched(reply) => {
                    self.out.cell(cell)?;
                    self.reply(ply + 1, reply)?;
                }
            }
            last = Some(hold.cell());
        }
        self.kept.insert(Written { slot, key: *key, win: None });
        Ok(self.out.rule(Rule::End)?)
    }
}
