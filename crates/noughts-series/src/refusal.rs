//! Why a command is not carried out.

use serde::Serialize;

/// An input that a [`Refusal`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// A size's width.
    Columns,
    /// A size's height.
    Rows,
    /// A size's number in a row.
    K,
    /// A link.
    Link,
    /// A record, or any other pasted text.
    Record,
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

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { message, input: None }
    }
}

impl From<&str> for Refusal {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}
