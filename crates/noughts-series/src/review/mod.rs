//! Stepping through the review of a game.

mod caption;
mod report;
mod text;

use noughts::{Cell, Game, Outcome, Verdict};
use serde::{Deserialize, Serialize};

use crate::attempt::{Attempt, Ruling, Trial, extended};
use crate::cells::play_or_explain;
use crate::refusal::Refusal;
use crate::scene::Scene;
use crate::words::Players;
use report::MarkedMove;
pub(crate) use report::Report;
pub use text::review_text;

/// How often a review's time may be doubled.
const MOST_DOUBLINGS: u8 = 3;

/// What is shown of a marked move.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Stage {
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
    /// How often its time has been doubled, and whether it waits for one more look.
    #[serde(default)]
    doublings: u8,
    #[serde(default)]
    is_deepening: bool,
    /// What the last look changed, until another move is shown.
    #[serde(default)]
    pub news: String,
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
        let (ply, news) = (turning.or(first).unwrap_or(game.moves().len()), String::new());
        Self { ply, report, stage: Stage::Move, doublings: 0, is_deepening: false, news }
    }

    pub fn can_deepen(&self) -> bool {
        !self.is_deepening && self.doublings < MOST_DOUBLINGS && !self.report.is_proved()
    }

    pub fn deepen(&mut self) -> Result<(), Refusal> {
        if !self.can_deepen() {
            return Err("This review cannot look any deeper now.".into());
        }
        (self.is_deepening, self.news) = (true, "Looking deeper, for twice as long...".into());
        Ok(())
    }

    /// How many times its usual limits the deeper look gets, if one is awaited.
    pub fn deeper_look(&self) -> Option<usize> {
        self.is_deepening.then(|| 2 << self.doublings.min(MOST_DOUBLINGS - 1))
    }

    /// Takes what the deeper look found, unless that is less. If the marks move, it opens anew.
    pub fn accept_deeper(&mut self, report: Report, game: &Game, players: Players) {
        let doublings = self.doublings.saturating_add(1);
        let proved = |report: &Report| report.graph.iter().filter(|point| point.proved).count();
        let plies = |report: &Report| Vec::from_iter(report.marked.iter().map(|each| each.ply));
        self.news = "Looking deeper moved no mark.".into();
        if proved(&report) >= proved(&self.report) {
            if plies(&report) == plies(&self.report) {
                self.report = report;
            } else {
                *self = Self::new(report, game, players);
                self.news = "Looking deeper has moved the marks.".into();
            }
        }
        (self.doublings, self.is_deepening) = (doublings, false);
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
        if !self.is_deepening {
            self.news.clear();
        }
    }

    /// Goes one move back or forward, in a game of `plies`.
    pub fn step(&mut self, by: isize, plies: usize) -> Result<(), Refusal> {
        let ply = self.ply.checked_add_signed(by).filter(|&ply| ply <= plies);
        self.go_to(ply.ok_or("The game goes no further that way.")?);
        Ok(())
    }

    pub fn show(&mut self, stage: Stage) -> Result<(), Refusal> {
        self.marked().ok_or("Go to a marked move first.")?;
        self.stage = stage;
        Ok(())
    }

    pub fn punish(&mut self) -> Result<(), Refusal> {
        match self.attempt().cloned() {
            None => self.show(Stage::Punishment),
            Some(_) if !self.can_punish() => Err("Nothing is proved against that move.".into()),
            Some(attempt) => self.show(Stage::Tried { attempt, punished: true }),
        }
    }

    pub fn try_cell(&mut self, whole: &Game, cell: Cell) -> Result<(), Refusal> {
        self.marked().ok_or("This is a review. Go to a marked move, or play on from here.")?;
        play_or_explain(&mut self.before(whole), cell)?;
        self.show(Stage::Tried { attempt: Attempt { cell, ruling: None }, punished: false })
    }

    /// The retry that waits for a search.
    pub fn trial(&self, whole: &Game) -> Option<Trial> {
        let attempt = self.attempt().filter(|attempt| attempt.ruling.is_none())?;
        Some(attempt.trial(&self.before(whole), self.marked()?.aim))
    }

    /// Where the retry's own search proves nothing, what the longer review proved still stands.
    pub fn accept(&mut self, ruling: Ruling, whole: &Game) {
        let Stage::Tried { attempt, .. } = &mut self.stage else { return };
        let Some(marked) = self.report.at(self.ply) else { return };
        let played = whole.until(self.ply).moves().last() == Some(&attempt.cell);
        let known = marked.ruling(attempt.cell, played);
        attempt.ruling = known.filter(|_| ruling.verdict == Verdict::Unproved).or(Some(ruling));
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
        let before = self.before(whole);
        let blamed = Scene { blames: true, ..Scene::of(whole.until(self.ply)) };
        let scene = match &self.stage {
            Stage::Move => blamed,
            Stage::Punishment => Scene { line: marked.punishment.clone(), ..blamed },
            Stage::Retry => Scene::of(before.clone()),
            Stage::Answer => Scene { advised: marked.better.clone(), ..Scene::of(before.clone()) },
            Stage::Tried { attempt, punished } => Scene::trying(&before, attempt, *punished),
        };
        Scene { open: Some(before.position().clone()), ..scene }
    }
}
