//! One puzzle, from its first move to its last.

use noughts::{Aim, Cell, Game, Outcome, Position, Puzzle, Value, Verdict};
use serde::{Deserialize, Serialize};

use super::history::{Fingerprint, History, Past};
use crate::attempt::{Attempt, Ruling, Trial, extended};
use crate::cells::play_or_explain;
use crate::scene::Scene;
use crate::words::{self, Players};
use crate::{PuzzleStage, Refusal};

const DONE_BEFORE: &str = "You have done this puzzle before, so it does not count now.";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Help {
    None,
    Hint,
    Solution,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Posed {
    /// The puzzle's position, and the right moves since, each with its defence.
    game: Game,
    /// The move that led to the position.
    opener: Option<Cell>,
    /// A fastest win from the start, which goes through the moves of `game`.
    solution: Vec<Cell>,
    /// A move that is not accepted yet, or not at all.
    attempt: Option<Attempt>,
    help: Help,
    /// Whether there has been a wrong move or a request for help.
    stumbled: bool,
    /// Whether it has been solved or shown, after which it counts no more.
    pub spent: bool,
    /// Whether it was spent already when it was last solved.
    #[serde(default)]
    repeated: bool,
}

impl Posed {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            game: Game::new(puzzle.position().clone()),
            opener: puzzle.last_move(),
            solution: puzzle.solution().into(),
            attempt: None,
            help: Help::None,
            stumbled: false,
            spent: false,
            repeated: false,
        }
    }

    pub fn start(&self) -> &Position {
        self.game.start()
    }

    /// Learns what came of this puzzle before or in another tab, and tells what has come of it here.
    pub fn share_with(&mut self, history: &mut History) {
        let print = Fingerprint::of(self.start());
        self.stumbled |= history.past(print) == Some(Past::Stumbled);
        self.spent |= history.past(print) == Some(Past::Done);
        let past = match (self.spent, self.stumbled) {
            (true, _) => Past::Done,
            (_, true) => Past::Stumbled,
            _ => Past::Seen,
        };
        history.note(print, past);
    }

    /// Does `step`. The first stumble breaks the streak, and the first solving counts.
    pub fn counting<T>(&mut self, history: &mut History, step: impl FnOnce(&mut Self) -> T) -> T {
        self.share_with(history);
        let (had_stumbled, was_spent) = (self.stumbled, self.spent);
        let result = step(self);
        if !was_spent && self.stumbled && !had_stumbled {
            history.break_streak();
        } else if !was_spent && self.spent && self.stage() == PuzzleStage::Solved {
            history.add_solved(!self.stumbled);
        }
        self.share_with(history);
        result
    }

    pub fn solution(&self) -> Game {
        extended(&self.game.until(0), &self.solution)
    }

    /// The rest of the solution.
    fn rest(&self) -> &[Cell] {
        self.solution.get(self.game.moves().len()..).unwrap_or_default()
    }

    fn players(&self) -> Players {
        Players { you: Some(self.start().turn()), opponent: words::COMPUTER }
    }

    pub fn stage(&self) -> PuzzleStage {
        match self.attempt.as_ref().and_then(Attempt::verdict) {
            _ if self.game.position().outcome().is_some() => PuzzleStage::Solved,
            _ if self.help == Help::Solution => PuzzleStage::Shown,
            Some(_) => PuzzleStage::Failed,
            None => PuzzleStage::Solving,
        }
    }

    pub fn trial(&self) -> Option<Trial> {
        let attempt = self.attempt.as_ref().filter(|attempt| attempt.ruling.is_none())?;
        Some(match self.rest() {
            [first, line @ ..] if *first == attempt.cell => {
                Trial::Known(Ruling::new(Verdict::Right, Value::Win, line))
            }
            rest => attempt.trial(&self.game, Aim::WinWithin(rest.len())),
        })
    }

    fn check_unsolved(&self) -> Result<(), Refusal> {
        match self.stage() {
            PuzzleStage::Solved | PuzzleStage::Shown => {
                Err("This puzzle is over. Take the next one, or retry.".into())
            }
            _ => Ok(()),
        }
    }

    /// Takes back a wrong move, and otherwise starts again.
    pub fn retry(&mut self) -> Result<(), Refusal> {
        if self.attempt.take().is_none() {
            self.game = self.game.until(0);
        }
        self.help = Help::None;
        Ok(())
    }

    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check_unsolved()?;
        (self.attempt, self.help, self.stumbled) = (None, Help::Hint, true);
        Ok(())
    }

    pub fn ask_for_solution(&mut self) -> Result<(), Refusal> {
        self.ask_for_hint()?;
        (self.help, self.spent) = (Help::Solution, true);
        Ok(())
    }

    /// Returns the news.
    pub fn try_cell(&mut self, cell: Cell) -> Result<String, Refusal> {
        self.check_unsolved()?;
        if self.trial().is_some() {
            return Err("Wait: the computer is thinking.".into());
        }
        let mut game = self.game.clone();
        play_or_explain(&mut game, cell)?;
        (self.attempt, self.help) = (None, Help::None);
        if let Some(Outcome::Won(_)) = game.position().outcome() {
            self.game = game;
            self.repeated = std::mem::replace(&mut self.spent, true);
            return Ok(String::new());
        }
        self.attempt = Some(Attempt { cell, ruling: None });
        Ok(words::last_move(&game, self.players()))
    }

    /// Returns the news.
    pub fn accept(&mut self, ruling: Ruling) -> String {
        let Some(Attempt { cell, .. }) = self.attempt.take() else { return String::new() };
        // A search that was cut short may prove the move, and not have all of the win.
        let is_whole =
            extended(&extended(&self.game, &[cell]), &ruling.line).position().outcome().is_some();
        if let (Verdict::Right, true, Some(&defence)) =
            (ruling.verdict, is_whole, ruling.line.first())
        {
            self.solution.truncate(self.game.moves().len());
            self.solution.extend([cell].iter().chain(&ruling.line));
            self.game = extended(&self.game, &[cell, defence]);
            return format!("Right. {}", words::last_move(&self.game, self.players()));
        }
        self.stumbled |= ruling.verdict == Verdict::Wrong;
        self.attempt = Some(Attempt { cell, ruling: Some(ruling) });
        String::new()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of(self.game.clone());
        match (&self.attempt, self.help) {
            (Some(attempt), _) => scene = Scene::trying(&self.game, attempt, true),
            (None, Help::Hint) => scene.advised.extend(self.rest().first()),
            (None, Help::Solution) => scene.line = self.rest().to_vec(),
            (None, Help::None) => {}
        }
        let open = self.check_unsolved().is_ok() && self.trial().is_none();
        Scene { opener: self.opener, open: open.then(|| self.game.position().clone()), ..scene }
    }

    /// A headline, and a sentence under it.
    pub fn caption(&self) -> (String, String) {
        let (mark, length) = (self.start().turn(), words::moves_to_win(self.rest().len()));
        let task = format!("{mark} wins in {length}");
        if let Some(attempt) = &self.attempt {
            let tried = extended(&self.game, &[attempt.cell]);
            let name = words::last_cell(&tried);
            return match (&attempt.ruling, attempt.refutation()) {
                (None, _) => ("The computer is thinking".into(), String::new()),
                (_, None) => {
                    (format!("Cell {name} could not be judged in time"), "Try another cell.".into())
                }
                (_, Some(ruling)) => {
                    let harm = match ruling.value {
                        Value::Loss => "loses".into(),
                        Value::Win => format!("wins too, but not in {length}"),
                        _ => format!("does not win in {length}"),
                    };
                    let why = words::refutation(&tried, ruling.value, &ruling.line, self.players());
                    (format!("No: {name} {harm}"), why)
                }
            };
        }
        let is_solved = self.stage() == PuzzleStage::Solved;
        let detail = match self.help {
            _ if is_solved && self.repeated => DONE_BEFORE.into(),
            _ if is_solved && self.stumbled => {
                "For the streak, solve one at the first try and without help.".into()
            }
            _ if is_solved => {
                return ("Solved!".into(), "The puzzles get longer as you solve them.".into());
            }
            Help::Solution => format!("The solution: {}.", words::line(&self.game, self.rest())),
            Help::Hint => format!("Try {}.", words::first_cell(self.start().board(), self.rest())),
            _ if self.spent => DONE_BEFORE.into(),
            _ if self.game.moves().is_empty() => {
                format!("You play {mark}. Only one first move wins so fast.")
            }
            _ => "Go on: any move that wins as fast will do.".into(),
        };
        (if is_solved { "Solved".into() } else { task }, detail)
    }
}
