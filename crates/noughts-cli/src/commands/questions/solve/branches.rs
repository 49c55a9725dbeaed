//! A long proof in branches, one for each move, which are kept in a folder as they are finished.
//!
//! A branch need only show that the side to move in it does not lose. If one loses, the move to it
//! wins. If all win, every move loses. Otherwise no move wins, and it is left to show that some move
//! does not lose.
//!
//! A long branch may have branches of its own, in a folder of its name. A file is checked once, when
//! it is found, and not when it has just been made or is joined.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use noughts::{Branch, Cell, Position, Value, join_proofs};

use super::answer::Answer;
use super::parts::Part;
use super::proving::{Proving, Task};
use crate::commands::output::{self, Output};
use crate::console::{bad_input, printable};

/// The file in the folder that shows that the position itself is not lost.
const OWN_PART: &str = "start.proof";

/// Prints the moves whose branches are not finished, unless a finished one wins.
pub fn list(position: &Position, folder: &Path) -> Result<ExitCode> {
    let mut names = String::new();
    let branches = Branch::all(position).map_err(bad_input)?;
    output::make_folder(folder)?;
    for branch in &branches {
        match Part::read(&part_path(branch, folder), branch.position())? {
            None => names += &format!("{}\n", name(branch)),
            Some(part) if part.value == Value::Loss => return Ok(ExitCode::SUCCESS),
            Some(_) => {}
        }
    }
    write!(io::stdout(), "{names}")?;
    Ok(ExitCode::SUCCESS)
}

/// Proves `position` in the file at `path`. Without `--branches` it is split only if it takes long,
/// and the branches are deleted once they are joined.
pub fn prove(mut proving: Proving, position: &Position, path: &Path) -> Result<ExitCode> {
    let (args, branches) = (proving.args, Branch::all(position).map_err(bad_input)?);
    let beside = PathBuf::from([path.as_os_str(), ".branches".as_ref()].join("".as_ref()));
    let folder = args.branches.as_ref().unwrap_or(&beside);
    if let Some(folder) = &args.branches {
        output::make_folder(folder)?;
        if part_paths(&branches, folder).any(|part| output::is_one_file(&part, path)) {
            return Err(bad_input("--proof names the file of a branch: give it another name"));
        }
    }
    let mut file = proving.create(path)?;
    let task = Task { position, no_loss: args.no_loss, place: "" };
    let whole = match args.branches {
        Some(_) if !branches.is_empty() => None,
        None if !args.shortest && !args.no_loss && file.is_file() => {
            proving.solve_unless_long(task, has_begun(&branches, folder))?
        }
        _ => Some(proving.solve(task, Duration::MAX)?),
    };
    if let Some(solution) = whole {
        let written = proving.write(task, &solution, &mut file);
        let answer = Answer::of(&solution, args.no_loss);
        return proving.finish(position, &answer, file, written, false);
    } else if args.branches.is_none() {
        let name = printable(&folder.to_string_lossy());
        proving.spinner.note(&format!("this is a long proof: its branches are kept in {name}"));
    }

    let settled = settle(&mut proving, position, &branches, folder, "")?;
    let written = match &settled {
        Some(settled) => settled.join(position, &mut file),
        None => Err(anyhow!(
            "there is no proof yet: run this again with higher limits, and it goes on from the finished branches"
        )),
    };
    let value = settled.as_ref().map_or(Value::Unknown, |settled| settled.value);
    let answer = Answer {
        value,
        plies: None,
        best: settled.and_then(|settled| settled.winning_move()),
        no_win: false,
        no_loss: matches!(value, Value::Win | Value::Draw),
        no_loss_is_enough: false,
        nodes: proving.nodes,
    };
    let status = proving.finish(position, &answer, file, written, true);
    if args.branches.is_none() {
        tidy(position, folder, status.as_ref().is_ok_and(|&status| status == ExitCode::SUCCESS));
    }
    status
}

/// Whether `folder` has one of these branches, finished or split.
fn has_begun(branches: &[Branch], folder: &Path) -> bool {
    branches.iter().any(|it| part_path(it, folder).exists() || folder.join(name(it)).is_dir())
}

/// Deletes the folders that are empty. Once the branches are `joined`, they go first, with any
/// drafts that a crash has left.
fn tidy(position: &Position, folder: &Path, joined: bool) {
    let branches = Branch::all(position).unwrap_or_default();
    for branch in branches.iter().filter(|branch| folder.join(name(branch)).is_dir()) {
        tidy(branch.position(), &folder.join(name(branch)), joined);
    }
    // What cannot be deleted does no harm.
    let files = folder.read_dir().into_iter().flatten().flatten().map(|file| file.path());
    let parts = part_paths(&branches, folder).chain(files.filter(|file| output::is_draft(file)));
    parts.filter(|_| joined).for_each(|part| _ = fs::remove_file(part));
    let _ = fs::remove_dir(folder);
}

fn name(branch: &Branch) -> String {
    branch.position().board().cell_name(branch.cell())
}

fn part_path(branch: &Branch, folder: &Path) -> PathBuf {
    folder.join(format!("{}.proof", name(branch)))
}

