//! Checks a proof of the value of a k-in-a-row position.
//!
//! This crate is all that a sceptic must read: it shares no code with the solver, and searches for
//! nothing. `rules.rs` has the rules of proof, `zone.rs` and `pairing.rs` the tools that some of them use,
//! `game.rs` the game and `reader.rs` the format. `docs/proofs.md` says why each rule is sound.
//!
//! ```
//! use noughts_verify::{Value, verify};
//!
//! // Three in a row on five cells: x plays cell 3, which is written as 16 + 3.
//! let claim = verify(&b"noughts proof 1\n5 1 3 -xx-o x win\n\x13"[..])?;
//! assert_eq!(claim.value, Value::Win);
//! # Ok::<(), noughts_verify::Error>(())
//! ```

mod error;
mod game;
mod pairing;
mod reader;
mod rules;
mod zone;

use std::io::Read;

use error::Failure;
pub use error::{Error, Flaw, Refusal};
use game::{Game, Side};
use reader::Reader;
use rules::{Checker, Proved};

/// What a proof says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The board's width.
    pub columns: usize,
    /// The board's height.
    pub rows: usize,
    /// This many in a row win, and so do more.
    pub k: usize,
    /// `x`, `o` or `-` for each cell, row by row from the top left.
    pub cells: String,
    /// The side to move, `x` or `o`.
    pub turn: char,
    /// The value for that side.
    pub value: Value,
}

/// What best play by both sides gives the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It can force a line.
    Win,
    /// Neither side can.
    Draw,
    /// The other side can.
    Loss,
    /// The other side cannot, so it is a win or a draw.
    NoLoss,
}

/// Reads a proof to its end, and returns what it proves.
///
/// The time is in proportion to the proof's length. It never takes more than 1,600 MB.
///
/// # Errors
///
/// If the input is no proof, cannot be read, or does not prove its claim.
pub fn verify(mut input: impl Read) -> Result<Claim, Error> {
    let mut reader = Reader::new(&mut input);
    let claim = reader.header()?;
    let mut line = Vec::new();
    match check(&claim, &mut reader, &mut line) {
        Ok(()) => Ok(claim),
        Err(Failure::Io(error)) => Err(Error::Io(error)),
        Err(Failure::Flaw(flaw)) => {
            Err(Error::Refused(Box::new(Refusal { claim, byte: reader.bytes_read, line, flaw })))
        }
    }
}

/// A win or a loss takes one strategy, which wins. A draw takes one for each side, which holds, and
/// no loss takes only the mover's.
fn check(claim: &Claim, reader: &mut Reader, line: &mut Vec<Option<usize>>) -> Result<(), Failure> {
    let first_movers: &[Side] = match claim.value {
        Value::Win | Value::NoLoss => &[Side::Prover],
        Value::Loss => &[Side::Opponent],
        Value::Draw => &[Side::Prover, Side::Opponent],
    };
    for &mover in first_movers {
        let game = Game::new(claim, mover);
        if game.is_over() {
            return Err(Flaw::GameOver.into());
        }
        let proved = Checker::new(game, reader, line).strategy(mover)?;
        if matches!(claim.value, Value::Win | Value::Loss) && matches!(proved, Proved::Holds) {
            return Err(Flaw::OnlyHolds.into());
        }
    }
    reader.end()
}
