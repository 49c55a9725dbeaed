//! Carries out a person's commands.

use noughts::{Cell, Level, Position};

use crate::cells::{play_or_explain, typed_cell};
use crate::mode::{ModeState, Wanted};
use crate::puzzle::Posed;
use crate::review::{OpenReview, Stage};
use crate::{Command, Refusal, Series, is_link};

impl Series {
    /// Carries out a command, unless it cannot be done now, or its text cannot be read.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let (board, plies) = (self.board(), self.hand.plies);
        match command {
            Command::Play(index) => {
                self.play(board.cell(index).ok_or("That cell is off the board.")?)?
            }
            Command::Type(name) => self.play(typed_cell(board, &name)?)?,
            Command::New => self.new_game(),
            Command::Open(text) => self.open(&text, self.freestyle, true)?,
            Command::Load(text) if is_link(&text) => self.follow(&text, None)?,
            Command::Load(text) => self.open(&text, self.freestyle, false)?,
            Command::Freestyle(text) => self.open(&text, true, false)?,
            Command::Link(text) => self.follow(&text, None)?,
            Command::Size { columns, rows, k } => self.resize(&columns, &rows, &k)?,
            Command::Level(number) => {
                self.set_opponent(Level::from_number(number).ok_or("A level is 1, 2 or 3.")?)?
            }
            Command::Depth(0) => return Err("A depth is a number of plies, from 1.".into()),
            Command::Depth(depth) => self.set_opponent(Level::Depth(depth))?,
            Command::Side(side) => self.set_side(side),
            Command::Friend => self.play_friend()?,
            Command::Computer => self.play_computer(),
            Command::Recall(id) => {
                self.show(self.log.get(id).ok_or("That game is no longer kept.")?.clone())
            }
            Command::Forget => {
                self.log.clear();
                (self.hand.entry.id, self.hand.entry.played) = (None, false);
                self.news = "The games and the score are cleared.".into();
            }
            Command::Puzzle => self.enter_puzzles(),
            Command::Daily(day) => self.daily_puzzle(&day)?,
            Command::Numbers => {
                self.numbers = !self.numbers;
                self.news = format!("Move numbers are {}.", shown_or_hidden(self.numbers));
            }
            Command::Close => self.close(),
            _ if self.mode.puzzle().is_some() => self.step_in_puzzle(match command {
                Command::Retry | Command::Undo => Posed::retry,
                Command::Hint => Posed::ask_for_hint,
                Command::Answer => Posed::ask_for_solution,
                _ => return Err("That is not for a puzzle. Close it to return to the game.".into()),
            })?,
            Command::Hint | Command::Values | Command::Review if self.hand.entry.is_contest() => {
                return Err("Hints, values and the review are off until the game ends.".into());
            }
            Command::Undo if self.hand.entry.friend.is_some() => {
                return Err("A move against a friend cannot be taken back.".into());
            }
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Hint => {
                self.check_turn(self.game().position())?;
                self.mode = ModeState::Play(Wanted::Asked);
                self.news.clear();
            }
            Command::Values => {
                self.values = if self.values.is_wanted() { Wanted::No } else { Wanted::Asked };
                self.news = format!("Values are {}.", shown_or_hidden(self.values.is_wanted()));
            }
            Command::Review if self.game().moves().is_empty() => {
                return Err("There is no move to review.".into());
            }
            Command::Review => {
                self.mode = ModeState::AwaitingReview;
                self.news.clear();
            }
            Command::Resume => self.play_on()?,
            Command::Goto(ply) => self.open_review()?.go_to(ply.min(plies)),
            Command::Back => self.open_review()?.step(-1, plies)?,
            Command::Next => self.open_review()?.step(1, plies)?,
            Command::Deeper => self.open_review()?.deepen()?,
            Command::Punish => self.open_review()?.punish()?,
            Command::Retry => self.open_review()?.show(Stage::Retry)?,
            Command::Answer => self.open_review()?.show(Stage::Answer)?,
        }
        Ok(())
    }

    fn close(&mut self) {
        match self.mode {
            ModeState::Play(_) => return,
            ModeState::Puzzle(_) => self.next_serial(),
            ModeState::AwaitingReview | ModeState::Review(_) => {}
        }
        self.return_to_play();
        self.news = "Back to the game.".into();
    }

    fn open_review(&mut self) -> Result<&mut OpenReview, Refusal> {
        match &mut self.mode {
            ModeState::Review(review) => Ok(review),
            ModeState::AwaitingReview => Err("Wait: the review is not ready.".into()),
            _ => Err("No review is open.".into()),
        }
    }

    fn check_turn(&self, position: &Position) -> Result<(), Refusal> {
        match position.outcome() {
            Some(_) if self.hand.entry.friend.is_some() => Err("The game is over.".into()),
            Some(_) => Err("The game is over. Start a new one, or undo.".into()),
            None if self.computer.fault.is_some() && self.hand.undo_target().is_none() => {
                Err("The bot made no move. Take the other side, so that you move first.".into())
            }
            None if self.computer.fault.is_some() => {
                Err("The bot made no move. Undo, or start a new game.".into())
            }
            None if !self.hand.is_opponents_turn(position) => Ok(()),
            None if self.hand.entry.friend.is_some() => {
                Err("It is your friend's move. Send them the link.".into())
            }
            None => Err(format!("Wait: {} is thinking.", self.players().opponent).into()),
        }
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.mode.puzzle().is_some() {
            self.news = self.step_in_puzzle(|posed| posed.try_cell(cell))?;
            return Ok(());
        }
        let mut game = self.game();
        if let ModeState::Review(review) = &mut self.mode
            && !review.is_at_open_end(&game)
        {
            return review.try_cell(&game, cell);
        }
        self.check_turn(game.position())?;
        let mover = game.position().turn();
        play_or_explain(&mut game, cell)?;
        if self.hand.entry.unclaimed {
            self.claim(mover.into());
        }
        self.go_on_with(game);
        Ok(())
    }

    fn play_on(&mut self) -> Result<(), Refusal> {
        let whole = self.game();
        let game = self.open_review()?.game_to_resume(&whole).ok_or("The game is over here.")?;
        let plies = game.moves().len();
        if self.hand.entry.outcome().is_some() {
            let shared = if self.hand.entry.holds(&game) { plies } else { plies.saturating_sub(1) };
            self.begin(self.hand.entry.branch(game.until(shared)));
        } else {
            self.next_serial();
        }
        self.go_on_with(game);
        self.news = match plies {
            0 => "Playing on from the start.".into(),
            plies => format!("Playing on after move {plies}."),
        };
        Ok(())
    }

    fn set_opponent(&mut self, level: Level) -> Result<(), Refusal> {
        if let Some(bot) = &self.computer.bot {
            return Err(format!("Your opponent is {bot}, which has no levels.").into());
        }
        self.computer.set_level(level);
        if self.hand.entry.outcome().is_none() {
            self.amend(|entry| entry.strength = Some(level));
        }
        self.news = format!("The computer plays at {}.", self.computer.name(self.board()));
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let target = self.hand.undo_target().ok_or("There is nothing to undo.")?;
        self.news = format!("Took back {}.", self.hand.moves_between(target, self.hand.plies));
        self.go_to(target);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let target = self.hand.redo_target().ok_or("There is nothing to redo.")?;
        self.news = format!("Played {} again.", self.hand.moves_between(self.hand.plies, target));
        self.go_to(target);
        Ok(())
    }
}

fn shown_or_hidden(shown: bool) -> &'static str {
    if shown { "shown" } else { "hidden" }
}
