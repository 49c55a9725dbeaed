//! A Python process that does one job for us. `python/noughts_bot/link.py` is the other end.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::printable;
use crate::process::{Process, Silence};
use crate::room::Room;

const BOOTSTRAP: &str = include_str!("../python/bootstrap.py");
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
/// The wait for Python to start.
const START_TIME: Duration = Duration::from_secs(30);
/// A job is given up after this many steps have ended its worker.
const MOST_FATAL_STEPS: usize = 8;
/// The most lines of a traceback that are shown.
const TRACEBACK_LINES: usize = 20;

/// Finds a Python that is new enough: the one asked for, the one that installed us, or the usual.
pub fn find_python(asked: Option<&Path>) -> Result<PathBuf, String> {
    let program = std::env::current_exe().unwrap_or_default();
    // pip writes its own Python's path into the first line of this script of the wheel's.
    let script = std::fs::read_to_string(program.with_file_name("noughts-python"));
    let installer =
        script.ok().and_then(|text| Some(text.lines().next()?.strip_prefix("#!")?.into()));
    let beside =
        ["python3", "python.exe", "../python.exe"].map(|name| program.with_file_name(name));
    let usual = std::env::var_os("NOUGHTS_PYTHON")
        .map(PathBuf::from)
        .into_iter()
        .chain(installer)
        .chain(beside.into_iter().filter(|path| path.is_file()))
        .chain(["python3", "python", "py"].map(PathBuf::from));
    let names = asked.map_or_else(|| usual.collect(), |name| vec![name.to_owned()]);
    // Its own path skips any launcher, which can take longer to start than Python does.
    let check = "import sys; sys.version_info >= (3, 9) and sys.stdout.buffer.write(sys.executable.encode())";
    let locate = |name: &PathBuf| {
        let output =
            Command::new(name).args(["-I", "-c", check]).stdin(Stdio::null()).output().ok()?;
        Some(PathBuf::from(String::from_utf8(output.stdout).ok()?)).filter(|path| path.is_file())
    };
    names.iter().find_map(locate).ok_or_else(|| match asked {
        Some(name) => {
            format!("--python {} is not Python 3.9 or later", printable(&name.to_string_lossy()))
        }
        None => {
            "a .py file needs Python 3.9 or later, and none of python3, python and py is that. \
                 Install it from python.org, or name one with --python"
                .into()
        }
    })
}

#[derive(Serialize)]
struct Start<'a, J> {
    job: &'a J,
    room: &'a Path,
    fatal_steps: &'a [String],
}

/// What any worker may say, whatever its job.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Signal {
    Ready,
    Busy,
    /// Risky work begins, during which it may be silent for this many seconds.
    Step {
        key: String,
        patience: f32,
    },
    Blocked {
        at: String,
    },
}

/// Why a worker gave no reply. It is of no more use.
pub enum Trouble {
    /// It was stuck where Python cannot interrupt it.
    Silent,
    /// The learner's code waited for something at this file and line.
    Blocked(String),
    /// How it ended, then its traceback on further lines.
    Died(String),
    PastDeadline,
}

impl Trouble {
    pub fn reason(&self) -> String {
        match self {
            Self::Silent => "it is stuck in a long calculation".into(),
            Self::Blocked(at) if at.is_empty() => {
                "it waits for something that does not come".into()
            }
            Self::Blocked(at) => format!("it waits for something that does not come ({at})"),
            Self::Died(how) => how.clone(),
            Self::PastDeadline => "it was still at work when the time ran out".into(),
        }
    }
}

pub struct Worker {
    process: Process,
    /// It is dropped after the process.
    room: Room,
    /// The step that it announced last.
    step: Option<String>,
}

impl Worker {
    /// Starts a job and waits for its first reply.
    pub fn open<R: DeserializeOwned>(
        python: &Path,
        job: &impl Serialize,
        deadline: Instant,
    ) -> Result<(Self, R), String> {
        Self::open_as(python, job, 0, &mut Vec::new(), deadline).map_err(|trouble| trouble.reason())
    }

