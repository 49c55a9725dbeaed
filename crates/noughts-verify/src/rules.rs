//! The rules of proof, one function each.
//!
//! A proof is the prover's strategy, as a tree in preorder. The checker replays it, and works out
//! from the leaves up what each position is worth. Most rules rest on one fact: with K *or more* in
//! a row, an extra mark never hurts its owner.

use crate::error::{Failure, Flaw};
use crate::game::Side::{self, Opponent, Prover};
use crate::game::{Game, Line, Outline};
use crate::pairing::{partners, spare_cells};
use crate::reader::{Reader, Record};
use crate::zone::Zone;

/// How deep rules may be nested. It bounds the stack.
const DEEPEST: usize = 700;
/// A board of n cells has this many slots, divided by n + 64. It bounds the memory.
const ROOM: usize = 1 << 28;
/// A potential of 1.
const ONE: u64 = 1 << 40;

/// What the prover can force from a position.
#[derive(Clone)]
pub enum Proved {
    /// A line of its own, before the opponent has one.
    Wins(Zone),
    /// That the opponent does not win.
    Holds,
}

impl Proved {
    fn before(mut self, game: &Game, cell: usize, mover: Side) -> Self {
        if let Self::Wins(zone) = &mut self {
            zone.before(game, cell, mover);
        }
        self
    }

    /// The worse of the two.
    fn and(self, other: Self) -> Self {
        let (Self::Wins(mut zone), Self::Wins(other)) = (self, other) else { return Self::Holds };
        zone.join(&other);
        Self::Wins(zone)
    }
}

/// A position that has been proved.
#[derive(Clone)]
struct Kept {
    outline: Outline,
    cells: Vec<Option<Side>>,
    mover: Side,
    proved: Proved,
}

pub struct Checker<'a, 'b> {
    game: Game,
    reader: &'a mut Reader<'b>,
    /// The moves so far, which place a flaw. `None` is a pass.
    line: &'a mut Vec<Option<usize>>,
    depth: usize,
    slots: Vec<Option<Box<Kept>>>,
}

impl<'a, 'b> Checker<'a, 'b> {
    pub fn new(game: Game, reader: &'a mut Reader<'b>, line: &'a mut Vec<Option<usize>>) -> Self {
        Self { game, reader, line, depth: 0, slots: Vec::new() }
    }

    /// Checks a whole strategy. Only here may it be stolen: if an opponent with no marks could win
    /// by moving second, the prover could play the same way and win first.
    pub fn strategy(&mut self, mover: Side) -> Result<Proved, Failure> {
        match self.reader.record(self.game.size())? {
            Record::Steal if mover == Prover && !self.game.cells.contains(&Some(Opponent)) => {
                Ok(Proved::Holds)
            }
            Record::Steal => Err(Flaw::NothingToSteal.into()),
            record => self.apply(record, mover),
        }
    }

    /// Checks the proof of the position in hand, in which nobody has a line.
    fn position(&mut self, mover: Side) -> Result<Proved, Failure> {
        let record = self.reader.record(self.game.size())?;
        self.apply(record, mover)
    }

    fn apply(&mut self, record: Record, mover: Side) -> Result<Proved, Failure> {
        if self.depth >= DEEPEST {
            return Err(Flaw::TooDeep.into());
        }
        self.depth += 1;
        let proved = match (record, mover) {
            (Record::Cell(cell), Prover) => self.play(cell, Prover),
            (Record::Cell(_) | Record::Pass | Record::Spare, Opponent) => self.replies(record),
            (Record::Keep, _) => self.keep(mover),
            (Record::Seen, _) => self.seen(mover),
            (Record::Like, _) => self.like(mover),
            (Record::Concede, _) => self.concede(mover),
            (Record::Tiles, _) => self.tiles(),
            (Record::Pairs, _) => self.pairs(mover),
            (Record::Trades, _) => self.trades(mover),
            (Record::Potential, _) => self.potential(mover),
            _ => Err(Flaw::BadRecord.into()),
        };
        self.depth -= 1;
        proved
    }

