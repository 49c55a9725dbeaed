//! `noughts solve`

mod answer;
mod branches;
mod parts;
mod proving;

use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use noughts::Solver;

use self::answer::Answer;
use self::proving::{Proving, question};
use crate::args::questions::Solve;
use crate::commands::batch::{PROOF_TIME, each_search};
use crate::commands::reader::Reader;
use crate::console::bad_input;

pub fn run(args: &Solve) -> Result<ExitCode> {
    if args.proof.is_none() && args.branches.is_none() {
        return each_game(args);
    }
    let game = Reader::new(&args.inquiry.batch.games).argument()?;
    let game = game.ok_or_else(|| bad_input("a proof is of one game: name it, or use --from"))?;
    let position = game.position();
    match (&args.proof, &args.branches) {
        (Some(path), _) => branches::prove(Proving::new(args), position, path),
        (None, Some(folder)) if args.list => branches::list(position, folder),
        (None, _) => Err(bad_input("--branches needs --proof FILE, or --list")),
    }
}

fn each_game(args: &Solve) -> Result<ExitCode> {
    let solve = question(args.shortest, args.no_loss);
    each_search(&args.inquiry, PROOF_TIME, |game, limits| {
        let started = Instant::now();
        let solution = solve(&mut Solver::new(), game.position(), limits).map_err(bad_input)?;
        Answer::of(&solution, args.no_loss).report(args, game.position(), started)
    })
}
