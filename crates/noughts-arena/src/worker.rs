//! A Python process that answers our requests. `python/noughts_bot/worker.py` is the other end.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use crate::process::Process;
use crate::{Clock, Phrase, Room, Silence, printable};

const START: &str =
    "import sys; sys.path[0] = sys.argv[1]; from noughts_bot import worker; worker.serve()";
pub static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/python");

/// An interpreter, and a temporary folder with the worker's source, which the first worker compiles.
#[derive(Clone)]
pub struct Python {
    program: PathBuf,
    package: Arc<Room>,
}

impl Python {
    pub fn find(asked: Option<&Path>) -> Result<Self, String> {
        if cfg!(target_arch = "wasm32") {
            // The page has loaded Python, and given it the source.
            return Ok(Self { program: "pyodide".into(), package: Arc::default() });
        }
        let program = find_program(asked)?;
        let package = Room::new().and_then(|room| SOURCES.extract(room.path()).map(|()| room));
        let package =
            package.map_err(|error| format!("cannot write a temporary folder: {error}"))?;
        Ok(Self { program, package: Arc::new(package) })
    }
}

/// Finds a Python that is new enough: the one asked for, the one that installed us, or the usual.
fn find_program(asked: Option<&Path>) -> Result<PathBuf, String> {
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

/// Each line to a worker.
#[derive(Serialize)]
struct Envelope<'a, R> {
    #[serde(flatten)]
    request: R,
    room: &'a Path,
    /// Seconds of processor time for a move and for a search, and what is left of the budget.
    limits: [f64; 3],
}

/// Each line from a worker.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message<R> {
    Busy,
    Reply(R),
    /// An error in our own code.
    Failed(String),
}

/// Why a worker gave no reply. It is of no more use.
pub enum Trouble {
    /// It was stuck where Python cannot interrupt it.
    Silent,
    Died(Phrase),
    /// Through no fault of the learner's.
    Failed(String),
    PastDeadline,
}

impl Trouble {
    pub fn reason(&self) -> Phrase {
        match self {
            Self::Silent => Phrase::new("stuck"),
            Self::Died(how) => how.clone(),
            Self::Failed(error) => Phrase::new("our-failure").with("error", error.as_str()),
            Self::PastDeadline => Phrase::new("time-ran-out"),
        }
    }

    pub fn as_it_loaded(&self) -> Phrase {
        Phrase::new("as-it-loaded").with("trouble", self.reason())
    }
}

pub struct Worker {
    process: Process,
    /// It is dropped after the process.
    room: Room,
}

impl Worker {
    /// `hash_seed` fixes the order of Python's sets.
    pub fn start(python: &Python, hash_seed: u64) -> Result<Self, Trouble> {
        let cannot = |what, error| Trouble::Died(Phrase::text(format!("{what}: {error}")));
        let room = Room::new().map_err(|error| cannot("no temporary folder can be made", error))?;
        let mut command = Command::new(&python.program);
        command.args(["-X", "utf8", "-c", START]).arg(python.package.path());
        // No threads for numpy to fill the memory with.
        command.env("PYTHONHASHSEED", hash_seed.to_string()).env("OPENBLAS_NUM_THREADS", "1");
        let process =
            Process::start(command).map_err(|error| cannot("Python cannot be started", error))?;
        Ok(Self { process, room })
    }

    /// A worker at work says so several times a second, so `patience` is only for one that is stuck
    /// inside a library.
    pub fn ask<R: DeserializeOwned>(
        &self,
        request: impl Serialize,
        clock: Clock,
        patience: Duration,
        deadline: Instant,
    ) -> Result<R, Trouble> {
        let search = if clock.lenient { clock.left() + Clock::GRACE } else { Duration::ZERO };
        let limits = [clock.limit, search, clock.left()].map(|time| time.as_secs_f64());
        let envelope = Envelope { request, room: self.room.path(), limits };
        self.process.send(&serde_json::to_string(&envelope).expect("requests are plain data"));
        // Python lists the calls that were under way as it dies, the innermost first.
        let mut place = None;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = match self.process.receive(patience.min(left)) {
                Ok(line) if !left.is_zero() => line,
                Err(Silence::Late) if patience < left => return Err(Trouble::Silent),
                Ok(_) | Err(Silence::Late) => return Err(Trouble::PastDeadline),
                Err(Silence::Flood) => return Err(Trouble::Failed("an overlong reply".into())),
                Err(Silence::Gone) => return Err(self.death(place)),
            };
            match serde_json::from_str(&line) {
                Ok(Message::Reply(reply)) => return Ok(reply),
                Ok(Message::Busy) => {}
                Ok(Message::Failed(error)) => return Err(Trouble::Failed(error)),
                Err(error) if line.starts_with('{') => {
                    return Err(Trouble::Failed(error.to_string()));
                }
                Err(_) => place = place.or(learners_place(&line)),
            }
        }
    }

    fn death(&self, place: Option<String>) -> Trouble {
        let ending = Phrase::text(self.process.ending().0);
        Trouble::Died(match place {
            Some(place) => Phrase::new("died").with("ending", ending).with("place", place),
            None => ending,
        })
    }
}

/// `ai.py, line 3`, from a line such as `File "/class/ai.py", line 3 in pc_move`.
fn learners_place(line: &str) -> Option<String> {
    let (path, rest) = line.trim().strip_prefix("File \"")?.split_once('"')?;
    let is_ours = |part: &str| ["lib", "noughts_bot"].contains(&&*part.to_lowercase());
    let is_library = path.starts_with('<') || path.split(['/', '\\']).any(is_ours);
    let name = Path::new(path).file_name()?.to_string_lossy();
    (!is_library).then(|| format!("{name}{}", rest.split(" in ").next().unwrap_or_default()))
}
