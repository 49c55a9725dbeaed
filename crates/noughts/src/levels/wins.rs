//! How soon a side wins, and by which moves. Lengths are plies from the position in hand.

use crate::patterns::lines::heaviest_first;
use crate::rules::{Cell, Mark, Position};
use crate::solver::{Prover, Reach, Stopped};

/// The longest win by threats that is looked for.
const LONGEST_BY_THREATS: usize = 48;

/// A search for one side's fastest win by iterative deepening, which can be stopped and resumed.
pub(crate) struct Deepening {
    position: Position,
    attacker: Mark,
    reach: Reach,
    /// The length of the win, or else the next length to try. No shorter win was found.
    pub plies: usize,
    pub won: bool,
    /// For the side to move: the first move of the win, or the defence that held longest.
    pub best: Option<Cell>,
}

impl Deepening {
    pub fn new(position: &Position, attacker: Mark, reach: Reach) -> Self {
        let plies = usize::from(position.turn() == attacker);
        Self { position: position.clone(), attacker, reach, plies, won: false, best: None }
    }

    /// The length of the win, if one was found.
    pub fn length(&self) -> Option<usize> {
        self.won.then_some(self.plies)
    }

    /// Goes on until there is a win, or none within `most` plies.
    pub fn pursue(&mut self, prover: &Prover, most: usize) -> Result<(), Stopped> {
        let position = &self.position;
        let longest = if self.reach == Reach::Full { usize::MAX } else { LONGEST_BY_THREATS };
        while !self.won && self.plies <= most.min(longest).min(position.empty_count()) {
            let reply = prover.forces(position, self.attacker, self.plies, self.reach)?;
            self.won = reply.wins;
            if reply.wins == (position.turn() == self.attacker) || reply.wins && self.best.is_none()
            {
                self.best = reply.best.or(self.best);
            }
            self.plies += if reply.wins { 0 } else { 2 };
        }
        Ok(())
    }
}

impl Prover {
    /// The fastest win within `most` plies that a small ration of nodes finds.
    pub(crate) fn fastest_win(
        &mut self,
        position: &Position,
        winner: Mark,
        most: usize,
    ) -> Option<Deepening> {
        let reaches = [Reach::Full, Reach::Threats].into_iter();
        reaches.skip_while(|&reach| reach != Reach::suited_to(position)).find_map(|reach| {
            let mut win = Deepening::new(position, winner, reach);
            let _ = self.rationed(reach.ration(), |prover| win.pursue(prover, most));
            win.won.then_some(win)
        })
    }

    /// The moves that are found to win within `plies` for the side to move, in the order of their
    /// cells.
    pub(crate) fn winning_moves(
        &self,
        position: &Position,
        plies: usize,
        reach: Reach,
    ) -> impl Iterator<Item = Result<Cell, Stopped>> {
        position.empty_cells().filter_map(move |cell| {
            let reply = self.forces(&position.after(cell), position.turn(), plies - 1, reach);
            reply.map(|reply| reply.wins.then_some(cell)).transpose()
        })
    }
}

/// A sensible move in an unfinished position where the solver names none.
pub(crate) fn first_glance(position: &Position) -> Cell {
    urgent(position).first().copied().unwrap_or_else(|| heaviest_first(position)[0])
}

/// The wins if there are any, and otherwise the blocks.
pub(crate) fn urgent(position: &Position) -> Vec<Cell> {
    let wins: Vec<Cell> = position.threats(position.turn()).collect();
    if wins.is_empty() { position.threats(!position.turn()).collect() } else { wins }
}
