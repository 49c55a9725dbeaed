//! `noughts verify`

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use noughts::{Board, Mark, Position, Value};
use noughts_verify::{Claim, Error, Refusal, verify};
use serde::Serialize;

use crate::args::questions::Verify;
use crate::console::{bad_input, printable, write_json};

#[derive(Serialize)]
struct Verdict {
    valid: bool,
    position: String,
    turn: Mark,
    /// What is proved, which is `unknown` unless the proof is valid.
    value: Value,
    /// Whether all that is proved is that the side to move need not lose.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    no_loss: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
}

#[derive(Serialize)]
struct Flaw {
    claimed: String,
    byte: u64,
    /// The names of the cells that lead to it, and `pass`.
    moves: Vec<String>,
    reason: String,
}

pub fn run(args: &Verify) -> Result<ExitCode> {
    let checked = if args.file != Path::new("-") {
        File::open(&args.file).map_err(Error::Io).and_then(verify)
    } else if io::stdin().is_terminal() {
        return Err(bad_input("a proof is not text: name a file, or pipe one in"));
    } else {
        verify(io::stdin())
    };
    let (claim, refusal) = match &checked {
        Ok(claim) => (claim, None),
        Err(Error::Refused(refusal)) => (&refusal.claim, Some(&**refusal)),
        Err(error) => {
            return Err(bad_input(format!("{}: {error}", printable(&args.file.to_string_lossy()))));
        }
    };
    let verdict = verdict(claim, refusal)?;
    let printed = if args.json {
        write_json(&mut io::stdout(), &verdict)
    } else {
        writeln!(io::stdout(), "{}", sentence(&verdict, value_of(claim)))
    };
    // A closed pipe ends the program quietly and with success, which must not hide a refusal.
    if verdict.valid { Ok(printed.map(|()| ExitCode::SUCCESS)?) } else { Ok(ExitCode::FAILURE) }
}

/// The position that a proof is about.
pub fn position_of(claim: &Claim) -> Result<Position> {
    let board = Board::new(claim.columns, claim.rows, claim.k)?;
    Ok(board.parse_game(&format!("{} {}", claim.cells, claim.turn))?.position().clone())
}

/// The value that a proof claims, which is unknown if it claims only no loss.
pub fn value_of(claim: &Claim) -> Value {
    match claim.value {
        noughts_verify::Value::Win => Value::Win,
        noughts_verify::Value::Draw => Value::Draw,
        noughts_verify::Value::Loss => Value::Loss,
        noughts_verify::Value::NoLoss => Value::Unknown,
    }
}

fn verdict(claim: &Claim, refusal: Option<&Refusal>) -> Result<Verdict> {
    let position = position_of(claim)?;
    let board = position.board();
    let claimed = value_of(claim);
    let name = |step: &Option<usize>| {
        step.and_then(|cell| board.cell(cell)).map_or("pass".into(), |cell| board.cell_name(cell))
    };
    let flaw = refusal.map(|refusal| Flaw {
        claimed: if claimed == Value::Unknown { "no-loss".into() } else { claimed.to_string() },
        byte: refusal.byte,
        moves: refusal.line.iter().map(name).collect(),
        reason: refusal.flaw.to_string(),
    });
    Ok(Verdict {
        valid: flaw.is_none(),
        position: format!("{position:#}"),
        turn: position.turn(),
        value: if flaw.is_none() { claimed } else { Value::Unknown },
        no_loss: flaw.is_none() && claimed == Value::Unknown,
        flaw,
    })
}

fn sentence(Verdict { position, turn, flaw, .. }: &Verdict, claimed: Value) -> String {
    let result = match claimed {
        Value::Draw => "a draw".into(),
        Value::Win | Value::Loss => format!("a {claimed} for {turn}"),
        Value::Unknown => format!("a draw or better for {turn}"),
    };
    let subject = format!("with {turn} to move in {position}");
    let Some(Flaw { byte, moves, reason, .. }) = flaw else {
        return format!("valid: {result}, {subject}");
    };
    let after =
        if moves.is_empty() { String::new() } else { format!(", after {}", moves.join(" ")) };
    format!("not valid: at byte {byte}{after}: {reason}\nIt claims {result}, {subject}")
}
