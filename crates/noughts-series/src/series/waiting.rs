//! Which search a series waits for, and what it does with the result.

use noughts::{Mark, Position};

use super::state::Series;
use crate::mode::{ModeState, Wanted};
use crate::review::OpenReview;
use crate::search::{Finding, Found, Label, Search, Task};
use crate::values::Values;

impl Series {
    /// The search that the series waits for, if any.
    pub fn search(&self) -> Option<Search> {
        self.label_task().or_else(|| self.task()).map(Search)
    }

    /// The search that a person would wait for.
    pub(super) fn task(&self) -> Option<Task> {
        let game = self.game();
        let position = game.position().clone();
        let level = self.level().with_depth(self.computer.most_depth);
        match &self.mode {
            ModeState::Puzzle(puzzle) => match puzzle.quest(&self.log.puzzles) {
                Some(quest) => Some(Task::Puzzle(quest)),
                None => puzzle.posed()?.trial().map(Task::Trial),
            },
            ModeState::AwaitingReview => Some(Task::Review(game, 1)),
            ModeState::Review(review) => {
                let quick = review.trial(&game).map(Task::Trial).or_else(|| self.values_task());
                quick.or_else(|| Some(Task::Review(game, review.deeper_look()?)))
            }
            _ if position.outcome().is_some() || self.computer.fault.is_some() => None,
            _ if self.hand.entry.friend.is_some() => None,
            _ if self.hand.is_opponents_turn(&position) => Some(match self.computer.bot {
                Some(_) => Task::BotReply(game, self.seed),
                None => Task::Reply(position, level, self.seed),
            }),
            ModeState::Play(Wanted::Asked) => Some(Task::Hint(position)),
            ModeState::Play(_) => self.values_task(),
        }
    }

    /// Takes a search's result. One that the series no longer waits for is dropped.
    pub fn accept(&mut self, finding: Finding) {
        let wanted = [self.label_task(), self.task()].contains(&Some(finding.search.0));
        let Some(found) = finding.found.filter(|_| wanted) else { return };
        let (mut game, players) = (self.game(), self.players());
        match found {
            Found::Label(label) => self.label = Some(label),
            Found::Reply(Ok(cell), seed) => match game.play(cell) {
                Ok(()) => {
                    self.seed = seed;
                    self.go_on_with(game);
                }
                Err(error) => self.computer.fault = Some(format!("Its move was refused: {error}.")),
            },
            Found::Reply(Err(fault), _) => self.computer.fault = Some(fault),
            Found::Hint(cell, why) => self.mode = ModeState::Play(Wanted::Found((cell, why))),
            Found::Values(values) => self.values = Wanted::Found(*values),
            Found::Review(report) => match &mut self.mode {
                ModeState::Review(review) => review.accept_deeper(report, &game, players),
                mode => *mode = ModeState::Review(OpenReview::new(report, &game, players)),
            },
            Found::Ruling(ruling) => match &mut self.mode {
                ModeState::Review(review) => review.accept(ruling, &game),
                _ => {
                    self.news =
                        self.step_in_puzzle(|posed| Ok(posed.accept(ruling))).unwrap_or_default()
                }
            },
            Found::Puzzle(found) => self.accept_puzzle(found),
        }
    }

    pub(super) fn shows_values(&self) -> bool {
        self.values.is_wanted() && !self.hand.entry.is_contest()
    }

    /// The position whose values are asked for.
    fn valued_position(&self) -> Option<Position> {
        let game = match &self.mode {
            ModeState::Puzzle(_) => return None,
            ModeState::Review(review) => review.game_in_question(&self.game()),
            _ => self.game(),
        };
        let wanted = self.shows_values() && game.position().outcome().is_none();
        wanted.then(|| game.position().clone())
    }

    /// The values to show, if they have been found.
    pub(super) fn current_values(&self) -> Option<&Values> {
        let Wanted::Found(values) = &self.values else { return None };
        (values.position == self.valued_position()?).then_some(values)
    }

    fn values_task(&self) -> Option<Task> {
        self.valued_position().filter(|_| self.current_values().is_none()).map(Task::Values)
    }

    /// The person's mark, if the levels are their opponent. With two people the label says nothing
    /// of the position, since that would give a forced win away.
    fn challenger(&self) -> Option<Mark> {
        let is_a_level = self.computer.bot.is_none() && self.hand.entry.friend.is_none();
        self.hand.entry.you().filter(|_| is_a_level && self.mode.puzzle().is_none())
    }

    fn current_label(&self) -> Option<&Label> {
        let you = self.challenger()?;
        self.label.as_ref().filter(|label| label.is_about(self.game().position(), you))
    }

    fn label_task(&self) -> Option<Task> {
        let you = self.challenger()?;
        let wanted = self.board().size() <= Label::MOST_CELLS && self.current_label().is_none();
        wanted.then(|| Task::Label(self.game().position().clone(), you))
    }

    /// Whether it is proved that level 3 cannot be beaten from here.
    pub(super) fn is_unbeatable(&self) -> bool {
        !self.computer.own_limits
            && self.level().depth().is_none()
            && self.current_label().is_some_and(|label| label.no_win)
    }

    /// Whether the board is one on which level 3 is not proved unbeatable.
    pub(super) fn is_beatable(&self) -> bool {
        self.challenger().is_some()
            && self.label_task().is_none()
            && self.current_label().is_none_or(|label| !label.easy_board)
    }
}
