//! The rule that a record names, where it is not ours.

use std::fmt::{self, Display, Formatter};

use crate::notation::word::Word;
use crate::rules::Cell;

pub(super) const OUR_RULE: &str = "freestyle, where five or more in a row wins";
pub(super) const EXACTLY_FIVE: &str = "exactly five";

/// A rule that a record names and Noughts does not play, such as renju. It prints as a note to show
/// beside any result.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct OtherRule {
    /// Such as `renju`, `exactly five` or `Caro`.
    name: String,
    /// The moves that the record has after the game has ended under our rule.
    pub(super) later_moves: Vec<Cell>,
}

impl OtherRule {
    pub(super) fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), later_moves: Vec::new() }
    }

    /// The rule that some words mention, such as a league's name.
    pub(super) fn mentioned(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        [("renju", "renju"), ("caro", "Caro"), ("exact", EXACTLY_FIVE), ("standard", EXACTLY_FIVE)]
            .into_iter()
            .find_map(|(word, name)| text.contains(word).then(|| Self::new(name)))
    }

    /// The rule in a field that is meant for one. What is not known to be ours is another. The
    /// numbers are those of Gomocup's protocol, and Yixin's 2.
    pub(super) fn declared(value: &str) -> Option<Self> {
        let lower = value.trim().to_ascii_lowercase();
        Self::mentioned(value).or_else(|| match &*lower {
            "" | "0" | "gomoku" | "five or more" => None,
            _ if lower.contains("free") => None,
            "1" => Some(Self::new(EXACTLY_FIVE)),
            "2" | "4" => Some(Self::new("renju")),
            "8" | "9" => Some(Self::new("Caro")),
            _ => Some(Self::new(format!("'{}'", Word::whole(value).excerpt()))),
        })
    }
}

impl Display for OtherRule {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "the record's rule is {}, but it is taken as {OUR_RULE}", self.name)?;
        let is_cut = !self.later_moves.is_empty();
        f.write_str(if is_cut { ". The moves after that win are left out" } else { "" })
    }
}