    /// A step that ends the worker is added to `fatal_steps`, and the job starts again without it.
    /// `hash_seed` fixes the order of Python's sets.
    pub fn open_as<R: DeserializeOwned>(
        python: &Path,
        job: &impl Serialize,
        hash_seed: u64,
        fatal_steps: &mut Vec<String>,
        deadline: Instant,
    ) -> Result<(Self, R), Trouble> {
        static PACKAGE: LazyLock<String> =
            LazyLock::new(|| line(&BTreeMap::from_iter(SOURCES.iter().copied())));
        loop {
            let mut command = Command::new(python);
            // No bytecode in the learner's folder, and no threads for numpy to fill the memory with.
            command.args(["-B", "-X", "utf8", "-c", BOOTSTRAP]);
            command.env("PYTHONHASHSEED", hash_seed.to_string()).env("OPENBLAS_NUM_THREADS", "1");
            let process = Process::start(command)
                .map_err(|error| Trouble::Died(format!("Python cannot be started: {error}")))?;
            process.send(&PACKAGE);
            let room = Room::new().map_err(|error| {
                Trouble::Died(format!("no temporary folder can be made for its copy: {error}"))
            })?;
            let mut worker = Self { process, room, step: None };
            let start = line(&Start { job, room: worker.room.path(), fatal_steps });
            match (worker.listen(START_TIME, deadline, &start), worker.step.take()) {
                (Ok(reply), _) => return Ok((worker, reply)),
                (Err(trouble), Some(step))
                    if !matches!(trouble, Trouble::PastDeadline)
                        && fatal_steps.len() < MOST_FATAL_STEPS =>
                {
                    fatal_steps.push(step)
                }
                (Err(trouble), _) => return Err(trouble),
            }
        }
    }

    pub fn send(&self, request: &impl Serialize) {
        self.process.send(&line(request));
    }

    /// The next reply. A worker at work says so several times a second, so `patience` is only for
    /// one that is stuck inside a single call to C.
    pub fn receive<R: DeserializeOwned>(
        &mut self,
        patience: Duration,
        deadline: Instant,
    ) -> Result<R, Trouble> {
        self.listen(patience, deadline, "")
    }

    fn listen<R: DeserializeOwned>(
        &mut self,
        mut patience: Duration,
        deadline: Instant,
        start: &str,
    ) -> Result<R, Trouble> {
        let mut traceback = Vec::new();
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = match self.process.receive(patience.min(left)) {
                Ok(line) if !left.is_zero() => line,
                Err(Silence::Late) if patience < left => return Err(Trouble::Silent),
                Ok(_) | Err(Silence::Late) => return Err(Trouble::PastDeadline),
                Err(Silence::Flood | Silence::Gone) => return Err(self.death(traceback)),
            };
            if let Ok(reply) = serde_json::from_str(&line) {
                return Ok(reply);
            }
            match serde_json::from_str(&line) {
                Ok(Signal::Ready) => self.process.send(start),
                Ok(Signal::Busy) => {}
                Ok(Signal::Step { key, patience: seconds }) => {
                    patience = Duration::try_from_secs_f32(seconds).unwrap_or(patience);
                    self.step = Some(key).filter(|key| !key.is_empty());
                }
                Ok(Signal::Blocked { at }) => return Err(Trouble::Blocked(printable(&at))),
                Err(error) if line.starts_with('{') || traceback.len() > 1000 => {
                    return Err(Trouble::Died(format!("it broke its link to the arena: {error}")));
                }
                Err(_) => traceback.push(line),
            }
        }
    }

    fn death(&mut self, mut traceback: Vec<String>) -> Trouble {
        let (ending, errors) = self.process.ending();
        // An error of our own is no step's doing, and would only happen again.
        if traceback.first().is_some_and(|line| line.starts_with("Traceback")) {
            self.step = None;
        }
        traceback.extend(errors.lines().map(String::from));
        traceback.retain(|line| !line.trim().is_empty());
        traceback.drain(..traceback.len().saturating_sub(TRACEBACK_LINES));
        let lines = traceback.iter().map(|line| format!("\n  {:.200}", printable(line.trim_end())));
        Trouble::Died(ending + &lines.collect::<String>())
    }
}

fn line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages are plain data")
}