fn part_paths(branches: &[Branch], folder: &Path) -> impl Iterator<Item = PathBuf> {
    branches.iter().map(|branch| part_path(branch, folder)).chain([folder.join(OWN_PART)])
}

/// A value, and the parts that prove it.
struct Settled<'a> {
    value: Value,
    own: Option<Part>,
    branches: Vec<(&'a Branch, Part)>,
}

impl Settled<'_> {
    fn winning_move(&self) -> Option<Cell> {
        self.branches.first().filter(|_| self.value == Value::Win).map(|(branch, _)| branch.cell())
    }

    fn join(&self, position: &Position, file: &mut Output) -> Result<()> {
        let proofs = self.branches.iter().map(|(branch, part)| (*branch, part.open()));
        let own = self.own.as_ref().map(Part::open).transpose();
        own.and_then(|own| join_proofs(position, self.value, own, proofs, &mut *file))
            .map_err(|error| file.failure(error))
    }
}

/// Proves the `branches` that are not finished. `moves` led here, each with a space after it.
fn settle<'a>(
    proving: &mut Proving,
    position: &Position,
    branches: &'a [Branch],
    folder: &Path,
    moves: &str,
) -> Result<Option<Settled<'a>>> {
    // Every file is read first, so that one of the user's own is refused before the work begins.
    output::make_folder(folder)?;
    let own_path = folder.join(OWN_PART);
    let own = Part::read(&own_path, position)?;
    let (mut finished, mut missing) = (Vec::new(), Vec::new());
    for branch in branches {
        proving.spinner.show(|| format!("checking the branch {moves}{}", name(branch)));
        match Part::read(&part_path(branch, folder), branch.position())? {
            Some(part) => finished.push((branch, part)),
            None => missing.push(branch),
        }
    }
    if !finished.is_empty() {
        let (done, all, name) = (finished.len(), branches.len(), folder.to_string_lossy());
        proving.spinner.note(&format!("{} has {done} of {all} branches", printable(&name)));
    }
    let wins = |(_, part): &(&Branch, Part)| part.value == Value::Loss;
    let has_own_limits = moves.is_empty() && proving.args.branches.is_some();
    for branch in missing {
        if has_own_limits {
            proving.clock = Instant::now();
        }
        if finished.iter().any(wins) || proving.is_stopped() {
            break;
        }
        let (line, all) = (format!("{moves}{}", name(branch)), branches.len());
        let place = format!("{} of {all} branches done; {line}: ", finished.len());
        let task = Task { position: branch.position(), no_loss: true, place: &place };
        let part = make(proving, task, &part_path(branch, folder), Some(&line))?;
        let outcome = if part.is_some() { "is finished" } else { "is not finished" };
        finished.extend(part.map(|part| (branch, part)));
        let count = match finished.iter().any(wins) {
            true => "it wins, so no other is needed".into(),
            false => format!("{} of {all} done", finished.len()),
        };
        proving.spinner.note(&format!("the branch {line} {outcome} ({count})"));
    }

    let settled = |value, own, branches| Ok(Some(Settled { value, own, branches }));
    if let Some(index) = finished.iter().position(wins) {
        return settled(Value::Win, None, vec![finished.swap_remove(index)]);
    } else if finished.len() < branches.len() {
        return Ok(None);
    } else if finished.iter().all(|(_, part)| part.value == Value::Win) {
        return settled(Value::Loss, None, finished);
    } else if has_own_limits {
        proving.clock = Instant::now();
    }
    let task = Task { position, no_loss: true, place: "the position itself: " };
    match own.map_or_else(|| make(proving, task, &own_path, None), |own| Ok(Some(own)))? {
        Some(own) if own.value == Value::Loss => settled(Value::Loss, Some(own), Vec::new()),
        Some(own) => settled(Value::Draw, Some(own), finished),
        None => {
            proving.spinner.note("every branch is finished, but no move is yet proved not to lose");
            Ok(None)
        }
    }
}

/// Proves one part. If it is the branch after a `line` of moves, it may be split in turn. `None` if
/// a limit is reached first.
fn make(
    proving: &mut Proving,
    task: Task,
    path: &Path,
    line: Option<&str>,
) -> Result<Option<Part>> {
    let (mut file, folder) = (proving.create(path)?, path.with_extension(""));
    let mut whole = None;
    if let Some(line) = line {
        let branches = Branch::all(task.position)?;
        whole = proving.solve_unless_long(task, has_begun(&branches, &folder))?;
        // A part has one strategy, and the proof of a draw has two.
        if whole.is_none()
            && let Some(settled) =
                settle(proving, task.position, &branches, &folder, &format!("{line} "))?
            && settled.value != Value::Draw
        {
            settled.join(task.position, &mut file).and_then(|()| file.keep())?;
            return Ok(Some(Part { path: path.into(), value: settled.value }));
        }
    }
    let solution = whole.map_or_else(|| proving.solve(task, Duration::MAX), Ok)?;
    let written = proving.write(task, &solution, &mut file);
    if !Answer::of(&solution, true).is_proved() || written.is_err() && proving.is_interrupted() {
        return Ok(None);
    }
    written.and_then(|()| file.keep())?;
    Ok(Some(Part { path: path.into(), value: solution.value() }))
}
