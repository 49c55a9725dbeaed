//! The kinds of file that the program writes, and how it knows one again, from any release.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use noughts::Game;

/// Holds a page's title, and a record's first game on the largest board.
const HEAD_BYTES: u64 = 1 << 14;

#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum Kind {
    #[strum(to_string = "a proof")]
    Proof,
    #[strum(to_string = "a record that match wrote")]
    Record,
    #[strum(to_string = "a page that match wrote")]
    TournamentPage,
    #[strum(to_string = "an index that check wrote")]
    ClassPage,
    #[strum(to_string = "a learner's page that check wrote")]
    LearnerPage,
    #[strum(to_string = "a table that check wrote")]
    Grades,
    #[strum(to_string = "a manual page of noughts")]
    ManualPage,
}

impl Kind {
    /// Whether the file is plainly of this kind.
    pub fn is_in(self, mut file: &File) -> io::Result<bool> {
        let mut bytes = Vec::new();
        file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
        let head = String::from_utf8_lossy(&bytes);
        let is_page = |name| {
            head.contains(&format!(r#"<meta name="generator" content="Noughts {name} page">"#))
                || unmarked_page(&head) == Some(self)
        };
        Ok(match self {
            Self::Proof => {
                let format = head.lines().next().and_then(|l| l.strip_prefix("noughts proof "));
                format.is_some_and(|number| number.parse::<u32>().is_ok())
            }
            // A record with a line of the user's own in it has become the user's.
            Self::Record => {
                let mut lines = BufReader::new(bytes.chain(file)).lines();
                head.contains(" # x: ") && lines.all(|line| line.is_ok_and(|l| is_recorded(&l)))
            }
            // A spreadsheet that saves it drops these quotes, and it is then the user's.
            Self::Grades => head.lines().next().is_some_and(|line| {
                line.starts_with("\u{feff}\"learner\",\"evaluate\",") && line.ends_with(",\"note\"")
            }),
            Self::ManualPage => head.starts_with(".ie ") && head.contains("\n.TH noughts"),
            Self::TournamentPage => is_page("tournament"),
            Self::ClassPage => is_page("class"),
            Self::LearnerPage => is_page("learner"),
        })
    }
}

fn is_recorded(line: &str) -> bool {
    line.split_once(" # x: ")
        .is_some_and(|(game, players)| players.contains(", o: ") && game.parse::<Game>().is_ok())
}

/// Release 0.1.0 did not name itself in its pages. Their title and background colour tell them.
fn unmarked_page(head: &str) -> Option<Kind> {
    let (opening, rest) = head.split_once("<title>")?;
    let (title, style) = rest.split_once("</title>")?;
    match title {
        _ if !opening.starts_with("<!doctype html>") || !style.contains("#f6f1e7") => None,
        "Noughts tournament" => Some(Kind::TournamentPage),
        "The class: tic-tac-toe on one row" => Some(Kind::ClassPage),
        _ => title.ends_with(": tic-tac-toe on one row").then_some(Kind::LearnerPage),
    }
}
