//! The audit of one seat: its steps in order, and how they ask the bot.

use std::collections::HashMap;

use noughts::{Board, Cell, Dice, Game, Level, Outcome, Position};
use web_time::Instant;

use super::explain::{explain, line_through};
use super::{Effort, Failure, MissedWin, News, Seat};
use crate::{Answer, Evidence, Mind, Player, Throw};

/// The most positions in one request, and the most whose answers are kept.
const LARGEST_BATCH: usize = 256;
const MOST_KNOWN: usize = 20_000;
/// The most calls for one position, and the fewest that even a slow bot gets.
const MOST_WAYS: u64 = 2500;
const FEWEST_WAYS: u64 = 130;
/// A move of this many lines of Python counts as one call. A longer one counts as several.
const LINES_IN_A_CALL: u64 = 150;
/// A run of a whole program counts as this many lines.
const LINES_IN_A_RUN: u64 = 3000;
/// Asking about a position takes about as long as this many calls.
const CALLS_IN_A_QUESTION: u64 = 3;

/// All that the bot is told: the position, and for a program that is played the moves too.
pub(super) type Question = (Position, Box<[Cell]>);

pub(super) struct Examiner<'a> {
    pub board: Board,
    pub player: &'a mut Player,
    pub seat: Seat,
    pub effort: Effort,
    pub dice: Dice,
    /// The calls made so far.
    pub runs: u64,
    /// When the step in hand must end.
    pub end: Instant,
    pub news: &'a dyn Fn(News),
    pub notes: Notes,
}

/// What an examiner remembers for its later steps.
#[derive(Default)]
pub(super) struct Notes {
    /// What has happened in real games, as opposed to positions asked out of order.
    pub witnessed: Seat,
    /// The length of each finding that its program was not seen to play.
    pub unconfirmed: Vec<usize>,
    /// The first answers in order, to reuse and to check for consistency.
    pub known: HashMap<Question, Answer>,
    pub asked: Vec<Game>,
    /// Answers that came in a batch, and have not been used yet.
    ahead: HashMap<Question, Answer>,
    /// How many answers the last batch held.
    last_batch: usize,
}

