//! Whether level 3 may be called unbeatable.

use noughts::{Limits, Mark, Outcome, Position, Value};
use serde::{Deserialize, Serialize};

/// A proof this small is found without anybody noticing a wait.
const NODES: u64 = 5_000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Label {
    /// The position and the person's mark that it is about.
    subject: String,
    /// Whether the empty board has a proof of its draw so small that every move is proved in time.
    pub easy_board: bool,
    /// Whether the person is proved to have no forced win.
    pub no_win: bool,
}

fn subject(position: &Position, you: Mark) -> String {
    format!("{position} as {you}")
}

fn quick_value(position: &Position) -> Value {
    let solution = noughts::solve(position, &Limits::new().nodes(NODES));
    solution.map_or(Value::Unknown, |solution| solution.value())
}

impl Label {
    /// On a larger board no proof is tried.
    pub const MOST_CELLS: usize = 40;

    pub fn is_about(&self, position: &Position, you: Mark) -> bool {
        self.subject == subject(position, you)
    }

    pub fn find(position: &Position, you: Mark) -> Self {
        let easy_board = quick_value(&Position::new(position.board())) == Value::Draw;
        let your_win = if position.turn() == you { Value::Win } else { Value::Loss };
        let no_win = easy_board
            && match position.outcome() {
                Some(outcome) => outcome != Outcome::Won(you),
                None => ![your_win, Value::Unknown].contains(&quick_value(position)),
            };
        Self { subject: subject(position, you), easy_board, no_win }
    }
}
