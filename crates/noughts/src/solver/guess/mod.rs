//! The guess for a position that is too large to solve: iterative deepening over patterns.
//!
//! It skips moves that look weak and trusts hashes, so it proves nothing, and nothing that it finds
//! is ever reported as a value.

mod moves;
mod parameters;
mod search;
mod table;

use self::parameters::{CLOSE_ENOUGH, DEEPEST};
use self::search::{SURE, Search};
use crate::patterns::Patterns;
use crate::patterns::lines::heaviest_first;
use crate::patterns::worth::SCORE_UNIT;
use crate::rules::{Cell, Position};
use crate::solver::meter::{Meter, Stopped};

/// The moves of one position, which get better ranked each time that it is deepened.
pub(crate) struct Guess {
    /// `None` where there is nothing to search, and a first glance must do.
    search: Option<Search>,
    /// Best first. There is at least one.
    moves: Vec<Cell>,
    /// The scores of the first few moves, at `depth`.
    scores: Vec<i32>,
    depth: i32,
    deepest: i32,
}

impl Guess {
    /// The position is unfinished, and neither side has a win in one. The search will see nothing
    /// more than `horizon` plies ahead.
    pub fn new(position: &Position, horizon: Option<usize>) -> Self {
        let board = position.board();
        let searchable = Patterns::suit(board) && position.empty_count() < board.size();
        let mut search = searchable.then(|| Search::new(position, horizon));
        let mut moves = search.as_ref().map_or(Vec::new(), Search::root_moves);
        if moves.is_empty() {
            (search, moves) = (None, heaviest_first(position));
        }
        let deepest =
            horizon.unwrap_or(usize::MAX).min(position.empty_count()).min(DEEPEST as usize);
        Self { search, moves, scores: Vec::new(), depth: 0, deepest: deepest as i32 }
    }

    /// Whether a deeper search would change nothing.
    pub fn is_finished(&self) -> bool {
        let decided = self.scores.first().is_some_and(|score| score.abs() >= SURE);
        self.search.is_none() || self.depth >= self.deepest || decided
    }

    /// Searches one ply deeper for the best `count` moves.
    pub fn deepen(&mut self, count: usize, meter: &Meter) -> Result<(), Stopped> {
        let Some(search) = &mut self.search else { return Ok(()) };
        let mut scores = Vec::new();
        for rank in 0..count.min(self.moves.len()) {
            match search.best_of(&mut self.moves[rank..], self.depth + 1, meter) {
                Ok(score) => scores.push(score),
                Err(stopped) => {
                    // The order may have changed, so the old scores speak only for the best.
                    self.scores.truncate(1);
                    return Err(stopped);
                }
            }
        }
        (self.scores, self.depth) = (scores, self.depth + 1);
        Ok(())
    }

    /// Deepens until it is finished or stopped.
    pub fn finish(&mut self, count: usize, meter: &Meter) {
        while !self.is_finished() && self.deepen(count, meter).is_ok() {}
    }

    /// The best move, unless an `earlier` choice scores within `margin` of it.
    pub(super) fn best_or(&mut self, earlier: Option<Cell>, margin: i32, meter: &Meter) -> Cell {
        let mut is_close = true;
        while !self.is_finished() && self.deepen(1, meter).is_ok() {
            let (Some(search), Some(earlier)) = (&mut self.search, earlier) else { continue };
            if let Ok(score) = search.best_of(&mut [earlier], self.depth, meter) {
                is_close = score + margin >= self.scores[0];
            }
        }
        earlier.filter(|_| is_close).unwrap_or(self.moves[0])
    }

    /// The score of the best move. `None` before any search.
    pub fn score(&self) -> Option<i32> {
        self.scores.first().copied()
    }

    /// The moves worth a look, best first. There is at least one.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The moves without those that were seen to lose, unless the best does.
    pub fn not_lost(&self) -> &[Cell] {
        let lost = self.scores.iter().position(|&score| score <= -SURE).filter(|&rank| rank > 0);
        &self.moves[..lost.unwrap_or(self.moves.len())]
    }

    /// The best move, and those that scored almost as well.
    pub fn close_to_best(&self) -> &[Cell] {
        let is_close =
            |score: &&i32| score.abs() < SURE && **score >= self.scores[0] - CLOSE_ENOUGH;
        &self.moves[..self.scores.iter().take_while(is_close).count().max(1)]
    }

    /// How the side to move stands, from -1 for lost to 1 for won. `None` before any search.
    pub fn advantage(&self) -> Option<f64> {
        let score = self.score()?;
        Some(f64::from(score) / f64::from(score.abs() + 2 * SCORE_UNIT))
    }
}
