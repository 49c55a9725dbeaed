//! Turns yes-or-no questions into values and lengths, the cheap ones first.
//!
//! Work goes in rounds. Each open question gets a ration of nodes, at least twice that of the round
//! before, so a hard one cannot starve an easy one. The table keeps what a cut search proved.

use std::sync::Arc;

use super::case::{Attack, Case};
use super::engine::{self, Engine, Question, Reply, ZoneWin};
use super::goal::{Goal, Method, Reach};
use super::limits::Limits;
use super::meter::{Fence, Meter, Stopped};
use super::schedule::{FIRST_RATION, LARGE_RATION, Schedule, rations};
use super::value::Value;
use crate::rules::{Board, Mark, Outcome, Position};

/// The longest win, in the attacker's moves, that a VCT search looks for.
const LONGEST_VCT: u16 = 24;

/// Proves things of positions on one board, within one set of limits.
pub(crate) struct Prover {
    pub(super) engine: Arc<dyn Engine>,
    pub meter: Meter,
    /// As many as the limits allow and the memory has room for.
    threads: usize,
}

impl Prover {
    /// A prover with a table of its own. `Solver::prover` gives one whose table lasts.
    pub(super) fn new(board: Board, limits: &Limits) -> Self {
        Self::on(engine::smallest_for(board), Meter::new(limits))
    }

    pub(super) fn on(engine: Arc<dyn Engine>, meter: Meter) -> Self {
        Self { threads: engine.fit(&meter.limits), engine, meter }
    }

    /// Whether `attacker` can force a win, on one thread and with no ration.
    pub fn wins(&mut self, position: &Position, attacker: Mark) -> Result<bool, Stopped> {
        Ok(self.reply(position, attacker, Goal::ANY_WIN)?.wins)
    }

    /// Whether `attacker` is found to win within `plies` moves of both sides, on one thread and with
    /// no ration.
    pub fn forces(
        &self,
        position: &Position,
        attacker: Mark,
        plies: usize,
        reach: Reach,
    ) -> Result<Reply, Stopped> {
        let method = if reach.is_exact(plies) { Method::DepthFirst } else { Method::Vct };
        let moves =
            (plies.min(position.empty_count()) + usize::from(attacker == position.turn())) / 2;
        self.reply(position, attacker, Goal { moves: moves as u16, method })
    }

    /// The win of `attacker` in an unfinished position, if the search by zones has it or soon finds it.
    pub fn win_by_zones(&mut self, position: &Position, attacker: Mark) -> Option<ZoneWin> {
        self.rationed(LARGE_RATION, |prover| {
            prover.engine.win_by_zones(position, attacker, &prover.meter)
        })
    }

    fn reply(&self, position: &Position, attacker: Mark, goal: Goal) -> Result<Reply, Stopped> {
        match position.outcome() {
            Some(outcome) => Ok(Reply { wins: outcome == Outcome::Won(attacker), best: None }),
            None => self.ask(position, attacker, goal, 0),
        }
    }

    /// Proves as many values as the limits allow.
    pub fn settle_values(&mut self, cases: &mut [Case]) {
        self.in_rounds(cases, false);
    }

    /// Proves as many values and lengths as the limits allow.
    pub fn settle(&mut self, cases: &mut [Case]) {
        self.in_rounds(cases, true);
    }

    fn in_rounds(&mut self, cases: &mut [Case], lengths: bool) {
        let is_open = |case: &Case| case.is_open() || lengths && case.lacks_length();
        for ration in rations() {
            for case in cases.iter_mut().filter(|case| is_open(case)) {
                if self.meter.left().is_err() {
                    return;
                }
                self.pursue_value(case, ration);
                if lengths && case.lacks_length() {
                    // A cut leaves the length open for the next round.
                    let _ = self.rationed(ration, |prover| prover.pursue_length(case, ration));
                }
            }
            if !cases.iter().any(is_open) {
                return;
            }
        }
    }

