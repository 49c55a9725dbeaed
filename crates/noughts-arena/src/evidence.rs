//! How the author of a bot can see a finding again.

use serde::Deserialize;

use crate::phrase::Phrase;

#[derive(Clone, Default, Deserialize)]
pub struct Evidence {
    /// What a person does in its program. Empty if it has no game.
    pub inputs: Vec<Input>,
    /// The line on which the move in question was chosen.
    pub at: Option<Phrase>,
    /// Python that repeats a fault. It is not safe to print.
    pub call: Option<String>,
    pub trail: Trail,
}

/// Where a run went in the learner's code. Its text is not safe to print.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Trail {
    pub ran: Vec<Phrase>,
    /// The last lines in order, each with its variables' names and values as it began.
    pub moments: Vec<(Phrase, Vec<(String, String)>)>,
}

/// One thing that a person does. Its text is not safe to print.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// A line, and then Enter.
    Type(String),
    Press(String),
    /// What has this text.
    Click(String),
    /// The cell with this index.
    ClickCell(usize),
    /// What has no text, at this point of the window.
    ClickAt(i32, i32),
    /// The button without a text that comes after this many such buttons.
    ClickPicture(usize),
}
