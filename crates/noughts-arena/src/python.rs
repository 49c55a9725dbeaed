//! `.py` players. `python/noughts_bot/bot.py` is the other end.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use itertools::Itertools;
use noughts::{Board, Game, Mark, Position};
use serde::{Deserialize, Serialize};

use crate::answer::{Answer, Clock, Fault, Kind, Throw};
use crate::printable;
use crate::worker::{Trouble, Worker};

/// The most time for loading a file and reading its strategy.
const LOAD_TIME: Duration = Duration::from_secs(120);

/// How a file was understood. Its text is safe to print.
#[derive(Clone, Deserialize)]
pub struct Understanding {
    /// The function's own name, and that name as `FILE.py:NAME` takes it, with any class.
    pub function: String,
    pub name: String,
    /// The columns, rows and K of the board that it plays on.
    pub board: (usize, usize, usize),
    /// Sentences on how it is called.
    pub account: Vec<String>,
    /// The file's other strategies.
    pub others: Vec<String>,
    /// What was skipped as it loaded.
    pub notes: Vec<String>,
    /// Why a defeat or a fault might come of how we call it.
    pub weak_point: Option<String>,
    /// The seats that its own program may never give it.
    pub(crate) unsure_seats: Vec<Mark>,
    /// Whether the whole program is played, as a person plays it, where no function is called.
    pub is_played: bool,
    /// The seats in which such a program was never seen to play.
    pub(crate) absent_seats: Vec<Mark>,
    /// The lines of Python in a typical move.
    pub(crate) cost: u64,
    /// How many of a game's last moves it is told, beside the position.
    pub(crate) moves_told: usize,
    /// What the next worker needs to call it in the same way.
    reading: serde_json::Value,
}

#[derive(Deserialize)]
pub struct Refusal {
    /// It may run to several lines.
    pub reason: String,
    /// Whether the file looks meant to be a bot.
    pub is_bot: bool,
    /// Whether it loads, so that an adapter could call its strategy.
    pub adaptable: bool,
}

/// A test's name, and why it failed.
#[derive(Deserialize)]
pub struct EntryTest(pub String, pub Option<String>);

/// Seconds, as `guard.run` takes them.
#[derive(Serialize)]
struct Limits {
    limit: f64,
    wait: f64,
    search_limit: f64,
    /// What is left of the budget.
    seconds: f64,
}

impl From<Clock> for Limits {
    fn from(clock: Clock) -> Self {
        let search = if clock.lenient { clock.left() + Clock::GRACE } else { clock.limit };
        Self {
            limit: clock.limit.as_secs_f64(),
            wait: wait(clock).as_secs_f64(),
            search_limit: search.as_secs_f64(),
            seconds: clock.left().as_secs_f64(),
        }
    }
}

/// How long a move may block. It gets no grace, since it is doing nothing.
fn wait(clock: Clock) -> Duration {
    clock.limit.min(clock.left().max(Duration::from_secs(1)))
}

/// The cells as x, o and -, the side to move, and the moves so far.
type Question = (String, String, Vec<usize>);

