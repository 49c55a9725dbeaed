//! Tries the moves of a position that `settle` left open, and stores what they show.

use super::status::{Grounds, Status, Threshold};
use super::{Search, Turn};
use crate::solver::goal::{Goal, Method};
use crate::solver::meter::Stopped;
use crate::solver::pairing::LARGE_SHORTFALL;
use crate::solver::side::Side::{Attacker, Defender};

// These three were tuned by the time that the ladder takes.
/// The most moves of a win that [`Search::short_vct`] finds.
pub const SHORT_VCT: u16 = 5;
/// The shortfall past which df-pn looks for such a win. Below it, its own turns find one sooner.
pub const WIDE_OPEN: usize = 40;
/// Below this shortfall a pairing is near, and depth first finds it with less work than df-pn.
const NEARLY_PAIRED: usize = 5;

impl<const C: usize, const L: usize> Search<'_, C, L> {
    #[inline]
    pub(super) fn expand(&mut self, turn: Turn, threshold: Threshold) -> Result<Status, Stopped> {
        let (visited, start) = (self.path.visited, self.moves.stack.len());
        let by_dfpn =
            turn.goal.method == Method::Dfpn && self.current().leftover.shortfall >= NEARLY_PAIRED;
        let status = if self.is_worth_a_short_vct(turn)
            && let Some(win) = self.short_vct(turn)?
        {
            win
        } else if !self.push_moves(turn, by_dfpn)? {
            Status::Proved(Defender, Grounds::NoThreat)
        } else if by_dfpn {
            self.try_by_dfpn(turn, start, threshold)?
        } else {
            self.try_depth_first(turn, start)?
        };
        self.moves.stack.truncate(start);
        self.store(status, self.path.visited - visited);
        Ok(status)
    }

    #[inline]
    fn is_worth_a_short_vct(&self, Turn { mover, goal, .. }: Turn) -> bool {
        let open = match goal.method {
            Method::DepthFirst => LARGE_SHORTFALL,
            Method::Dfpn => WIDE_OPEN,
            Method::Vct | Method::Zones | Method::Breaker => return false,
        };
        let current = self.current();
        mover == Attacker
            && goal.moves > SHORT_VCT
            && current.is_new
            && current.leftover.shortfall > open
    }

    /// On an open board a short win by threats costs far less than one wrong move followed to the end.
    #[inline(never)]
    fn short_vct(&mut self, turn: Turn) -> Result<Option<Status>, Stopped> {
        let node = self.path[turn.ply];
        for moves in 3..=SHORT_VCT {
            let goal = Goal { moves, method: Method::Vct };
            let status = self.search(Turn { goal, ..turn }, Threshold::NONE)?;
            self.path[turn.ply] = node;
            if status.is_proved_for(Attacker) {
                return Ok(Some(status));
            }
        }
        Ok(None)
    }

    /// Pushes the moves worth trying, the likeliest first. False if a VCT search has lost the
    /// initiative.
    #[inline(never)]
    fn push_moves(&mut self, turn: Turn, by_dfpn: bool) -> Result<bool, Stopped> {
        let (Turn { ply, mover, goal }, geometry) = (turn, self.geometry);
        // Sound: a cell on no live line is a pass, and any other move is at least as good.
        let mut cells = geometry.cells_of(self.path[ply].live()) & self.path[ply].empty;
        // Sound: if the other side would have a VCF after a pass, it still has it after any move
        // outside its relevance zone.
        match self.path.vcf(ply, !mover, goal.moves_of(!mover))? {
            Some(vcf) => cells &= vcf.zone,
            None if goal.threats_only() && mover == Defender => return Ok(false),
            None if goal.threats_only() => cells &= self.path[ply].forcing_cells(geometry),
            None => {}
        }
        self.moves.rank(geometry, &self.path[ply], mover, cells);
        self.moves.drop_dominated(geometry, &self.path[ply]);

        let leftover = &self.unsettled[self.unsettled.len() - 1].leftover;
        if !by_dfpn && mover == Defender && leftover.shortfall <= LARGE_SHORTFALL {
            self.moves.favour_pairings(|cell| {
                self.path.count()?;
                let lines = leftover.lines - geometry.through[cell];
                Ok(self.pairing.pair_off(geometry, lines, self.path[ply].empty))
            })?;
        }
        self.moves.push_ranked();
        Ok(true)
    }

    /// Leaves the current position, and tells the table what its `nodes` of work showed.
    #[inline(never)]
    fn store(&mut self, status: Status, nodes: u64) {
        let current = self.current();
        let (best, worth_keeping) = match status {
            Status::Proved(_, Grounds::NoThreat) => (None, false),
            Status::Proved(side, grounds) if side == current.turn.mover => (grounds.best(), true),
            _ => (None, true),
        };
        if worth_keeping {
            let best =
                best.map(|cell| self.geometry.symmetries[current.key.symmetry()].apply(cell));
            self.table.put(&current.key, current.turn.goal, status, best, nodes);
        }
        self.unsettled.truncate(self.unsettled.len() - 1);
    }
}
