//! A long proof in branches, one for each move, which are kept in a folder as they are finished.
//!
//! A branch need only show that the side to move in it does not lose. If one loses, the move to it
//! wins. If all win, every move loses. Otherwise no move wins, and it is left to show that some move
//! does not lose.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use noughts::{Branch, Cell, Position, Value, join_proofs};

use super::answer::Answer;
use super::parts::Part;
use super::proving::Proving;
use crate::commands::output;
use crate::console::bad_input;

/// The file in the folder that shows that the position itself is not lost.
const OWN_PART: &str = "start.proof";

/// Prints the moves whose branches are not finished, unless a finished one wins.
pub fn list(position: &Position, folder: &Path) -> Result<ExitCode> {
    let mut names = String::new();
    for branch in &open(position, folder)? {
        match Part::read(&part_path(branch, folder), branch.position())? {
            None => names += &format!("{}\n", name(branch)),
            Some(part) if part.value == Value::Loss => return Ok(ExitCode::SUCCESS),
            Some(_) => {}
        }
    }
    write!(io::stdout(), "{names}")?;
    Ok(ExitCode::SUCCESS)
}

/// Proves the branches that are not finished, and joins them in the file at `path`.
pub fn prove(
    mut proving: Proving,
    position: &Position,
    folder: &Path,
    path: &Path,
) -> Result<ExitCode> {
    let branches = open(position, folder)?;
    if branches.is_empty() {
        return proving.prove_whole(position, path);
    }
    let mut parts =
        branches.iter().map(|branch| part_path(branch, folder)).chain([folder.join(OWN_PART)]);
    if parts.any(|part| output::is_one_file(&part, path)) {
        return Err(bad_input("--proof names the file of a branch: give it another name"));
    }
    let mut file = proving.create(path)?;
    let (mut value, mut best) = (Value::Unknown, None);
    let written = match settle(&mut proving, position, &branches, folder)? {
        Settled::Open => Err(anyhow!(
            "there is no proof yet: run this again with higher limits, and it goes on from the finished branches"
        )),
        Settled::Proved(proved, own, moves) => {
            (value, best) = (proved, winning_move(proved, &moves));
            let proofs = moves.iter().map(|(branch, part)| (*branch, part.open()));
            let own = own.as_ref().map(Part::open).transpose();
            own.and_then(|own| join_proofs(position, value, own, proofs, &mut file))
                .map_err(|error| file.failure(error))
        }
    };
    let (no_loss, nodes) = (matches!(value, Value::Win | Value::Draw), proving.nodes);
    let answer = Answer {
        value,
        plies: None,
        best,
        no_win: false,
        no_loss,
        no_loss_is_enough: false,
        nodes,
    };
    proving.finish(position, &answer, file, written)
}

fn name(branch: &Branch) -> String {
    branch.position().board().cell_name(branch.cell())
}

fn part_path(branch: &Branch, folder: &Path) -> PathBuf {
    folder.join(format!("{}.proof", name(branch)))
}

fn winning_move(value: Value, moves: &[(&Branch, Part)]) -> Option<Cell> {
    moves.first().filter(|_| value == Value::Win).map(|(branch, _)| branch.cell())
}

fn open(position: &Position, folder: &Path) -> Result<Vec<Branch>> {
    let branches = Branch::all(position).map_err(bad_input)?;
    output::make_folder(folder)?;
    Ok(branches)
}

enum Settled<'a> {
    /// The value, the position's own part if that is needed, and the branches that are.
    Proved(Value, Option<Part>, Vec<(&'a Branch, Part)>),
    Open,
}

fn settle<'a>(
    proving: &mut Proving,
    position: &Position,
    branches: &'a [Branch],
    folder: &Path,
) -> Result<Settled<'a>> {
    // Every file is read first, so that one of the user's own is refused before the work begins.
    let own_path = folder.join(OWN_PART);
    let own = Part::read(&own_path, position)?;
    let (mut finished, mut missing) = (Vec::new(), Vec::new());
    for branch in branches {
        proving.spinner.show(|| format!("checking the branch {}", name(branch)));
        match Part::read(&part_path(branch, folder), branch.position())? {
            Some(part) => finished.push((branch, part)),
            None => missing.push(branch),
        }
    }
    let wins = |(_, part): &(&Branch, Part)| part.value == Value::Loss;
    for branch in missing {
        if finished.iter().any(wins) || proving.is_interrupted() {
            break;
        }
        let place =
            format!("{} of {} branches done; {}: ", finished.len(), branches.len(), name(branch));
        let part = make(proving, branch.position(), &part_path(branch, folder), &place)?;
        let outcome = if part.is_some() { "is finished" } else { "is not finished" };
        finished.extend(part.map(|part| (branch, part)));
        let (name, done, all) = (name(branch), finished.len(), branches.len());
        proving.spinner.note(&format!("the branch {name} {outcome} ({done} of {all} done)"));
    }

    if let Some(index) = finished.iter().position(wins) {
        return Ok(Settled::Proved(Value::Win, None, vec![finished.swap_remove(index)]));
    } else if finished.len() < branches.len() {
        return Ok(Settled::Open);
    } else if finished.iter().all(|(_, part)| part.value == Value::Win) {
        return Ok(Settled::Proved(Value::Loss, None, finished));
    }
    let own = match own {
        None => make(proving, position, &own_path, "the position itself: ")?,
        known => known,
    };
    Ok(match own {
        Some(own) if own.value == Value::Loss => {
            Settled::Proved(Value::Loss, Some(own), Vec::new())
        }
        Some(own) => Settled::Proved(Value::Draw, Some(own), finished),
        None => {
            proving.spinner.note("every branch is finished, but no move is yet proved not to lose");
            Settled::Open
        }
    })
}

/// Proves one part. `None` if a limit is reached first.
fn make(
    proving: &mut Proving,
    position: &Position,
    path: &Path,
    place: &str,
) -> Result<Option<Part>> {
    let mut file = proving.create(path)?;
    let (solution, written) = proving.prove(position, true, place, &mut file)?;
    if !Answer::of(&solution, true).is_proved() || written.is_err() && proving.is_interrupted() {
        return Ok(None);
    }
    written.and_then(|()| file.keep())?;
    Ok(Some(Part { path: path.into(), value: solution.value() }))
}
