//! What is proved of each position in a run of play.

use super::estimate::promising_on;
use crate::levels::{Deepening, first_glance};
use crate::rules::{Cell, Mark, Position};
use crate::solver::{Case, Prover, Reach, RootMove, SHORT, Value};

/// The nodes for one look for a win's length, before its play goes on by the proof.
const LENGTH_NODES: u64 = 1 << 11;
/// The most nodes for a guess at the best defences.
const GUESS_NODES: u64 = 1 << 14;

/// A position, and what is proved of it.
pub(super) struct Standing {
    case: Case,
    /// The search for x's fastest win, and for o's.
    wins: [Deepening; 2],
    inherited: Option<Inherited>,
    /// Where the game's move is proved to lose: the other moves, the best-looking first.
    pub alternatives: Vec<RootMove>,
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
        Self { case: Case::new(position), wins, inherited: None, alternatives: Vec::new() }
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
        let win = &self.wins[self.position().turn() as usize];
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

    pub fn is_unproved(&self) -> bool {
        self.value(Mark::X) == Value::Unknown
    }

    pub fn is_on_open_board(&self) -> bool {
        Reach::suited_to(self.position()) == Reach::Threats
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
            Some(winner) => self.play_win(prover, winner),
            None if self.position().outcome().is_some() => Vec::new(),
            None => Vec::from_iter(self.best()),
        }
    }

    /// The play of a long win is dear to find again, so it follows the proof until the end is in sight.
    fn play_win(&self, prover: &mut Prover, winner: Mark) -> Vec<Cell> {
        let (mut position, mut plies) = (self.position().clone(), self.length(winner));
        let mut line = Vec::new();
        while plies.is_none() && self.is_on_open_board() {
            let win = prover
                .rationed(LENGTH_NODES, |prover| prover.fastest_win(&position, winner, usize::MAX));
            plies = win.and_then(|win| win.length());
            let proof = plies.is_none().then(|| prover.win_by_zones(&position, winner)).flatten();
            let Some(cell) = proof.and_then(|win| win.best) else { break };
            line.push(cell);
            position = position.after(cell);
        }
        [line, prover.quick_line(&position, winner, plies)].concat()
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

    /// Looks for either side's win, of a length that is cheap on any board.
    pub fn look_for_short_wins(&mut self, prover: &Prover) {
        for mark in [Mark::X, Mark::O] {
            if self.value(mark) != Value::Loss {
                // A search that is cut finds no win.
                let _ = self.wins[mark as usize].pursue(prover, SHORT);
            }
        }
    }

    pub fn pursue(&mut self, prover: &mut Prover, effort: u64) {
        if self.is_unproved() && self.is_on_open_board() {
            prover.pursue_up_to(&mut self.case, effort);
        } else if self.is_unproved() {
            prover.rationed(effort, |prover| {
                prover.settle_values(std::slice::from_mut(&mut self.case))
            });
        }
    }

    /// Tries to refute each alternative to `played`, which loses, until `width` of them have stood
    /// this `effort`. If all fall, the position is lost.
    pub fn sift(&mut self, prover: &mut Prover, played: Cell, effort: u64, width: usize) {
        let (position, mover) = (&self.case.position, self.position().turn());
        if self.alternatives.is_empty() {
            let guesses = prover
                .rationed(effort.min(GUESS_NODES), |prover| promising_on(position, &prover.meter));
            self.alternatives
                .extend(RootMove::all(position).into_iter().filter(|each| each.cell != played));
            // A threat of one's own mostly just puts the question off.
            self.alternatives.sort_by_cached_key(|each| {
                let rank = guesses.iter().position(|&cell| cell == each.cell);
                (each.after.position.threats(mover).next().is_some(), rank.unwrap_or(usize::MAX))
            });
        }
        prover.sift(&mut self.alternatives, effort, width);
        if self.alternatives.iter().all(RootMove::loses) {
            self.inherited = Some(Inherited { winner: !mover, cell: played, plies: None });
        } else if self.alternatives.iter().any(RootMove::holds) {
            self.pursue(prover, effort);
        }
    }
}

/// As [`Standing::play`], for the first of a game's `standings`. On an open board a win that was only
/// inherited is hard to find again, so there it follows the game.
pub(super) fn play(prover: &mut Prover, standings: &[Standing]) -> Vec<Cell> {
    let mut line = Vec::new();
    for standing in standings {
        let open = standing.is_on_open_board();
        match standing.inherited.filter(|win| open && !standing.wins[win.winner as usize].won) {
            Some(win) => line.push(win.cell),
            None => return [line, standing.play(prover)].concat(),
        }
    }
    line
}
