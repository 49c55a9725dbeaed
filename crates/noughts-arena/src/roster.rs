//! From what the user typed to players: levels, programs, files and whole folders.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use noughts::{Board, Level};

use crate::check::{Learner, is_clutter, is_python, stem};
use crate::command::Program;
use crate::phrase::{Phrase, Value};
use crate::python::{BotReport, Script, Subject, Unloadable};
use crate::worker::{Python, Trouble};
use crate::{Mind, Player, Settings, in_parallel, printable};

/// The most players in one event, and the most files that are tried for one learner.
const MOST_PLAYERS: usize = 200;
const MOST_FILES: usize = 40;

pub struct Roster {
    pub board: Board,
    pub players: Vec<Player>,
    pub unloadable: Vec<Unloadable>,
    /// What was passed over in a folder, as no bot for this board.
    pub skipped: Vec<Unloadable>,
    /// A player, and a file beside it that hides a module which the player imports.
    pub shadowed: Vec<(String, String)>,
}

enum Source {
    Level(Level),
    Command(String),
    File(PathBuf, Option<String>),
    Learner(Learner),
}

/// A player's name, and what it is made of.
type Entry = (String, Source);

/// A file is one learner, and so is a subfolder.
fn learners(folder: &Path) -> Result<Vec<Entry>, String> {
    let listing = folder.read_dir().map_err(|error| format!("it cannot be read: {error}"))?;
    let paths =
        listing.flatten().map(|entry| entry.path()).filter(|path| !is_clutter(path)).sorted();
    let entry = |path: PathBuf| Some((stem(&path), Source::Learner(Learner::at(&path).ok()?)));
    let entries = paths.filter_map(entry).take(MOST_PLAYERS + 1).collect_vec();
    if entries.is_empty() { Err("there is no .py file in it".into()) } else { Ok(entries) }
}

fn entries(text: &str) -> Result<Vec<Entry>, String> {
    let one = |source| Ok(vec![(text.into(), source)]);
    if let Some(level) = text.parse().ok().and_then(Level::from_number) {
        return one(Source::Level(level));
    }
    if let Some(command) = text.strip_prefix("cmd:") {
        return one(Source::Command(command.into()));
    }
    let split = text.rsplit_once(':').filter(|(file, _)| is_python(Path::new(file)));
    let path = Path::new(split.map_or(text, |(file, _)| file));
    match (path.is_dir(), path.is_file(), is_python(path)) {
        (true, ..) => learners(path),
        (_, true, true) => {
            one(Source::File(path.into(), split.map(|(_, function)| function.into())))
        }
        (_, true, false) => {
            Err("it is no .py or .ipynb file. For a program, write cmd: and its command".into())
        }
        (_, false, true) => Err("there is no such file".into()),
        _ => Err("a player is 1, 2, 3, FILE.py, FILE.py:FUNCTION, a folder or cmd:COMMAND".into()),
    }
}

fn refusal(reason: impl Into<Value>, is_bot: bool) -> Unloadable {
    Unloadable { name: String::new(), reason: Phrase::text(reason), is_bot, adaptable: false }
}

/// A player, and the files that hide a module which it imports.
fn load(
    source: &Source,
    python: Option<&Python>,
    settings: &Settings,
) -> (Result<Mind, Unloadable>, Vec<String>) {
    let mut shadowed = Vec::new();
    let mut script = |path: &Path, function: Option<String>, imported| {
        let path = std::path::absolute(path).unwrap_or(path.into()).to_string_lossy().into();
        let board = settings.board.map(|board| (board.columns(), board.rows(), board.k()));
        let subject = Subject::Bot { path, function, board, imported };
        let python = python.expect("it is found wherever there is a file").clone();
        let loaded = Script::load::<BotReport>(python, subject, settings.clock());
        let (script, report) = loaded.map_err(|trouble| {
            let is_late = matches!(trouble, Trouble::PastDeadline) && settings.end.is_some();
            let reason =
                if is_late { Phrase::new("out-of-budget") } else { trouble.as_it_loaded() };
            Unloadable { adaptable: !is_late, ..refusal(reason, true) }
        })?;
        shadowed.extend(report.shadowed);
        let refused = || report.refusal.unwrap_or_else(|| refusal("", true));
        script.map(|script| Mind::Script(Box::new(script))).ok_or_else(refused)
    };
    let mind = match source {
        Source::Level(level) => Ok(Mind::Level(
            level.with_depth(settings.depth),
            settings.limits.clone(),
            HashMap::new(),
        )),
        Source::Command(command) => {
            Program::new(command).map(Mind::Program).map_err(|why| refusal(why, true))
        }
        Source::File(path, function) => {
            script(path, function.clone(), true).map_err(|why| Unloadable { is_bot: true, ..why })
        }
        Source::Learner(Learner { obstacle: Some(cause), .. }) => {
            Err(refusal(cause.clone(), false))
        }
        Source::Learner(Learner { files, .. }) => {
            let mut refusals = Vec::new();
            let files = files.iter().sorted_by_key(|file| stem(file) != "ai");
            let bot = |file| script(file, None, false).map_err(|why| refusals.push(why)).ok();
            let mind = files.take(MOST_FILES).map(PathBuf::as_path).find_map(bot);
            let likeliest = refusals.iter().position(|why| why.is_bot).unwrap_or(0);
            mind.ok_or_else(|| refusals.swap_remove(likeliest))
        }
    };
    (mind, shadowed)
}

