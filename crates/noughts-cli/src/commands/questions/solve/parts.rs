//! The files that hold the proofs of a position's branches.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use anyhow::Result;
use noughts::{Position, Value};
use noughts_verify::{Error, verify};

use crate::commands::questions::verify::{position_of, value_of};
use crate::console::{bad_input, printable};

/// A file that holds a valid proof with one strategy.
pub struct Part {
    pub path: PathBuf,
    /// Unless it is a win or a loss, the proof says only that the side to move need not lose.
    pub value: Value,
}

impl Part {
    /// Checks the proof of `position` at `path`. `None` if the file is missing or empty.
    pub fn read(path: &Path, position: &Position) -> Result<Option<Self>> {
        if path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) {
            return Ok(None);
        }
        let refuse =
            |cause: &str| bad_input(format!("{}: {cause}", printable(&path.to_string_lossy())));
        let claim = match File::open(path).map_err(Error::Io).and_then(verify) {
            Ok(claim) => claim,
            Err(Error::Io(error)) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => {
                return Err(refuse(&format!("{error}. Remove it to prove that branch again")));
            }
        };
        if position_of(&claim)? != *position {
            Err(refuse("it is a proof of another position. Give each game a folder of its own"))
        } else if value_of(&claim) == Value::Draw {
            Err(refuse("it proves a draw, but a branch must be proved with --no-loss"))
        } else {
            Ok(Some(Self { path: path.into(), value: value_of(&claim) }))
        }
    }

    pub fn open(&self) -> io::Result<BufReader<File>> {
        File::open(&self.path).map(BufReader::new)
    }
}
