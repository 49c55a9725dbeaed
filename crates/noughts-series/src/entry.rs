//! One game of the log: its longest line of moves, who played it, and whether it counts.

use itertools::Itertools;
use noughts::{Board, Game, Level, Mark, Outcome, Position};
use serde::{Deserialize, Serialize};
use serde_with::{FromInto, serde_as};
use smart_default::SmartDefault;

use crate::computer::StoredLevel;
use crate::side::Side;

#[serde_as]
#[derive(Clone, SmartDefault, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// There is none until the log has taken it.
    pub id: Option<u32>,
    /// The id of the first game that this one branches from, if it does.
    pub root: Option<u32>,
    /// It only ever grows.
    #[default(empty(Board::CLASSIC))]
    pub record: Game,
    pub side: Side,
    /// The game came as a record, and nobody has taken a side in it yet.
    #[serde(default)]
    pub unclaimed: bool,
    /// Plays the other side, in the computer's place.
    pub friend: Option<Friend>,
    /// Whether a move was added here. A game that arrived finished does not count.
    pub played: bool,
    /// It branches from a finished game, or has changed sides.
    #[serde(default)]
    pub practice: bool,
    /// Says so if the game came as a record of another rule.
    #[serde(default)]
    pub rule_note: String,
    /// The level to go on at.
    #[serde(default)]
    #[serde_as(as = "Option<FromInto<StoredLevel>>")]
    pub strength: Option<Level>,
    /// When it last changed, in milliseconds since 1970.
    #[serde(default)]
    pub time: u64,
}

/// Somebody whose moves come by link.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Friend {
    /// The `id` in both players' links, which tells games with the same moves apart. A link that
    /// was written by hand may have none.
    pub code: Option<u32>,
}

impl Entry {
    pub fn new(record: Game, side: Side) -> Self {
        Self { record, side, ..Self::default() }
    }

    /// Lets nobody move if the game has begun, until a side is chosen.
    pub fn leave_unclaimed(&mut self) {
        self.unclaimed = self.side != Side::Both && !is_empty(self.record.position());
    }

    /// A new game that leaves this one, and has got as far as `record`.
    pub fn branch(&self, record: Game) -> Self {
        let practice = self.practice || self.outcome().is_some();
        let root = self.root.or(self.id);
        Self { id: None, root, record, friend: None, played: false, practice, ..self.clone() }
    }

    pub fn board(&self) -> Board {
        self.record.start().board()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record.position().outcome()
    }

    /// The marks that people play here, once that is chosen.
    pub fn claimed_side(&self) -> Option<Side> {
        Some(self.side).filter(|_| !self.unclaimed)
    }

    /// The person's mark, against the computer or a friend.
    pub fn you(&self) -> Option<Mark> {
        self.claimed_side()?.mark()
    }

    /// Whether `game` is this one, or a start of it.
    pub fn holds(&self, game: &Game) -> bool {
        self.record.start() == game.start() && self.record.moves().starts_with(game.moves())
    }

    /// Whether it is more than an empty board and the computer's first move.
    pub fn has_begun(&self) -> bool {
        let start = self.record.start();
        let computer_opens = self.friend.is_none() && self.you() == Some(!start.turn());
        !is_empty(start) || self.record.moves().len() > usize::from(computer_opens)
    }

    /// Whether a friend's game is under way, in which nothing may help a player.
    pub fn is_contest(&self) -> bool {
        self.friend.is_some() && self.outcome().is_none()
    }

    /// The empty board, with the same mark first if this game began on it.
    pub fn fresh_start(&self) -> Game {
        let start = self.record.start();
        if is_empty(start) { Game::new(start.clone()) } else { empty(self.board()) }
    }
}

/// The game in hand: a place in one game of the log.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct InHand {
    /// A copy of the log's entry, or a game that is not worth keeping yet.
    #[serde(flatten)]
    pub entry: Entry,
    /// How many of its moves are shown.
    pub plies: usize,
}

impl InHand {
    pub fn at_end(entry: Entry) -> Self {
        Self { plies: entry.record.moves().len(), entry }
    }

    /// The game as it stands.
    pub fn game(&self) -> Game {
        self.entry.record.until(self.plies)
    }

    /// Whether the computer or a friend is to move.
    pub fn is_opponents_turn(&self, position: &Position) -> bool {
        position.outcome().is_none() && self.entry.you() == Some(!position.turn())
    }

    pub fn moves_between(&self, from: usize, to: usize) -> String {
        let cells = self.entry.record.moves().iter().take(to).skip(from);
        cells.map(|&cell| self.entry.board().cell_name(cell)).join(" and ")
    }

    fn stops_at(&self, plies: usize) -> bool {
        !self.is_opponents_turn(self.entry.record.until(plies).position())
    }

    /// The person's last turn. A move against a friend stands, since they may have seen it.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.plies).rev().find(|&plies| self.entry.friend.is_none() && self.stops_at(plies))
    }

    /// The person's next turn, or the end of the record.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.entry.record.moves().len();
        (self.plies + 1..=end).find(|&plies| plies == end || self.stops_at(plies))
    }
}

pub(crate) fn is_empty(position: &Position) -> bool {
    position.empty_cells().count() == position.board().size()
}

pub(crate) fn empty(board: Board) -> Game {
    Game::new(Position::new(board))
}
