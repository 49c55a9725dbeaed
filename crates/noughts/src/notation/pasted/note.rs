//! The choices that a reading made.

use crate::rules::{Board, Mark};

#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub(super) enum Note {
    #[display("read as {}, {_1} to move", size(*_0))]
    Position(Board, Mark),
    #[display("read as moves on {}", size(*_0))]
    Moves(Board),
    /// What stood for x, for o and for an empty cell.
    #[display("{}", legend(_0))]
    Symbols([Option<String>; 3]),
    #[display("the cells go row by row from the top left")]
    Folded,
    #[display("x has {_0} and o has {_1} of the marks, which no game reaches")]
    Unbalanced(usize, usize),
    #[display("the board stays as drawn, but its cells are named from a1 at the bottom left")]
    OtherLabels,
    #[display("the words around it are left out")]
    TextLeftOut,
    #[display("the first player is x")]
    FirstIsX,
    #[display("only the main line is read")]
    MainLine,
    #[display("the pass or resignation at the end is left out")]
    FinalPass,
    #[display("the record is marked as Go, but is read as gomoku")]
    MarkedAsGo,
}

impl Note {
    /// What stood for x and for o.
    pub fn sides(x: &str, o: &str) -> Self {
        Self::Symbols([Some(x.into()), Some(o.into()), None])
    }
}

fn size(board: Board) -> String {
    format!("{}x{} with {} in a row", board.columns(), board.rows(), board.k())
}

fn legend(symbols: &[Option<String>; 3]) -> String {
    let clause = |(symbol, is): (&Option<String>, _)| Some(format!("{} is {is}", symbol.as_ref()?));
    let mut clauses = Vec::from_iter(symbols.iter().zip(["x", "o", "empty"]).filter_map(clause));
    let last = clauses.pop().unwrap_or_default();
    if clauses.is_empty() { last } else { format!("{} and {last}", clauses.join(", ")) }
}
