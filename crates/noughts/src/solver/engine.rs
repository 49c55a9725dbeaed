//! The search at the size that fits a board, behind one type.

use super::geometry::Geometry;
use super::limits::Limits;
use super::meter::{Meter, Stopped};
use super::moves::Move;
use super::node::{ATTACKER, DEFENDER, Goal, Node};
use super::path::{DEEPEST_PLY, Path};
use super::search::Search;
use super::table::Table;
use super::team::Team;
use crate::rules::{Board, Cell, Mark, Position};

/// The answer to one question.
#[derive(Clone, Copy)]
pub(super) struct Reply {
    pub wins: bool,
    /// A move that gets the side to move its way, if it has its way. `None` means that any does.
    pub best: Option<Cell>,
}

pub(super) struct Question<'a> {
    /// Unfinished, and on the engine's board.
    pub position: &'a Position,
    pub attacker: Mark,
    pub goal: Goal,
    pub threads: usize,
}

pub(super) trait Engine {
    fn ask(&self, question: &Question, meter: &Meter) -> Result<Reply, Stopped>;

    fn free_aside(&mut self);
}

/// An engine whose sets have the fewest words that hold the board's cells and lines.
pub(super) fn for_board(board: Board, limits: &Limits) -> Box<dyn Engine> {
    match (board.size().div_ceil(64), board.lines().count().div_ceil(64)) {
        (..=1, ..=1) => Box::new(Fitted::<1, 1>::new(board, limits)),
        (..=1, ..=2) => Box::new(Fitted::<1, 2>::new(board, limits)),
        (..=2, ..=4) => Box::new(Fitted::<2, 4>::new(board, limits)),
        (..=4, ..=10) => Box::new(Fitted::<4, 10>::new(board, limits)),
        _ => Box::new(Fitted::<16, 64>::new(board, limits)),
    }
}

struct Fitted<const C: usize, const L: usize> {
    geometry: Geometry<C, L>,
    table: Table<C>,
}

impl<const C: usize, const L: usize> Fitted<C, L> {
    fn new(board: Board, limits: &Limits) -> Self {
        // The threads' own stacks of positions and moves come out of the same memory.
        let ply = size_of::<Node<C, L>>() + board.size() * size_of::<Move>();
        let stacks = (limits.threads * DEEPEST_PLY * ply).min(limits.memory / 4 * 3);
        Self { geometry: Geometry::new(board), table: Table::new(limits.memory - stacks) }
    }

    fn search(&self, question: &Question, meter: &Meter, team: Option<&Team>) -> Option<Reply> {
        let root = Node::new(&self.geometry, question.position, question.attacker);
        let mover = if question.position.turn() == question.attacker { ATTACKER } else { DEFENDER };
        loop {
            let mut search = Search::new(Path::new(&self.geometry, meter, root), &self.table, team);
            match search.start(mover, question.goal) {
                Ok(wins) => return Some(Reply { wins, best: search.best.map(Cell::at) }),
                // The table leads straight back to the work that is left.
                Err(Stopped) if search.overtaken => {}
                Err(Stopped) => return None,
            }
        }
    }
}

impl<const C: usize, const L: usize> Engine for Fitted<C, L> {
    fn ask(&self, question: &Question, meter: &Meter) -> Result<Reply, Stopped> {
        match question.threads {
            1 => self.search(question, meter, None),
            threads => Team::race(threads, |team| self.search(question, meter, Some(team))),
        }
        .ok_or(Stopped)
    }

    fn free_aside(&mut self) {
        self.table.free_aside();
    }
}