    /// A move fills a line, or else the position after it is proved.
    fn play(&mut self, cell: usize, mover: Side) -> Result<Proved, Failure> {
        self.line.push(Some(cell));
        let proved = match (self.game.play(cell, mover)?, mover) {
            (false, _) => self.position(!mover)?,
            (true, Prover) => Proved::Wins(Zone::of_won_game(&self.game)),
            (true, Opponent) => return Err(Flaw::OpponentWins.into()),
        };
        self.game.take_back(cell, mover);
        self.line.pop();
        Ok(proved.before(&self.game, cell, mover))
    }

    /// The opponent cannot pass, but a win after a pass has a zone, which covers real replies.
    fn pass(&mut self) -> Result<Proved, Failure> {
        self.line.push(None);
        let proved = self.position(Prover)?;
        self.line.pop();
        Ok(proved)
    }

    /// Every reply of the opponent is listed with a proof, covered by the zone of a listed win,
    /// spared by a pairing, or no better than a listed reply. `record` begins the list.
    fn replies(&mut self, mut record: Record) -> Result<Proved, Failure> {
        let mut open: Vec<usize> = self.game.empty_cells().collect();
        let mut listed = Vec::new();
        let (mut worst, mut has_cover) = (None::<Proved>, false);
        while record != Record::End {
            let mut proved = match record {
                Record::Pass => self.pass()?,
                Record::Spare => {
                    let reply = self.reader.number_below(self.game.size())?;
                    let pairs = self.reader.pairs(self.game.size())?;
                    let spare = spare_cells(&self.game, reply, &pairs)?;
                    listed.extend(open.extract_if(.., |&mut cell| spare[cell]));
                    Proved::Holds
                }
                Record::Cell(cell) if !listed.contains(&cell) => {
                    listed.push(cell);
                    open.retain(|&other| other != cell);
                    self.play(cell, Opponent)?
                }
                _ => return Err(Flaw::BadRecord.into()),
            };
            record = self.reader.record(self.game.size())?;
            if record == Record::Cover {
                // The prover would win after the listed reply and a covered one together, and so
                // after the covered one alone.
                let Proved::Wins(zone) = &mut proved else {
                    return Err(Flaw::CoverWithoutWin.into());
                };
                zone.make_room(&self.game);
                open.retain(|&cell| zone.needed[cell]);
                (record, has_cover) = (self.reader.record(self.game.size())?, true);
            }
            worst = Some(worst.into_iter().fold(proved, Proved::and));
        }
        if let Some(&cell) = open.iter().find(|&&cell| !self.is_dominated(cell, &listed)) {
            self.line.push(Some(cell));
            return Err(Flaw::Unanswered.into());
        }
        // With no cover, nothing would answer a reply where the opponent has a mark now.
        if let (Some(Proved::Wins(zone)), false) = (&mut worst, has_cover) {
            let cells = self.game.live_lines(Opponent).flat_map(|line| &line.cells);
            cells.for_each(|&cell| zone.needed[cell] |= !self.game.is_empty(cell));
        }
        worst.ok_or(Flaw::BadRecord.into())
    }

    /// If every live line through u, of both sides, also holds v, then swapping the two cells turns
    /// any game after u into one after v that is no worse for the mover. A cell on no live line is
    /// as good as a pass, and so no better than anything in the list.
    fn is_dominated(&self, u: usize, listed: &[usize]) -> bool {
        let through = |side| self.game.live_lines_through(u, side);
        let lines = || through(Prover).chain(through(Opponent));
        lines().next().is_none()
            || listed.iter().any(|v| lines().all(|line| line.cells.contains(v)))
    }

    /// Checks the position's proof, and only then keeps the result in a slot.
    fn keep(&mut self, mover: Side) -> Result<Proved, Failure> {
        let slot = self.slot()?;
        let proved = self.position(mover)?;
        if self.slots.len() <= slot {
            self.slots.resize(slot + 1, None);
        }
        let (outline, cells) = (self.game.outline(), self.game.cells.clone());
        self.slots[slot] = Some(Box::new(Kept { outline, cells, mover, proved: proved.clone() }));
        Ok(proved)
    }

