//! What a person can ask of a series.

use noughts::{Board, Cell, Game, Level, MoveError, Position};
use serde::{Deserialize, Serialize};

use super::{Series, Side, Wanted};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    /// Plays the cell with this index.
    Play(usize),
    /// Plays a cell by its name.
    Type(String),
    Undo,
    Redo,
    Hint,
    /// Shows or hides each empty cell's value.
    Values,
    New,
    /// Takes up a board, a position or a game.
    Open(String),
    Level(u8),
    Side(Side),
    Review,
    /// In a review: shows the game after this many moves.
    Goto(usize),
    /// At a mistake: plays out what best play does to it.
    Punish,
    /// At a mistake: takes it back, for another try.
    Retry,
    /// At a mistake: shows the better moves.
    Answer,
    /// Leaves a review, and plays on from the position shown.
    Resume,
    /// Leaves a review.
    Close,
}

impl Series {
    /// Carries out a command. A refusal says why, and changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<(), String> {
        let game = self.game();
        let board = game.start().board();
        match command {
            Command::Play(index) => {
                self.play(board.cell(index).ok_or("That cell is off the board.")?)?
            }
            Command::Type(name) => self.play(typed_cell(board, &name)?)?,
            Command::Undo => self.go_to(self.undo_target().ok_or("There is nothing to undo.")?),
            Command::Redo => self.go_to(self.redo_target().ok_or("There is nothing to redo.")?),
            Command::Hint => {
                self.check_turn(game.position())?;
                (self.hint, self.study) = (Wanted::Asked, Wanted::No);
            }
            Command::Values if matches!(self.values, Wanted::No) => self.values = Wanted::Asked,
            Command::Values => self.values = Wanted::No,
            Command::New => self.begin(rematch(&game)),
            Command::Open(text) => {
                self.begin(text.parse().map_err(|error| format!("At {error}."))?)
            }
            Command::Level(number) => {
                self.level = Level::from_number(number).ok_or("A level is 1, 2 or 3.")?.number()
            }
            Command::Side(side) if side == self.side => {}
            Command::Side(side) => {
                if game.position().outcome().is_some() {
                    self.begin(rematch(&game));
                }
                self.side = side;
                self.go_to(self.plies);
            }
            Command::Review if game.moves().is_empty() => {
                return Err("There is no move to review.".into());
            }
            Command::Review => self.study = Wanted::Asked,
            Command::Close => self.study = Wanted::No,
            Command::Resume => {
                let study = self.study.found().ok_or("No review is open.")?;
                let shown = study.game(&game);
                self.begin(shown);
            }
            Command::Goto(_) | Command::Punish | Command::Retry | Command::Answer => {
                let Wanted::Found(study) = &mut self.study else {
                    return Err("No review is open.".into());
                };
                study.apply(&command, &game)?;
            }
        }
        Ok(())
    }

    fn check_turn(&self, position: &Position) -> Result<(), String> {
        match position.outcome() {
            Some(_) => Err("The game is over. Start a new one, or undo.".into()),
            None if self.is_computers_turn(position) => {
                Err("Wait: the computer is thinking.".into())
            }
            None => Ok(()),
        }
    }

    fn play(&mut self, cell: Cell) -> Result<(), String> {
        let mut game = self.game();
        if let Wanted::Found(study) = &mut self.study {
            return study.try_move(&game, cell);
        }
        self.check_turn(game.position())?;
        play_or_explain(&mut game, cell)?;
        self.go_on_with(game);
        Ok(())
    }

    fn stops_at(&self, plies: usize) -> bool {
        !self.is_computers_turn(self.record.until(plies).position())
    }

    /// The person's last turn.
    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.plies.min(self.record.moves().len())).rev().find(|&plies| self.stops_at(plies))
    }

    /// The person's next turn, or the end of the record.
    pub(super) fn redo_target(&self) -> Option<usize> {
        let end = self.record.moves().len();
        (self.plies.saturating_add(1)..=end).find(|&plies| plies == end || self.stops_at(plies))
    }
}

pub(super) fn play_or_explain(game: &mut Game, cell: Cell) -> Result<(), String> {
    game.play(cell).map_err(|error| match error {
        MoveError::Taken => format!("Cell {} is taken.", game.start().board().cell_name(cell)),
        other => format!("No move: {other}."),
    })
}

/// The empty board, with the same side first if `game` began on it.
fn rematch(game: &Game) -> Game {
    let (start, empty) = (game.start(), Position::new(game.start().board()));
    let same = empty.clone().with_turn(start.turn());
    Game::new(if same == *start { same } else { empty })
}

/// Whether the cells are also known as 1 to 9, from the top left.
pub(super) fn has_keypad(board: Board) -> bool {
    (board.columns(), board.rows()) == (3, 3)
}

fn typed_cell(board: Board, name: &str) -> Result<Cell, String> {
    match name.trim().parse::<usize>() {
        Ok(key) if has_keypad(board) => {
            board.cell(key.wrapping_sub(1)).ok_or("Type 1 to 9, or a cell from a1 to c3.".into())
        }
        _ => board.parse_cell(name).map_err(|error| format!("{}.", error.cause())),
    }
}
