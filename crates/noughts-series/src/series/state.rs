//! What a series holds, and the steps that keep its parts in agreement.

use noughts::{Board, Game, Level};
use serde::{Deserialize, Serialize};
use serde_with::{DefaultOnError, serde_as};
use smart_default::SmartDefault;

use crate::computer::Computer;
use crate::entry::{Entry, InHand, is_empty};
use crate::log::Log;
use crate::mode::{ModeState, Wanted};
use crate::puzzle::PuzzleMode;
use crate::search::Label;
use crate::values::Values;
use crate::words::{self, Players};
use crate::{PuzzleStage, Side};

const MOST_SHELVED: usize = 4;

/// Who plays, and how well.
#[derive(SmartDefault)]
pub struct Settings {
    pub side: Side,
    #[default(Level::WinBlock)]
    pub level: Level,
    /// The seed of the computer's choices, and of the puzzles.
    pub seed: u64,
    /// Whether the user has set limits, under which level 3 may fall short.
    pub own_limits: bool,
    /// The name of a bot that plays in place of the levels. See [`Search::ask`](crate::Search::ask).
    pub bot: Option<String>,
}

/// The log of games, the place in it that is in hand, and any open review or puzzle.
///
/// It never searches: it says which [`search`](Self::search) it waits for, so that a command can
/// cancel one. It travels to the browser and back, so no method may trust its fields to agree.
#[serde_as]
#[derive(Clone, SmartDefault, Serialize, Deserialize)]
#[serde(default)]
pub struct Series {
    #[serde(flatten)]
    pub(super) hand: InHand,
    #[serde(flatten)]
    #[default(ModeState::PLAY)]
    pub(super) mode: ModeState,
    #[serde(flatten)]
    pub(crate) computer: Computer,
    pub(super) seed: u64,
    /// It is stored apart, since all tabs share it.
    #[serde(skip)]
    pub(crate) log: Log,
    /// The time for the log, in milliseconds since 1970.
    #[serde(skip)]
    pub(crate) now: u64,
    /// The address before the query of the first link that had one.
    #[serde(skip)]
    pub(super) site: String,
    /// Puzzles that were left unsolved, each with the board of the game that waited behind it.
    #[serde_as(as = "DefaultOnError")]
    pub(super) shelved: Vec<(Board, PuzzleMode)>,
    /// Whether a record of another rule is taken without asking.
    #[serde(skip)]
    pub(super) freestyle: bool,
    /// How many games and puzzles came before the one shown.
    pub(super) serial: u32,

    pub(super) news: String,
    pub(super) notice: String,
    pub(super) numbers: bool,
    #[serde_as(as = "DefaultOnError")]
    pub(super) label: Option<Label>,
    #[serde_as(as = "DefaultOnError")]
    pub(super) values: Wanted<Values>,
}

impl Series {
    pub fn new(game: Game, settings: Settings) -> Self {
        let Settings { side, level, seed, own_limits, bot } = settings;
        let hand = InHand::at_end(Entry::new(game, side));
        let computer = Computer { level, own_limits, bot, ..Computer::default() };
        let mut series = Self { hand, computer, seed, ..Self::default() };
        series.news = words::last_move(&series.game(), series.players());
        series.keep_opened();
        series
    }

    /// The game in hand, as it stands.
    pub fn game(&self) -> Game {
        self.hand.game()
    }

    pub fn level(&self) -> Level {
        self.computer.level
    }

    /// The whole of an open review in words, with or without the better moves and the punishments.
    pub fn review_text(&self, answers: bool) -> Option<String> {
        Some(self.mode.review()?.report.text(&self.game(), self.players(), answers))
    }

    /// The board that is shown.
    pub fn board(&self) -> Board {
        self.mode.puzzle().map_or(self.hand.entry.board(), PuzzleMode::board)
    }

    pub(super) fn players(&self) -> Players {
        self.players_of(&self.hand.entry)
    }

