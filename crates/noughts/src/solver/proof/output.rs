//! The format of a proof, which `docs/proofs.md` sets out.

use std::io::{self, BufRead, BufWriter, Write};

use super::kept::Written;
use crate::rules::{Bits, Board, Cell, Position};
use crate::solver::geometry::Geometry;
use crate::solver::search::Key;

/// A cell is written as this number plus its index.
const FIRST_CELL: usize = 16;

#[derive(Clone, Copy)]
pub enum Rule {
    End = 0,
    Pass = 1,
    Cover = 2,
    Keep = 3,
    Seen = 4,
    Pairs = 5,
    Potential = 6,
    Steal = 7,
    Trades = 8,
    Spare = 9,
    Like = 10,
    Concede = 11,
    Tiles = 12,
}

pub struct Output<'a>(BufWriter<&'a mut dyn Write>);

impl<'a> Output<'a> {
    /// Writes the header.
    pub fn new(out: &'a mut dyn Write, position: &Position, value: &str) -> io::Result<Self> {
        let (mut out, board) = (BufWriter::with_capacity(1 << 16, out), position.board());
        let cells: String = format!("{position:#}").matches(['x', 'o', '-']).collect();
        let (columns, rows, k, turn) = (board.columns(), board.rows(), board.k(), position.turn());
        write!(out, "noughts proof 1\n{columns} {rows} {k} {cells} {turn} {value}\n")?;
        Ok(Self(out))
    }

    pub fn rule(&mut self, rule: Rule) -> io::Result<()> {
        self.number(rule as usize)
    }

    pub fn cell(&mut self, cell: usize) -> io::Result<()> {
        self.number(FIRST_CELL + cell)
    }

    /// `cells` holds each pair's two cells in turn.
    pub fn pairs(&mut self, cells: &[usize]) -> io::Result<()> {
        self.rule(Rule::Pairs)?;
        self.twos(cells)
    }

    /// `cells` holds each trade's two cells in turn: the opponent's, then the prover's.
    pub fn trades(&mut self, cells: &[usize]) -> io::Result<()> {
        if cells.is_empty() {
            return Ok(());
        }
        self.rule(Rule::Trades)?;
        self.twos(cells)
    }

    /// `reply` and these `paired` cells answer every move that the pairing can spare.
    pub fn spare(&mut self, reply: usize, paired: &[usize]) -> io::Result<()> {
        self.rule_with(Rule::Spare, reply)?;
        self.twos(paired)
    }

    /// Writes a rule and its first number, such as a slot or the count of tiles.
    pub fn rule_with(&mut self, rule: Rule, number: usize) -> io::Result<()> {
        self.rule(rule)?;
        self.number(number)
    }

    pub fn concede(&mut self, pair: [usize; 2]) -> io::Result<()> {
        self.rule(Rule::Concede)?;
        pair.into_iter().try_for_each(|cell| self.number(cell))
    }

    pub fn tile(&mut self, cells: &[usize], sets: &[Bits<1>]) -> io::Result<()> {
        self.list(cells)?;
        self.number(sets.len())?;
        sets.iter().try_for_each(|&set| self.list(&Vec::from_iter(set)))
    }

    fn list(&mut self, numbers: &[usize]) -> io::Result<()> {
        self.number(numbers.len())?;
        numbers.iter().try_for_each(|&number| self.number(number))
    }

    /// The position with this `key` has been `written` before.
    pub fn reference<const C: usize, const L: usize>(
        &mut self,
        geometry: &Geometry<C, L>,
        key: &Key<C>,
        written: &Written<C, L>,
    ) -> io::Result<()> {
        self.seen(geometry.board, written.slot, written.image(geometry, key))
    }

    fn twos(&mut self, cells: &[usize]) -> io::Result<()> {
        self.number(cells.len() / 2)?;
        cells.iter().try_for_each(|&cell| self.number(cell))
    }

    /// `symmetry` takes this position to the one in `slot`. Its number says where the top left
    /// corner goes, and whether the top row becomes a column.
    pub fn seen(
        &mut self,
        board: Board,
        slot: usize,
        symmetry: impl Fn(Cell) -> Cell,
    ) -> io::Result<()> {
        self.rule_with(Rule::Seen, slot)?;
        let image = |cell| board.coordinates(symmetry(Cell::at(cell)));
        let (column, row) = image(0);
        let swapped = board.columns() > 1 && image(1).0 == column;
        let (across, down) = if swapped { (row, column) } else { (column, row) };
        self.number(usize::from(across > 0) + 2 * usize::from(down > 0) + 4 * usize::from(swapped))
    }

    /// Copies all of another proof but its header.
    pub fn strategy_of(&mut self, mut proof: impl BufRead) -> io::Result<()> {
        proof.skip_until(b'\n')?;
        proof.skip_until(b'\n')?;
        io::copy(&mut proof, &mut self.0).map(drop)
    }

    /// Unsigned LEB128.
    #[inline]
    fn number(&mut self, mut number: usize) -> io::Result<()> {
        while number >= 128 {
            self.0.write_all(&[number as u8 | 128])?;
            number >>= 7;
        }
        self.0.write_all(&[number as u8])
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}
