//! What is said of a program, as data. `words/en.ftl` has the words for each kind.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize, Serializer};

use crate::printable;

const ENGLISH: &str = include_str!("../words/en.ftl");

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
    bundle.set_use_isolating(false);
    let words = FluentResource::try_new(ENGLISH.into()).expect("a test reads the catalogue");
    bundle.add_resource(words).expect("a test reads the catalogue");
    bundle
});

/// A kind, and the values that its words take. Those words are safe to print.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Phrase(String, BTreeMap<String, Value>);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
enum Value {
    Number(i64),
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    pub(crate) fn new(kind: &str) -> Self {
        Self(kind.into(), BTreeMap::new())
    }

    /// Words that are the same in any language, such as an error of the system's.
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::new("text").with_text("text", text)
    }

    pub(crate) fn with_text(mut self, name: &str, text: impl Into<String>) -> Self {
        self.1.insert(name.into(), Value::Text(text.into()));
        self
    }

    pub(crate) fn with(mut self, name: &str, phrase: Self) -> Self {
        self.1.insert(name.into(), Value::Phrase(phrase));
        self
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values = self.1.iter().map(|(name, value)| match value {
            Value::Number(number) => (name, FluentValue::from(number)),
            Value::Text(text) => (name, printable(text).into()),
            Value::Phrase(phrase) => (name, phrase.to_string().into()),
        });
        let values = FluentArgs::from_iter(values);
        match CATALOGUE.get_message(&self.0).and_then(|message| message.value()) {
            Some(words) => {
                f.write_str(&CATALOGUE.format_pattern(words, Some(&values), &mut vec![]))
            }
            // The learner's code could write anything to the arena.
            None => f.write_str(&printable(&self.0)),
        }
    }
}

/// JSON has the words.
impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources() -> String {
        let folders = ["src", "python/noughts_bot"].map(walkdir::WalkDir::new);
        let files = folders.into_iter().flatten().flatten();
        files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect()
    }

    #[test]
    fn each_kind_that_is_named_has_words_and_all_words_are_used() {
        let sources = sources().split_whitespace().collect::<String>();
        for start in [concat!("say", "(\""), concat!("Phrase::new", "(\"")] {
            for kind in sources.split(start).skip(1).filter_map(|rest| rest.split('"').next()) {
                assert!(CATALOGUE.has_message(kind), "{kind} has no words");
            }
        }
        for (kind, _) in ENGLISH.lines().filter_map(|line| line.split_once(" = ")) {
            assert!(sources.contains(&format!("\"{kind}\"")), "{kind} is never said");
        }
    }

    #[test]
    fn a_learners_text_cannot_steer_a_terminal() {
        let json = r#"["located", {"what": ["text", {"text": "\u001b[2J"}],
                                   "at": ["line", {"file": "a.py", "line": 1234}]}]"#;
        let phrase: Phrase = serde_json::from_str(json).unwrap();
        assert_eq!(phrase.to_string(), r"\u{1b}[2J (a.py, line 1234)");
    }
}
