//! Anything that can be asked for a move: a level or a bot.

use std::collections::HashMap;
use std::path::PathBuf;

use noughts::{Board, Cell, Dice, Game, Level, Limits, Mark, Position, Solver};
use web_time::{Duration, Instant};

use crate::command::Program;
use crate::pace::Pace;
use crate::python::{Script, Understanding};
use crate::{Answer, Clock, Fault, Kind, Phrase, Throw};

const MOST_KNOWN: usize = 50_000;
const USUAL_MOVE_TIME: Duration = Duration::from_secs(10);
/// The extra time for a program's first answer.
const START_UP: Duration = Duration::from_secs(3);

/// What holds for a whole audit or tournament.
#[derive(Default)]
pub struct Settings {
    pub board: Option<Board>,
    /// By default 10 s, and an audit then lets a recursive search take longer.
    pub move_time: Option<Duration>,
    /// When an audit's budget ends. Loading counts against it too.
    pub end: Option<Instant>,
    pub python: Option<PathBuf>,
    /// For a level's move, on one thread.
    pub limits: Limits,
    /// How many plies level 3 may look ahead, if that is limited.
    pub depth: Option<usize>,
    pub threads: usize,
    pub seed: u64,
}

impl Settings {
    pub(crate) fn clock(&self) -> Clock {
        Clock {
            limit: self.move_time.unwrap_or(USUAL_MOVE_TIME),
            start_up: START_UP,
            lenient: self.move_time.is_none() && self.end.is_some(),
            end: self.end,
        }
    }
}

pub(crate) enum Mind {
    /// With the choices that were slow to find, since games often begin alike.
    Level(Level, Limits, HashMap<Position, Vec<Cell>>),
    Program(Program),
    Script(Box<Script>),
}

impl Mind {
    /// The board that it is written for, if it is in Python.
    pub fn board(&self) -> Option<Board> {
        let Self::Script(script) = self else { return None };
        let (columns, rows, k) = script.known.board;
        Board::new(columns, rows, k).ok()
    }
}

pub struct Player {
    /// Safe to print.
    pub name: String,
    pub(crate) mind: Mind,
    pub(crate) clock: Clock,
    pace: Pace,
}

impl Player {
    pub(crate) fn new(name: String, mind: Mind, clock: Clock) -> Self {
        Self { name, mind, clock, pace: Pace::default() }
    }

    /// Another of the same, to work beside it. A program is only ever run once at a time.
    pub(crate) fn twin(&self) -> Option<Self> {
        let mind = match &self.mind {
            Mind::Level(level, limits, _) => Mind::Level(*level, limits.clone(), HashMap::new()),
            Mind::Program(_) => return None,
            Mind::Script(script) => Mind::Script(Box::new(script.twin())),
        };
        Some(Self::new(self.name.clone(), mind, self.clock))
    }

    /// How its Python file was read.
    pub fn understanding(&self) -> Option<&Understanding> {
        self.script().map(|script| &script.known)
    }

    pub(crate) fn script(&self) -> Option<&Script> {
        if let Mind::Script(script) = &self.mind { Some(script) } else { None }
    }

    /// A program that can only be played takes only the seats that its game gives it.
    pub fn can_take(&self, seat: Mark) -> bool {
        self.script().is_none_or(|script| script.can_take(seat))
    }

    /// Its move in a real game, which must be unfinished.
    #[allow(clippy::result_large_err, reason = "a fault is rare, and a move costs far more")]
    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<Cell, Fault> {
        let mut answer = self.answer_in_game(game, seed);
        let late =
            || Fault { certain: false, ..Fault::new(Kind::Hang, Phrase::new("time-ran-out")) };
        answer.cells.pop().ok_or_else(|| answer.faults.pop().unwrap_or_else(late))
    }

    pub(crate) fn answer_in_game(&mut self, game: &Game, seed: u64) -> Answer {
        // The seed is shown to the learner in a call that repeats a fault, so it is kept short.
        let throw = Throw::Seeded { seed: seed % 1_000_000, new_game: game.moves().len() < 2 };
        self.answers(std::slice::from_ref(game), throw).swap_remove(0)
    }

    /// Answers for the first of `games`, which are unfinished, and perhaps for more.
    pub(crate) fn answers(&mut self, games: &[Game], throw: Throw) -> Vec<Answer> {
        let position = games[0].position();
        if let Some(fault) = self.pace.stuck_at(position) {
            return vec![fault.clone().into()];
        }
        let (clock, asked) = (self.pace.shorten(self.clock), Instant::now());
        let (first, mut answers) = match &mut self.mind {
            Mind::Program(program) => (!program.is_warm, vec![program.answer(position, clock)]),
            Mind::Script(script) => (!script.is_running(), script.answers(games, throw, clock)),
            Mind::Level(level, limits, known) => {
                let find =
                    || Solver::new().candidates(position, *level, limits).unwrap_or_default();
                let mut cells = known.get(position).cloned().unwrap_or_else(find);
                if level.number() == 3 && known.len() < MOST_KNOWN {
                    known.insert(position.clone(), cells.clone());
                }
                if let Throw::Seeded { seed, .. } = throw {
                    cells = Vec::from_iter(Dice::seeded(seed).pick(&cells));
                }
                return vec![Answer::only(cells)];
            }
        };
        // Only the last can have been slow: a slow one ends a batch.
        let last = answers.len() - 1;
        for fault in answers[last].faults.iter_mut().filter(|fault| fault.kind == Kind::Hang) {
            fault.certain &= clock.limit == self.clock.limit || asked.elapsed() < clock.limit;
        }
        self.pace.note(games[last].position(), &answers[last], asked.elapsed(), first);
        answers
    }
}
