//! The search at the size that fits a board, behind one type.

use std::any::Any;
use std::sync::Arc;

use super::breaker::BreakerSearch;
use super::geometry::Geometry;
use super::goal::{Goal, Method};
use super::limits::Limits;
use super::meter::{Meter, Stopped};
use super::node::Node;
use super::proof::{Blocker, Kept, Output, ProofError, Strategy};
use super::schedule::{BREAKER_WORDS, Schedule};
use super::search::{Search, Status, Table, Team, Turn};
use super::side::Side::{self, Attacker, Defender};
use super::zone_search::{ZoneSearch, ZoneTable};
use crate::patterns::Patterns;
use crate::rules::{Bits, Board, Cell, Mark, Position};

/// The answer to one question.
#[derive(Clone, Copy)]
pub(crate) struct Reply {
    /// Whether the attacker reaches its goal.
    pub wins: bool,
    /// A move that gets the side to move its way, if it has its way. `None` means that any does.
    pub best: Option<Cell>,
}

/// A win that the search by zones has proved.
pub(crate) struct ZoneWin {
    /// The winner's move, or the loser's best-looking one.
    pub best: Option<Cell>,
    /// The cells where one more mark of the loser may matter.
    pub zone: Vec<Cell>,
}

pub(super) struct Question<'a> {
    /// Unfinished, and on the engine's board.
    pub position: &'a Position,
    pub attacker: Mark,
    pub goal: Goal,
    pub threads: usize,
}

impl Question<'_> {
    fn turn(&self) -> Turn {
        Turn { ply: 0, mover: mover(self.position, self.attacker), goal: self.goal }
    }
}

fn mover(position: &Position, attacker: Mark) -> Side {
    if position.turn() == attacker { Attacker } else { Defender }
}

pub(super) trait Engine: Any + Send + Sync {
    fn ask(&self, question: &Question, meter: &Meter) -> Result<Reply, Stopped>;

    fn schedule(&self, position: &Position, attacker: Mark) -> Schedule;

    fn win_by_zones(&self, position: &Position, attacker: Mark, meter: &Meter) -> Option<ZoneWin>;

    /// Shares the memory that `limits` allow between the threads and the table, and returns how many
    /// threads it has room for.
    fn fit(&self, limits: &Limits) -> usize;

    fn free_aside(&mut self);
}

impl dyn Engine {
    /// Writes how `side`, which must get its way in `question`, does so. It is no method of the trait,
    /// so that a program which writes no proof can leave its code out.
    pub fn write_strategy(
        &self,
        question: &Question,
        side: Side,
        meter: &Meter,
        out: &mut Output,
    ) -> Result<(), ProofError> {
        let mut written =
            WRITERS.iter().filter_map(|write| write(self, question, side, meter, out));
        written.next().expect("every size has a writer")
    }
}

/// Each size of engine: the words in a set of cells and in a set of lines, and its constructor.
type Size = (usize, usize, fn(Board) -> Arc<dyn Engine>);
/// It gives `None` for an engine of another size.
type Writer = fn(&dyn Any, &Question, Side, &Meter, &mut Output) -> Option<Result<(), ProofError>>;

macro_rules! sizes {
    ($(($c:literal, $l:literal)),*) => {
        const SIZES: &[Size] = &[$(($c, $l, |board| Arc::new(Fitted::<$c, $l>::new(board)))),*];
        const WRITERS: &[Writer] = &[$(|engine, question, side, meter, out| {
            Some(engine.downcast_ref::<Fitted<$c, $l>>()?.write_strategy(question, side, meter, out))
        }),*];
    };
}

sizes!((1, 1), (1, 2), (2, 4), (4, 10), (16, 64));

/// The engines whose sets hold the board's cells and lines, the smallest first.
pub(super) fn for_board(board: Board) -> impl Iterator<Item = Arc<dyn Engine>> {
    let lines = board.lines().count();
    let fits = move |&(c, l, _): &Size| board.size() <= 64 * c && lines <= 64 * l;
    SIZES.iter().copied().filter(fits).map(move |(.., new)| new(board))
}

pub(super) fn smallest_for(board: Board) -> Arc<dyn Engine> {
    for_board(board).next().expect("the largest engine fits every board")
}

