//! Alpha-beta over patterns.

use super::moves::{Move, Moves};
use super::parameters::{
    FUTILITY_MARGIN, LEAF_FOURS, LONGEST_LINE, PLY, RAZOR_MARGIN, THREE_EXTENSION, moves_to_try,
    reduction,
};
use super::table::{Entry, Table};
use crate::patterns::{Patterns, Threat};
use crate::rules::{Cell, Position};
use crate::solver::meter::{Meter, Stopped, Tally};

const WON: i32 = 1_000_000;
/// Scores beyond this are wins, less the plies that they take.
pub(super) const SURE: i32 = WON - 2_000;

/// Where the search stands, and what it is asked there.
#[derive(Clone, Copy)]
struct Node {
    ply: i32,
    /// What is left, in units of which [`PLY`] make one move. A forced block costs none.
    depth: i32,
    alpha: i32,
    beta: i32,
    /// The move that led here.
    last: usize,
}

impl Node {
    fn side(self) -> usize {
        self.ply as usize % 2
    }
}

/// What lasts from one iteration to the next.
pub(super) struct Search {
    patterns: Patterns,
    table: Table,
    moves: Moves,
    /// Nothing past this ply is seen: no forced move and no fork.
    horizon: i32,
}

impl Search {
    /// Patterns suit the board, and neither side has a win in one.
    pub fn new(position: &Position, horizon: Option<usize>) -> Self {
        Self {
            patterns: Patterns::new(position),
            table: Table::new(position.board().size()),
            moves: Moves::default(),
            horizon: horizon.map_or(LONGEST_LINE, |plies| plies.min(LONGEST_LINE as usize) as i32),
        }
    }

    /// The moves worth a look, in the order of a first glance.
    pub fn root_moves(&self) -> Vec<Cell> {
        let mut moves = Moves::default();
        moves.push_likely(&self.patterns, 0);
        std::iter::from_fn(|| moves.pop_best(0)).map(|each| Cell::at(each.cell.into())).collect()
    }

    /// Searches `moves` to `depth` plies and gives the best score. The best move so far is kept in
    /// front, also when the search is stopped.
    pub fn best_of(
        &mut self,
        moves: &mut [Cell],
        depth: i32,
        meter: &Meter,
    ) -> Result<i32, Stopped> {
        self.moves.0.clear();
        let mut iteration = Iteration { search: self, meter, tally: Tally::new(256) };
        let score = iteration.root(moves, depth * PLY);
        iteration.tally.settle(meter);
        score
    }

    /// The score of a position that the patterns alone decide.
    fn decided(&self, us: usize, ply: i32) -> Option<i32> {
        let ours = |threat| self.patterns.cells_with(us, threat) > 0;
        let theirs = |threat| self.patterns.cells_with(1 - us, threat);
        let can_answer =
            || theirs(Threat::Four) + theirs(Threat::FourThree) + theirs(Threat::Fork) > 0;
        let score = match theirs(Threat::Win) {
            _ if ours(Threat::Win) => Some(WON - ply - 1),
            2.. => Some(ply + 2 - WON),
            0 if ours(Threat::Fork) => Some(WON - ply - 3),
            0 if (ours(Threat::FourThree) || ours(Threat::DoubleThree)) && !can_answer() => {
                Some(WON - ply - 5)
            }
            _ => None,
        };
        // A fork that is on the board is seen at any depth, or a weak player would never make one.
        score.filter(|score| WON - score.abs() <= self.horizon.max(ply + 2))
    }

    /// The cell with which `side` now wins, after its move at `last`.
    fn winning_cell(&self, last: usize, side: usize) -> Option<usize> {
        let wins = |&cell: &usize| self.patterns.worth(cell, side).threat == Threat::Win;
        self.patterns.in_line_with(last).find(wins)
    }
}

/// One search to one depth.
struct Iteration<'a> {
    search: &'a mut Search,
    meter: &'a Meter,
    tally: Tally,
}

