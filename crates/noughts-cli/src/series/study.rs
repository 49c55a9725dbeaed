//! Stepping through the review of a game.

use noughts::{Board, Cell, Game, Mistake, Review, Value};
use serde::{Deserialize, Serialize};

use super::command::{Command, play_or_explain};
use crate::words;

/// A [`Mistake`], in a form that can travel.
#[derive(Clone, Serialize, Deserialize)]
struct KeptMistake {
    ply: usize,
    had_win: bool,
    loses: bool,
    better: Vec<usize>,
    unproved: Vec<usize>,
    punishment: Vec<usize>,
}

impl KeptMistake {
    fn before(&self) -> Value {
        if self.had_win { Value::Win } else { Value::Draw }
    }

    fn after(&self) -> Value {
        if self.loses { Value::Loss } else { Value::Draw }
    }
}

/// What is shown of a mistake.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Move,
    Punishment,
    /// The position before it, and the player's latest try.
    Retry(Option<usize>),
    Answer,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Study {
    mistakes: Vec<KeptMistake>,
    unknown: Vec<usize>,
    /// All of it in words, for a front end that does not step.
    pub text: String,
    pub ply: usize,
    stage: Stage,
}

fn cells(board: Board, indices: &[usize]) -> Vec<Cell> {
    indices.iter().filter_map(|&index| board.cell(index)).collect()
}

impl Study {
    /// Opens at the first mistake, or else at the end.
    pub fn new(game: &Game, review: &Review) -> Self {
        let indices = |cells: &[Cell]| cells.iter().map(|cell| cell.index()).collect();
        let mistake = |mistake: &Mistake| KeptMistake {
            ply: mistake.ply(),
            had_win: mistake.before() == Value::Win,
            loses: mistake.after() == Value::Loss,
            better: indices(mistake.better()),
            unproved: indices(mistake.unproved()),
            punishment: indices(mistake.punishment()),
        };
        Self {
            mistakes: review.mistakes().iter().map(mistake).collect(),
            unknown: review.unknown().to_vec(),
            text: words::review(game.start().board(), review),
            ply: review.mistakes().first().map_or(game.moves().len(), Mistake::ply),
            stage: Stage::Move,
        }
    }

    fn mistake(&self) -> Option<&KeptMistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == self.ply)
    }

    /// `mistake`, `unknown` or `fine`.
    pub fn judgement(&self, ply: usize) -> &'static str {
        match (self.mistakes.iter().any(|mistake| mistake.ply == ply), self.unknown.contains(&ply))
        {
            (true, _) => "mistake",
            (_, true) => "unknown",
            _ => "fine",
        }
    }

    pub fn is_retrying(&self) -> bool {
        matches!(self.stage, Stage::Retry(_) | Stage::Answer)
    }

    pub fn apply(&mut self, command: &Command, game: &Game) -> Result<(), String> {
        self.stage = match *command {
            Command::Goto(ply) => {
                self.ply = ply.min(game.moves().len());
                Stage::Move
            }
            _ if self.mistake().is_none() => return Err("Go to a marked move first.".into()),
            Command::Punish => Stage::Punishment,
            Command::Retry => Stage::Retry(None),
            _ => Stage::Answer,
        };
        Ok(())
    }

    pub fn try_move(&mut self, game: &Game, cell: Cell) -> Result<(), String> {
        if !self.is_retrying() {
            return Err("This is a review. Retry a marked move, or play on from here.".into());
        }
        play_or_explain(&mut game.until(self.ply.saturating_sub(1)), cell)?;
        self.stage = Stage::Retry(Some(cell.index()));
        Ok(())
    }

    /// The game to show, without any punishment.
    pub fn game(&self, whole: &Game) -> Game {
        let mut game = whole.until(self.ply.saturating_sub(self.is_retrying().into()));
        if let Stage::Retry(Some(index)) = self.stage {
            extend(&mut game, &[index]);
        }
        game
    }

    /// Adds the punishment to the game, if it is being shown.
    pub fn punish(&self, game: &mut Game) {
        if let Some(mistake) = self.mistake().filter(|_| self.stage == Stage::Punishment) {
            extend(game, &mistake.punishment);
        }
    }

    /// The better moves, if they are being shown.
    pub fn answers(&self) -> &[usize] {
        self.mistake()
            .filter(|_| self.stage == Stage::Answer)
            .map_or(&[], |mistake| &mistake.better)
    }

    /// A headline, and a sentence under it.
    pub fn caption(&self, whole: &Game) -> (String, String) {
        let (board, game) = (whole.start().board(), whole.until(self.ply));
        let Some(&cell) = game.moves().last() else { return ("The start".into(), self.summary()) };
        let (ply, mark, name) = (self.ply, !game.position().turn(), board.cell_name(cell));
        let Some(mistake) = self.mistake() else {
            return (format!("Move {ply}: {mark} at {name}"), self.summary());
        };
        let (value, harm) = (mistake.before(), words::harm(mistake.before(), mistake.after()));
        let blame = format!("Move {ply}: {mark} at {name} {harm}");
        match self.stage {
            Stage::Move => (blame, "Can you find a better move?".into()),
            Stage::Punishment => (
                blame,
                words::punishment(board, mistake.after(), &cells(board, &mistake.punishment)),
            ),
            Stage::Answer => (
                blame,
                format!("Better: {}.", words::any_of(board, &cells(board, &mistake.better))),
            ),
            Stage::Retry(None) => (
                format!("Retry move {ply}"),
                format!("Find a move for {mark} that keeps the {value}."),
            ),
            Stage::Retry(Some(index)) => {
                let name = words::cells(board, &cells(board, &[index]));
                match (mistake.better.contains(&index), mistake.unproved.contains(&index)) {
                    (true, _) => (
                        format!("Yes: {name} keeps the {value}"),
                        "You can play on from here.".into(),
                    ),
                    (_, true) => {
                        (format!("Cell {name} is not proved either way"), "Try another.".into())
                    }
                    _ => (format!("No: {name} throws away the {value}"), "Try another.".into()),
                }
            }
        }
    }

    fn summary(&self) -> String {
        let mistakes = match self.mistakes.len() {
            0 if self.unknown.is_empty() => return words::NO_MISTAKES.into(),
            count => format!("{} marked.", words::count(count, "mistake")),
        };
        if self.unknown.is_empty() {
            mistakes
        } else {
            format!("{mistakes} {}", words::unjudged(&self.unknown))
        }
    }
}

/// Plays as many of the moves as are legal.
fn extend(game: &mut Game, indices: &[usize]) {
    let _ = cells(game.start().board(), indices).into_iter().try_for_each(|cell| game.play(cell));
}
