use std::collections::BTreeSet;

use super::*;

fn sources() -> String {
    let folders =
        ["src", "python/noughts_bot", "report", "../noughts-cli/src", "../noughts-cli/reports"];
    let files = folders.into_iter().flat_map(walkdir::WalkDir::new).flatten();
    let files = files.filter(|file| !file.path().ends_with("phrase/tests.rs"));
    let text: String = files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
    text.split_whitespace().collect()
}

/// The text of each message and of each attribute, by its kind.
fn messages(catalogue: &str) -> BTreeMap<String, String> {
    let (mut messages, mut id, mut kind) = (BTreeMap::<_, String>::new(), "", String::new());
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        let (head, text) = line.split_once(" =").unwrap_or_default();
        let text = if head.starts_with(char::is_alphabetic) {
            (id, kind) = (head, head.into());
            text
        } else if head.trim().starts_with('.') {
            kind = format!("{id}{}", head.trim());
            text
        } else {
            line
        };
        messages.entry(kind.clone()).or_default().push_str(text);
    }
    messages.retain(|_, text| !text.is_empty());
    messages
}

#[test]
fn each_kind_that_is_named_has_words_and_all_words_are_used() {
    let (sources, english) = (sources(), messages(LANGUAGES[0].2));
    for start in ["say(\"", "Phrase::new(\"", "say!(language,\""] {
        for kind in sources.split(start).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(english.contains_key(kind), "{kind} has no words");
        }
    }
    for id in english.keys().filter_map(|kind| kind.split('.').next()) {
        let is_said = ['"', '.'].iter().any(|end| sources.contains(&format!("\"{id}{end}")));
        assert!(is_said, "{id} is never said");
    }
}

#[test]
fn every_language_has_the_same_messages_with_the_same_values() {
    let outline = |catalogue| -> BTreeSet<String> {
        let parts = messages(catalogue).into_iter().flat_map(|(kind, text)| {
            let values = text.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            values.map(|value| format!("{kind} ${value}")).chain([kind.clone()]).collect::<Vec<_>>()
        });
        parts.collect()
    };
    let english = outline(LANGUAGES[0].2);
    for (index, (language, code, catalogue)) in LANGUAGES.into_iter().enumerate() {
        assert_eq!((language as usize, Language::of_locale(code)), (index, language));
        let own = outline(catalogue);
        let odd: Vec<_> = english.symmetric_difference(&own).collect();
        assert!(odd.is_empty(), "{code}.ftl lacks or adds {odd:?}");
    }
}

#[test]
fn every_fault_has_a_hint_that_is_a_question() {
    for (language, _, catalogue) in LANGUAGES {
        for kind in messages(catalogue).keys().filter(|kind| !kind.contains('.')) {
            let part = |name| language.say(&format!("{kind}.{name}"));
            let is_error = kind.starts_with("error-");
            assert!(
                !(is_error || kind.starts_with("fault-")) || part("hint").ends_with('?'),
                "{kind}"
            );
            assert!(!is_error || part("meaning").ends_with('.'), "{kind}");
        }
    }
}

#[test]
fn a_locale_gives_its_language_or_english() {
    let locales = ["cs-CZ", "cs_CZ.UTF-8", "cs:en", "csb_PL", "de", "C", ""];
    let is_czech = locales.map(|locale| Language::of_locale(locale) == Language::Cs);
    assert_eq!(is_czech, [true, true, true, false, false, false, false]);
}

#[test]
fn a_learners_text_cannot_steer_a_terminal() {
    let json = r#"["located", {"what": ["text", {"text": "\u001b[2J"}],
                               "at": ["line", {"file": "a.py", "line": 1234}]}]"#;
    let phrase: Phrase = serde_json::from_str(json).unwrap();
    assert_eq!(phrase.to_string(), r"\u{1b}[2J (a.py, line 1234)");
}