    /// Gives each method its turn.
    pub(super) fn pursue_value(&mut self, case: &mut Case, ration: u64) {
        let mover = case.position.turn();
        let attackers = [mover, !mover].map(|attacker| match ration {
            FIRST_RATION => (attacker, Schedule::default()),
            _ => (attacker, self.engine.schedule(&case.position, attacker)),
        });
        for method in attackers[0].1.order() {
            for (index, (attacker, schedule)) in attackers.into_iter().enumerate() {
                let ration = schedule.share(method, ration);
                let by_threats = matches!(method, Method::Zones | Method::Vct);
                let is_asked = attacker != mover || by_threats || !case.no_loss_is_enough;
                if ration > 0 && is_asked && case.is_open() && case.attacks[index].reply.is_none() {
                    let (position, attack) = (&case.position, &mut case.attacks[index]);
                    // A cut leaves the question open for the next turn.
                    let _ = self.rationed(ration, |prover| {
                        prover.pursue_attack(position, attacker, attack, method, ration)
                    });
                }
            }
        }
        let [ours, theirs] = case.attacks.map(|attack| attack.reply);
        if case.too_few == 0 {
            // A win comes from our attack, and a draw from the defence against theirs.
            case.best = ours.filter(|reply| reply.wins).or(theirs).and_then(|reply| reply.best);
        }
    }

    fn pursue_attack(
        &self,
        position: &Position,
        attacker: Mark,
        attack: &mut Attack,
        method: Method,
        ration: u64,
    ) -> Result<(), Stopped> {
        let mut goal = Goal { moves: Goal::ANY, method };
        let reply = match method {
            Method::Tiles => {
                Reply { wins: false, best: attack.tiling.pursue(position, attacker, &self.meter)? }
            }
            Method::Vct => loop {
                goal.moves =
                    Some(attack.threat_moves).filter(|&it| it <= LONGEST_VCT).ok_or(Stopped)?;
                match self.ask(position, attacker, goal, ration)? {
                    reply if reply.wins => break reply,
                    _ => attack.threat_moves += 1,
                }
            },
            _ => self.ask(position, attacker, goal, ration)?,
        };
        (attack.reply, attack.goal) = (Some(reply), goal);
        Ok(())
    }

    /// Asks for a win in one more move each time, until there is one.
    pub(super) fn pursue_length(&self, case: &mut Case, ration: u64) -> Result<(), Stopped> {
        let winning = case.value() == Value::Win;
        let winner = if winning { case.position.turn() } else { !case.position.turn() };
        while case.plies.is_none() {
            let goal = Goal { moves: case.too_few + 1, method: Method::DepthFirst };
            let reply = self.ask(&case.position, winner, goal, ration)?;
            // The winner's move is the first that is fast enough, the loser's the last that holds.
            if reply.wins == winning {
                case.best = reply.best.or(case.best);
            }
            if reply.wins {
                case.plies = Some(2 * usize::from(goal.moves) - usize::from(winning));
            } else {
                case.too_few = goal.moves;
            }
        }
        Ok(())
    }

    fn ask(
        &self,
        position: &Position,
        attacker: Mark,
        goal: Goal,
        ration: u64,
    ) -> Result<Reply, Stopped> {
        // Setting a question up takes long on a large board, and a caller may have a thousand left.
        self.meter.left()?;
        let threads = if ration < LARGE_RATION { 1 } else { self.threads };
        self.engine.ask(&Question { position, attacker, goal, threads }, &self.meter)
    }

    /// Does `work` on at most `nodes` more nodes.
    pub fn rationed<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.fenced(self.meter.fence_after(nodes), work)
    }

    /// Does `work`, which stops once this `share` of the limits is spent, by it or before it.
    pub fn until<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.fenced(Fence::at(share, &self.meter.limits), work)
    }

    /// Whether work may go on, and less than this `share` of the limits is spent.
    pub fn is_within(&mut self, share: f64) -> bool {
        self.until(share, |prover| prover.meter.left().is_ok())
    }

    /// A budget lasts for its `work` alone, and never exceeds the one around it.
    fn fenced<T>(&mut self, fence: Fence, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.meter.fence;
        self.meter.fence = outer.nearer(fence);
        let result = work(self);
        self.meter.fence = outer;
        result
    }
}

impl Drop for Prover {
    fn drop(&mut self) {
        let limits = &self.meter.limits;
        let awaited = limits.time.is_some() || limits.stop.is_some();
        if let Some(engine) = Arc::get_mut(&mut self.engine).filter(|_| awaited && self.threads > 1)
        {
            engine.free_aside();
        }
    }
}
