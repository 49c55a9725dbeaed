//! The choices that a reading made.

use std::fmt::{self, Display, Formatter};

use crate::rules::{Board, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Position(Board, Mark),
    Moves(Board),
    /// What stood for x, for o and for an empty cell.
    Symbols([Option<String>; 3]),
    Folded,
    Unbalanced {
        x: usize,
        o: usize,
    },
    OtherLabels,
    TextLeftOut,
    FirstIsX,
    MainLine,
    FinalPass,
    MarkedAsGo,
}

impl Note {
    /// What stood for x and for o.
    pub fn sides(x: &str, o: &str) -> Self {
        Self::Symbols([Some(x.into()), Some(o.into()), None])
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let board = |b: &Board| format!("{}x{} with {} in a row", b.columns(), b.rows(), b.k());
        match self {
            Self::Position(on, turn) => write!(f, "read as {}, {turn} to move", board(on)),
            Self::Moves(on) => write!(f, "read as moves on {}", board(on)),
            Self::Symbols(symbols) => {
                let meanings = symbols.iter().zip(["x", "o", "empty"]);
                let mut clauses = Vec::from_iter(
                    meanings
                        .filter_map(|(symbol, is)| Some(format!("{} is {is}", symbol.as_ref()?))),
                );
                let last = clauses.pop().unwrap_or_default();
                let and = if clauses.is_empty() { "" } else { " and " };
                write!(f, "{}{and}{last}", clauses.join(", "))
            }
            Self::Folded => f.write_str("the cells go row by row from the top left"),
            Self::Unbalanced { x, o } => {
                write!(f, "x has {x} and o has {o} of the marks, which no game reaches")
            }
            Self::OtherLabels => f.write_str(
                "the board stays as drawn, but its cells are named from a1 at the bottom left",
            ),
            Self::TextLeftOut => f.write_str("the words around it are left out"),
            Self::FirstIsX => f.write_str("the first player is x"),
            Self::MainLine => f.write_str("only the main line is read"),
            Self::FinalPass => f.write_str("the pass or resignation at the end is left out"),
            Self::MarkedAsGo => f.write_str("the record is marked as Go, but is read as gomoku"),
        }
    }
}
