//! Solves a position and writes its proof, with a spinner, until the user interrupts.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use noughts::{GameOver, Limits, Position, ProofError, Solution, Solver};

use super::answer::Answer;
use crate::args::questions::Solve;
use crate::commands::batch::{PROOF_TIME, Report};
use crate::commands::output::{Kind, Output};
use crate::console::progress::Spinner;
use crate::console::{bad_input, interrupt, printable, warn, write_json};

type Question = fn(&mut Solver, &Position, &Limits) -> Result<Solution, GameOver>;

/// The solver's question for `--shortest`, for `--no-loss`, or for neither.
pub fn question(shortest: bool, no_loss: bool) -> Question {
    match (shortest, no_loss) {
        (true, _) => Solver::solve_shortest,
        (_, true) => Solver::solve_no_loss,
        _ => Solver::solve,
    }
}

pub struct Proving<'a> {
    pub args: &'a Solve,
    pub spinner: Spinner,
    pub started: Instant,
    /// The positions visited by every search so far.
    pub nodes: u64,
    solver: Solver,
    limits: Limits,
    stop: Arc<AtomicBool>,
}

impl<'a> Proving<'a> {
    pub fn new(args: &'a Solve) -> Self {
        let stop = interrupt::flag();
        let limits = args.inquiry.limits.allowance().limits(PROOF_TIME).stop_on(stop.clone());
        let (spinner, solver) = (Spinner::new(), Solver::new());
        Self { args, spinner, started: Instant::now(), nodes: 0, solver, limits, stop }
    }

    /// Begins a proof's file, or refuses its path.
    pub fn create(&self, path: &Path) -> Result<Output> {
        Output::create(path, Kind::Proof, self.args.inquiry.batch.games.from.as_slice())
    }

    /// Proves `position` in one piece, and prints the answer.
    pub fn prove_whole(mut self, position: &Position, path: &Path) -> Result<ExitCode> {
        let (no_loss, mut file) = (self.args.no_loss, self.create(path)?);
        let (solution, written) = self.prove(position, no_loss, "", &mut file)?;
        self.finish(position, &Answer::of(&solution, no_loss), file, written)
    }

    /// Solves `position`, and writes whatever is proved to `file`. The limits are for the search
    /// alone: a value that is reported gets its proof. The spinner's words begin with `place`.
    pub fn prove(
        &mut self,
        position: &Position,
        no_loss: bool,
        place: &str,
        file: &mut Output,
    ) -> Result<(Solution, Result<()>)> {
        let showing = |doing: &str| {
            let (spinner, doing) = (self.spinner.clone(), format!("{place}{doing}"));
            self.limits.clone().on_progress(move |so_far| {
                spinner.show(|| format!("{doing}: {} positions", HumanCount(so_far.nodes())));
            })
        };
        let endless = showing("writing the proof").time(Duration::MAX).nodes(u64::MAX);
        let solve = question(self.args.shortest, no_loss);
        let limits = showing("solving");
        let solution = solve(&mut self.solver, position, &limits).map_err(bad_input)?;
        self.nodes += solution.nodes();
        let written = match Answer::of(&solution, no_loss).is_proved() {
            true if no_loss => self.solver.write_no_loss_proof(position, &endless, &mut *file),
            true => self.solver.write_proof(position, &endless, &mut *file),
            false => Err(ProofError::Unknown),
        };
        let written = written.map(drop).map_err(|error| match error {
            ProofError::Io(error) => file.failure(error),
            error => error.into(),
        });
        Ok((solution, written))
    }

    /// Prints the answer, and keeps the file if it was `written` whole.
    pub fn finish(
        &self,
        position: &Position,
        answer: &Answer,
        file: Output,
        written: Result<()>,
    ) -> Result<ExitCode> {
        self.spinner.clear();
        let is_piped = file.is_standard_output();
        let mut out: Box<dyn Write> =
            if is_piped { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
        let saved = written.and_then(|()| file.keep());
        match answer.report(self.args, position, self.started)? {
            Report::Text(text) => writeln!(out, "{text}")?,
            Report::Json(value) => write_json(&mut out, &value)?,
        }
        if let (Ok(()), Some(path)) = (&saved, &self.args.proof)
            && !is_piped
            && !self.args.inquiry.batch.json
        {
            let name = printable(&path.to_string_lossy());
            writeln!(out, "The proof is in the file {name}, which noughts verify checks.")?;
        }
        if saved.is_err() && self.is_interrupted() {
            warn(match self.args.branches {
                Some(_) => "interrupted: run this again, and it goes on from the finished branches",
                None => "interrupted, so there is no proof",
            });
            return Ok(interrupt::STATUS.into());
        }
        saved.map(|()| ExitCode::SUCCESS)
    }

    pub fn is_interrupted(&self) -> bool {
        self.stop.load(Relaxed)
    }
}
