//! Solves a position and writes its proof, with a spinner, until the user interrupts.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use noughts::{Branch, GameOver, Limits, Position, ProofError, Solution, Solver};

use super::answer::Answer;
use crate::args::questions::Solve;
use crate::commands::batch::Report;
use crate::commands::output::{Kind, Output};
use crate::console::progress::Spinner;
use crate::console::{bad_input, interrupt, printable, warn, write_json};

/// The default memory, in megabytes. What the table forgets must be proved again to be written.
const PROOF_MEMORY: usize = 2000;
/// A search that takes longer than this goes on in branches, if the position suits them.
const LONG: Duration = Duration::from_secs(20);

type Question = fn(&mut Solver, &Position, &Limits) -> Result<Solution, GameOver>;

/// The solver's question for `--shortest`, for `--no-loss`, or for neither.
pub fn question(shortest: bool, no_loss: bool) -> Question {
    match (shortest, no_loss) {
        (true, _) => Solver::solve_shortest,
        (_, true) => Solver::solve_no_loss,
        _ => Solver::solve,
    }
}

/// A position to prove.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub position: &'a Position,
    /// Whether it is enough that the side to move need not lose.
    pub no_loss: bool,
    /// What the spinner's words begin with.
    pub place: &'a str,
}

pub struct Proving<'a> {
    pub args: &'a Solve,
    pub spinner: Spinner,
    pub started: Instant,
    /// The positions visited by every search so far.
    pub nodes: u64,
    solver: Solver,
    limits: Limits,
    /// Since when `--time` has been running.
    pub clock: Instant,
    stop: Arc<AtomicBool>,
}

impl<'a> Proving<'a> {
    pub fn new(args: &'a Solve) -> Self {
        let stop = interrupt::flag();
        let flags = &args.inquiry.limits;
        let limits = flags.allowance().limits(Duration::MAX).stop_on(stop.clone());
        let limits = limits.memory_mb(flags.memory.unwrap_or(PROOF_MEMORY));
        let (spinner, solver, started) = (Spinner::new(), Solver::new(), Instant::now());
        Self { args, spinner, started, nodes: 0, solver, limits, clock: started, stop }
    }

    /// Begins a proof's file, or refuses its path.
    pub fn create(&self, path: &Path) -> Result<Output> {
        Output::create(path, Kind::Proof, self.args.inquiry.batch.games.from.as_slice())
    }

    /// Solves the position, for at most so `long`.
    pub fn solve(&mut self, task: Task, long: Duration) -> Result<Solution> {
        let limits = self.showing(task, "solving").time(self.time_left().min(long));
        let solve = question(self.args.shortest, task.no_loss);
        let solution = solve(&mut self.solver, task.position, &limits).map_err(bad_input)?;
        self.nodes += solution.nodes();
        Ok(solution)
    }

    /// As [`Self::solve`]. `None` if the work should go on in branches, as it does if it `has_begun` so. A
    /// limit on nodes makes a search repeat, so then the clock splits nothing.
    pub fn solve_unless_long(&mut self, task: Task, has_begun: bool) -> Result<Option<Solution>> {
        if self.args.inquiry.limits.nodes.is_some() || !Branch::suit(task.position) {
            return self.solve(task, Duration::MAX).map(Some);
        } else if has_begun {
            return Ok(None);
        }
        let solution = self.solve(task, LONG)?;
        let is_over = Answer::of(&solution, task.no_loss).is_proved() || self.is_stopped();
        Ok(is_over.then_some(solution))
    }

    /// Writes what `solution` proves. The limits are for the search alone: a value that is reported
    /// gets its proof.
    pub fn write(&mut self, task: Task, solution: &Solution, file: &mut Output) -> Result<()> {
        let endless = self.showing(task, "writing the proof").time(Duration::MAX).nodes(u64::MAX);
        let (position, solver) = (task.position, &mut self.solver);
        let written = match Answer::of(solution, task.no_loss).is_proved() {
            true if task.no_loss => solver.write_no_loss_proof(position, &endless, &mut *file),
            true => solver.write_proof(position, &endless, &mut *file),
            false => Err(ProofError::Unknown),
        };
        written.map(drop).map_err(|error| match error {
            ProofError::Io(error) => file.failure(error),
            error => error.into(),
        })
    }

    fn showing(&self, task: Task, doing: &str) -> Limits {
        let (spinner, doing) = (self.spinner.clone(), format!("{}{doing}", task.place));
        self.limits.clone().on_progress(move |so_far| {
            spinner.show(|| format!("{doing}: {} positions", HumanCount(so_far.nodes())));
        })
    }

    fn time_left(&self) -> Duration {
        self.args.inquiry.limits.time.unwrap_or(Duration::MAX).saturating_sub(self.clock.elapsed())
    }

    pub fn is_stopped(&self) -> bool {
        self.is_interrupted() || self.time_left().is_zero()
    }

    /// Prints the answer, and keeps the file if it was `written` whole.
    pub fn finish(
        &self,
        position: &Position,
        answer: &Answer,
        file: Output,
        written: Result<()>,
        has_branches: bool,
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
            warn(match has_branches {
                true => "interrupted: run this again, and it goes on from the finished branches",
                false => "interrupted, so there is no proof",
            });
            return Ok(interrupt::STATUS.into());
        }
        saved.map(|()| ExitCode::SUCCESS)
    }

    pub fn is_interrupted(&self) -> bool {
        self.stop.load(Relaxed)
    }
}
