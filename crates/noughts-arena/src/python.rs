//! `.py` players. `python/noughts_bot/worker.py` is the other end.

use std::path::PathBuf;

use noughts::{Cell, Game, Mark};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use crate::worker::{Python, Trouble, Worker};
use crate::{Answer, Clock, Evidence, Fault, Kind, Mind, Phrase, Player, Throw, printable};

/// The most time for loading a file and reading its strategy.
const LOAD_TIME: Duration = Duration::from_secs(120);
/// How long Python may be silent as it starts, and as it imports a program's libraries.
const START_TIME: Duration = Duration::from_secs(30);
/// On a board of up to this many cells, playing a program is quick enough for every game.
const SMALL: usize = 9;

/// How a file was understood.
#[derive(Clone, Deserialize)]
pub struct Understanding {
    /// The function that chooses the move. A program may have none.
    pub strategy: Option<Function>,
    /// The file that is run and played, where there is a game.
    pub program: Option<PathBuf>,
    /// The columns, rows and K of the board that it plays on.
    pub board: (usize, usize, usize),
    /// Sentences on how it is played or called.
    pub account: Vec<Phrase>,
    /// The file's other strategies.
    pub others: Vec<String>,
    /// Why a defeat or a fault might come of how it was read.
    pub weak_point: Option<Phrase>,
    /// Why covering every game would not prove the program unbeatable.
    pub(crate) limitation: Option<Phrase>,
    /// The seats that its program gives it, and those in which its function can be called.
    pub(crate) seats_played: Vec<Mark>,
    seats_called: Vec<Mark>,
    /// The lines of Python in a typical call.
    pub(crate) cost: u64,
    /// What the next worker needs to find the same games at once.
    reading: Option<String>,
}

#[derive(Clone, Deserialize)]
pub struct Function {
    pub name: String,
    /// With any class, as `FILE.py:NAME` takes it.
    pub title: String,
    pub file: PathBuf,
}

/// A player that cannot play. Its text is safe to print.
#[derive(Serialize, Deserialize)]
pub struct Unloadable {
    #[serde(skip_deserializing)]
    pub name: String,
    pub reason: Phrase,
    /// Whether the file looks meant to be a bot.
    #[serde(skip_serializing)]
    pub is_bot: bool,
    /// Whether it loads, so that an adapter could call its strategy.
    #[serde(skip_serializing)]
    pub adaptable: bool,
}

#[derive(Serialize, Deserialize)]
pub struct EntryTest {
    pub name: Phrase,
    pub failure: Option<Phrase>,
}

/// What a worker is to open.
#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Subject {
    Bot {
        path: String,
        function: Option<String>,
        board: Option<(usize, usize, usize)>,
        /// Whether a strategy that the file only imports will do.
        imported: bool,
    },
    /// Of the exercise. Its strategy, if it has one, is then the bot.
    Solution { files: Vec<String>, extras: bool, numbers_only: bool },
}

#[derive(Serialize)]
struct Opening<'a> {
    #[serde(flatten)]
    subject: &'a Subject,
    known: Option<&'a str>,
}

impl Opening<'_> {
    fn send<R: DeserializeOwned>(self, to: &Worker, clock: Clock) -> Result<Opened<R>, Trouble> {
        to.ask(self, clock, START_TIME, clock.deadline().min(Instant::now() + LOAD_TIME))
    }
}

/// The reply to an [`Opening`], with what else its subject has to report.
#[derive(Deserialize)]
struct Opened<R> {
    understanding: Option<Understanding>,
    #[serde(flatten)]
    report: R,
}

