//! What the commands that run bots do first.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use noughts_arena::check::{Learner, is_python, walk};
use noughts_arena::{Roster, Settings};

use crate::args::bots::Arena;
use crate::console::{Spinner, bad_input};
use crate::series::Allowance;

/// The `budget` starts now, so loading the players counts against it.
pub fn settings(args: &Arena, budget: Option<Duration>) -> Settings {
    Settings {
        board: args.board,
        move_time: args.move_time,
        end: budget.map(|budget| Instant::now() + budget),
        python: args.python.clone(),
        limits: args.limits.allowance().limits(Allowance::MOVE_TIME).threads(1),
        depth: args.limits.allowance().depth,
        threads: args.limits.workers(),
        seed: args.chance.seed(),
    }
}

pub fn gather(
    learners: &[Learner],
    players: &[String],
    settings: &Settings,
    spinner: &Spinner,
) -> Result<Roster> {
    let loading = |name: &str| spinner.show(|| format!("Loading {name}"));
    Roster::gather(learners, players, settings, &loading).map_err(bad_input)
}

pub fn warn_of_shadows(roster: &Roster, spinner: &Spinner) {
    for (player, file) in &roster.shadowed {
        spinner.note(&format!(
            "warning: {file} has the name of a module that {player} imports, and hides it. Rename {file}"
        ));
    }
}

/// The files that a player, as it was typed, may be made of.
pub fn files_of(player: &str) -> Vec<PathBuf> {
    let Some(command) = player.strip_prefix("cmd:") else {
        let named = player.rsplit_once(':').map(|(file, _function)| file.into());
        let inside = walk(Path::new(player)).filter(|file| is_python(file));
        return inside.chain(named).chain([player.into()]).collect();
    };
    // A word may be a shell's own command, or `--flag=FILE`.
    let mut words = shell_words::split(command).unwrap_or_default();
    words.extend(command.split([' ', '=', '<', ';', '\'', '"']).map(String::from));
    words.into_iter().map(PathBuf::from).collect()
}
