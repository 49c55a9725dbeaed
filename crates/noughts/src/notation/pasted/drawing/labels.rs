//! The numbers and letters along the edges of a drawn board.

use super::rows::{characters, is_marked};
use crate::notation::pasted::prose;

/// A label's place in its alphabet: `a` is 1.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Number(usize),
    Letter(usize),
}

impl Label {
    fn read(word: &str) -> Option<Self> {
        match word.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self::Letter(usize::from(letter.to_ascii_lowercase() - b'a') + 1))
            }
            _ => word.parse::<u16>().ok().map(|number| Self::Number(number.into())),
        }
    }

    fn is_first(self) -> bool {
        matches!(self, Self::Number(0 | 1) | Self::Letter(1))
    }

    /// Go boards have no column i, and narrow columns go on from 9 with 0 or with a.
    fn is_before(self, next: Self) -> bool {
        match (self, next) {
            (Self::Letter(8), Self::Letter(10))
            | (Self::Number(9), Self::Number(0) | Self::Letter(1)) => true,
            (Self::Number(this), Self::Number(next)) | (Self::Letter(this), Self::Letter(next)) => {
                next == this + 1
            }
            _ => false,
        }
    }
}

fn rise(labels: &[Label]) -> bool {
    labels.windows(2).all(|two| two[0].is_before(two[1]))
}

/// What the labels along one edge say.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub count: usize,
    /// Whether they start at 0, 1 or a.
    pub is_whole: bool,
    /// Whether they are the notation's own: columns from a, and rows from 1 at the bottom.
    pub is_ours: bool,
}

/// Some lines, and the labels that were taken off them.
type Labelled<'a> = (Vec<&'a str>, Option<Edge>);

/// The labels in a line that holds nothing else.
fn of_columns(line: &str) -> Option<Edge> {
    if line.contains(['.', '_', '·']) {
        return None;
    }
    let mut words = Vec::from_iter(prose::words(line));
    if let [packed] = words[..] {
        words = characters(packed);
    }
    let labels: Vec<Label> = words.into_iter().map(Label::read).collect::<Option<_>>()?;
    (labels.len() >= 3 && rise(&labels)).then(|| Edge {
        count: labels.len(),
        is_whole: labels[0].is_first(),
        is_ours: labels.last() == Some(&Label::Letter(labels.len())),
    })
}

/// The lines without the columns' labels above and below them, if there are any.
pub(super) fn without_headings<'a>(lines: &[&'a str]) -> Option<Labelled<'a>> {
    let (mut lines, mut heading) = (lines.to_vec(), None);
    for _ in ["bottom", "top"] {
        lines.reverse();
        let outer = lines.iter().position(|line| is_marked(line));
        let Some((at, edge)) = outer.and_then(|at| Some((at, of_columns(lines[at])?))) else {
            continue;
        };
        // A second heading is the same as the first. Otherwise one of them is a row.
        if heading.is_some_and(|(_, first): (Edge, &str)| first.trim() != lines[at].trim()) {
            continue;
        }
        heading = Some((edge, lines.remove(at)));
        // A ruler of more than ten narrow columns has a line for the tens.
        let is_tens = |line: &&str| {
            line.starts_with("          ") && line.trim().bytes().all(|b| b.is_ascii_digit())
        };
        lines.retain(|line| !is_tens(line));
    }
    heading.map(|(edge, _)| (lines, Some(edge)))
}

/// The rows without their labels, if they have any on the left, the right or both.
pub(super) fn without_margins<'a>(rows: &[&'a str]) -> Option<Labelled<'a>> {
    let is_padding = |c| " \t|".contains(c);
    let left = strip(rows, |row| {
        let row = row.trim_start_matches(is_padding);
        let digits = row.bytes().take_while(u8::is_ascii_digit).count();
        let (label, rest) = row.split_at_checked(digits.max(1))?;
        Some((label, rest.strip_prefix(':').unwrap_or(rest)))
    });
    let right = strip(left.as_ref().map_or(rows, |(rows, _)| rows), |row| {
        let row = row.trim_end_matches(is_padding);
        let digits = row.bytes().rev().take_while(u8::is_ascii_digit).count();
        let (rest, label) = row.split_at_checked(row.len().checked_sub(digits.max(1))?)?;
        Some((label, rest))
    });
    right.or(left)
}

fn strip<'a>(
    rows: &[&'a str],
    split: impl Fn(&'a str) -> Option<(&'a str, &'a str)>,
) -> Option<Labelled<'a>> {
    let split =
        |row: &&'a str| split(row).and_then(|(label, rest)| Some((Label::read(label)?, rest)));
    let (mut labels, rows): (Vec<Label>, Vec<&str>) =
        rows.iter().map(split).collect::<Option<_>>()?;
    let from_the_bottom = !rise(&labels);
    if from_the_bottom {
        labels.reverse();
    }
    (labels.len() >= 2 && rise(&labels)).then(|| {
        let is_ours = from_the_bottom && labels[0] == Label::Number(1);
        (rows, Some(Edge { count: labels.len(), is_whole: labels[0].is_first(), is_ours }))
    })
}

/// Whether a line holds only the columns' labels.
pub fn is_heading(line: &str) -> bool {
    of_columns(line).is_some()
}
