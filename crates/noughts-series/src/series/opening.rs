//! Taking up another game: a new one, a board of some size, a record, or the other side.

use itertools::Itertools;
use noughts::{Board, Game, Level, OnBoard, OtherRule, Position};

use super::state::Series;
use crate::computer::has_steps;
use crate::in_hand::is_empty;
use crate::mode::ModeState;
use crate::refusal::{Input, Refusal};
use crate::side::Side;
use crate::words;

/// A grid's columns are named by letters.
const MOST_GRID_COLUMNS: usize = 26;

impl Series {
    pub(super) fn new_game(&mut self) {
        let game = self.mode.puzzle().map_or_else(|| self.hand.rematch(), |_| empty(self.board()));
        self.take_up(game);
    }

    pub(super) fn set_side(&mut self, side: Side) {
        if side == self.hand.side && !self.hand.unclaimed {
            return;
        }
        let (finished, unclaimed) =
            (self.game().position().outcome().is_some(), self.hand.unclaimed);
        self.news =
            side.mark().map_or("Two people play.".into(), |mark| format!("You play {mark}."));
        // A result stays with whoever earned it.
        if finished && !unclaimed {
            self.begin(self.hand.rematch());
            self.news = format!("New game. {}", self.news);
        }
        (self.hand.side, self.hand.unclaimed) = (side, false);
        // The review of a record stays open, and now says "you".
        if !(finished && unclaimed) {
            self.go_to(self.hand.plies);
        }
    }

    pub(super) fn open(&mut self, text: &str, freestyle: bool) -> Result<(), Refusal> {
        let read = if freestyle { noughts::read_freestyle } else { noughts::read_game };
        let reading = read(text, OnBoard::Likely(self.board())).map_err(|error| {
            let input = if error.is_other_rule() { Input::Rule } else { Input::Record };
            Refusal::about(input, words::sentence(error))
        })?;
        self.check_board(reading.game().start().board()).map_err(words::sentence)?;
        self.switch_to(reading.game().clone());
        self.notice = reading.notes().map(words::sentence).join(" ");
        self.hand.rule_note.extend(reading.other_rule().map(words::sentence));
        Ok(())
    }

    /// Takes records of other rules under ours from now on. `rule` is that of the game in hand.
    pub fn take_as_freestyle(&mut self, rule: Option<&OtherRule>) {
        self.freestyle = true;
        self.hand.rule_note.extend(rule.map(words::sentence));
    }

    /// Lets nobody move in a game that has begun, until a side is chosen.
    pub fn leave_unclaimed(&mut self) {
        if self.mode.puzzle().is_none() {
            self.hand.unclaimed =
                self.hand.side != Side::Both && !is_empty(self.hand.record.position());
        }
    }

    pub(super) fn resize(&mut self, columns: &str, rows: &str, k: &str) -> Result<(), Refusal> {
        let number = |input, name, text: &str| {
            let number = text.trim().parse().ok().filter(|n| (1..=Board::MAX_CELLS).contains(n));
            number.ok_or_else(|| {
                Refusal::about(input, format!("{name} is a whole number from 1 to 1,024."))
            })
        };
        let columns = number(Input::Columns, "The number of columns", columns)?;
        let rows = number(Input::Rows, "The number of rows", rows)?;
        let k = number(Input::K, "The number in a row", k)?;
        let board = Board::new(columns, rows, k).map_err(|_| too_large(columns, rows))?;
        self.check_board(board).map_err(words::sentence)?;
        self.switch_to(empty(board));
        Ok(())
    }

    /// A bot is loaded for one board.
    pub(super) fn check_board(&self, board: Board) -> Result<(), String> {
        match self.hand.record.start().board() {
            own if self.computer.bot.is_none() || own == board => Ok(()),
            own => Err(format!(
                "the bot was loaded for {own}: for {board}, quit and start again on it"
            )),
        }
    }

    /// Among the puzzles, an empty board asks for a puzzle on it.
    fn switch_to(&mut self, game: Game) {
        if self.mode.puzzle().is_some() && is_empty(game.position()) {
            self.next_puzzle(game.start().board());
        } else {
            self.take_up(game);
        }
    }

    pub(super) fn take_up(&mut self, game: Game) {
        let board = words::board(game.start().board());
        self.news = match game.moves().len() {
            0 if is_empty(game.start()) => format!("New game on {board}."),
            0 => format!("Opened a position on {board}."),
            moves => format!("Opened a game of {} on {board}.", words::count(moves, "move")),
        };
        // The named steps are for large boards. On any other, level 3 plays as well as it can.
        if self.computer.step(self.board()).is_some() && !has_steps(game.start().board()) {
            self.computer.level = Level::Best;
        }
        self.mode = ModeState::PLAY;
        self.begin(game);
    }
}

fn too_large(columns: usize, rows: usize) -> Refusal {
    if columns * rows > Board::MAX_CELLS {
        let input = if columns > MOST_GRID_COLUMNS { Input::Columns } else { Input::Rows };
        let message = format!(
            "{columns} by {rows} is too large: a board has at most 1,024 cells, \
             and a grid at most {MOST_GRID_COLUMNS} columns."
        );
        return Refusal::about(input, message);
    }
    let advice = if rows <= MOST_GRID_COLUMNS { " Swap the columns and the rows." } else { "" };
    Refusal::about(
        Input::Columns,
        format!("A grid has at most {MOST_GRID_COLUMNS} columns.{advice}"),
    )
}

fn empty(board: Board) -> Game {
    Game::new(Position::new(board))
}