/// The strategy in the first of a learner's files that has one.
#[cfg(target_arch = "wasm32")]
pub fn strategy_in(learner: &Learner, settings: &Settings) -> Result<Player, Phrase> {
    let python = Python::find(None).map_err(Phrase::text)?;
    let (mind, _) = load(&Source::Learner(learner.clone()), Some(&python), settings);
    Ok(Player::new(String::new(), mind.map_err(|why| why.reason)?, settings.clock()))
}

impl Roster {
    /// An error is for the whole run. One player's trouble goes in the roster.
    pub fn gather(
        learners: &[Learner],
        texts: &[String],
        settings: &Settings,
        progress: &(dyn Fn(&str) + Sync),
    ) -> Result<Self, String> {
        let entry = |learner: &Learner| (learner.name.clone(), Source::Learner(learner.clone()));
        let mut all = learners.iter().map(entry).collect_vec();
        let mut unloadable = Vec::new();
        for text in texts {
            match entries(text) {
                Ok(entries) => all.extend(entries),
                Err(why) => {
                    unloadable.push(Unloadable { name: printable(text), ..refusal(why, true) })
                }
            }
        }
        if all.len() > MOST_PLAYERS {
            return Err(format!("an event has at most {MOST_PLAYERS} players"));
        }
        let in_python = |entry: &Entry| matches!(entry.1, Source::File(..) | Source::Learner(_));
        let python = all.iter().any(in_python).then(|| Python::find(settings.python.as_deref()));
        let python = python.transpose()?;
        let loaded = in_parallel(all.iter().collect(), settings.threads, |(name, source)| {
            progress(&printable(name));
            load(source, python.as_ref(), settings)
        });

        let boards = loaded.iter().filter_map(|(mind, _)| mind.as_ref().ok()?.board());
        let commonest = boards.counts().into_iter().max_by_key(|&(board, count)| {
            (count, board == Board::STRIP, board == Board::CLASSIC, board.size())
        });
        let board = settings.board.or(commonest.map(|(board, _)| board)).unwrap_or(Board::STRIP);
        let (players, skipped, shadowed) = Default::default();
        let mut roster = Self { board, players, unloadable, skipped, shadowed };
        let mut names = HashSet::new();
        for ((name, source), (mind, hiding)) in all.iter().zip(loaded) {
            let base = printable(name);
            roster
                .shadowed
                .extend(hiding.iter().unique().map(|file| (base.clone(), printable(file))));
            // What was named or handed in is meant to play. A folder may hold other things too.
            let is_meant = !matches!(source, Source::Learner(Learner { copy: None, .. }));
            let mind = mind.and_then(|mind| match mind.board() {
                Some(own) if own != board => {
                    Err(refusal(format!("it is written for {own}, not for {board}"), false))
                }
                _ => Ok(mind),
            });
            match mind {
                Ok(mind) => {
                    let mut tries = std::iter::once(base.clone())
                        .chain((2..).map(|number| format!("{base} ({number})")));
                    let name = tries.find(|name| names.insert(name.clone())).unwrap_or_default();
                    roster.players.push(Player::new(name, mind, settings.clock()));
                }
                Err(why) if why.is_bot || is_meant => {
                    roster.unloadable.push(Unloadable { name: base, ..why })
                }
                Err(why) => roster.skipped.push(Unloadable { name: base, ..why }),
            }
        }
        Ok(roster)
    }
}
