//! Taking up another game: a new one, a board of some size, a record, or other players.

use itertools::Itertools;
use noughts::{Board, Game, Mark, OnBoard, OtherRule};

use crate::entry::{Entry, empty, is_empty};
use crate::{Input, Refusal, Series, Side, words};

/// A grid's columns are named by letters.
const MOST_GRID_COLUMNS: usize = 26;

impl Series {
    pub(super) fn new_game(&mut self) {
        let entry = &self.hand.entry;
        match (self.mode.puzzle(), entry.friend.zip(entry.you())) {
            (Some(puzzle), _) => self.start_on(empty(puzzle.board())),
            (None, Some((friend, you))) if !entry.is_contest() => self.rematch(friend, you),
            (None, _) => self.start_on(entry.fresh_start()),
        }
    }

    /// Starts on an empty board with the same players.
    fn start_on(&mut self, game: Game) {
        match self.hand.entry.friend.and(self.hand.entry.you()) {
            Some(you) => self.invite(game, you),
            None => self.take_up(Entry::new(game, self.hand.entry.side)),
        }
    }

    pub(super) fn play_friend(&mut self) -> Result<(), Refusal> {
        self.check_no_bot().map_err(words::sentence)?;
        if self.hand.entry.friend.is_none() {
            let game = self.hand.entry.fresh_start();
            let you = game.position().turn();
            self.invite(game, you);
            self.news = format!("New game with a friend. You play {you}.");
        }
        Ok(())
    }

    pub(super) fn play_computer(&mut self) {
        let entry = &self.hand.entry;
        if entry.friend.is_some() {
            self.take_up(Entry::new(entry.fresh_start(), entry.side));
        } else if entry.unclaimed {
            self.set_side(self.game().position().turn().into());
        } else {
            self.set_side(entry.you().unwrap_or(Mark::X).into());
        }
    }

    pub(super) fn set_side(&mut self, side: Side) {
        let (entry, game) = (&self.hand.entry, self.game());
        if entry.claimed_side() == Some(side) {
            return;
        }
        let news = side.mark().map_or("Two people play.".into(), |you| format!("You play {you}."));
        let ended = game.position().outcome().is_some();
        let is_unplayed = is_empty(game.position()) || (entry.id.is_none() && !entry.has_begun());
        if entry.unclaimed {
            self.claim(side);
            // The review of a finished record stays open, and now says "you".
            if !ended {
                self.go_to(self.hand.plies);
            }
            self.news = news;
        } else if ended || is_unplayed || entry.friend.is_some() {
            match entry.friend.and(side.mark()) {
                Some(you) => self.invite(entry.fresh_start(), you),
                None => self.begin(Entry::new(entry.fresh_start(), side)),
            }
            self.news = format!("New game. {news}");
        } else {
            self.begin(Entry { side, practice: true, ..entry.branch(game) });
            self.news = news;
        }
    }

    /// Takes the first side in a record.
    pub(super) fn claim(&mut self, side: Side) {
        self.amend(|entry| (entry.side, entry.unclaimed) = (side, false));
    }

    /// Takes up a board or a game. Unless it is `claimed`, nobody moves in one that has begun.
    pub(super) fn open(
        &mut self,
        text: &str,
        freestyle: bool,
        claimed: bool,
    ) -> Result<(), Refusal> {
        let read = if freestyle { noughts::read_freestyle } else { noughts::read_game };
        let reading = read(text, OnBoard::Likely(self.board())).map_err(|error| Refusal {
            input: error.is_other_rule().then_some(Input::Rule),
            message: words::sentence(error),
        })?;
        self.check_board(reading.game().start().board()).map_err(words::sentence)?;
        if is_empty(reading.game().position()) {
            self.switch_to(reading.game().clone());
        } else {
            let mut entry = Entry::new(reading.game().clone(), self.hand.entry.side);
            if !claimed {
                entry.leave_unclaimed();
            }
            self.take_up(entry);
        }
        self.notice = reading.notes().map(words::sentence).join(" ");
        self.note_rule(reading.other_rule());
        Ok(())
    }

    fn note_rule(&mut self, rule: Option<&OtherRule>) {
        if let Some(rule) = rule {
            self.amend(|entry| entry.rule_note = words::sentence(rule));
        }
    }

    /// Takes records of other rules under ours from now on. `rule` is that of the game in hand.
    pub fn take_as_freestyle(&mut self, rule: Option<&OtherRule>) {
        self.freestyle = true;
        self.note_rule(rule);
    }

    /// Lets nobody move in the game that the series began with, until a side is chosen.
    pub fn leave_unclaimed(&mut self) {
        self.amend(Entry::leave_unclaimed);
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
        match self.hand.entry.board() {
            own if self.computer.bot.is_none() || own == board => Ok(()),
            own => Err(format!(
                "the bot was loaded for {own}: for {board}, quit and start again on it"
            )),
        }
    }

    pub(super) fn check_no_bot(&self) -> Result<(), String> {
        match &self.computer.bot {
            Some(bot) => Err(format!("your opponent is {bot}: for a friend, start without it")),
            None => Ok(()),
        }
    }

    /// Goes to an empty board. Among the puzzles, that asks for a puzzle on it.
    fn switch_to(&mut self, game: Game) {
        match self.mode.puzzle() {
            Some(_) => self.next_puzzle(game.start().board()),
            None => self.start_on(game),
        }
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
    let message = format!("A grid has at most {MOST_GRID_COLUMNS} columns.{advice}");
    Refusal::about(Input::Columns, message)
}
