//! The guess for a position that is too large to solve: alpha-beta over shapes.
//!
//! It skips moves that look weak and trusts hashes, so it proves nothing, and nothing that it finds
//! is ever reported as a value.

use std::cmp::Reverse;

use super::dice::Dice;
use super::shapes::{Force, LARGEST_K, Shapes};
use crate::rules::{Cell, Position};
use crate::solver::{Meter, Stopped, Tally};

const WON: i32 = 1_000_000;
/// Scores beyond this are wins, less the plies that they take.
const SURE: i32 = WON - 2_000;
const DEEPEST: i32 = 40;
const LONGEST_LINE: i32 = 100;
const MEMO_SLOTS: usize = 1 << 15;
/// Eighths of their worth that the shapes of the side to move count for.
const TEMPO: i32 = 11;
/// How far ahead a side must be, for each ply left, not to search on.
const MARGIN: i32 = 150;
/// A cell that is worth less to both sides together is not tried.
const LEAST_RANK: i32 = 10;

/// The moves that look best when the meter runs out. Neither side has a win in one.
pub(super) fn choose(position: &Position, meter: &Meter) -> Vec<Cell> {
    let board = position.board();
    if position.empty_count() == board.size() {
        return Vec::from_iter(position.most_central());
    }
    if !(2..=LARGEST_K).contains(&board.k()) {
        return heaviest(position);
    }
    let mut dice = Dice::seeded(0);
    let mut search = Lookahead {
        shapes: Shapes::new(position),
        keys: (0..board.size()).map(|_| [dice.next_seed(), dice.next_seed()]).collect(),
        hash: 0,
        memo: vec![Memo::default(); MEMO_SLOTS],
        moves: Vec::new(),
        meter,
        tally: Tally::new(256),
        best: None,
    };
    search.push_moves(0, None);
    search.best = search.moves.first().map(|each| each.cell);
    for depth in 2..=DEEPEST {
        if !search.score(0, depth, -WON, WON, [0; 2]).is_ok_and(|score| score.abs() < SURE) {
            break;
        }
    }
    search.tally.settle(meter);
    search.best.map_or_else(|| heaviest(position), |cell| vec![Cell::at(cell)])
}

/// The cells on the most advanced live lines of both sides.
fn heaviest(position: &Position) -> Vec<Cell> {
    let board = position.board();
    let mut weights = vec![0.0; board.size()];
    for line in board.lines() {
        let count = |mark| line.clone().filter(|&cell| position.marks(mark).contains(cell)).count();
        if let (0, marks) | (marks, 0) = (count(position.turn()), count(!position.turn())) {
            line.for_each(|cell| weights[cell] += 0.5_f64.powi((board.k() - marks) as i32));
        }
    }
    let most = position.empty_cells().map(|cell| weights[cell.index()]).fold(0.0, f64::max);
    position.empty_cells().filter(|cell| weights[cell.index()] == most).collect()
}

#[derive(Clone, Copy, Default)]
struct Memo {
    hash: u64,
    at_least: i32,
    at_most: i32,
    depth: i32,
    best: Option<u16>,
}

#[derive(Clone, Copy)]
struct Move {
    cell: usize,
    rank: i32,
    force: Force,
}

struct Lookahead<'a> {
    shapes: Shapes,
    keys: Vec<[u64; 2]>,
    hash: u64,
    memo: Vec<Memo>,
    /// The moves of each ply, as one stack.
    moves: Vec<Move>,
    meter: &'a Meter,
    tally: Tally,
    best: Option<usize>,
}