impl Iteration<'_> {
    fn root(&mut self, moves: &mut [Cell], depth: i32) -> Result<i32, Stopped> {
        let pressed = self.search.patterns.is_pressed(0);
        let mut alpha = -WON;
        for tried in 0..moves.len() {
            let node = Node { ply: 0, depth: depth - PLY, alpha, beta: WON, last: 0 };
            let cut = if pressed { 0 } else { reduction(depth, tried as i32, 0) };
            let score = self.try_move(node, moves[tried].index(), (tried > 0).then_some(cut))?;
            if score > alpha {
                alpha = score;
                // Where every move loses, the one that looked best before that was seen stays.
                if score > -SURE {
                    moves[..=tried].rotate_right(1);
                }
            }
        }
        Ok(alpha)
    }

    /// The score for the side to move: exact between `alpha` and `beta`, and otherwise a bound.
    fn score(&mut self, node: Node) -> Result<i32, Stopped> {
        self.tally.count(self.meter)?;
        let (Node { ply, depth, alpha, beta, last }, us) = (node, node.side());
        let search = &*self.search;
        if let Some(score) = search.decided(us, ply) {
            return Ok(score);
        }
        if ply >= search.horizon {
            return Ok(search.patterns.score(us));
        }
        if search.patterns.cells_with(1 - us, Threat::Win) > 0 {
            return search.winning_cell(last, 1 - us).map_or(Ok(0), |at| self.after(node, at));
        }
        let (pressed, standing) = (search.patterns.is_pressed(us), search.patterns.score(us));
        let is_null_window = beta - alpha == 1;
        let may_prune = is_null_window && !pressed && beta.abs() < SURE;
        if depth <= -*THREE_EXTENSION * i32::from(pressed)
            || may_prune && standing + *RAZOR_MARGIN * depth / PLY < alpha
        {
            let vcf = if standing < beta { self.vcf(ply, None, *LEAF_FOURS)? } else { None };
            return Ok(vcf.unwrap_or(standing));
        }
        if may_prune && standing - *FUTILITY_MARGIN * depth / PLY >= beta {
            return Ok(beta);
        }

        let entry = search.table.get();
        match entry.filter(|entry| is_null_window && i32::from(entry.depth) >= depth) {
            Some(entry) if entry.at_least >= beta => return Ok(entry.at_least),
            Some(entry) if entry.at_most <= alpha => return Ok(entry.at_most),
            _ => {}
        }
        let (score, best) = self.try_moves(node, entry.and_then(|entry| entry.best), pressed)?;
        self.search.table.put(Entry {
            at_least: if score > alpha { score } else { -WON },
            at_most: if score < beta { score } else { WON },
            depth: depth as i16,
            best,
        });
        Ok(score)
    }

    /// The score of a win by at most `fours` fours in a row, each in line with the `last`.
    fn vcf(&mut self, ply: i32, last: Option<usize>, fours: i32) -> Result<Option<i32>, Stopped> {
        let Search { patterns, moves, horizon, .. } = &mut *self.search;
        let (us, start) = (ply as usize % 2, moves.0.len());
        let count =
            patterns.cells_with(us, Threat::Four) + patterns.cells_with(us, Threat::FourThree);
        if fours == 0 || count == 0 || ply + 4 >= *horizon {
            return Ok(None);
        }
        match last {
            Some(last) => moves.push_fours(patterns, us, patterns.in_line_with(last)),
            None => moves.push_fours(patterns, us, 0..patterns.cells(us).len()),
        }
        let mut won = Ok(None);
        while won == Ok(None)
            && let Some(four) = self.search.moves.pop_best(start)
        {
            self.tally.count(self.meter)?;
            let four = usize::from(four.cell);
            self.search.patterns.play(four, us);
            // A block that makes a four ends the line.
            if let Some(block) = self.search.winning_cell(four, us)
                && self.search.patterns.worth(block, 1 - us).threat < Threat::Four
            {
                self.search.patterns.play(block, 1 - us);
                won = match self.search.decided(us, ply + 2) {
                    None => self.vcf(ply + 2, Some(four), fours - 1),
                    score => Ok(score),
                };
                self.search.patterns.take_back();
            }
            self.search.patterns.take_back();
        }
        self.search.moves.0.truncate(start);
        won
    }

    /// Tries the moves, `first` before the rest, and gives the best score and the best move.
    fn try_moves(
        &mut self,
        mut node: Node,
        first: Option<u16>,
        pressed: bool,
    ) -> Result<(i32, Option<u16>), Stopped> {
        let (us, depth, start) = (node.side(), node.depth, self.search.moves.0.len());
        node.depth -= PLY;
        // A hash may lie, so the table's move could be on a taken cell.
        let first = first.filter(|&cell| self.search.patterns.is_empty(cell.into()));
        let (mut best, mut best_cell, mut tried, mut top) = (-WON, first, 0, None);
        if let Some(cell) = first {
            (best, tried) = (self.after(node, cell.into())?, 1);
            node.alpha = node.alpha.max(best);
        }
        if node.alpha < node.beta {
            self.search.moves.push_likely(&self.search.patterns, us);
        }
        while node.alpha < node.beta
            && tried < moves_to_try(depth, best <= -SURE)
            && let Some(Move { cell, rank }) = self.search.moves.pop_best(start)
        {
            let below = i32::from(*top.get_or_insert(rank) - rank);
            let is_four = self.search.patterns.worth(cell.into(), us).threat >= Threat::Four;
            if Some(cell) == first || is_four && depth <= 0 && best > -SURE {
                continue;
            }
            let cut = if pressed { 0 } else { reduction(depth, tried, below) };
            let score = self.try_move(node, cell.into(), (tried > 0).then_some(cut))?;
            (best, tried) = (best.max(score), tried + 1);
            if score > node.alpha {
                (node.alpha, best_cell) = (score, Some(cell));
            }
        }
        self.search.moves.0.truncate(start);
        Ok((if tried == 0 { 0 } else { best }, best_cell))
    }

    /// Principal variation search: a move after the first gets a null window and `cut` less depth,
    /// until it shows that it is better.
    fn try_move(&mut self, full: Node, cell: usize, cut: Option<i32>) -> Result<i32, Stopped> {
        let Some(cut) = cut else { return self.after(full, cell) };
        let null = Node { beta: full.alpha + 1, ..full };
        let cut = cut.min(null.depth - 1).max(0);
        let mut score = self.after(Node { depth: null.depth - cut, ..null }, cell)?;
        if score > full.alpha && cut > PLY / 2 {
            score = self.after(null, cell)?;
        }
        if score > full.alpha && score < full.beta { self.after(full, cell) } else { Ok(score) }
    }

    /// The mover's score after `cell`, with `node`'s depth left.
    fn after(&mut self, node: Node, cell: usize) -> Result<i32, Stopped> {
        let Node { ply, depth, alpha, beta, .. } = node;
        self.search.patterns.play(cell, node.side());
        self.search.table.toggle(cell, node.side());
        let next = Node { ply: ply + 1, depth, alpha: -beta, beta: -alpha, last: cell };
        let score = self.score(next);
        self.search.patterns.take_back();
        self.search.table.toggle(cell, node.side());
        Ok(-score?)
    }
}
