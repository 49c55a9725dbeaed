//! Every game, a ply at a time, so that the first defeat found is a shortest one.

use std::collections::HashSet;

use itertools::Itertools;
use noughts::{Cell, Game, Mark};

use super::examiner::{Examiner, Seen};
use crate::replay;

/// About how much memory the positions may take.
const MOST_BYTES: usize = 400 << 20;
/// Once the verdict is settled, the search for more faults goes on for this many calls.
const EXTRA_RUNS: u64 = 20_000;
/// A quick audit's share of this many calls finds a defeat in nine moves on the strip.
const QUICK_RUNS: u64 = 800_000;

/// A position where the bot is to move, as the moves that lead to it.
type Moves = Box<[Cell]>;

/// The positions of one ply, each once.
#[derive(Default)]
struct Layer {
    games: Vec<Moves>,
    seen: HashSet<Moves>,
    bytes: usize,
}

impl Layer {
    /// Returns false if there is no room.
    fn add(&mut self, moves: &[Cell], told: &[Cell]) -> bool {
        // Two games reach one position if each side has made the same moves in any order.
        let side = |first| moves.iter().copied().skip(first).step_by(2).sorted();
        let key = side(0).chain(side(1)).chain(told.iter().copied()).collect();
        if self.bytes < MOST_BYTES && self.seen.insert(key) {
            self.bytes += 100 + 4 * moves.len();
            self.games.push(moves.into());
        }
        self.bytes < MOST_BYTES
    }
}

impl Examiner<'_> {
    /// Returns whether every game was covered.
    pub(super) fn cover(&mut self) -> bool {
        let mut layer: Vec<Moves> = vec![Box::new([])];
        if self.seat.mark == Mark::O {
            let mut first = Layer::default();
            self.extend(&replay(self.board, &[]), &mut first, true);
            layer = first.games;
        }
        let (mut exact, mut last_run) = (true, u64::MAX);
        let is_quick = self.effort == super::Effort::Quick;
        let most_runs = if is_quick { self.runs + self.allowance(QUICK_RUNS) } else { u64::MAX };
        while !layer.is_empty() {
            // A defeat from this ply is a shortest one if all the plies before it were whole.
            let (mut next, shortest) = (Layer::default(), exact);
            if let Some(missed) = &mut self.seat.missed_win {
                missed.shortest |= exact && missed.game.moves().len() <= layer[0].len() + 1;
            }
            if is_quick {
                // Only where the opponent threatens to win can the next move lose the game.
                let threats = |moves: &Moves| {
                    replay(self.board, moves).position().threats(!self.seat.mark).count()
                };
                layer.sort_by_cached_key(|moves| std::cmp::Reverse(threats(moves)));
            }
            for chunk in layer.chunks(1024) {
                let games = chunk.iter().map(|moves| replay(self.board, moves)).collect_vec();
                for (done, game) in games.iter().enumerate() {
                    if last_run == u64::MAX && self.is_settled(game.moves().len()) {
                        self.seat.defeat.iter_mut().for_each(|defeat| defeat.shortest |= shortest);
                        last_run = self.runs + self.allowance(EXTRA_RUNS);
                    }
                    if self.runs >= last_run.min(most_runs) || !self.has_time() {
                        return false;
                    }
                    let answer = self.ask(&games[done..]);
                    self.note_answer(&answer, game, Seen::OutOfOrder);
                    exact &= answer.complete;
                    for cell in answer.cells {
                        let mut game = game.clone();
                        exact &= game.play(cell).is_ok() && self.extend(&game, &mut next, shortest);
                    }
                    self.seat.positions += 1;
                }
            }
            layer = next.games;
        }
        exact
    }

    /// Whether no position after this many plies can give a shorter defeat than the one in hand.
    fn is_settled(&self, plies: usize) -> bool {
        match &self.seat.defeat {
            // Nothing can be proved of such a bot, and real games are a better use of the time.
            _ if self.seat.doubt.is_some() && self.board.size() > 9 => true,
            Some(defeat) => defeat.game.moves().len() <= plies + 2,
            None => self.seat.lost && self.seat.has_findings(),
        }
    }

    /// Adds every move of the opponent's. Returns false if there is no room for them.
    fn extend(&mut self, game: &Game, next: &mut Layer, shortest: bool) -> bool {
        let position = game.position();
        let mut room = true;
        for cell in position.empty_cells().filter(|_| position.outcome().is_none()) {
            let moves: Moves = game.moves().iter().copied().chain([cell]).collect();
            if position.can_win(position.turn(), cell) {
                if self.seat.defeat.as_ref().is_none_or(|old| !old.shortest) {
                    let seen = if shortest { Seen::AsShortest } else { Seen::OutOfOrder };
                    self.note_end(&replay(self.board, &moves), seen);
                }
            } else if moves.len() < self.board.size() {
                room &= next.add(&moves, self.told(&moves));
            }
        }
        room
    }
}