impl Lookahead<'_> {
    /// The score for the side to move at `ply`. `last` holds the last two moves, the latest first.
    fn score(
        &mut self,
        ply: i32,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        last: [usize; 2],
    ) -> Result<i32, Stopped> {
        self.tally.count(self.meter)?;
        let us = ply as usize % 2;
        let them = 1 - us;
        if ply > 0 {
            if let Some(score) = self.decided(us, ply) {
                return Ok(score);
            }
            if self.shapes.cells_with(them, Force::Win) > 0 {
                let block = self.shapes.in_line_with(last[0], them, Force::Win).next();
                let Some(block) = block else { return Ok(0) };
                return self.after(block, ply, depth, alpha, beta, last);
            }
        }
        let pressed = self.shapes.cells_with(them, Force::Fork) > 0;
        if depth <= -2 * i32::from(pressed) || ply >= LONGEST_LINE {
            let guess = self.guess(us);
            return Ok(if guess < beta && self.has_run(us, last[1], 8)? {
                SURE + 100 - ply
            } else {
                guess
            });
        }

        let slot = self.hash as usize % MEMO_SLOTS;
        let memo = Some(self.memo[slot]).filter(|memo| memo.hash == self.hash);
        let narrow = beta - alpha == 1;
        match memo.filter(|memo| narrow && memo.depth >= depth) {
            Some(memo) if memo.at_least >= beta => return Ok(memo.at_least),
            Some(memo) if memo.at_most <= alpha => return Ok(memo.at_most),
            _ => {}
        }
        if narrow
            && !pressed
            && depth <= 4
            && beta.abs() < SURE
            && self.guess(us) - MARGIN * depth >= beta
        {
            return Ok(beta);
        }

        let (start, floor) = (self.moves.len(), alpha);
        let first =
            if ply == 0 { self.best } else { memo.and_then(|memo| memo.best).map(usize::from) };
        self.push_moves(us, first);
        let (mut best, mut best_cell) = (if self.moves.len() == start { 0 } else { -WON }, None);
        for (tried, index) in (0..).zip(start..self.moves.len()) {
            let Move { cell, force, .. } = self.moves[index];
            // Look at fewer moves near the horizon, and at more while all of them lose.
            let enough = if best > -SURE { 4 + 2 * depth.max(1) } else { 24 + 4 * depth };
            if ply > 0 && tried >= enough || best > -SURE && depth <= 0 && force >= Force::Four {
                continue;
            }
            let mut score = alpha + 1;
            if tried > 0 {
                let late = i32::from(tried >= 3) + i32::from(tried >= 8 && depth > 4);
                let cut = if depth > 2 && !pressed { late } else { 0 };
                score = self.after(cell, ply, depth - 1 - cut, alpha, alpha + 1, last)?;
                if score > alpha && cut > 0 {
                    score = self.after(cell, ply, depth - 1, alpha, alpha + 1, last)?;
                }
            }
            if score > alpha && (tried == 0 || score < beta) {
                score = self.after(cell, ply, depth - 1, alpha, beta, last)?;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_cell) = (score, Some(cell));
                if ply == 0 && score > -SURE {
                    self.best = best_cell;
                }
            }
            if alpha >= beta {
                break;
            }
        }
        self.moves.truncate(start);
        self.memo[slot] = Memo {
            hash: self.hash,
            at_least: if best > floor { best } else { -WON },
            at_most: if best < beta { best } else { WON },
            depth,
            best: best_cell.or(first).map(|cell| cell as u16),
        };
        Ok(best)
    }

    /// The mover's score after `cell`.
    fn after(
        &mut self,
        cell: usize,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
        last: [usize; 2],
    ) -> Result<i32, Stopped> {
        self.toggle(cell, ply as usize % 2);
        let score = self.score(ply + 1, depth, -beta, -alpha, [cell, last[0]]);
        self.toggle(cell, ply as usize % 2);
        Ok(-score?)
    }

    fn toggle(&mut self, cell: usize, side: usize) {
        self.shapes.toggle(cell, side);
        self.hash ^= self.keys[cell][side];
    }

    /// The score of a position that the shapes alone decide.
    fn decided(&self, us: usize, ply: i32) -> Option<i32> {
        let ours = |force| self.shapes.cells_with(us, force) > 0;
        let theirs = |force| self.shapes.cells_with(1 - us, force);
        let can_answer =
            || theirs(Force::Four) + theirs(Force::FourThree) + theirs(Force::Fork) > 0;
        match theirs(Force::Win) {
            _ if ours(Force::Win) => Some(WON - ply - 1),
            2.. => Some(ply + 2 - WON),
            0 if ours(Force::Fork) => Some(WON - ply - 3),
            0 if (ours(Force::FourThree) || ours(Force::DoubleThree)) && !can_answer() => {
                Some(WON - ply - 5)
            }
            _ => None,
        }
    }

    fn guess(&self, us: usize) -> i32 {
        self.shapes.worth[us] * TEMPO / 8 - self.shapes.worth[1 - us]
    }

    /// Whether `us` wins by at most `moves` fours, each in line with the one before.
    fn has_run(&mut self, us: usize, last: usize, moves: u32) -> Result<bool, Stopped> {
        let fours =
            self.shapes.cells_with(us, Force::Four) + self.shapes.cells_with(us, Force::FourThree);
        if moves == 0 || fours == 0 {
            return Ok(false);
        }
        let cells: Vec<usize> = self.shapes.in_line_with(last, us, Force::Four).collect();
        for cell in cells {
            self.tally.count(self.meter)?;
            self.shapes.toggle(cell, us);
            let mut wins = Ok(false);
            if let Some(block) = { self.shapes.in_line_with(cell, us, Force::Win).next() } {
                self.shapes.toggle(block, 1 - us);
                if self.shapes.cells_with(1 - us, Force::Win) == 0 {
                    let forks = self.shapes.cells_with(us, Force::Fork) > 0;
                    wins = if forks { Ok(true) } else { self.has_run(us, cell, moves - 1) };
                }
                self.shapes.toggle(block, 1 - us);
            }
            self.shapes.toggle(cell, us);
            if wins? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Pushes the moves worth a look, best first. Against a coming fork those are our own fours,
    /// and the cells where the other side would make one.
    fn push_moves(&mut self, us: usize, first: Option<usize>) {
        let pressed = self.shapes.cells_with(1 - us, Force::Fork) > 0;
        let start = self.moves.len();
        for (cell, both) in self.shapes.empty_cells() {
            let ((force, ours), (their_force, theirs)) = (both[us], both[1 - us]);
            let rank = i32::from(ours) * 3 / 2 + i32::from(theirs);
            if if pressed { force.max(their_force) >= Force::Four } else { rank >= LEAST_RANK } {
                let rank = if first == Some(cell) { i32::MAX } else { rank };
                self.moves.push(Move { cell, rank, force });
            }
        }
        self.moves[start..].sort_unstable_by_key(|each| Reverse(each.rank));
    }
}
