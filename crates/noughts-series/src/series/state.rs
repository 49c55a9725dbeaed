//! What a series holds, and the steps that keep its parts in agreement.

use noughts::{Board, Game, Level};
use serde::{Deserialize, Serialize};
use serde_with::{DefaultOnError, serde_as};

use crate::computer::Computer;
use crate::in_hand::InHand;
use crate::mode::{ModeState, Wanted};
use crate::puzzle::PuzzleMode;
use crate::search::Label;
use crate::side::Side;
use crate::standing::Standing;
use crate::values::Values;
use crate::words::{self, Players};

const MOST_ABANDONED: usize = 3;

/// Who plays, and how well.
pub struct Settings {
    /// The marks that people play.
    pub side: Side,
    /// The computer's level.
    pub level: Level,
    /// The seed of the computer's choices, and of the puzzles.
    pub seed: u64,
    /// Whether the user has set limits, under which level 3 may fall short.
    pub own_limits: bool,
    /// The name of a bot that plays in place of the levels. See [`Search::for_bot`](crate::Search::for_bot).
    pub bot: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { side: Side::X, level: Level::WinBlock, seed: 0, own_limits: false, bot: None }
    }
}

/// The game in hand, the score, and any open review or puzzle.
///
/// It never searches: it says which [`search`](Self::search) it waits for, so that a command can
/// cancel one. It travels to the browser and back, so no method may trust its fields to agree.
#[serde_as]
#[derive(Clone, Serialize, Deserialize)]
pub struct Series {
    #[serde(flatten)]
    pub(super) hand: InHand,
    #[serde(flatten)]
    pub(super) mode: ModeState,
    #[serde(flatten)]
    pub(crate) computer: Computer,
    pub(super) seed: u64,
    #[serde(default)]
    pub(crate) standing: Standing,
    /// The page keeps these itself.
    #[serde(skip)]
    abandoned: Vec<Game>,
    /// Whether a record of another rule is taken without asking.
    #[serde(skip)]
    pub(super) freestyle: bool,
    /// How many games and puzzles came before the one shown.
    #[serde(default)]
    pub(super) serial: u32,

    #[serde(default)]
    pub(super) news: String,
    #[serde(default)]
    pub(super) notice: String,
    #[serde(default)]
    pub(super) numbers: bool,
    #[serde(default)]
    #[serde_as(as = "DefaultOnError")]
    pub(super) label: Option<Label>,
    #[serde(default)]
    #[serde_as(as = "DefaultOnError")]
    pub(super) values: Wanted<Values>,
}

impl Series {
    /// A series that starts with `game`.
    pub fn new(game: Game, settings: Settings) -> Self {
        let Settings { side, level, seed, own_limits, bot } = settings;
        let mut series = Self {
            hand: InHand::new(game, side),
            mode: ModeState::PLAY,
            computer: Computer { level, own_limits, bot, fault: None },
            seed,
            standing: Standing::default(),
            abandoned: Vec::new(),
            freestyle: false,
            serial: 0,
            news: String::new(),
            notice: String::new(),
            numbers: false,
            label: None,
            values: Wanted::No,
        };
        series.news = words::last_move(&series.hand.record, series.players());
        series
    }

    /// The game in hand, as it stands.
    pub fn game(&self) -> Game {
        self.hand.game()
    }

    /// The last few games that were played here and left unfinished, oldest first.
    pub fn abandoned(&self) -> &[Game] {
        &self.abandoned[self.abandoned.len().saturating_sub(MOST_ABANDONED)..]
    }

    /// How well the computer plays now.
    pub fn level(&self) -> Level {
        self.computer.level
    }

    /// The whole of an open review in words, with or without the better moves and the punishments.
    pub fn review_text(&self, answers: bool) -> Option<String> {
        Some(self.mode.review()?.report.text(&self.game(), self.players(), answers))
    }

    /// The board that is shown.
    pub fn board(&self) -> Board {
        self.mode.puzzle().map_or(self.hand.record.start().board(), PuzzleMode::board)
    }

    pub(super) fn players(&self) -> Players {
        let opponent = if self.computer.bot.is_some() { "the bot" } else { words::COMPUTER };
        Players { you: self.hand.you(), opponent }
    }

    /// Moves to another point of the record, and drops what was found for the last.
    pub(super) fn go_to(&mut self, plies: usize) {
        if self.mode.puzzle().is_none() {
            self.mode = ModeState::PLAY;
        }
        (self.hand.plies, self.computer.fault) = (plies, None);
        self.hand.update(&mut self.standing);
    }

    /// Takes `game`, which is the game in hand with one more move.
    pub(super) fn go_on_with(&mut self, game: Game) {
        self.news = words::last_move(&game, self.players());
        self.notice.clear();
        (self.hand.record, self.hand.played) = (game, true);
        self.go_to(self.hand.record.moves().len());
    }

    /// Takes another game in hand. The last one's result stays in the standing.
    pub(super) fn begin(&mut self, game: Game) {
        let old = self.game();
        if self.hand.played && old.position().outcome().is_none() && !old.moves().is_empty() {
            self.abandoned.push(old);
        }
        self.abandoned.retain(|each| *each != game);
        self.hand = InHand::new(game, self.hand.side);
        self.next_serial();
        self.go_to(self.hand.plies);
    }

    /// Notes that another game or puzzle is shown.
    pub(super) fn next_serial(&mut self) {
        self.serial = self.serial.wrapping_add(1);
        self.notice.clear();
    }
}
