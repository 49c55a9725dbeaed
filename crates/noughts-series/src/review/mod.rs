//! Stepping through the review of a game.

mod caption;
mod report;
mod text;

use noughts::{Aim, Cell, Game, Outcome, Value, Verdict};
use serde::{Deserialize, Serialize};

use crate::attempt::{Attempt, Ruling, Trial, extended};
use crate::cells::play_or_explain;
use crate::refusal::Refusal;
use crate::scene::Scene;
use crate::words::Players;
use report::MarkedMove;
pub(crate) use report::Report;
pub use text::review_text;

/// What is shown of a marked move.
#[derive(Clone, Serialize, Deserialize)]
enum Stage {
    Move,
    Punishment,
    /// The position before it.
    Retry,
    /// Another cell in its place.
    Tried {
        attempt: Attempt,
        punished: bool,
    },
    Answer,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct OpenReview {
    pub report: Report,
    /// How many moves are shown.
    pub ply: usize,
    stage: Stage,
}

impl OpenReview {
    /// Opens at the move that cost the person the game, or else the loser.
    pub fn new(report: Report, game: &Game, players: Players) -> Self {
        let loser = match game.position().outcome() {
            Some(Outcome::Won(mark)) => Some(!mark),
            _ => None,
        };
        let turning =
            [players.you, loser].into_iter().flatten().find_map(|mark| report.turning_point(mark));
        let first = report.marked.first().map(|marked| marked.ply);
        Self { ply: turning.or(first).unwrap_or(game.moves().len()), report, stage: Stage::Move }
    }

    fn marked(&self) -> Option<&MarkedMove> {
        self.report.at(self.ply)
    }

    pub fn is_at_marked_move(&self) -> bool {
        self.marked().is_some()
    }

    /// Whether it shows the end of an unfinished game, where a move is simply a move.
    pub fn is_at_open_end(&self, whole: &Game) -> bool {
        !self.is_at_marked_move()
            && self.ply >= whole.moves().len()
            && whole.position().outcome().is_none()
    }

    fn attempt(&self) -> Option<&Attempt> {
        if let Stage::Tried { attempt, .. } = &self.stage { Some(attempt) } else { None }
    }

    /// The verdict on the latest retry.
    pub fn verdict(&self) -> Option<Verdict> {
        self.attempt()?.verdict()
    }

    /// Whether the marked move has been neither retried nor answered.
    pub fn awaits_retry(&self) -> bool {
        self.is_at_marked_move() && matches!(self.stage, Stage::Move | Stage::Punishment)
    }

    pub fn can_punish(&self) -> bool {
        self.is_at_marked_move()
            && self.attempt().is_none_or(|attempt| attempt.refutation().is_some())
    }

    pub fn go_to(&mut self, ply: usize) {
        (self.ply, self.stage) = (ply, Stage::Move);
    }

    fn check_marked(&self) -> Result<&MarkedMove, Refusal> {
        self.marked().ok_or("Go to a marked move first.".into())
    }

    pub fn punish(&mut self) -> Result<(), Refusal> {
        self.check_marked()?;
        if !self.can_punish() {
            return Err("Nothing is proved against that move.".into());
        }
        match &mut self.stage {
            Stage::Tried { punished, .. } => *punished = true,
            stage => *stage = Stage::Punishment,
        }
        Ok(())
    }

    pub fn retry(&mut self) -> Result<(), Refusal> {
        self.check_marked()?;
        self.stage = Stage::Retry;
        Ok(())
    }

    pub fn answer(&mut self) -> Result<(), Refusal> {
        self.check_marked()?;
        self.stage = Stage::Answer;
        Ok(())
    }

    pub fn try_cell(&mut self, whole: &Game, cell: Cell) -> Result<(), Refusal> {
        let marked =
            self.marked().ok_or("This is a review. Go to a marked move, or play on from here.")?;
        play_or_explain(&mut self.before(whole), cell)?;
        let ruling = if marked.better.contains(&cell.index()) {
            let value = match marked.aim {
                Aim::Win | Aim::WinWithin(_) => Value::Win,
                Aim::Hold => marked.before,
                _ => Value::Unknown,
            };
            Some(Ruling { verdict: Verdict::Right, value, line: Vec::new() })
        } else if whole.until(self.ply).moves().last() == Some(&cell) {
            Some(Ruling {
                verdict: Verdict::Wrong,
                value: marked.after,
                line: marked.punishment.clone(),
            })
        } else {
            None
        };
        self.stage =
            Stage::Tried { attempt: Attempt { cell: cell.index(), ruling }, punished: false };
        Ok(())
    }

    /// The retry that waits for a search.
    pub fn trial(&self, whole: &Game) -> Option<Trial> {
        let attempt = self.attempt().filter(|attempt| attempt.ruling.is_none())?;
        Some(Trial::Open(
            self.before(whole).position().clone().into(),
            attempt.cell,
            self.marked()?.aim,
        ))
    }

    pub fn accept(&mut self, ruling: Ruling) {
        if let Stage::Tried { attempt, .. } = &mut self.stage {
            attempt.ruling = Some(ruling);
        }
    }

    fn before(&self, whole: &Game) -> Game {
        whole.until(self.ply.saturating_sub(1))
    }

    /// The game in which the next move is in question: before a marked move, and after any other.
    pub fn game_in_question(&self, whole: &Game) -> Game {
        if self.is_at_marked_move() { self.before(whole) } else { whole.until(self.ply) }
    }

    /// Where playing on starts. A retry stands unless it is wrong, or ends the game.
    pub fn game_to_resume(&self, whole: &Game) -> Option<Game> {
        let game = self.game_in_question(whole);
        let kept = self.attempt().filter(|attempt| attempt.refutation().is_none());
        let retried = kept.map(|attempt| extended(&game, &[attempt.cell]));
        retried.into_iter().chain([game]).find(|game| game.position().outcome().is_none())
    }

    pub fn scene(&self, whole: &Game) -> Scene {
        let Some(marked) = self.marked() else { return Scene::of(whole.until(self.ply)) };
        let (before, played) = (self.before(whole), whole.until(self.ply));
        let scene = match &self.stage {
            Stage::Move => Scene { blames: true, ..Scene::of(played) },
            Stage::Punishment => {
                Scene { blames: true, line: marked.punishment.clone(), ..Scene::of(played) }
            }
            Stage::Retry => Scene::of(before.clone()),
            Stage::Answer => Scene { advised: marked.better.clone(), ..Scene::of(before.clone()) },
            Stage::Tried { attempt, punished } => {
                let refutation = attempt.refutation();
                let line = refutation.filter(|_| *punished).map(|ruling| ruling.line.clone());
                Scene {
                    blames: refutation.is_some(),
                    line: line.unwrap_or_default(),
                    ..Scene::of(extended(&before, &[attempt.cell]))
                }
            }
        };
        Scene { open: Some(before.position().clone()), ..scene }
    }
}
