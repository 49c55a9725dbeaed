//! A series of games, which every front end draws and sends commands to.
//!
//! It waits for a move. The computer thinks outside it: see [`Series::thought`]. It travels to the
//! browser and back, so no method may trust its fields to agree with each other.

mod allowance;
mod command;
mod side;
mod study;
mod thought;
mod view;

use noughts::{Game, Level, Limits, Mark, Outcome, Position, Value};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

pub use allowance::Allowance;
pub use command::Command;
pub use side::Side;
use study::Study;
pub use thought::{Finding, Thought};
pub use view::{CellView, View};

/// Something that a search must find before it can be shown.
#[derive(Clone, Serialize, Deserialize)]
enum Wanted<T> {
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
    /// Whether the user has set limits, under which level 3 may fall short.
    hurried: bool,
    /// Whether the empty board has a proof of its draw so small that every move is proved in time.
    easy: bool,
    hint: Wanted<(usize, String)>,
    values: Wanted<Vec<Badge>>,
    study: Wanted<Study>,
}

impl Series {
    pub fn new(game: Game, side: Side, level: Level, seed: u64, hurried: bool) -> Self {
        let easy = quick_value(&Position::new(game.start().board())) == Value::Draw;
        Self {
            plies: game.moves().len(),
            record: game,
            side,
            level: level.number(),
            seed,
            scores: Default::default(),
            played: false,
            hurried,
            easy,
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

    /// The whole of an open review, in words.
    pub fn review_text(&self) -> Option<&str> {
        self.study.found().map(|study| study.text.as_str())
    }

    fn is_computers_turn(&self, position: &Position) -> bool {
        position.outcome().is_none() && !self.side.plays(position.turn())
    }

    /// Whether it is proved that level 3 cannot be beaten from here.
    fn is_unbeatable(&self, position: &Position) -> bool {
        let for_person =
            |value: Value| if self.side.plays(position.turn()) { value } else { !value };
        self.easy
            && !self.hurried
            && match position.outcome() {
                Some(outcome) => !matches!(outcome, Outcome::Won(mark) if self.side.plays(mark)),
                None => matches!(for_person(quick_value(position)), Value::Draw | Value::Loss),
            }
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
            ..Self::new(game, self.side, self.level(), self.seed, self.hurried)
        };
    }
}

/// The value, if it can be proved without anybody noticing a wait.
fn quick_value(position: &Position) -> Value {
    let small = position.board().size() <= 40;
    let solution =
        small.then(|| noughts::solve(position, &Limits::new().nodes(5_000)).ok()).flatten();
    solution.map_or(Value::Unknown, |solution| solution.value())
}
