//! The searches that a series waits for. They run outside it, so they can be cancelled.

use std::time::Duration;

use noughts::{Cell, Dice, Game, Level, Limits};

use super::study::Study;
use super::{Allowance, Badge, Series, Wanted};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Reply(Level, u64),
    Hint,
    Values,
    Review,
}

#[derive(Clone, PartialEq)]
pub struct Thought {
    game: Game,
    task: Task,
}

enum Found {
    Nothing,
    Reply(Cell, u64),
    Hint(usize, String),
    Values(Vec<Badge>),
    Review(Study),
}

pub struct Finding {
    thought: Thought,
    found: Found,
}

impl Thought {
    /// How many positions it searches, each within the limits.
    pub fn positions(&self) -> u32 {
        if self.task == Task::Review { self.game.moves().len() as u32 + 1 } else { 1 }
    }

    /// The time for each.
    pub fn usual_time(&self) -> Duration {
        Allowance::MOVE_TIME * if self.task == Task::Review { 5 } else { 1 } / self.positions()
    }

    pub fn run(self, limits: &Limits) -> Finding {
        let position = self.game.position();
        let found = match self.task {
            Task::Reply(level, seed) => {
                let mut dice = Dice::seeded(seed);
                level
                    .choose(position, &mut dice, limits)
                    .map(|cell| Found::Reply(cell, dice.next_seed()))
            }
            Task::Hint => noughts::hint(position, limits)
                .map(|hint| Found::Hint(hint.cell().index(), words::hint(position.board(), hint))),
            Task::Values => noughts::analyze(position, limits).map(|moves| {
                let badge = |each: noughts::MoveValue| Badge {
                    cell: each.cell().index(),
                    value: each.value().to_string(),
                    short: words::badge(each),
                    spoken: words::value(each.value(), each.plies())
                        .replace("unknown", "not proved"),
                };
                Found::Values(moves.into_iter().map(badge).collect())
            }),
            Task::Review => {
                Ok(Found::Review(Study::new(&self.game, &noughts::review(&self.game, limits))))
            }
        };
        Finding { thought: self, found: found.unwrap_or(Found::Nothing) }
    }
}

impl Series {
    /// The search that the series is waiting for, if any.
    pub fn thought(&self) -> Option<Thought> {
        let game = self.game();
        let task = match (&self.study, &self.hint, &self.values) {
            (Wanted::Asked, ..) => Task::Review,
            (Wanted::Found(_), ..) => return None,
            _ if game.position().outcome().is_some() => return None,
            _ if self.is_computers_turn(game.position()) => Task::Reply(self.level(), self.seed),
            (_, Wanted::Asked, _) => Task::Hint,
            (.., Wanted::Asked) => Task::Values,
            _ => return None,
        };
        Some(Thought { game, task })
    }

    /// Takes a search's result. One that the series no longer waits for is dropped.
    pub fn accept(&mut self, finding: Finding) {
        if self.thought().as_ref() != Some(&finding.thought) {
            return;
        }
        let mut game = finding.thought.game;
        match finding.found {
            Found::Reply(cell, seed) if game.play(cell).is_ok() => {
                self.seed = seed;
                self.go_on_with(game);
            }
            Found::Hint(cell, why) => self.hint = Wanted::Found((cell, why)),
            Found::Values(badges) => self.values = Wanted::Found(badges),
            Found::Review(study) => self.study = Wanted::Found(study),
            Found::Reply(..) | Found::Nothing => {}
        }
    }
}
