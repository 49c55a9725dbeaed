//! The first look at a position: what is known of it, of its mirror images, and of positions like it.

use std::ops::Range;
use std::sync::Arc;

use super::moves::{Hints, Moves};
use super::replies::Replies;
use super::table::{Precedent, Record, State, Win, precedent_key};
use super::{HOPELESS, Outcome, Turn, Visit, ZoneSearch};
use crate::rules::{Bits, Cell};
use crate::solver::goal::Goal;
use crate::solver::meter::Stopped;
use crate::solver::search::Key;
use crate::solver::side::Side::{Attacker, Defender};
use crate::solver::zone::Zone;

/// With up to this many marks on the board, mirror images are looked for.
const SYMMETRIC_MARKS: usize = 6;

/// A visit that has work to do, or how it ends at once.
type Entered<const C: usize, const L: usize> = Result<Box<Visit<C, L>>, Outcome<C, L>>;

impl<const C: usize, const L: usize> ZoneSearch<'_, C, L> {
    /// A VCF is found again faster than it is stored, so it ends the visit at once.
    #[inline(never)]
    pub(super) fn enter(&mut self, turn: Turn) -> Result<Entered<C, L>, Stopped> {
        let (key, counted) = (self.key(turn, 0), self.path.visited);
        let known = self.table.records.find(&key);
        if let Some(Record { state: State::Won(win), .. }) = known {
            return Ok(Err(Outcome::Won(win)));
        } else if known.is_none() {
            let ours = self.path.vcf(turn.ply, turn.mover, Goal::ANY)?;
            if let (Some(vcf), Attacker) = (&ours, turn.mover) {
                let zone = Zone::of_vcf(self.geometry, &self.path[turn.ply], &self.path.fours);
                return Ok(Err(self.won(turn, zone, vcf.first)));
            } else if ours.is_some() || self.path[turn.ply].sides[Attacker].live.is_empty() {
                return Ok(Err(Outcome::Costs(HOPELESS)));
            }
        }
        let (geometry, node) = (self.geometry, &self.path[turn.ply]);
        let precedent =
            self.precedent_key(turn).map(|it| self.table.precedent(&it, geometry, node));
        let suggested = match precedent {
            Some(Precedent::Fits(win)) => return Ok(Err(Outcome::Won(win))),
            Some(Precedent::Suggests(cell)) => cell,
            None => None,
        };
        if let Some(win) = self.mirrored_win(turn) {
            return Ok(Err(Outcome::Won(win)));
        }
        let record = match known {
            Some(record) => record,
            None => Record { state: self.first_state(turn, suggested)?, work: 0 },
        };
        Ok(Ok(Box::new(Visit { turn, key, record, counted, has_news: false })))
    }

    fn first_state(&mut self, turn: Turn, precedent: Option<Cell>) -> Result<State<C, L>, Stopped> {
        let threat = self.path.vcf(turn.ply, !turn.mover, Goal::ANY)?;
        let (geometry, node) = (self.geometry, &self.path[turn.ply]);
        let cells = threat.as_ref().map_or_else(|| self.distinct_cells(turn), |vcf| vcf.zone);
        if turn.mover == Defender {
            let pass = threat.map(|_| Zone::of_vcf(geometry, node, &self.path.fours));
            return Ok(State::Defending(Box::new(Replies::new(geometry, node, cells, pass))));
        }
        let in_line = |cell| geometry.cells_of(node.sides[Attacker].live & geometry.through[cell]);
        let related = turn.attack.filter(|_| threat.is_none()).map_or(node.empty, in_line);
        let recent = [turn.reply.and_then(|cell| self.countermoves[cell]), self.killers[turn.ply]];
        let mut moves = Moves::new(&self.patterns, cells, &Hints { related, recent, precedent });
        if node.attackers.is_empty() {
            let centre = cells.into_iter().min_by_key(|&cell| geometry.remoteness[cell]);
            centre.into_iter().for_each(|cell| moves.advise(Cell::at(cell)));
        }
        Ok(State::Attacking(moves))
    }

    /// The key of the position's image under the symmetry with this index.
    fn key(&self, turn: Turn, symmetry: usize) -> Key<C> {
        let node = &self.path[turn.ply];
        let sets = [node.empty, node.attackers, self.conceded];
        Key::of_sets(sets.map(|set| self.geometry.image(symmetry, set)), turn.mover, 0)
    }

    pub(super) fn precedent_key(&self, turn: Turn) -> Option<Key<C>> {
        let is_known = turn.mover == Defender || turn.reply.is_some();
        is_known.then(|| precedent_key(self.path[turn.ply].attackers, self.conceded, turn.reply))
    }

    /// The symmetries that are worth a look, without the identity. At the root all are, since the
    /// writer of a proof may follow a mirror image to any depth.
    fn symmetries(&self, turn: Turn) -> Range<usize> {
        let marks = self.geometry.board.size() - self.path[turn.ply].empty.len();
        1..if marks <= SYMMETRIC_MARKS || turn.ply == 0 {
            self.geometry.symmetries.len()
        } else {
            1
        }
    }

    /// The empty cells, but only one of those that a symmetry of the position exchanges.
    pub(super) fn distinct_cells(&self, turn: Turn) -> Bits<C> {
        let is_own = |&each: &usize| self.key(turn, each).sets == self.key(turn, 0).sets;
        self.symmetries(turn).filter(is_own).fold(self.path[turn.ply].empty, |cells, each| {
            let image = |cell| self.geometry.symmetries[each].apply(Cell::at(cell)).index();
            cells.into_iter().filter(|&cell| cell <= image(cell)).collect()
        })
    }

    /// The win of a mirror image, turned to fit.
    fn mirrored_win(&self, turn: Turn) -> Option<Arc<Win<C, L>>> {
        self.symmetries(turn).find_map(|each| {
            let State::Won(win) = self.table.records.find(&self.key(turn, each))?.state else {
                return None;
            };
            let there = self.geometry.symmetries[each];
            let back = |cell| there.inverse().apply(Cell::at(cell)).index();
            Some(Arc::new(Win {
                zone: win.zone.preimage(self.geometry, |cell| there.apply(cell)),
                best: win.best.map(|cell| there.inverse().apply(cell)),
                pairs: win.pairs.iter().map(|pair| pair.map(back)).collect(),
                empty: self.path[turn.ply].empty,
            }))
        })
    }
}