    /// A symmetry takes this position to a kept one, so they are worth the same.
    fn seen(&mut self, mover: Side) -> Result<Proved, Failure> {
        let slot = self.slot()?;
        let images = self.game.images(self.reader.number_below(self.game.symmetries)?);
        let Some(Some(kept)) = self.slots.get(slot) else {
            return Err(Flaw::WrongReference.into());
        };
        let outline = images.iter().map(|&image| kept.outline[image]);
        if kept.mover != mover || !outline.eq(self.game.outline()) {
            return Err(Flaw::WrongReference.into());
        }
        Ok(match &kept.proved {
            Proved::Wins(zone) => Proved::Wins(Zone {
                needed: images.iter().map(|&image| zone.needed[image]).collect(),
                least: self.game.line_images(&images).map(|image| zone.least[image]).collect(),
            }),
            Proved::Holds => Proved::Holds,
        })
    }

    /// This position differs from a kept win only in the opponent's marks, as its zone allows.
    fn like(&mut self, mover: Side) -> Result<Proved, Failure> {
        let (slot, game) = (self.slot()?, &self.game);
        let kept = self.slots.get(slot).and_then(Option::as_deref).ok_or(Flaw::WrongReference)?;
        let Proved::Wins(zone) = &kept.proved else { return Err(Flaw::WrongReference.into()) };
        let is_allowed = |cell: usize| {
            let both = [kept.cells[cell], game.cells[cell]];
            let may_differ = !zone.needed[cell] && !both.contains(&Some(Prover));
            (both[0] == both[1] || may_differ) && (kept.outline[cell] >= 8) == game.conceded[cell]
        };
        let is_alike = kept.mover == mover && !game.only_blocking;
        let fits = is_alike && (0..game.size()).all(is_allowed) && zone.has_its_gaps(game);
        if fits { Ok(kept.proved.clone()) } else { Err(Flaw::WrongReference.into()) }
    }

    /// The opponent is handed two cells, and loses the lines that hold both. In the real game the
    /// prover answers either with the other, which leaves the opponent less than it was handed.
    fn concede(&mut self, mover: Side) -> Result<Proved, Failure> {
        let (size, game) = (self.game.size(), &self.game);
        let [u, v] = [self.reader.number_below(size)?, self.reader.number_below(size)?];
        // So a line with two conceded cells always has a pair.
        let is_bad =
            |line: &Line| line.conceded > 0 && [u, v].iter().any(|at| !line.cells.contains(at));
        if [u, v].iter().any(|&cell| game.live_lines_through(cell, Opponent).any(is_bad)) {
            return Err(Flaw::BadConcession.into());
        }
        self.game.toggle_conceded([u, v]);
        if self.game.play(u, Opponent)? || self.game.play(v, Opponent)? {
            return Err(Flaw::OpponentWins.into());
        }
        let proved = self.position(mover)?;
        [u, v].iter().for_each(|&cell| self.game.take_back(cell, Opponent));
        self.game.toggle_conceded([u, v]);
        Ok(proved.before(&self.game, u, Opponent).before(&self.game, v, Opponent))
    }

    fn slot(&mut self) -> Result<usize, Failure> {
        self.reader.number_below(ROOM / (self.game.size() + 64))
    }

    /// The prover gives up its own lines, and sets some pairs of cells aside: whenever the opponent
    /// takes one of a pair, the prover takes the other. No line with a whole pair is ever filled,
    /// and no other line may touch a pair. The rest is a game of its own, which is proved next.
    fn pairs(&mut self, mover: Side) -> Result<Proved, Failure> {
        let pairs = self.reader.pairs(self.game.size())?;
        let partner = partners(&self.game, &pairs)?;
        for line in self.game.live_lines(Opponent) {
            let partners = || line.cells.iter().filter_map(|&cell| partner[cell]);
            if partners().next().is_some() && !partners().any(|cell| line.cells.contains(&cell)) {
                return Err(Flaw::BrokenPair.into());
            }
        }
        // Marking the cells removes exactly the lines that hold a pair.
        pairs.iter().flatten().for_each(|&cell| self.game.put(cell, Prover));
        self.block(mover)?;
        pairs.iter().flatten().for_each(|&cell| self.game.take_back(cell, Prover));
        Ok(Proved::Holds)
    }

