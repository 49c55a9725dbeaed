//! Why a proof is not accepted.

use std::io;

use crate::Claim;

/// Why [`verify`](crate::verify) accepts nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no input at all.
    #[error("this is not a proof: it is empty")]
    Empty,
    /// The input does not begin as a proof does.
    #[error(
        "this is not a proof: it does not begin with \"noughts proof 1\" and a line feed \
             (a proof is binary: saving it as text spoils it, and so does PowerShell's >)"
    )]
    NotAProof,
    /// The input is in a later format.
    #[error("this proof has format {0}, and only format 1 is known here: use a newer noughts")]
    Version(u32),
    /// The second line is damaged.
    #[error("this is not a proof: its second line is not COLUMNS ROWS K CELLS TURN VALUE")]
    BadClaim,
    /// The input could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is a proof, but it does not hold.
    #[error("the proof does not hold, at byte {}: {}", .0.byte, .0.flaw)]
    Refused(Box<Refusal>),
}

/// Where and why a proof does not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// What it set out to prove.
    pub claim: Claim,
    /// How many bytes had been read.
    pub byte: u64,
    /// The cells played from the claim's position to the flaw. `None` is a pass.
    pub line: Vec<Option<usize>>,
    /// What is wrong there.
    pub flaw: Flaw,
}

/// What is wrong with a proof. The *prover* is the side whose strategy is being checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Flaw {
    #[error("it ends too soon")]
    CutShort,
    #[error("more bytes follow its end")]
    TrailingBytes,
    #[error("a record is unknown, or does not belong here")]
    BadRecord,
    #[error("a cell, slot or symmetry is out of range")]
    OutOfRange,
    #[error("it is nested too deeply")]
    TooDeep,
    #[error("the game is over already")]
    GameOver,
    #[error("it uses a cell that is taken")]
    Taken,
    #[error("the last move wins for the wrong side")]
    OpponentWins,
    #[error("it has no answer to the last move")]
    Unanswered,
    #[error("it covers other replies with a strategy that does not win")]
    CoverWithoutWin,
    #[error("a line runs through a paired cell, but holds no whole pair")]
    BrokenPair,
    #[error("the potential is not below 1")]
    HighPotential,
    #[error("it refers to a position that is not this one, or is not proved yet")]
    WrongReference,
    #[error("it steals the strategy of a side that has a mark or the first move")]
    NothingToSteal,
    #[error("it claims a win, but shows only that the side need not lose")]
    OnlyHolds,
    #[error("it trades a cell for one that it does not dominate")]
    BadTrade,
    #[error("a line is left without a pair or a tile")]
    Unpaired,
    #[error("it concedes a cell on a line that holds an earlier conceded cell")]
    BadConcession,
}

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) enum Failure {
    Io(#[from] io::Error),
    Flaw(#[from] Flaw),
}
