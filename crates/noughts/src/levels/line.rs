//! The best line of play from a position: the principal variation.

use super::wins::{Deepening, first_glance, urgent};
use crate::rules::{Cell, Mark, Position};
use crate::solver::{Case, Limits, Prover, Reach, SHORT, Solver, Value};

/// The nodes for one try to make a long win two plies shorter.
const SHORTENING_NODES: u64 = 1 << 11;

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
        let prover = &mut self.prover(position.board(), limits);
        let case = prover.settled(position);
        match case.value() {
            Value::Win => prover.quick_line(position, position.turn(), None),
            Value::Loss => prover.quick_line(position, !position.turn(), None),
            Value::Draw | Value::Unknown => {
                let mut first = Some(case);
                play_out(position, |at| first.take().unwrap_or_else(|| prover.settled(at)).best())
            }
        }
    }
}

/// The moves that `next` gives, until the game ends or it gives none.
fn play_out(position: &Position, mut next: impl FnMut(&Position) -> Option<Cell>) -> Vec<Cell> {
    let (mut position, mut line) = (position.clone(), Vec::new());
    while position.outcome().is_none()
        && let Some(cell) = next(&position)
    {
        line.push(cell);
        position.place(cell);
    }
    line
}

impl Prover {
    fn settled(&mut self, position: &Position) -> Case {
        let mut case = Case::new(position);
        self.settle_values(std::slice::from_mut(&mut case));
        case
    }

    /// Plays out a proved win within `plies`, by the first of the fastest wins and the stoutest
    /// defence. Each move is searched in full, so unless the limits cut the line short, it is the
    /// same whatever the solver has seen before.
    pub fn exact_line(&mut self, start: &Position, winner: Mark, mut plies: usize) -> Vec<Cell> {
        play_out(start, |position| {
            if position.turn() == winner {
                let mut win = Deepening::new(position, winner, Reach::Full);
                let _ = win.pursue(self, plies);
                plies = win.length()? - 1;
                return self.winning_moves(position, win.plies, Reach::Full).next()?.ok();
            }
            plies -= 1;
            if let Some(&block) = urgent(position).first() {
                return Some(block);
            }
            // Every move loses within `plies` more, so only a faster win is worth asking for.
            let mut defences = self.defences(position, plies.saturating_sub(2), Reach::Full);
            for each in defences.iter_mut().filter(|each| !each.win.won) {
                (each.win.won, each.win.plies) = (true, plies);
            }
            Some(self.stoutest(position, &defences, Reach::Full)[0])
        })
    }

    /// Plays out a proved win by quick moves, within `plies` if that is known.
    pub fn quick_line(
        &mut self,
        start: &Position,
        winner: Mark,
        plies: Option<usize>,
    ) -> Vec<Cell> {
        let mut left = plies;
        play_out(start, |position| {
            let (cell, length) = self.quick_move(position, winner, left)?;
            left = length.map(|plies| plies - 1);
            Some(cell)
        })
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
