//! Why a command or a whole request is not carried out.

use serde::Serialize;

/// An input that a [`Refusal`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Columns,
    Rows,
    K,
    /// The rule that a record names. [`Command::Freestyle`](crate::Command::Freestyle) would take it.
    Rule,
}

/// Why a command was not carried out. It then changed nothing. It prints for a terminal.
#[derive(Debug, thiserror::Error)]
#[error("{message}{}", if *input == Some(Input::Rule) { " To take it so, start with --freestyle." } else { "" })]
pub struct Refusal {
    pub(crate) message: String,
    pub(crate) input: Option<Input>,
}

impl Refusal {
    pub(crate) fn about(input: Input, message: impl Into<String>) -> Self {
        Self { message: message.into(), input: Some(input) }
    }
}

impl<T: Into<String>> From<T> for Refusal {
    fn from(message: T) -> Self {
        Self { message: message.into(), input: None }
    }
}

/// Why a request gets no response.
#[derive(Debug, thiserror::Error)]
pub enum BadRequest {
    #[error("That is no series: {0}")]
    UnreadableSeries(#[from] serde_json::Error),
    #[error("That series has version {0}, and this release reads up to {1}.")]
    TooNew(u32, u32),
    #[error("That is no log of games: {0}")]
    UnreadableLog(serde_json::Error),
    /// It has more than this many commands, which no page sends.
    #[error("A request has at most {0} commands.")]
    TooManyCommands(usize),
}