fn question(game: &Game) -> Question {
    let position = game.position();
    let signs = position.board().cells().map(|cell| position.mark_at(cell));
    let cells = signs.map(|mark| mark.map_or("-".into(), |mark| mark.to_string())).collect();
    (cells, position.turn().to_string(), game.moves().iter().map(|cell| cell.index()).collect())
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Request<'a> {
    Bot {
        path: &'a str,
        function: Option<&'a str>,
        board: Option<(usize, usize, usize)>,
        imported: bool,
        /// Whether the whole program may be played. Only an audit can do without a seat.
        may_play: bool,
        seed: u64,
        known: Option<&'a serde_json::Value>,
        limits: Limits,
    },
    Answers {
        positions: Vec<Question>,
        throw: Throw,
        limits: Limits,
    },
    Repeat {
        position: Question,
        sign: &'a str,
        limits: Limits,
    },
    EntryTests {
        limits: Limits,
    },
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Reply {
    Loaded { understanding: Box<Understanding>, shadowed: Vec<String> },
    Unloadable { refusal: Refusal, shadowed: Vec<String> },
    Recalled,
    Answers { answers: Vec<RawAnswer>, doubt: Option<String> },
    Call { call: Option<String> },
    EntryTests { tests: Vec<EntryTest> },
}

#[derive(Deserialize)]
struct RawAnswer {
    cells: Vec<usize>,
    faults: Vec<Fault>,
    complete: bool,
    runs: u32,
}

/// Where a bot's function is.
#[derive(Clone)]
pub struct Source {
    pub python: PathBuf,
    pub path: PathBuf,
    pub function: Option<String>,
    pub board: Option<Board>,
    /// Whether a strategy that the file only imports will do.
    pub imported: bool,
}

impl Source {
    fn open(
        &self,
        known: Option<&Understanding>,
        seed: u64,
        fatal_steps: &mut Vec<String>,
        clock: Clock,
    ) -> Result<(Worker, Reply), Trouble> {
        let job = Request::Bot {
            path: &self.path.to_string_lossy(),
            function: self.function.as_deref(),
            board: self.board.map(|board| (board.columns(), board.rows(), board.k())),
            imported: self.imported,
            may_play: self.imported && clock.end.is_some(),
            seed,
            known: known.map(|known| &known.reading),
            limits: clock.into(),
        };
        let deadline = clock.deadline().min(Instant::now() + LOAD_TIME);
        Worker::open_as(&self.python, &job, seed, fatal_steps, deadline)
    }

    /// The bot, and the files beside it that hide a module which it imports.
    pub fn load(self, clock: Clock) -> (Result<Script, Refusal>, Vec<String>) {
        let mut fatal_steps = Vec::new();
        let reason = match self.open(None, 0, &mut fatal_steps, clock) {
            Ok((worker, Reply::Loaded { understanding, shadowed })) => {
                let (known, worker) = (understanding.printable(), Some(worker));
                let script =
                    Script { source: self, known, fatal_steps, seed: 0, worker, fragile: false };
                return (Ok(script), shadowed);
            }
            Ok((_, Reply::Unloadable { refusal, shadowed })) => return (Err(refusal), shadowed),
            Ok(_) => BROKEN.into(),
            Err(Trouble::PastDeadline) if clock.end.is_some() => {
                "the time ran out while it was being loaded and tried. A larger --budget may help"
                    .into()
            }
            Err(trouble) => format!("as it loaded, {}", trouble.reason()),
        };
        (Err(Refusal { reason, is_bot: true, adaptable: false }), Vec::new())
    }
}

impl Understanding {
    fn printable(mut self) -> Self {
        let lists = [&mut self.account, &mut self.others, &mut self.notes].into_iter().flatten();
        let texts = [&mut self.function, &mut self.name].into_iter().chain(&mut self.weak_point);
        lists.chain(texts).for_each(|text| *text = printable(text));
        self
    }
}

const BROKEN: &str = "it broke its link to the arena";

pub struct Script {
    source: Source,
    pub known: Understanding,
    fatal_steps: Vec<String>,
    /// For the dice that it throws as it loads, and for the order of its sets.
    seed: u64,
    worker: Option<Worker>,
    /// Whether it is asked about one position at a time.
    fragile: bool,
}

impl Script {
    /// The same bot, for a process of its own.
    pub fn twin(&self) -> Self {
        let (source, known) = (self.source.clone(), self.known.clone());
        Self { source, known, fatal_steps: self.fatal_steps.clone(), worker: None, ..*self }
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    /// Makes its next start differ from the last, in all that differs between two runs of Python.
    pub fn reseed(&mut self) {
        (self.seed, self.worker) = (self.seed + 1, None);
    }

    fn start(&mut self, clock: Clock) -> Result<Worker, Trouble> {
        match self.source.open(Some(&self.known), self.seed, &mut self.fatal_steps, clock)? {
            (worker, Reply::Recalled) => Ok(worker),
            (_, Reply::Unloadable { refusal, .. }) => Err(Trouble::Died(refusal.reason)),
            _ => Err(Trouble::Died(BROKEN.into())),
        }
    }

    fn exchange(
        &mut self,
        mut worker: Worker,
        request: &Request,
        clock: Clock,
    ) -> Result<Reply, Trouble> {
        worker.send(request);
        // The worker keeps the limit itself, in processor time. This leaves room for a busy machine.
        let reply = worker.receive(3 * clock.limit + Duration::from_secs(1), clock.deadline())?;
        self.worker = Some(worker);
        Ok(reply)
    }

    fn ask(&mut self, request: &Request, clock: Clock) -> Option<Reply> {
        let worker = self.worker.take().or_else(|| self.start(clock).ok())?;
        self.exchange(worker, request, clock).ok()
    }

    /// Answers for the first of `games`, and for as many more as come quickly.
    pub fn answers(&mut self, games: &[Game], throw: Throw, clock: Clock) -> Vec<Answer> {
        let worker = match self.worker.take().map_or_else(|| self.start(clock), Ok) {
            Ok(worker) => worker,
            Err(Trouble::PastDeadline) if clock.end.is_some() => return vec![Answer::default()],
            Err(trouble) => {
                let fault =
                    Fault::new(Kind::Crash, &format!("as it loaded again, {}", trouble.reason()));
                return vec![Fault { certain: false, ..fault }.into()];
            }
        };
        let games = if self.fragile { &games[..1] } else { games };
        let positions = games.iter().map(question).collect();
        let request = Request::Answers { positions, throw, limits: clock.into() };
        let waited_in_full = wait(clock) == clock.limit;
        let trouble = match self.exchange(worker, &request, clock) {
            Ok(reply) => match answers(reply, games.iter().map(Game::position)) {
                Some(answers) => return answers,
                None => Trouble::Died(BROKEN.into()),
            },
            Err(trouble) => trouble,
        };
        self.worker = None;
        let late = format!("it had no answer after {:.2?}", clock.limit);
        let fault = match &trouble {
            Trouble::PastDeadline => return vec![Answer::default()],
            Trouble::Blocked(_) if !waited_in_full => {
                Fault { certain: false, ..Fault::new(Kind::Hang, &trouble.reason()) }
            }
            // There is no telling which position did that, so from now on they go one at a time.
            _ if games.len() > 1 => {
                self.fragile = true;
                return self.answers(games, throw, clock);
            }
            Trouble::Silent => Fault::new(Kind::Hang, &late),
            Trouble::Blocked(at) => {
                let fault = Fault::new(Kind::Hang, &format!("{late}: {}", trouble.reason()));
                Fault { at: Some(at.clone()), ..fault }
            }
            Trouble::Died(how) => {
                let lines =
                    how.lines().map(str::trim).filter(|line| !line.contains("<noughts_bot/"));
                Fault::new(Kind::Crash, &lines.take(6).join("; "))
            }
        };
        // Other throws of its dice were not tried.
        vec![Answer { complete: matches!(throw, Throw::Seeded { .. }), ..fault.into() }]
    }

    /// Python that repeats a fault which takes a throw of the dice.
    pub fn repeat(&mut self, game: &Game, fault: &Fault, clock: Clock) -> Option<String> {
        let request =
            Request::Repeat { position: question(game), sign: &fault.sign, limits: clock.into() };
        let Reply::Call { call } = self.ask(&request, clock)? else { return None };
        call.as_deref().map(printable)
    }

    pub fn entry_tests(&mut self, clock: Clock) -> Vec<EntryTest> {
        let Some(Reply::EntryTests { tests }) =
            self.ask(&Request::EntryTests { limits: clock.into() }, clock)
        else {
            return Vec::new();
        };
        let safe =
            |EntryTest(name, why)| EntryTest(printable(&name), why.as_deref().map(printable));
        tests.into_iter().map(safe).collect()
    }
}

/// At least one answer, each with only legal moves. The learner's code could write anything.
fn answers<'a>(reply: Reply, positions: impl Iterator<Item = &'a Position>) -> Option<Vec<Answer>> {
    let Reply::Answers { answers, doubt } = reply else { return None };
    let check = |(RawAnswer { cells, mut faults, complete, runs }, position): (_, &Position)| {
        let free =
            |index| position.board().cell(index).filter(|&cell| position.mark_at(cell).is_none());
        let cells: Vec<_> = cells.into_iter().map(free).collect::<Option<_>>()?;
        for Fault { detail, at, call, .. } in &mut faults {
            [detail].into_iter().chain(at).chain(call).for_each(|text| *text = printable(text));
        }
        let is_empty = cells.is_empty() && faults.is_empty();
        (!is_empty).then(|| Answer { cells, faults, complete, runs: runs.into(), doubt: None })
    };
    let mut answers: Vec<_> =
        answers.into_iter().zip(positions).map(check).collect::<Option<_>>()?;
    // A new doubt ends a batch, so it is about the last position.
    answers.last_mut()?.doubt = doubt.as_deref().map(printable);
    Some(answers)
}

pub fn read_answers(line: &str, positions: &[Position]) -> Option<Vec<Answer>> {
    answers(serde_json::from_str(line).ok()?, positions.iter())
}
