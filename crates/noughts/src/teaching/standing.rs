//! What is proved of each position in a run of play.

use crate::levels::{Deepening, Reach, SHORT, Win, first_glance};
use crate::rules::{Cell, Mark, Position};
use crate::solver::{Case, Prover, Value};

const FIRST_RATION: u64 = 1 << 10;
/// How many rations the position before a proved win gets. It is the likeliest to be proved next.
const FRONTIER_RATIONS: u64 = 64;

/// A position, and what is proved of it.
pub(super) struct Standing {
    case: Case,
    /// The search for x's fastest win, and for o's.
    wins: [Deepening; 2],
    inherited: Option<Inherited>,
}

/// A win that is known from the next position of the game, which `cell` leads to.
#[derive(Clone, Copy)]
struct Inherited {
    winner: Mark,
    cell: Cell,
    plies: Option<usize>,
}

impl Standing {
    pub fn new(position: &Position) -> Self {
        let reach = Reach::suited_to(position);
        let wins = [Mark::X, Mark::O].map(|mark| Deepening::new(position, mark, reach));
        Self { case: Case::new(position), wins, inherited: None }
    }

    pub fn position(&self) -> &Position {
        &self.case.position
    }

    /// The value for `mark`.
    pub fn value(&self, mark: Mark) -> Value {
        let wins = |mark: Mark| self.wins[mark as usize].won || self.inherited_by(mark).is_some();
        match self.case.value() {
            _ if wins(mark) => Value::Win,
            _ if wins(!mark) => Value::Loss,
            value if mark == self.position().turn() => value,
            value => !value,
        }
    }

    fn inherited_by(&self, mark: Mark) -> Option<Inherited> {
        self.inherited.filter(|win| win.winner == mark)
    }

    fn winner(&self) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.value(mark) == Value::Win)
    }

    /// The plies of the fastest win that is known for `mark`.
    pub fn length(&self, mark: Mark) -> Option<usize> {
        self.wins[mark as usize].length().or_else(|| self.inherited_by(mark)?.plies)
    }

    /// A move that keeps the value, if the mover is proved to win or draw.
    pub fn best(&self) -> Option<Cell> {
        let win = self.wins[self.position().turn() as usize];
        let win = win.best.filter(|_| win.won).or(self.inherited.map(|win| win.cell));
        win.or(self.case.best())
    }

    /// Whether the mover is proved not to lose.
    pub fn holds(&self) -> bool {
        self.case.rules_out(Value::Loss) || self.value(self.position().turn()) == Value::Win
    }

    /// Whether the mover is proved not to win.
    pub fn cannot_win(&self) -> bool {
        self.case.rules_out(Value::Win) || self.value(self.position().turn()) == Value::Loss
    }

    /// Notes that every move is proved to lose, within `plies`. The game went on with `cell`.
    pub fn doom(&mut self, cell: Cell, plies: usize) {
        self.inherited =
            Some(Inherited { winner: !self.position().turn(), cell, plies: Some(plies) });
    }

    /// Takes over a win that `cell` leads to in `next`.
    pub fn inherit(&mut self, cell: Cell, next: &Self) {
        let mover = self.position().turn();
        if next.value(mover) == Value::Win {
            let plies = next.length(mover).map(|plies| plies + 1);
            self.inherited = Some(Inherited { winner: mover, cell, plies });
        }
    }

    /// How the mover takes what the position gives: the play of a win for either side, the move
    /// that holds a draw, or nothing.
    pub fn play(&self, prover: &mut Prover) -> Vec<Cell> {
        match self.winner() {
            Some(winner) => {
                prover.best_line(self.position(), Some(Win::By(winner, self.length(winner))))
            }
            None if self.position().outcome().is_some() => Vec::new(),
            None => Vec::from_iter(self.best()),
        }
    }

    /// The reply that keeps the other side from a win within `plies`, where it has none.
    pub fn parry(&self, prover: &mut Prover, plies: usize) -> Vec<Cell> {
        let position = self.position();
        if self.holds() || position.outcome().is_some() {
            let play = self.play(prover);
            return if play.is_empty() { Vec::from_iter(self.case.holding_move()) } else { play };
        }
        let reach = Reach::suited_to(position);
        let reply = prover.forces(position, !position.turn(), plies, reach);
        let reply = reply.ok().filter(|reply| !reply.wins);
        Vec::from_iter(reply.map(|reply| reply.best.unwrap_or_else(|| first_glance(position))))
    }

    fn look_for_win(&mut self, prover: &Prover, mark: Mark, most: usize) {
        let value = if mark == self.position().turn() { Value::Win } else { Value::Loss };
        if !self.case.rules_out(value) && self.value(mark) != Value::Loss {
            // A search that is cut goes on from there in the next round.
            let _ = self.wins[mark as usize].pursue(prover, &self.case.position, most);
        }
    }

    /// One round's work. `favourite` wins the next position.
    fn pursue(&mut self, prover: &mut Prover, ration: u64, favourite: Option<Mark>) {
        let open = Reach::suited_to(self.position()) == Reach::Threats;
        let first = favourite.unwrap_or(self.position().turn());
        for mark in [first, !first].into_iter().filter(|_| open) {
            let rations = if favourite == Some(mark) { FRONTIER_RATIONS } else { 1 };
            let nodes = ration.saturating_mul(rations);
            prover.rationed(nodes, |prover| self.look_for_win(prover, mark, usize::MAX));
        }
        if self.value(first) == Value::Unknown {
            let nodes = if open { ration } else { ration.saturating_mul(FRONTIER_RATIONS) };
            prover.rationed(nodes, |prover| {
                prover.settle_values(std::slice::from_mut(&mut self.case))
            });
            // With its length, the play of a win is far cheaper to find again.
            if let Some(winner) = self.winner().filter(|_| open) {
                prover.rationed(ration, |prover| self.look_for_win(prover, winner, usize::MAX));
            }
        }
    }
}

/// As [`Standing::play`], for the first of a game's `standings`. On an open board a win that was only
/// inherited is hard to find again, so there it follows the game.
pub(super) fn play(prover: &mut Prover, standings: &[Standing]) -> Vec<Cell> {
    let mut line = Vec::new();
    for standing in standings {
        let open = Reach::suited_to(standing.position()) == Reach::Threats;
        match standing.inherited.filter(|win| open && !standing.wins[win.winner as usize].won) {
            Some(win) => line.push(win.cell),
            None => return [line, standing.play(prover)].concat(),
        }
    }
    line
}

/// Proves what the limits allow of positions that `moves` lead through. It works from the last to
/// the first, since each proof serves the one before, in rounds of growing rations.
pub(super) fn settle(prover: &mut Prover, standings: &mut [Standing], moves: &[Cell]) {
    for standing in standings.iter_mut().rev() {
        for mark in [Mark::X, Mark::O] {
            standing.look_for_win(prover, mark, SHORT);
        }
    }
    let is_open = |standing: &Standing| standing.value(Mark::X) == Value::Unknown;
    for ration in std::iter::successors(Some(FIRST_RATION), |ration| ration.checked_mul(4)) {
        for index in (0..standings.len()).rev() {
            let (earlier, later) = standings.split_at_mut(index + 1);
            let (standing, next) = (&mut earlier[index], later.first());
            if let Some(next) = next {
                standing.inherit(moves[index], next);
            }
            if is_open(standing) && prover.meter.left().is_ok() {
                standing.pursue(prover, ration, next.and_then(Standing::winner));
            }
        }
        if prover.meter.left().is_err() || !standings.iter().any(is_open) {
            return;
        }
    }
}
