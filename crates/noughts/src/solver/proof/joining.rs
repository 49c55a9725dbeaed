//! Splits a position into branches, one for each move, and joins their proofs into one.

use std::io::{self, BufRead, Write};

use super::output::{Output, Rule};
use crate::rules::{Cell, GameOver, Mark, Position, Symmetry};
use crate::solver::engine::smallest_for;
use crate::solver::value::Value;

/// The position after one move, which stands for the move's mirror images too.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Branch {
    /// The move.
    #[field(copy)]
    cell: Cell,
    /// The position after it.
    position: Position,
    /// Each mirror image, with the symmetry that takes it to `cell`.
    #[field(skip)]
    mirrors: Vec<(Cell, Symmetry)>,
}

impl Branch {
    /// The branches of `position`. The most central come first, since those are the likeliest to
    /// win. There are none if a move ends the game, which needs no search.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn all(position: &Position) -> Result<Vec<Self>, GameOver> {
        position.unfinished()?;
        let mut cells = Vec::from_iter(position.empty_cells());
        if cells.iter().any(|&cell| position.after(cell).outcome().is_some()) {
            return Ok(Vec::new());
        }
        cells.sort_by_key(|&cell| position.board().remoteness(cell));
        let symmetries =
            Vec::from_iter(position.symmetries().filter(|(_, image)| image == position));
        let mut branches: Vec<Self> = Vec::new();
        for cell in cells {
            let to = |own| symmetries.iter().map(|each| each.0).find(|it| it.apply(cell) == own);
            match branches.iter_mut().find_map(|branch| Some((to(branch.cell)?, branch))) {
                Some((symmetry, branch)) => branch.mirrors.push((cell, symmetry)),
                None => {
                    branches.push(Self { cell, position: position.after(cell), mirrors: vec![] })
                }
            }
        }
        Ok(branches)
    }

    /// Whether a long proof of `position` is likely to lose little by being split. That is so where
    /// every branch seems to be needed, and on an empty board, where the first seems to be enough.
    pub fn suit(position: &Position) -> bool {
        let engine = smallest_for(position.board());
        let needs_all = |attacker| {
            let schedule = engine.schedule(position, attacker);
            schedule.leads && schedule.may_be_blocked() == (attacker == position.turn())
        };
        let is_empty = position.empty_count() == position.board().size();
        let can_split = Self::all(position).is_ok_and(|all| !all.is_empty());
        can_split && (is_empty || [Mark::X, Mark::O].into_iter().any(needs_all))
    }
}

/// Writes the proof that `position` has this `value`, from proofs that hold one strategy each, as
/// [`Solver::write_no_loss_proof`](crate::Solver::write_no_loss_proof) writes them. It checks
/// nothing: wrong parts give a proof that the checker refuses.
///
/// | value | `own`, a proof of `position` itself | `branches`, each with its proof |
/// |---|---|---|
/// | win | none | one that is lost |
/// | loss | none | all, each won |
/// | loss | of the loss | none |
/// | draw | of no loss | all, each not lost |
///
/// # Errors
///
/// If a part cannot be opened or read, or `out` fails.
pub fn join_proofs<'a, R: BufRead>(
    position: &Position,
    value: Value,
    own: Option<R>,
    branches: impl IntoIterator<Item = (&'a Branch, io::Result<R>)>,
    mut out: impl Write,
) -> io::Result<()> {
    let mut out = Output::new(&mut out, position, &value.to_string())?;
    own.into_iter().try_for_each(|proof| out.strategy_of(proof))?;
    let mut branches = branches.into_iter().peekable();
    let lists_replies = value != Value::Win && branches.peek().is_some();
    for (branch, proof) in branches {
        out.cell(branch.cell.index())?;
        out.rule_with(Rule::Keep, 0)?;
        out.strategy_of(proof?)?;
        for &(mirror, symmetry) in branch.mirrors.iter().filter(|_| lists_replies) {
            out.cell(mirror.index())?;
            out.seen(position.board(), 0, |cell| symmetry.apply(cell))?;
        }
    }
    if lists_replies {
        out.rule(Rule::End)?;
    }
    out.finish()
}