    pub(super) fn players_of(&self, entry: &Entry) -> Players {
        let opponent = match (entry.friend, &self.computer.bot) {
            (Some(_), _) => "your friend",
            (_, Some(_)) => "the bot",
            _ => words::COMPUTER,
        };
        Players { you: entry.you(), opponent }
    }

    /// Writes the game in hand to the log.
    pub(super) fn keep(&mut self) {
        (self.hand.entry.strength, self.hand.entry.time) = (Some(self.level()), self.now);
        self.log.keep(&mut self.hand.entry);
    }

    /// Writes a game that was opened to the log, unless it is there or is an empty board.
    fn keep_opened(&mut self) {
        if self.hand.entry.id.is_none() && !is_empty(self.hand.entry.record.position()) {
            self.keep();
        }
    }

    /// Changes something other than the moves of the game in hand, and in the log too if it is there.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Entry)) {
        change(&mut self.hand.entry);
        if self.hand.entry.id.is_some() {
            self.keep();
        }
    }

    /// Moves to another place in the game, and drops what was found for the last.
    pub(super) fn go_to(&mut self, plies: usize) {
        if self.mode.puzzle().is_none() {
            self.mode = ModeState::PLAY;
        }
        (self.hand.plies, self.computer.fault) = (plies, None);
    }

    /// Goes to `game`, which is a place in the game in hand with perhaps one more move. That move
    /// follows the game's line, or lengthens it, or else branches from it.
    pub(super) fn go_on_with(&mut self, game: Game) {
        self.news = words::last_move(&game, self.players());
        self.notice.clear();
        self.go_to(game.moves().len());
        let entry = &mut self.hand.entry;
        if entry.holds(&game) {
            return;
        }
        if !game.moves().starts_with(entry.record.moves()) {
            *entry = entry.branch(game.clone());
            if let Some(twin) = self.log.twin(entry) {
                return entry.clone_from(twin);
            }
        }
        (entry.record, entry.played) = (game, true);
        if entry.id.is_some() || entry.has_begun() {
            self.keep();
        }
    }

    /// Takes another game in hand, at its end.
    pub(super) fn begin(&mut self, entry: Entry) {
        self.computer.change_board(self.hand.entry.board(), entry.board());
        self.hand = InHand::at_end(entry);
        self.next_serial();
        self.go_to(self.hand.plies);
    }

    /// Leaves any puzzle for a game, and plays at that game's level if it has one.
    pub(super) fn show(&mut self, entry: Entry) {
        let (board, strength) = (words::board(entry.board()), entry.strength);
        self.news = match entry.record.moves().len() {
            0 if is_empty(entry.record.start()) => format!("New game on {board}."),
            0 => format!("Opened a position on {board}."),
            moves => format!("Opened a game of {} on {board}.", words::count(moves, "move")),
        };
        self.return_to_play();
        let is_against_computer = entry.friend.is_none();
        self.begin(entry);
        if let Some(level) = strength.filter(|_| is_against_computer) {
            self.computer.set_level(level);
        }
    }

    /// Shows a game that comes from outside. If the log has it, it is a place in that game.
    pub(super) fn take_up(&mut self, opened: Entry) {
        let known = self.log.find(&opened).cloned();
        self.show(opened);
        self.hand.entry = known.unwrap_or_else(|| self.hand.entry.clone());
        self.keep_opened();
    }

    /// Leaves a review or a puzzle. An unsolved puzzle waits.
    pub(super) fn return_to_play(&mut self) {
        if let ModeState::Puzzle(puzzle) = std::mem::replace(&mut self.mode, ModeState::PLAY)
            && matches!(puzzle.stage(), PuzzleStage::Solving | PuzzleStage::Failed)
        {
            self.shelved.insert(0, (self.hand.entry.board(), puzzle));
            self.shelved.truncate(MOST_SHELVED);
        }
    }

    /// Notes that another game or puzzle is shown.
    pub(super) fn next_serial(&mut self) {
        self.serial = self.serial.wrapping_add(1);
        self.notice.clear();
    }
}
