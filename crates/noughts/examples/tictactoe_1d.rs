//! The exercise's game: you are x, and the computer moves at random.

use std::io::{stdin, stdout};
use std::process::ExitCode;

use noughts::{Dice, exercise};

fn main() -> ExitCode {
    match exercise::tictactoe_1d(&mut stdin().lock(), &mut stdout(), &mut Dice::random()) {
        Ok(_) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\n{error}");
            ExitCode::FAILURE
        }
    }
}