struct Fitted<const C: usize, const L: usize> {
    geometry: Geometry<C, L>,
    table: Table<C>,
    /// Only a board with patterns has it.
    zone_table: Option<ZoneTable<C, L>>,
}

impl<const C: usize, const L: usize> Fitted<C, L> {
    fn new(board: Board) -> Self {
        let zone_table = Patterns::suit(board).then(ZoneTable::new);
        Self { geometry: Geometry::new(board), table: Table::new(), zone_table }
    }

    fn zone_table_for(&self, question: &Question) -> Option<&ZoneTable<C, L>> {
        self.zone_table.as_ref().filter(|_| question.goal.method == Method::Zones)
    }

    /// The first test is a constant, so that the larger engines leave that search out.
    #[inline(always)]
    fn is_for_breaker(question: &Question) -> bool {
        C <= BREAKER_WORDS && Method::Breaker == question.goal.method
    }

    fn write_strategy(
        &self,
        question: &Question,
        side: Side,
        meter: &Meter,
        out: &mut Output,
    ) -> Result<(), ProofError> {
        let root = Node::new(&self.geometry, question.position, question.attacker);
        if Self::is_for_breaker(question) {
            let geometry = &self.geometry;
            let search = BreakerSearch::new(geometry, &self.table, meter, None, &root);
            let kept = Kept::new(geometry.board, meter.limits.memory / 4, false);
            return Blocker { geometry, search, kept, out }.write(question.turn().mover);
        }
        Strategy::new(&self.geometry, &self.table, self.zone_table_for(question), meter, out, side)
            .write(&root, question.turn())
    }

    fn search(&self, question: &Question, meter: &Meter, team: Option<&Team>) -> Option<Reply> {
        let root = Node::new(&self.geometry, question.position, question.attacker);
        if let Some(table) = self.zone_table_for(question) {
            let mut search = ZoneSearch::new(&self.geometry, table, meter, team);
            let win = search.start(&root, Bits::NONE, question.turn().mover, None).ok()??;
            return Some(Reply { wins: true, best: win.best });
        }
        if Self::is_for_breaker(question) {
            let mut search = BreakerSearch::new(&self.geometry, &self.table, meter, team, &root);
            let best = match question.turn().mover {
                Attacker => search.holds(0).ok()?.then_some(None)?,
                Defender => Some(Cell::at(search.reply(0, None).ok()??.cell())),
            };
            return Some(Reply { wins: false, best });
        }
        let mut search = Search::new(&self.geometry, &self.table, meter, team);
        loop {
            match search.start(&root, question.turn()) {
                Ok(Status(side, grounds)) => {
                    return Some(Reply { wins: side == Attacker, best: grounds.best() });
                }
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

    fn win_by_zones(&self, position: &Position, attacker: Mark, meter: &Meter) -> Option<ZoneWin> {
        let root = Node::new(&self.geometry, position, attacker);
        let mut search = ZoneSearch::new(&self.geometry, self.zone_table.as_ref()?, meter, None);
        let win = search.start(&root, Bits::NONE, mover(position, attacker), None).ok()??;
        let zone = win.zone.relevant(&self.geometry, &root, Defender);
        Some(ZoneWin { best: win.best, zone: zone.into_iter().map(Cell::at).collect() })
    }

    fn schedule(&self, position: &Position, attacker: Mark) -> Schedule {
        let root = Node::new(&self.geometry, position, attacker);
        Schedule::new(&self.geometry, &root, mover(position, attacker))
    }

    fn fit(&self, limits: &Limits) -> usize {
        // The threads may have three quarters. One thread runs even where that is too little.
        let (each, room) = (Search::most_bytes(&self.geometry), limits.memory / 4 * 3);
        let threads = limits.threads.min(room / each).max(1);
        // A quarter of the rest is for the writer of a proof.
        let left = (limits.memory - room.min(threads * each)) / 4 * 3;
        let shared = self.zone_table.as_ref().map_or(0, |zone_table| {
            let share = if C <= BREAKER_WORDS { left / 3 } else { left / 8 * 7 };
            zone_table.limit_to(share);
            share
        });
        self.table.limit_to(left - shared);
        threads
    }

    fn free_aside(&mut self) {
        self.table.free_aside();
        self.zone_table.iter_mut().for_each(ZoneTable::free_aside);
    }
}
