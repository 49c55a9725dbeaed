//! What a person can ask of a series.

use serde::{Deserialize, Serialize};

use crate::side::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Command {
    /// Plays the cell with this index. At a marked move of a review it is a retry.
    Play(usize),
    /// Plays a cell by its name.
    Type(String),
    /// Goes back to the person's last turn.
    Undo,
    Redo,
    /// Asks for a good move, and why.
    Hint,
    /// Shows or hides each empty cell's value.
    Values,
    /// Shows or hides the move number on each mark.
    Numbers,
    /// Starts a new game on the same board. After a game with a friend, it swaps sides.
    New,
    /// Takes up a board, a position or a game, with the sides as they are.
    Open(String),
    /// Takes up whatever was pasted. Nobody moves in a record until a side is chosen.
    Load(String),
    /// Loads a record under our rule, whichever it names.
    Freestyle(String),
    /// Applies a link or its query, whole or not at all.
    Link(String),
    /// Starts on a board of this size, given as it was typed.
    Size {
        columns: String,
        rows: String,
        k: String,
    },
    /// Sets the level, with no limit on its depth.
    Level(u8),
    /// Sets level 3, looking at most this many plies ahead.
    Depth(usize),
    Side(Side),
    /// Starts a game with a friend, by link.
    Friend,
    Computer,
    /// Takes up the game of the log that has this id.
    Recall(u32),
    /// Empties the log, and with it the score and the puzzle streak.
    Forget,
    Review,
    /// In a review: looks again, for twice as long as last time.
    Deeper,
    /// In a review: shows the game after this many moves.
    Goto(usize),
    /// In a review: shows one move fewer.
    Back,
    /// In a review: shows one move more.
    Next,
    /// At a marked move or a wrong retry: plays out what best play does to it.
    Punish,
    /// Takes back a marked move, or a wrong move in a puzzle, for another try.
    Retry,
    /// Shows the better moves, or a puzzle's solution.
    Answer,
    /// Leaves a review, and plays on from the position shown, or from before a marked move.
    Resume,
    /// Leaves a review or the puzzles, and returns to the game.
    Close,
    /// Returns to the puzzle that was left unsolved, or finds a new one on the board shown.
    Puzzle,
    /// Finds the puzzle of this day, written as 2026-12-25, on the board shown.
    Daily(String),
}
