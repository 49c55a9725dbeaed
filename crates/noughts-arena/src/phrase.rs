//! What is said of a program, as data. `words/` has each language's words for each kind.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::printable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Cs,
}

/// Each language, in the order of [`Language`], with its code and its words.
pub const LANGUAGES: [(Language, &str, &str); 2] = [
    (Language::En, "en", include_str!("../words/en.ftl")),
    (Language::Cs, "cs", include_str!("../words/cs.ftl")),
];

static CATALOGUES: LazyLock<[FluentBundle<FluentResource>; LANGUAGES.len()]> =
    LazyLock::new(|| {
        LANGUAGES.map(|(_, code, words)| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![code.parse().expect("it is a code")]);
            bundle.set_use_isolating(false);
            let words = FluentResource::try_new(words.into()).expect("a test reads the catalogue");
            bundle.add_resource(words).expect("a test reads the catalogue");
            bundle
        })
    });

impl Language {
    /// That of a locale such as `cs`, `cs-CZ` or `cs_CZ.UTF-8`. English if we do not have it.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(|c: char| !c.is_alphabetic()).next();
        LANGUAGES.iter().find(|each| Some(each.1) == code).map_or(Self::En, |each| each.0)
    }

    /// The words of a kind that takes no values.
    pub fn say(self, kind: &str) -> String {
        Phrase::new(kind).words(self)
    }
}

/// The words of a kind in a language, with its values: `say!(language, kind, step = 3)`.
macro_rules! say {
    ($language:expr, $kind:expr $(, $name:ident = $value:expr)*) => {
        $crate::Phrase::new($kind)$(.with(stringify!($name), $value))*.words($language)
    };
}
pub(crate) use say;

/// A kind, and the values that its words take. Those words are safe to print.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Phrase(String, BTreeMap<String, Value>);

#[derive(Clone, Debug, PartialEq, Deserialize, derive_more::From)]
#[serde(untagged)]
pub enum Value {
    #[from]
    Number(usize),
    #[from(String, &str, Cow<'_, str>)]
    Text(String),
    #[from]
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(kind: &str) -> Self {
        Self(kind.into(), BTreeMap::new())
    }

    /// Words that are the same in any language, such as an error of the system's.
    pub fn text(text: impl Into<Value>) -> Self {
        Self::new("text").with("text", text)
    }

    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.1.insert(name.into(), value.into());
        self
    }

    /// The first phrase of this kind within it, itself included.
    pub(crate) fn find(&self, kind: &str) -> Option<&Self> {
        if self.0 == kind {
            return Some(self);
        }
        self.1.values().find_map(|value| match value {
            Value::Phrase(part) => part.find(kind),
            _ => None,
        })
    }

    /// One of its texts or numbers. It is not safe to print.
    pub(crate) fn value(&self, name: &str) -> Option<String> {
        match self.1.get(name)? {
            Value::Number(number) => Some(number.to_string()),
            Value::Text(text) => Some(text.clone()),
            Value::Phrase(_) => None,
        }
    }

    /// A kind such as `status.ok` names an attribute of a message.
    pub fn words(&self, language: Language) -> String {
        let values = self.1.iter().map(|(name, value)| match value {
            Value::Number(number) => (name, FluentValue::from(number)),
            Value::Text(text) => (name, printable(text).into()),
            Value::Phrase(phrase) => (name, phrase.words(language).into()),
        });
        let (values, catalogue) = (FluentArgs::from_iter(values), &CATALOGUES[language as usize]);
        let words = match self.0.split_once('.') {
            Some((id, part)) => {
                catalogue.get_message(id).and_then(|m| Some(m.get_attribute(part)?.value()))
            }
            None => catalogue.get_message(&self.0).and_then(|message| message.value()),
        };
        match words {
            Some(words) => catalogue.format_pattern(words, Some(&values), &mut vec![]).into(),
            // The learner's code could write anything to the arena.
            None => printable(&self.0),
        }
    }
}

/// In English.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(Language::En))
    }
}

impl From<std::io::Error> for Phrase {
    fn from(error: std::io::Error) -> Self {
        Self::text(error.to_string())
    }
}

// JSON has the words.
serde_plain::derive_serialize_from_display!(Phrase);

#[cfg(test)]
mod tests;