    /// The prover gives up its own lines, and hands the opponent a cell u in return for a cell v,
    /// where every live line through v holds u. In the real game it treats the two as a pair. If the
    /// opponent takes v and the prover u, every line through either is blocked, which is no worse.
    fn trades(&mut self, mover: Side) -> Result<Proved, Failure> {
        let trades = self.reader.pairs(self.game.size())?;
        for &[u, v] in &trades {
            if !self.game.live_lines_through(v, Opponent).all(|line| line.cells.contains(&u)) {
                return Err(Flaw::BadTrade.into());
            }
            self.game.play(v, Prover)?;
            if self.game.play(u, Opponent)? {
                return Err(Flaw::OpponentWins.into());
            }
        }
        self.block(mover)?;
        for &[u, v] in &trades {
            self.game.take_back(u, Opponent);
            self.game.take_back(v, Prover);
        }
        Ok(Proved::Holds)
    }

    /// Each tile has empty cells of its own, and some sets of them that the opponent cannot fill,
    /// even moving first. The prover answers in the tile where the opponent has played. Each live
    /// line of the opponent holds a set.
    fn tiles(&mut self) -> Result<Proved, Failure> {
        let (size, game) = (self.game.size(), &self.game);
        let mut is_free = Vec::from_iter((0..size).map(|cell| game.is_empty(cell)));
        let mut is_open = Vec::from_iter(game.lines.iter().map(|line| line.is_live(Opponent)));
        self.slots.clear();
        for _ in 0..self.reader.number_below(size)? {
            let cells = self.reader.list(size)?;
            if !cells.iter().all(|&cell| std::mem::take(&mut is_free[cell])) {
                return Err(Flaw::Taken.into());
            }
            let mut sets = Vec::new();
            for _ in 0..self.reader.number_below(4 * size)? {
                let set = self.reader.list(cells.len())?;
                let holds = |line: &Line| set.iter().all(|&at| line.cells.contains(&cells[at]));
                let lines = game.through[cells[set[0]]].iter();
                lines.for_each(|&line| is_open[line] &= !holds(&game.lines[line]));
                sets.push(set);
            }
            let (game, line) = (Game::of_lines(cells.len(), sets), &mut Vec::new());
            let mut tile = Checker { depth: self.depth, ..Checker::new(game, self.reader, line) };
            tile.block(Opponent)?;
        }
        if is_open.contains(&true) { Err(Flaw::Unpaired.into()) } else { Ok(Proved::Holds) }
    }

    /// Checks the position as a Maker-Breaker game, in which the prover's lines do not count.
    fn block(&mut self, mover: Side) -> Result<(), Failure> {
        let before = std::mem::replace(&mut self.game.only_blocking, true);
        self.position(mover)?;
        self.game.only_blocking = before;
        Ok(())
    }

    /// Erdős and Selfridge: let each live line of the opponent weigh 2^-gaps, so that a filled line
    /// weighs 1. A prover who takes the heaviest cell removes at least what the next reply can add.
    /// So if the sum is below 1 with the prover to move, it stays there.
    fn potential(&self, mover: Side) -> Result<Proved, Failure> {
        let weight = |line: &Line| ONE >> line.gaps().min(40);
        let share = |cell| self.game.live_lines_through(cell, Opponent).map(weight).sum::<u64>();
        let mut sum: u64 = self.game.live_lines(Opponent).map(weight).sum();
        if mover == Opponent && sum > 0 {
            // A move doubles the weight of the lines through its cell.
            sum += self.game.empty_cells().map(share).max().unwrap_or(0);
        }
        if sum < ONE { Ok(Proved::Holds) } else { Err(Flaw::HighPotential.into()) }
    }
}
