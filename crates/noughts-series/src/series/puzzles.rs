//! Which puzzle comes next, and what solving it does to the streak.

use noughts::{Board, Dice, Game, NoPuzzle, Position};

use crate::entry::is_empty;
use crate::mode::ModeState;
use crate::puzzle::{Posed, PuzzleMode, Source};
use crate::{Refusal, Series};

/// The length of the puzzle of the day, where the board has one so long.
const DAILY_PLIES: usize = 5;

impl Series {
    /// Opens `position` as a puzzle, or if it is an empty board, the puzzle of the series' seed on
    /// it. With `plies`, that one and those after it have that length.
    /// A position is refused if it comes without `plies`, or is finished.
    pub fn start_puzzles(
        &mut self,
        position: &Position,
        plies: Option<usize>,
    ) -> Result<(), &'static str> {
        if is_empty(position) {
            let length = plies.unwrap_or(self.log.puzzles.next_plies());
            self.pose(Source::Seed(position.board(), self.seed), length, plies.is_some(), None);
        } else if position.outcome().is_some() {
            return Err("a finished game is no puzzle");
        } else {
            let plies = plies.ok_or("a puzzle's position needs its length in plies")?;
            self.pose(Source::Position(position.clone().into()), plies, false, None);
        }
        Ok(())
    }

    /// The open puzzle, played to its end.
    pub fn puzzle_solution(&self) -> Option<Game> {
        self.mode.puzzle()?.posed().map(Posed::solution)
    }

    /// From a game, returns to the puzzle that was left for it. Otherwise it finds the next.
    pub(super) fn enter_puzzles(&mut self) {
        let board = self.board();
        let left = self.shelved.iter().position(|(behind, _)| *behind == board);
        let Some(index) = left.filter(|_| self.mode.puzzle().is_none()) else {
            return self.next_puzzle(board);
        };
        self.mode = ModeState::Puzzle(self.shelved.remove(index).1);
        self.news = "Back to the puzzle.".into();
        self.next_serial();
    }

    pub(super) fn next_puzzle(&mut self, board: Board) {
        let fixed = self.mode.puzzle().filter(|puzzle| puzzle.fixed).map(|puzzle| puzzle.plies);
        self.seed = Dice::seeded(self.seed).next_seed();
        let plies = fixed.unwrap_or(self.log.puzzles.next_plies());
        self.pose(Source::Seed(board, self.seed), plies, fixed.is_some(), None);
    }

    pub(super) fn daily_puzzle(&mut self, day: &str) -> Result<(), Refusal> {
        let parts: Result<Vec<u16>, _> = day.trim().split('-').map(str::parse).collect();
        let Ok(&[year, month @ 1..=12, day @ 1..=31]) = parts.as_deref() else {
            return Err("A day is written as 2026-12-25.".into());
        };
        let seed = u64::from(year) * 10_000 + u64::from(month * 100 + day);
        let day = format!("{year}-{month:02}-{day:02}");
        self.pose(Source::Seed(self.board(), seed), DAILY_PLIES, false, Some(day));
        Ok(())
    }

    fn pose(&mut self, source: Source, plies: usize, fixed: bool, day: Option<String>) {
        self.mode = ModeState::Puzzle(PuzzleMode::new(source, plies, fixed, day));
        self.news.clear();
        self.next_serial();
    }

    pub(super) fn accept_puzzle(&mut self, found: Result<Box<Posed>, NoPuzzle>) {
        let ModeState::Puzzle(puzzle) = &mut self.mode else { return };
        match (puzzle.accept(found, &mut self.log.puzzles), &puzzle.day) {
            (Some(notice), _) => self.notice = notice,
            (None, Some(day)) => self.news = format!("The puzzle of {day}."),
            (None, None) => self.news = "A new puzzle.".into(),
        }
    }

    /// Does `step` in the puzzle, and counts what comes of it.
    pub(super) fn step_in_puzzle<T>(
        &mut self,
        step: impl FnOnce(&mut Posed) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let ModeState::Puzzle(puzzle) = &mut self.mode else {
            return Err("No puzzle is open.".into());
        };
        let result = puzzle.posed_mut()?.counting(&mut self.log.puzzles, step)?;
        self.news.clear();
        self.notice.clear();
        Ok(result)
    }
}