#[derive(Deserialize)]
pub struct BotReport {
    pub refusal: Option<Unloadable>,
    /// The files beside it that hide a module which it imports.
    pub shadowed: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Question<'a> {
    /// For a program that is played.
    Moves(&'a [Cell]),
    /// As x, o and -, for a function that is called.
    Cells(String),
}

/// A game that the bot has lost or broken in.
#[derive(Serialize)]
struct Finding<'a> {
    seat: Mark,
    moves: &'a [Cell],
    /// That of the fault which follows the moves.
    sign: Option<&'a str>,
    /// How many moves come before the one in question.
    ply: usize,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Request<'a> {
    Answers { positions: Vec<Question<'a>>, throw: Throw },
    Confirm(Finding<'a>),
    Explain(Finding<'a>),
    EntryTests,
}

/// For each position its cells, its faults, whether those are all, and how many calls that took.
#[derive(Deserialize)]
pub struct Answers {
    answers: Vec<(Vec<usize>, Vec<Fault>, bool, u32)>,
    doubt: Option<Phrase>,
}

pub struct Script {
    python: Python,
    subject: Subject,
    pub known: Understanding,
    /// For the order of its sets.
    seed: u64,
    worker: Option<Worker>,
    /// Whether it is asked about one position at a time.
    fragile: bool,
    /// Whether its program is played even where calls would be quicker.
    pub must_play: bool,
}

impl Script {
    /// The bot if there is one, and the rest of the report.
    pub fn load<R: DeserializeOwned>(
        python: Python,
        subject: Subject,
        clock: Clock,
    ) -> Result<(Option<Self>, R), Trouble> {
        let worker = Worker::start(&python, 0)?;
        let opening = Opening { subject: &subject, known: None };
        let Opened { understanding, report } = opening.send(&worker, clock)?;
        let (worker, fragile, must_play) = (Some(worker), false, false);
        let script = |known| Self { python, subject, known, seed: 0, worker, fragile, must_play };
        Ok((understanding.map(script), report))
    }

    /// The same bot, for a process of its own.
    pub fn twin(&self) -> Self {
        let (python, subject) = (self.python.clone(), self.subject.clone());
        Self { python, subject, known: self.known.clone(), worker: None, ..*self }
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    /// Makes its next start differ from the last, in all that differs between two runs of Python.
    pub fn reseed(&mut self) {
        (self.seed, self.worker) = (self.seed + 1, None);
    }

    pub fn can_take(&self, seat: Mark) -> bool {
        self.known.seats_played.contains(&seat) || self.known.seats_called.contains(&seat)
    }

    /// Whether its program is played in this seat, as opposed to its function being called.
    pub fn is_played(&self, seat: Mark) -> bool {
        let (columns, rows, _) = self.known.board;
        let is_better = self.must_play || columns * rows <= SMALL;
        self.known.seats_played.contains(&seat)
            && (is_better || !self.known.seats_called.contains(&seat))
    }

    fn start(&mut self, clock: Clock) -> Result<Worker, Trouble> {
        if let Some(worker) = self.worker.take() {
            return Ok(worker);
        }
        let worker = Worker::start(&self.python, self.seed)?;
        let opening = Opening { subject: &self.subject, known: self.known.reading.as_deref() };
        match opening.send::<serde_json::Value>(&worker, clock)?.understanding {
            Some(again) if again.seats_played == self.known.seats_played => {
                self.known.seats_called = again.seats_called;
                Ok(worker)
            }
            _ => Err(Trouble::Died(Phrase::new("not-repeated"))),
        }
    }

    fn ask<R: DeserializeOwned>(&mut self, request: Request, clock: Clock) -> Result<R, Trouble> {
        let worker = self.start(clock)?;
        // The worker keeps the limit itself, in processor time. This leaves room for a busy machine.
        let patience = 3 * clock.limit + Duration::from_secs(1);
        let reply = worker.ask(request, clock, patience, clock.deadline())?;
        self.worker = Some(worker);
        Ok(reply)
    }

    fn question<'a>(&self, game: &'a Game) -> Question<'a> {
        let position = game.position();
        if self.is_played(position.turn()) {
            return Question::Moves(game.moves());
        }
        Question::Cells(format!("{position:#}").matches(['x', 'o', '-']).collect())
    }

    /// Answers for the first of `games`, and for as many more as come quickly.
    pub fn answers(&mut self, games: &[Game], throw: Throw, clock: Clock) -> Vec<Answer> {
        let doubtful = |kind, detail| Fault { certain: false, ..Fault::new(kind, detail) }.into();
        let seat = games[0].position().turn();
        self.worker = match self.start(clock) {
            Ok(worker) => Some(worker),
            Err(Trouble::PastDeadline) if clock.end.is_some() => return vec![Answer::default()],
            Err(trouble) => return vec![doubtful(Kind::Crash, trouble.as_it_loaded())],
        };
        if !self.can_take(seat) {
            let seat = if seat == Mark::X { "first" } else { "second" };
            let detail = Phrase::new("absent-seat").with("seat", seat);
            return vec![doubtful(Kind::Illegal, detail)];
        }
        let games = if self.fragile { &games[..1] } else { games };
        let positions = games.iter().map(|game| self.question(game)).collect();
        let reply = self.ask(Request::Answers { positions, throw }, clock);
        let trouble = match reply.map(|reply| read_answers(reply, games)) {
            Ok(Some(answers)) => return answers,
            Ok(None) => Trouble::Failed("an impossible answer".into()),
            Err(trouble) => trouble,
        };
        self.worker = None;
        let fault = match trouble {
            Trouble::PastDeadline => return vec![Answer::default()],
            Trouble::Failed(_) => return vec![doubtful(Kind::Crash, trouble.reason())],
            // There is no telling which position did that, so from now on they go one at a time.
            _ if games.len() > 1 => {
                self.fragile = true;
                return self.answers(games, throw, clock);
            }
            Trouble::Silent => {
                let time = format!("{:.2?}", clock.limit);
                Fault::new(Kind::Hang, Phrase::new("no-answer-in-time").with("time", time))
            }
            Trouble::Died(how) => Fault::new(Kind::Crash, how),
        };
        // Other throws of its dice were not tried.
        vec![Answer { complete: matches!(throw, Throw::Seeded { .. }), ..fault.into() }]
    }
}

/// What only a Python player can be asked.
impl Player {
    /// Whether its program plays this game, and then has this fault.
    pub(crate) fn confirm(&mut self, seat: Mark, game: &Game, fault: Option<&Fault>) -> bool {
        let Mind::Script(script) = &mut self.mind else { return true };
        let sign = fault.map(|fault| &*fault.sign);
        let request = Request::Confirm(Finding { seat, moves: game.moves(), sign, ply: 0 });
        // What ends the worker in a call has now ended it in the game too.
        let ended = |_| fault.is_some_and(Fault::ends_worker) && !self.clock.left().is_zero();
        script.ask(request, self.clock).unwrap_or_else(ended)
    }

    /// How to see a game again, and where the move after `ply` moves was chosen.
    pub(crate) fn explain(&mut self, game: &Game, ply: usize, fault: Option<&Fault>) -> Evidence {
        let Mind::Script(script) = &mut self.mind else { return Evidence::default() };
        let (seat, sign) = (game.until(ply).position().turn(), fault.map(|fault| &*fault.sign));
        let request = Request::Explain(Finding { seat, moves: game.moves(), sign, ply });
        let is_safe = !fault.is_some_and(Fault::ends_worker);
        is_safe.then(|| script.ask(request, self.clock).ok()).flatten().unwrap_or_default()
    }

    /// The course's entry tests, which are for functions on a strip.
    pub fn entry_tests(&mut self) -> Vec<EntryTest> {
        match &mut self.mind {
            Mind::Script(script) if script.known.board.1 == 1 => {
                script.ask(Request::EntryTests, self.clock).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }
}

/// At least one answer, each with only legal moves. The learner's code could write anything.
pub fn read_answers(reply: Answers, games: &[Game]) -> Option<Vec<Answer>> {
    let mut answers = Vec::new();
    for ((cells, mut faults, complete, runs), game) in reply.answers.into_iter().zip(games) {
        let position = game.position();
        let free =
            |index| position.board().cell(index).filter(|&cell| position.mark_at(cell).is_none());
        let mut cells: Vec<_> = cells.into_iter().map(free).collect::<Option<_>>()?;
        if cells.is_empty() && faults.is_empty() {
            return None;
        }
        cells.sort();
        for call in faults.iter_mut().flat_map(|fault| &mut fault.call) {
            *call = printable(call);
        }
        answers.push(Answer { cells, faults, complete, runs: runs.into(), doubt: None });
    }
    // A new doubt ends a batch, so it is about the last position.
    answers.last_mut()?.doubt = reply.doubt;
    Some(answers)
}
