//! A series of games, which every front end draws and sends commands to.
//!
//! It waits for a move. The computer thinks outside it: see [`Series::thought`]. It travels to the
//! browser and back, so no method may trust its fields to agree with each other.

mod command;
mod side;
mod study;
mod thought;
mod view;

use noughts::{Game, Level, Limits, Mark, Outcome, Position, Value};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

pub use command::Command;
pub use side::Side;
use study::Study;
pub use thought::{Finding, LimitsFor, Thought};
pub use view::{CellView, View};

/// Something that a search must find before it can be shown.
#[derive(Clone, Default, Serialize, Deserialize)]
enum Wanted<T> {
    #[default]
    No,
    Asked,
    Found(T),
}

impl<T> Wanted<T> {
    fn found(&self) -> Option<&T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }
}

/// An empty cell's value, ready to draw.
#[derive(Clone, Serialize, Deserialize)]
pub struct Badge {
    cell: usize,
    /// `win`, `draw`, `loss` or `unknown`.
    pub value: String,
    pub short: String,
    spoken: String,
}

#[serde_as]
#[derive(Clone, Serialize, Deserialize)]
pub struct Series {
    /// The game, with the moves that undo has taken back.
    #[serde_as(as = "DisplayFromStr")]
    record: Game,
    /// How many of them stand.
    plies: usize,
    side: Side,
    level: u8,
    seed: u64,
    /// Earlier games, against the computer and between two people: the wins of the person or x,
    /// those of the computer or o, and the draws.
    scores: [[u32; 3]; 2],
    /// Whether a move was played here. A game that arrived finished does not count.
    played: bool,
    /// Whether the start is proved to be a draw, so that level 3 cannot be beaten from it.
    drawn: bool,
    hint: Wanted<(usize, String)>,
    values: Wanted<Vec<Badge>>,
    study: Wanted<Study>,
}

impl Series {
    pub fn new(game: Game, side: Side, level: Level, seed: u64) -> Self {
        // A proof this small means that every move of level 3 is proved in time too.
        let is_draw = |solution: noughts::Solution| solution.value() == Value::Draw;
        let start = Position::new(game.start().board());
        let drawn = start.board().size() <= 64
            && noughts::solve(&start, &Limits::new().nodes(10_000)).is_ok_and(is_draw);
        Self {
            plies: game.moves().len(),
            record: game,
            side,
            level: level.number(),
            seed,
            scores: Default::default(),
            played: false,
            drawn,
            hint: Wanted::No,
            values: Wanted::No,
            study: Wanted::No,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> Game {
        self.record.until(self.plies)
    }

    pub fn level(&self) -> Level {
        Level::from_number(self.level).unwrap_or(Level::WinBlock)
    }

    /// The game as one line, after a line that says how to go on with it.
    pub fn farewell(&self) -> String {
        let (level, side) = (self.level().number(), self.side);
        format!(
            "To resume, give this line to: noughts play --level {level} --as {side}\n{}",
            self.game()
        )
    }

    fn is_computers_turn(&self, position: &Position) -> bool {
        position.outcome().is_none() && !self.side.plays(position.turn())
    }

    /// The scores with the game in hand. Undo therefore takes a result back too.
    fn scores(&self) -> [[u32; 3]; 2] {
        let mut scores = self.scores;
        let first = if self.side == Side::O { Mark::O } else { Mark::X };
        if let Some(outcome) = self.game().position().outcome().filter(|_| self.played) {
            let column =
                if let Outcome::Won(mark) = outcome { usize::from(mark != first) } else { 2 };
            let tally = &mut scores[usize::from(self.side == Side::Both)][column];
            *tally = tally.saturating_add(1);
        }
        scores
    }

    /// Moves to another point of the record, and drops what was found for the last.
    fn go_to(&mut self, plies: usize) {
        self.plies = plies;
        self.hint = Wanted::No;
        self.study = Wanted::No;
        if self.values.found().is_some() {
            self.values = Wanted::Asked;
        }
    }

    fn go_on_with(&mut self, game: Game) {
        self.go_to(game.moves().len());
        self.record = game;
        self.played = true;
    }

    /// Banks the score and takes up another game.
    fn begin(&mut self, game: Game) {
        let values = if matches!(self.values, Wanted::No) { Wanted::No } else { Wanted::Asked };
        *self = Self {
            scores: self.scores(),
            values,
            ..Self::new(game, self.side, self.level(), self.seed)
        };
    }
}