impl Examiner<'_> {
    pub fn run(mut self) -> Seat {
        self.within_share(5, Self::play_levels);
        self.within_share(3, Self::hunt);
        let covered = self.within_share(1, Self::cover);
        // What was found is worth a little of the time of grace.
        self.end = self.end.max(Instant::now()) + std::time::Duration::from_secs(1);
        let consistent = self.is_consistent(covered);
        let has_game = self.has_game();
        if self.seat.doubt.is_some() {
            // With a game, each finding has been played in it already.
            if !has_game {
                self.keep_what_replays();
            }
            self.play_real_games();
        }
        let unconfirmed = self.notes.unconfirmed.iter().copied().min();
        if let Some(mut defeat) = self.seat.defeat.take() {
            let is_least = unconfirmed.is_none_or(|plies| plies >= defeat.game.moves().len());
            defeat.shortest &= self.seat.doubt.is_none() && is_least;
            if self.seat.doubt.is_none() && self.effort == Effort::Full {
                defeat.luck = self.luck(&defeat.game);
            }
            self.seat.defeat = Some(defeat);
        }
        let limitation = self.player.understanding().and_then(|known| known.limitation.clone());
        let is_function_only = has_game && !self.is_played();
        let mut seat = std::mem::take(&mut self.seat);
        seat.needs_playing =
            is_function_only && !seat.has_findings() && (covered || unconfirmed.is_some());
        seat.doubt = seat.doubt.or(limitation);
        seat.complete = covered && consistent && seat.doubt.is_none();
        seat.complete &= !is_function_only && unconfirmed.is_none();
        explain(&mut seat, self.player);
        seat
    }

    pub fn has_game(&self) -> bool {
        self.player.understanding().is_some_and(|known| known.program.is_some())
    }

    fn is_played(&self) -> bool {
        self.player.script().is_some_and(|script| script.is_played(self.seat.mark))
    }

    /// How many calls of a quick function one of its moves counts as.
    fn weight(&self) -> u64 {
        let cost = self.player.understanding().map_or(0, |known| known.cost);
        (if self.is_played() { LINES_IN_A_RUN } else { cost } / LINES_IN_A_CALL).max(1)
    }

    /// Runs a step that may take one part in `parts` of the time that is left.
    fn within_share<T>(&mut self, parts: u32, step: fn(&mut Self) -> T) -> T {
        let (end, now) = (self.end, Instant::now());
        self.end = now + end.saturating_duration_since(now) / parts;
        let result = step(self);
        self.end = end;
        result
    }

    pub fn has_time(&mut self) -> bool {
        let has_time = Instant::now() < self.end;
        self.seat.out_of_time |= !has_time;
        has_time
    }

    /// How much of some work suits this bot, where `usual` suits a quick one.
    pub fn allowance(&self, usual: u64) -> u64 {
        let weight = match &self.player.mind {
            Mind::Level(Level::Best | Level::Depth(_), ..) => 100,
            Mind::Level(..) => 1,
            Mind::Program(_) => 10,
            // A bot with a memory or a clock is often slow in ways that lines do not show.
            Mind::Script(_) => self.weight().max(if self.seat.doubt.is_some() { 10 } else { 1 }),
        };
        usual / weight / if self.effort == Effort::Quick { 20 } else { 1 }
    }

    pub fn every_way(&self) -> Throw {
        Throw::Every { most: (MOST_WAYS / self.weight()).max(FEWEST_WAYS) }
    }

    /// Those of a game's `moves` that the bot is told.
    pub fn told<'m>(&self, moves: &'m [Cell]) -> &'m [Cell] {
        if self.is_played() { moves } else { &[] }
    }

    pub fn question(&self, game: &Game) -> Question {
        (game.position().clone(), self.told(game.moves()).into())
    }

    /// All that the bot may do after the first of `games`. The others are likely to be asked next.
    pub fn ask(&mut self, games: &[Game]) -> Answer {
        let question = self.question(&games[0]);
        if let Some(answer) = self.notes.known.get(&question) {
            return answer.clone();
        }
        let mut answer =
            self.notes.ahead.remove(&question).unwrap_or_else(|| self.ask_batch(games));
        self.take_in(&mut answer);
        self.seat.sampled |= !answer.complete && !answer.cells.is_empty();
        if self.notes.known.len() < MOST_KNOWN {
            self.notes.known.insert(question, answer.clone());
            self.notes.asked.push(games[0].clone());
        }
        answer
    }

    fn ask_batch(&mut self, games: &[Game]) -> Answer {
        let is_new = |game: &&Game| !self.notes.known.contains_key(&self.question(game));
        let batch = (2 * self.notes.last_batch).clamp(1, LARGEST_BATCH);
        let games = Vec::from_iter(games.iter().take(batch).filter(is_new).cloned());
        let mut answers = self.player.answers(&games, self.every_way());
        (self.news)(News::Tried(answers.len() as u64));
        self.notes.last_batch = answers.len();
        let rest = answers.split_off(1);
        self.notes.ahead = games[1..].iter().map(|game| self.question(game)).zip(rest).collect();
        answers.swap_remove(0)
    }

    /// One move of a real game, as the bot would play it outside an audit.
    pub fn ask_in_game(&mut self, game: &Game) -> Answer {
        let mut answer = self.player.answer_in_game(game, self.dice.next_seed());
        self.take_in(&mut answer);
        answer
    }

    /// Counts an answer, and takes out the faults that may be our own doing.
    fn take_in(&mut self, answer: &mut Answer) {
        self.runs += answer.runs + CALLS_IN_A_QUESTION;
        self.seat.moves += u64::from(!answer.cells.is_empty());
        self.seat.out_of_time |= answer.runs == 0;
        self.seat.doubt = self.seat.doubt.take().or(answer.doubt.take());
        for fault in answer.faults.extract_if(.., |fault| !fault.certain) {
            answer.complete = false;
            self.seat.gap.get_or_insert(fault.located());
        }
    }

    pub fn is_bots_turn(&self, position: &Position) -> bool {
        position.outcome().is_none() && position.turn() == self.seat.mark
    }

    /// Notes its faults, and a win that it passes up.
    pub fn note_answer(&mut self, answer: &Answer, game: &Game, seen: Seen) {
        for fault in &answer.faults {
            let (by_chance, evidence) =
                (answer.cells.len() + answer.faults.len() > 1, Evidence::default());
            let failure = Failure { game: game.clone(), fault: fault.clone(), by_chance, evidence };
            if self.seat.is_new_failure(&failure) && !self.is_real(game, Some(fault)) {
                continue;
            }
            if seen == Seen::InRealGame {
                self.notes.witnessed.keep_failure(failure.clone());
            }
            if self.seat.keep_failure(failure) && self.is_sure(seen) {
                (self.news)(News::Fault(self.seat.mark, fault));
            }
        }
        let old = self.seat.missed_win.as_ref().map(|old| old.game.moves().len());
        if self.effort == Effort::Full && old.is_none_or(|old| game.moves().len() + 1 < old) {
            self.note_missed_win(answer, game, seen);
        }
    }

    fn note_missed_win(&mut self, answer: &Answer, game: &Game, seen: Seen) -> Option<()> {
        let (position, mark) = (game.position(), self.seat.mark);
        let cell = position.threats(mark).next()?;
        let played = answer.cells.iter().find(|&&played| !position.can_win(mark, played))?;
        let (line, mut game) = (line_through(position, mark, cell), game.clone());
        game.play(*played).ok()?;
        if self.is_sure(seen) && self.is_real(&game, None) {
            let (shortest, evidence) = Default::default();
            self.seat.missed_win = Some(MissedWin { game, shortest, cell, line, evidence });
        }
        Some(())
    }

    /// Notes a game, if the bot has lost it.
    pub fn note_end(&mut self, game: &Game, seen: Seen) {
        let is_lost = game.position().outcome() == Some(Outcome::Won(!self.seat.mark));
        if !is_lost || (self.seat.is_new_defeat(game) && !self.is_real(game, None)) {
            return;
        }
        if seen == Seen::InRealGame {
            self.notes.witnessed.keep_defeat(game);
        }
        if self.seat.keep_defeat(game) && self.is_sure(seen) {
            (self.news)(News::Defeat(self.seat.mark, game));
        }
        self.seat.defeat.iter_mut().for_each(|kept| kept.shortest |= seen == Seen::AsShortest);
    }

    fn is_sure(&self, seen: Seen) -> bool {
        seen == Seen::InRealGame || self.seat.doubt.is_none() || self.has_game()
    }
}

/// How a defeat or a fault came to light.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seen {
    InRealGame,
    OutOfOrder,
    /// Out of order, with every shorter game covered.
    AsShortest,
}
