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
    fn needing(mut self, cell: usize) -> Self {
        if let Self::Wins(zone) = &mut self {
            zone.need(cell);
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
        match self.reader.record()? {
            Record::Steal if mover == Prover && !self.game.has_a_mark(Opponent) => {
                Ok(Proved::Holds)
            }
            Record::Steal => Err(Flaw::NothingToSteal.into()),
            record => self.apply(record, mover),
        }
    }

    /// Checks the proof of the position in hand, in which nobody has a line.
    fn position(&mut self, mover: Side) -> Result<Proved, Failure> {
        let record = self.reader.record()?;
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
        Ok(proved.needing(cell))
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
        let mut worst: Option<Proved> = None;
        while record != Record::End {
            let mut proved = match record {
                Record::Pass => self.pass()?,
                Record::Spare => {
                    let reply = self.reader.number_below(self.game.size())?;
                    let spare = spare_cells(&self.game, reply, &self.reader.pairs()?)?;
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
            record = self.reader.record()?;
            if record == Record::Cover {
                // The prover would win after the listed reply and a covered one together, and so
                // after the covered one alone.
                let Proved::Wins(zone) = &mut proved else {
                    return Err(Flaw::CoverWithoutWin.into());
                };
                open.retain(|&cell| !zone.allows(cell));
                zone.spend_one();
                record = self.reader.record()?;
            }
            worst = Some(worst.into_iter().fold(proved, Proved::and));
        }
        if let Some(&cell) = open.iter().find(|&&cell| !self.is_dominated(cell, &listed)) {
            self.line.push(Some(cell));
            return Err(Flaw::Unanswered.into());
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
        let kept = Kept { outline: self.game.outline(), mover, proved: proved.clone() };
        self.slots[slot] = Some(Box::new(kept));
        Ok(proved)
    }

    /// A symmetry takes this position to a kept one, so they are worth the same.
    fn seen(&mut self, mover: Side) -> Result<Proved, Failure> {
        let slot = self.slot()?;
        let images = self.game.images(self.reader.number_below(self.game.symmetries())?);
        let mapped_back =
            |cells: &[u8]| images.iter().map(|&image| cells[image]).collect::<Vec<_>>();
        let Some(Some(kept)) = self.slots.get(slot) else {
            return Err(Flaw::WrongReference.into());
        };
        if kept.mover != mover || mapped_back(&kept.outline) != self.game.outline() {
            return Err(Flaw::WrongReference.into());
        }
        Ok(match &kept.proved {
            Proved::Wins(zone) => Proved::Wins(Zone { slack: mapped_back(&zone.slack) }),
            Proved::Holds => Proved::Holds,
        })
    }

    fn slot(&mut self) -> Result<usize, Failure> {
        self.reader.number_below(ROOM / (self.game.size() + 64))
    }

    /// The prover gives up its own lines, and sets some pairs of cells aside: whenever the opponent
    /// takes one of a pair, the prover takes the other. No line with a whole pair is ever filled,
    /// and no other line may touch a pair. The rest is a game of its own, which is proved next.
    fn pairs(&mut self, mover: Side) -> Result<Proved, Failure> {
        let pairs = self.reader.pairs()?;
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
        let trades = self.reader.pairs()?;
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
