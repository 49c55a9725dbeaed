//! What a visit finds out, and how that reaches the table.

use std::sync::Arc;

use super::parameters::{ADVICE_AFTER, ADVICE_MARGIN, ADVICE_SHARE, SHAPE_AFTER};
use super::shape::Shape;
use super::table::{Record, State, Win};
use super::{Outcome, Step, Turn, Visit, ZoneSearch};
use crate::rules::{Bits, Cell, Mark, Position};
use crate::solver::guess::Guess;
use crate::solver::meter::Stopped;
use crate::solver::node::Node;
use crate::solver::side::Side::{Attacker, Defender};
use crate::solver::zone::Zone;

impl<const C: usize, const L: usize> ZoneSearch<'_, C, L> {
    /// Takes in how the work on `step` ended.
    #[inline(never)]
    pub(super) fn learn(&mut self, visit: &mut Visit<C, L>, step: Step, outcome: &Outcome<C, L>) {
        let turn = visit.turn;
        self.change(visit, |state| self.apply(turn, state, step, outcome));
        if let (Outcome::Won(_), Attacker, Step::Play(cell)) = (outcome, turn.mover, step) {
            self.killers[turn.ply] = Some(Cell::at(cell));
            turn.reply.into_iter().for_each(|at| self.countermoves[at] = Some(Cell::at(cell)));
        }
    }

    fn apply(&self, turn: Turn, state: &mut State<C, L>, step: Step, outcome: &Outcome<C, L>) {
        let node = &self.path[turn.ply];
        match (&mut *state, step, outcome) {
            (State::Attacking(moves), Step::Play(cell), &Outcome::Costs(cost)) => {
                moves.set_cost(cell, cost);
            }
            (State::Defending(replies), _, &Outcome::Costs(cost)) => replies.set_cost(step, cost),
            (State::Attacking(_), Step::Play(cell), Outcome::Won(rest)) => {
                let zone = self.zone_before(turn, cell, rest);
                *state = State::Won(self.win(turn, zone, Some(Cell::at(cell))));
            }
            (State::Defending(replies), Step::Play(cell), Outcome::Won(rest)) => {
                let zone = self.zone_before(turn, cell, rest);
                if let Some(zone) = replies.answer(self.geometry, node, cell, zone) {
                    *state = State::Won(self.win(turn, zone, replies.first));
                }
            }
            (State::Defending(_), Step::Concede, Outcome::Won(win)) => {
                *state = State::Won(Arc::clone(win));
            }
            // Another thread has won it meanwhile.
            _ => {}
        }
    }

    /// Where other threads may be at the same position, each changes the table's record and then
    /// copies it.
    fn change(&self, visit: &mut Visit<C, L>, change: impl Fn(&mut State<C, L>)) {
        let work = self.path.visited - std::mem::replace(&mut visit.counted, self.path.visited);
        visit.has_news = true;
        visit.record.work += work;
        let mut is_changed = false;
        if self.team_at(visit.turn).is_some() {
            self.table.records.update(&visit.key, visit.record.work, |shared| {
                match shared.state {
                    State::Unseen => *shared = visit.record.clone(),
                    _ => shared.work += work,
                }
                change(&mut shared.state);
                (visit.record, is_changed) = (shared.clone(), true);
            });
        }
        if !is_changed {
            change(&mut visit.record.state);
        }
    }

    /// Far from a proof all moves cost about the same, and the work would be spread over all. A win
    /// in the same shape tells them apart better, and failing that the guess does.
    #[inline(never)]
    pub(super) fn seek_advice(&self, visit: &mut Visit<C, L>) {
        let (work, node) = (visit.record.work, &self.path[visit.turn.ply]);
        let State::Attacking(moves) = &visit.record.state else { return };
        let due = if moves.advised_at == 0 { *SHAPE_AFTER } else { *ADVICE_AFTER };
        if work < due.max(4 * moves.advised_at) || node.attackers.is_empty() {
            return;
        }
        let (board, marks, earlier) =
            (self.geometry.board, self.marks(visit.turn.ply), moves.advice);
        let known = Shape::new(board, marks).and_then(|shape| {
            let (offset, took) = self.table.shapes.find(&shape.key)??;
            shape.cell(offset).filter(|_| took > work / 2)
        });
        // Other threads go on meanwhile, and do not ask too.
        self.change(visit, |state| state.attack(|moves| moves.advised_at = work));
        let advice = match known {
            None if work >= *ADVICE_AFTER => {
                let marks = marks.map(|set| set.into_iter().collect());
                let position = Position::from_marks(board, marks).with_turn(Mark::X);
                Some(self.meter.lend((work as f32 * *ADVICE_SHARE) as u64, |meter| {
                    Guess::new(&position, None).best_or(earlier, *ADVICE_MARGIN, meter)
                }))
            }
            known => known,
        };
        if let Some(advice) = advice.filter(|cell| node.empty.contains(cell.index())) {
            self.change(visit, |state| state.attack(|moves| moves.advise(advice)));
        }
    }

    /// The attacker's marks, and those that the defender has played.
    pub(super) fn marks(&self, ply: usize) -> [Bits<C>; 2] {
        let Node { empty, attackers, .. } = self.path[ply];
        [attackers, Bits::below(self.geometry.board.size()) - empty - attackers - self.conceded]
    }

    /// What was learnt before a stop is kept for the next round.
    #[inline(never)]
    pub(super) fn leave(
        &self,
        Visit { turn, key, record, has_news, .. }: &Visit<C, L>,
        cost: Result<f32, Stopped>,
    ) -> Result<Outcome<C, L>, Stopped> {
        let is_won = |record: &Record<C, L>| matches!(record.state, State::Won(_));
        if *has_news {
            self.table.records.update(key, record.work, |known| {
                if (is_won(record), record.work) >= (is_won(known), known.work) {
                    *known = record.clone();
                }
            });
        }
        let State::Won(win) = &record.state else { return Ok(Outcome::Costs(cost?)) };
        self.precedent_key(*turn).into_iter().for_each(|it| self.table.file(&it, win, record.work));
        if turn.mover == Attacker
            && record.work >= *SHAPE_AFTER
            && let (Some(best), Some(shape)) =
                (win.best, Shape::new(self.geometry.board, self.marks(turn.ply)))
        {
            self.table.shapes.update(&shape.key, record.work, |known| {
                *known = Some((shape.offset(best), known.map_or(0, |it| it.1).max(record.work)));
            });
        }
        Ok(Outcome::Won(Arc::clone(win)))
    }

    fn win(&self, turn: Turn, zone: Zone<C, L>, best: Option<Cell>) -> Arc<Win<C, L>> {
        Arc::new(Win { zone, best, pairs: Vec::new(), empty: self.path[turn.ply].empty })
    }

    pub(super) fn won(&self, turn: Turn, zone: Zone<C, L>, cell: usize) -> Outcome<C, L> {
        Outcome::Won(self.win(turn, zone, Some(Cell::at(cell))))
    }

    /// The zone of playing `cell`, given the `rest` of the win.
    #[inline]
    fn zone_before(&self, turn: Turn, cell: usize, rest: &Win<C, L>) -> Zone<C, L> {
        let (mut zone, lines) = (rest.zone.clone(), self.path[turn.ply].sides[Defender].live);
        match turn.mover {
            Attacker => zone.before_move(self.geometry, cell),
            Defender => zone.before_reply(self.geometry, lines, cell),
        }
        zone
    }

    #[inline(never)]
    pub(super) fn win_in_one(&self, turn: Turn, cell: usize) -> Outcome<C, L> {
        self.won(turn, Zone::of_win(self.geometry, cell), cell)
    }

    #[inline(never)]
    pub(super) fn win_by_block(&self, turn: Turn, cell: usize, rest: &Win<C, L>) -> Outcome<C, L> {
        let mut zone = self.zone_before(turn, cell, rest);
        if turn.mover == Defender {
            zone.join_threat(self.geometry, cell);
        }
        self.won(turn, zone, cell)
    }

    #[inline(never)]
    pub(super) fn win_by_concession(
        &self,
        turn: Turn,
        pairs: Vec<[usize; 2]>,
        rest: &Win<C, L>,
    ) -> Outcome<C, L> {
        let (mut zone, node) = (rest.zone.clone(), &self.path[turn.ply]);
        zone.before_pairs(self.geometry, node.sides[Defender].live, &pairs);
        // The rest may begin with a concession too, which the writer of a proof asks for in turn.
        Outcome::Won(Arc::new(Win { zone, best: rest.best, pairs, empty: node.empty }))
    }
}
