//! The puzzle mode: a puzzle from the search for it until it is solved.

mod history;
mod posed;
mod quest;

use noughts::{Board, Game, NoPuzzle, Position};
use serde::{Deserialize, Serialize};

use crate::scene::Scene;
use crate::{PuzzleStage, Refusal, words};
pub(crate) use history::{Fingerprint, History};
pub(crate) use posed::Posed;
pub(crate) use quest::{Quest, Source};

#[derive(Clone, Serialize, Deserialize)]
enum State {
    Finding,
    /// Why there is none.
    Unavailable(String),
    Posed(Box<Posed>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PuzzleMode {
    source: Source,
    pub plies: usize,
    /// The length was asked for: no shorter puzzle will do, and the next is as long.
    pub fixed: bool,
    pub day: Option<String>,
    state: State,
}

impl PuzzleMode {
    pub fn new(source: Source, plies: usize, fixed: bool, day: Option<String>) -> Self {
        Self { source, plies, fixed, day, state: State::Finding }
    }

    /// The position that was asked for, or else the empty board.
    fn asked(&self) -> Position {
        match &self.source {
            Source::Seed(board, _) => Position::new(*board),
            Source::Position(position) => Position::clone(position),
        }
    }

    pub fn board(&self) -> Board {
        self.asked().board()
    }

    /// The position and its length for a link, or the board alone while there is no position.
    pub fn address(&self) -> (String, Option<usize>) {
        match (&self.state, &self.source) {
            (State::Posed(posed), _) => (posed.start().to_string(), Some(self.plies)),
            (_, Source::Position(position)) => (position.to_string(), Some(self.plies)),
            (_, Source::Seed(board, _)) => (board.to_string(), self.fixed.then_some(self.plies)),
        }
    }

    pub fn stage(&self) -> PuzzleStage {
        match &self.state {
            State::Finding => PuzzleStage::Finding,
            State::Unavailable(_) => PuzzleStage::Unavailable,
            State::Posed(posed) => posed.stage(),
        }
    }

    pub fn scene(&self) -> Scene {
        self.posed().map_or_else(|| Scene::of(Game::new(self.asked())), Posed::scene)
    }

    /// A headline, and a sentence under it.
    pub fn caption(&self) -> (String, String) {
        match (&self.state, &self.source) {
            (State::Finding, _) => ("Finding a puzzle".into(), String::new()),
            (State::Unavailable(cause), Source::Position(_)) => {
                ("This position is no puzzle".into(), cause.clone())
            }
            (State::Unavailable(cause), _) => ("No puzzle".into(), cause.clone()),
            (State::Posed(posed), _) => posed.caption(),
        }
    }

    /// What to look for, until that is done. Everybody gets the same puzzle of the day.
    pub fn quest(&self, history: &History) -> Option<Quest> {
        matches!(self.state, State::Finding).then(|| Quest {
            source: self.source.clone(),
            plies: self.plies,
            fixed: self.fixed,
            met: if self.day.is_some() { Vec::new() } else { history.met() },
        })
    }

    /// Takes what the search found, and returns a notice if that is not what was sought.
    pub fn accept(
        &mut self,
        found: Result<Box<Posed>, NoPuzzle>,
        history: &mut History,
    ) -> Option<String> {
        let from_seed = matches!(self.source, Source::Seed(..));
        let missing = match found {
            Ok(mut posed) => {
                let wanted_new = from_seed && self.day.is_none();
                let is_repeat = history.past(Fingerprint::of(posed.start())).is_some();
                posed.share_with(history);
                (self.plies, self.state) = (posed.solution().moves().len(), State::Posed(posed));
                return (wanted_new && is_repeat).then(|| {
                    "No new puzzle was found on this board. A larger one has more.".into()
                });
            }
            Err(missing) => missing,
        };
        let shorter_will_do = from_seed && !self.fixed && self.plies > 2;
        // Everybody gets the same puzzle of the day, however slow their machine.
        Some(if shorter_will_do && !(missing == NoPuzzle::Stopped && self.day.is_some()) {
            let length = words::moves_to_win(self.plies);
            self.plies -= 2;
            format!("No puzzle of {length} was found on this board, so this one is shorter.")
        } else {
            self.state = State::Unavailable(explain(missing, self.plies, !self.fixed));
            "Nothing has changed in your game. Close returns to it.".into()
        })
    }

    pub fn posed(&self) -> Option<&Posed> {
        if let State::Posed(posed) = &self.state { Some(posed) } else { None }
    }

    pub fn posed_mut(&mut self) -> Result<&mut Posed, Refusal> {
        match &mut self.state {
            State::Posed(posed) => Ok(posed),
            State::Finding => Err("Wait: the puzzle is not ready.".into()),
            State::Unavailable(_) => {
                Err("There is no puzzle. Choose another board, or close this.".into())
            }
        }
    }
}

/// Why there is no puzzle of `plies`. `any_length` is whether the longer ones were sought too.
fn explain(missing: NoPuzzle, plies: usize, any_length: bool) -> String {
    let length = words::moves_to_win(plies);
    let sought = if any_length { "puzzle".into() } else { format!("puzzle of {length}") };
    match missing {
        NoPuzzle::Impossible => format!("This board has no {sought}."),
        NoPuzzle::NotFound => format!("No {sought} was found on this board."),
        NoPuzzle::NotAPuzzle => {
            format!("It is not won in exactly {length} by exactly one first move.")
        }
        NoPuzzle::Stopped => format!("No puzzle of {length} was proved within the limits."),
        other => words::sentence(other),
    }
}
