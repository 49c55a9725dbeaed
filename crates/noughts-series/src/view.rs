//! What to draw. It is complete, so that no front end needs to know a rule.

use noughts::{Cell, Mark, Value};
use serde::{Deserialize, Serialize};

use crate::{Command, Side};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    pub mode: Mode,
    /// Changes whenever another game or puzzle is shown.
    pub serial: u32,
    /// The board as it is written.
    pub board: String,
    /// The board with its K in words.
    pub title: String,
    pub columns: usize,
    pub rows: usize,
    /// How many in a row win.
    pub k: usize,
    /// Letters on a grid, and numbers on a strip.
    pub column_names: Vec<String>,
    /// Row by row from the top left.
    pub cells: Vec<CellView>,
    /// The mark that a move would write.
    #[cfg_attr(test, ts(type = r#""x" | "o""#))]
    pub turn: Mark,
    /// The headline.
    pub status: String,
    /// A sentence under it, or nothing.
    pub detail: String,
    /// Names the cells of a line that has won, for those who do not see the board. Or nothing.
    pub winning_line: String,
    /// What has just happened, or nothing.
    pub news: String,
    /// A warning, or a choice that was made in reading the game, or nothing.
    pub notice: String,
    /// Explains the cells' values while they are shown, and belongs beside them.
    pub legend: String,
    /// Explains the signs on a review's moves. It is empty elsewhere.
    pub signs: &'static str,
    /// Three names, each with its count.
    pub score: [(String, u32); 3],
    /// Whom the person plays: `level 2`, `level 3, easy`, `a friend`, or a bot's name.
    pub opponent: String,
    /// The levels, weakest first, with the named steps on a large board. None against a bot or a friend.
    pub opponents: Vec<Opponent>,
    /// The marks that people play. There is none in an opened record, until one is chosen.
    pub side: Option<Side>,
    /// The game or the puzzle as one line.
    pub record: String,
    /// The query, without its question mark, that opens what is shown.
    pub link: String,
    /// What to send, in a game with a friend.
    pub invitation: Option<Invitation>,
    /// The game in a few words. It is empty before the first mark.
    pub summary: String,
    /// Whether the game in hand is shown, and has ended.
    pub over: bool,
    /// Whether values are asked for.
    pub values: bool,
    /// Whether they can be asked for now.
    pub offers_values: bool,
    /// Whether move numbers are asked for.
    pub numbers: bool,
    /// Whether the series waits for a search that may take a while.
    pub thinking: bool,
    /// How many times as long as usual that search may take.
    pub patience: usize,
    pub actions: Vec<Action>,
    /// The moves under review.
    pub review: Option<Vec<MoveView>>,
    /// In a review: the start, and the position after each move.
    pub graph: Option<Vec<GraphPoint>>,
    pub puzzle: Option<PuzzleView>,
}

/// A game as the friend who plays its other side is to get it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    /// The query, without its question mark.
    pub link: String,
    /// Whether the friend needs it now: it is their turn, or they have not seen the end.
    pub is_due: bool,
}

/// A game of the log, for a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRow {
    /// Its board, its length and how it stands.
    pub summary: String,
    /// Who plays, and whether it is practice.
    pub players: String,
    /// The game as one line.
    pub record: String,
    /// The query that opens it.
    pub link: String,
    /// When it last changed, in milliseconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    pub time: u64,
    /// Whether a friend waits for the person's move in it.
    pub your_move: bool,
    pub command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Play,
    Review,
    Puzzle,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellView {
    /// `b2`, or `17` on a strip.
    pub name: String,
    #[cfg_attr(test, ts(type = r#""x" | "o" | null"#))]
    pub mark: Option<Mark>,
    /// What a screen reader says.
    pub label: String,
    /// The digit that plays it, if one does.
    pub key: Option<usize>,
    /// Whether it can be played, or tried, now.
    pub playable: bool,
    pub last: bool,
    pub winning: bool,
    /// Whether a hint or an answer names it.
    pub advised: bool,
    /// Whether it is a marked move, or a wrong try.
    pub blamed: bool,
    /// The move of the game that wrote it, from 1.
    pub number: Option<usize>,
    /// Its place in a punishment or a solution, from 1.
    pub order: Option<usize>,
    /// Its value, if that is asked for and proved, or is one of a few that are not.
    pub badge: Option<Badge>,
    /// Its rank among the best-looking cells, from 1. This is no proof.
    pub estimate: Option<usize>,
}

/// An empty cell's value.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Badge {
    #[cfg_attr(test, ts(type = "number"))]
    pub cell: Cell,
    /// The value for the side that would play it.
    #[cfg_attr(test, ts(type = r#""win" | "draw" | "loss" | "unknown""#))]
    pub value: Value,
    /// `W5`, `D`, `L4` or `?`.
    pub short: String,
    /// `win in 5 plies`.
    pub spoken: String,
}

/// A button.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Action {
    pub label: &'static str,
    pub key: char,
    /// What it sends. No two buttons of a view send the same.
    pub command: Command,
    pub enabled: bool,
    pub rank: Rank,
}

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    /// The likely next step. There is at most one.
    Primary,
    Secondary,
    /// It steps through a review.
    Step,
    /// It leaves a review or the puzzles.
    Exit,
    /// It is about the review as a whole, and stands apart from the others.
    Aside,
}

/// A choice of how well the computer plays.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opponent {
    /// A level's number, or a step's name.
    pub name: String,
    /// How it plays, in a word or three.
    pub description: String,
    pub command: Command,
    pub current: bool,
}

/// What a review makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    /// It is proved to have thrown away a win or a draw.
    Mistake,
    /// It let a proved win go, or gave the opponent one.
    Slip,
    /// It is a slip that came after the game had turned.
    Minor,
    /// It is not proved either way.
    Unknown,
    /// It is proved to have kept the value.
    Fine,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveView {
    /// Its cell.
    pub name: String,
    #[cfg_attr(test, ts(type = r#""x" | "o""#))]
    pub mark: Mark,
    pub judgement: Judgement,
    /// `??` for a mistake, `?!` for a slip, `*` for a minor one, and otherwise nothing.
    pub sign: &'static str,
    /// What a screen reader says.
    pub label: String,
    pub current: bool,
}

/// Who stands better in one position.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GraphPoint {
    /// From -1, where o wins, to 1, where x wins.
    pub lead: f32,
    /// Whether that is proved. Otherwise it is an estimate.
    pub proved: bool,
}

impl GraphPoint {
    /// The side that leads by more than `margin`.
    pub(crate) fn leader(self, margin: f32) -> Option<Mark> {
        (self.lead.abs() > margin).then_some(if self.lead > 0.0 { Mark::X } else { Mark::O })
    }

    /// The height of `mark`'s bar, where a win has `full` height.
    pub fn bar(self, mark: Mark, full: usize) -> usize {
        let lead = if mark == Mark::X { self.lead } else { -self.lead };
        (lead.clamp(0.0, 1.0) * full as f32).round() as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PuzzleStage {
    /// A search is finding or proving it.
    Finding,
    Unavailable,
    Solving,
    Solved,
    /// A wrong move is being refuted.
    Failed,
    Shown,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleView {
    pub stage: PuzzleStage,
    /// The date, if it is a puzzle of the day.
    pub day: Option<String>,
    /// Whether it has been solved or its answer shown, now or before.
    pub done: bool,
}
