//! The format: two lines of text, then numbers.

use std::io::{self, BufRead, BufReader, Read};

use crate::error::{Error, Failure, Flaw};
use crate::{Claim, Value};

const MOST_CELLS: usize = 1024;
const LONGEST_LINE: u64 = 2048;
/// A cell is written as this number plus its index. The numbers below are for rules.
const FIRST_CELL: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Record {
    Cell(usize),
    End,
    Pass,
    Cover,
    Keep,
    Seen,
    Pairs,
    Potential,
    Steal,
    Trades,
    Spare,
    Like,
    Concede,
    Tiles,
}

/// The rules, by their numbers.
const RULES: [Record; 13] = {
    use Record::*;
    [End, Pass, Cover, Keep, Seen, Pairs, Potential, Steal, Trades, Spare, Like, Concede, Tiles]
};

pub struct Reader<'a> {
    input: BufReader<&'a mut dyn Read>,
    pub bytes_read: u64,
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self { input: BufReader::new(input), bytes_read: 0 }
    }

    pub fn header(&mut self) -> Result<Claim, Error> {
        let version =
            self.line()?.and_then(|line| line.strip_prefix("noughts proof ")?.parse().ok());
        match version {
            Some(1) => {}
            Some(other) => return Err(Error::Version(other)),
            None if self.bytes_read == 0 => return Err(Error::Empty),
            None => return Err(Error::NotAProof),
        }
        self.line()?.and_then(|line| parse_claim(&line)).ok_or(Error::BadClaim)
    }

    /// `None` if it is not text, or has no end.
    fn line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        self.bytes_read +=
            (&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
        Ok(line.pop_if(|last| *last == b'\n').and_then(|_| String::from_utf8(line).ok()))
    }

    /// A rule, or one of so many `cells`.
    pub fn record(&mut self, cells: usize) -> Result<Record, Failure> {
        let number = self.number_below(FIRST_CELL + cells)?;
        let rule = RULES.get(number).copied();
        Ok(rule.or(number.checked_sub(FIRST_CELL).map(Record::Cell)).ok_or(Flaw::BadRecord)?)
    }

    /// A count, and then that many pairs of cells.
    pub fn pairs(&mut self, cells: usize) -> Result<Vec<[usize; 2]>, Failure> {
        let count = self.number_below(cells)?;
        (0..count).map(|_| Ok([self.number_below(cells)?, self.number_below(cells)?])).collect()
    }

    /// A count from 1, and then that many numbers below `end`, in rising order.
    pub fn list(&mut self, end: usize) -> Result<Vec<usize>, Failure> {
        let count = self.number_below(end + 1)?;
        let list: Vec<_> = (0..count).map(|_| self.number_below(end)).collect::<Result<_, _>>()?;
        let is_rising = count > 0 && list.is_sorted_by(|a, b| a < b);
        if is_rising { Ok(list) } else { Err(Flaw::BadRecord.into()) }
    }

    /// An unsigned LEB128 number of at most four bytes: seven bits a byte, the lowest first, with
    /// the top bit set in every byte but the last.
    pub fn number_below(&mut self, end: usize) -> Result<usize, Failure> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.byte()?.ok_or(Flaw::CutShort)?;
            number += usize::from(byte % 128) << shift;
            if byte < 128 && number < end {
                return Ok(number);
            } else if byte < 128 {
                break;
            }
        }
        Err(Flaw::OutOfRange.into())
    }

    pub fn end(&mut self) -> Result<(), Failure> {
        self.byte()?.map_or(Ok(()), |_| Err(Flaw::TrailingBytes.into()))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let mut byte = [0];
        match self.input.read_exact(&mut byte) {
            Ok(()) => self.bytes_read += 1,
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
            Err(error) => return Err(error),
        }
        Ok(Some(byte[0]))
    }
}

fn parse_claim(line: &str) -> Option<Claim> {
    let [columns, rows, k, cells, turn, value] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let size = |word: &str| word.parse().ok().filter(|size| (1..=MOST_CELLS).contains(size));
    let claim = Claim {
        columns: size(columns)?,
        rows: size(rows)?,
        k: size(k)?,
        cells: cells.to_owned(),
        turn: turn.parse().ok().filter(|&turn| "xo".contains(turn))?,
        value: match value {
            "win" => Value::Win,
            "draw" => Value::Draw,
            "loss" => Value::Loss,
            "no-loss" => Value::NoLoss,
            _ => return None,
        },
    };
    let fits = cells.len() == claim.columns * claim.rows && cells.len() <= MOST_CELLS;
    let has_names = claim.rows == 1 || claim.columns <= 26;
    (fits && has_names && cells.chars().all(|cell| "xo-".contains(cell))).then_some(claim)
}
