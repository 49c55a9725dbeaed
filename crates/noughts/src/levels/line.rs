//! The best line of play from a position: the principal variation.

use super::wins::{Deepening, Reach, SHORT, first_glance, urgent};
use crate::rules::{Cell, Mark, Position};
use crate::solver::{Case, Limits, Prover, Solver, Value};

/// The nodes for one try to make a long win two plies shorter.
const SHORTENING_NODES: u64 = 1 << 11;

/// A proved win that is to be played out.
#[derive(Clone, Copy)]
pub(crate) enum Win {
    /// Within so many plies, if that is known. Each move is the best that a small ration finds.
    By(Mark, Option<usize>),
    /// Within so many plies. Each move is searched in full, so unless the limits cut the line short,
    /// it is the same whatever the solver has seen before.
    Exact(Mark, usize),
}

impl Solver {
    /// Best play by both sides to the end of the game, or as far as the limits let it be proved.
    /// Each move keeps the value. The winner hurries and the loser delays, wherever a short search
    /// proves the length.
    ///
    /// ```
    /// let line = noughts::Solver::new().principal_variation(&"4x3".parse()?, &noughts::Limits::new());
    /// assert_eq!(line.len(), 7);
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    pub fn principal_variation(&mut self, position: &Position, limits: &Limits) -> Vec<Cell> {
        self.prover(position.board(), limits).best_line(position, None)
    }
}

impl Prover {
    /// Best play to the end, or as far as the limits allow. Without a `win`, it proves the value first.
    pub(crate) fn best_line(&mut self, position: &Position, mut win: Option<Win>) -> Vec<Cell> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        while position.outcome().is_none() {
            let Some((cell, rest)) = self.next_move(&position, win) else { break };
            line.push(cell);
            (position, win) = (position.after(cell), rest);
        }
        line
    }

    /// The best move, and what is left of the win after it.
    fn next_move(&mut self, position: &Position, win: Option<Win>) -> Option<(Cell, Option<Win>)> {
        match win {
            Some(Win::Exact(winner, plies)) => {
                let (cell, plies) = self.exact_move(position, winner, plies)?;
                Some((cell, Some(Win::Exact(winner, plies - 1))))
            }
            Some(Win::By(winner, plies)) => {
                let (cell, plies) = self.quick_move(position, winner, plies)?;
                Some((cell, Some(Win::By(winner, plies.map(|plies| plies - 1)))))
            }
            None => {
                let case = self.settled(position);
                match case.value() {
                    Value::Win => self.next_move(position, Some(Win::By(position.turn(), None))),
                    Value::Loss => self.next_move(position, Some(Win::By(!position.turn(), None))),
                    Value::Draw | Value::Unknown => Some((case.best()?, None)),
                }
            }
        }
    }

    fn settled(&mut self, position: &Position) -> Case {
        let mut case = Case::new(position);
        self.settle_values(std::slice::from_mut(&mut case));
        case
    }

    /// The first of the fastest wins or the stoutest defence, and the win's length.
    fn exact_move(
        &mut self,
        position: &Position,
        winner: Mark,
        plies: usize,
    ) -> Option<(Cell, usize)> {
        if position.turn() == winner {
            let mut win = Deepening::new(position, winner, Reach::Full);
            let _ = win.pursue(self, position, plies);
            let plies = win.length()?;
            return Some((self.winning_moves(position, plies, Reach::Full).next()?.ok()?, plies));
        }
        if let Some(&block) = urgent(position).first() {
            return Some((block, plies));
        }
        // Every move loses within `plies`, so only a faster win is worth asking for.
        let mut defences = self.defences(position, plies.saturating_sub(3), Reach::Full);
        for each in defences.iter_mut().filter(|each| !each.win.won) {
            (each.win.won, each.win.plies) = (true, plies - 1);
        }
        Some((self.stoutest(position, &defences, Reach::Full)[0], plies))
    }

    /// The best move that a small ration finds, and the win's length if that is known.
    fn quick_move(
        &mut self,
        position: &Position,
        winner: Mark,
        plies: Option<usize>,
    ) -> Option<(Cell, Option<usize>)> {
        let open = Reach::suited_to(position) == Reach::Threats;
        let most =
            plies.map_or(usize::MAX, |plies| if open { plies.min(SHORT + 1) } else { plies });
        if let Some(win) = self.fastest_win(position, winner, most) {
            return Some((win.best.unwrap_or_else(|| first_glance(position)), win.length()));
        }
        let (plies, defence) = plies.map(|plies| self.shorten(position, winner, plies)).unzip();
        if position.turn() != winner {
            return Some((defence.flatten().unwrap_or_else(|| self.fair_defence(position)), plies));
        }
        if let Some(plies) = plies {
            let reply = self.forces(position, winner, plies, Reach::suited_to(position)).ok()?;
            if let Some(cell) = reply.best.filter(|_| reply.wins) {
                return Some((cell, Some(plies)));
            }
        }
        Some((self.settled(position).best()?, None))
    }

    /// The length of a long win that is known to take at most `plies`, and the loser's move that
    /// holds against a faster one, if that is found. Working down from `plies` asks mostly what the
    /// table knows already.
    fn shorten(
        &mut self,
        position: &Position,
        winner: Mark,
        mut plies: usize,
    ) -> (usize, Option<Cell>) {
        let reach = Reach::suited_to(position);
        loop {
            let faster = |prover: &mut Self| {
                prover.forces(position, winner, plies.checked_sub(2)?, reach).ok()
            };
            match self.rationed(SHORTENING_NODES, faster) {
                Some(reply) if reply.wins => plies -= 2,
                reply => return (plies, reply.and_then(|reply| reply.best)),
            }
        }
    }

    /// A move of a lost position that a short search finds no quick win against.
    fn fair_defence(&mut self, position: &Position) -> Cell {
        urgent(position).first().copied().unwrap_or_else(|| {
            let defences = self.rationed(Reach::Threats.ration(), |prover| {
                prover.defences(position, SHORT + 2, Reach::Threats)
            });
            defences.iter().find(|each| !each.win.won).unwrap_or(&defences[0]).cell
        })
    }
}
