//! The words and remarks around a pasted board.

use super::drawing::labels::is_heading;
use super::symbols;
use crate::rules::Mark;

/// What starts each line of a board that was copied from a comment or a quotation.
const LINE_PREFIXES: [&str; 7] = ["///", "//", "#", ">", "*", ";", "%"];
const REMARK_STARTS: [&str; 4] = ["#", "//", "<-", "←"];

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether a word is language, and not a cell, a row of cells or a move.
fn is_language(word: &str) -> bool {
    let is_row = word.chars().all(|c| symbols::is_symbol(c.encode_utf8(&mut [0; 4])))
        && (word.chars().all(|c| c.is_ascii_digit() || "xoXO".contains(c)) || word.len() > 2);
    let letters = Vec::from_iter(word.chars().map(char::is_alphabetic));
    letters.windows(2).any(|two| two == [true; 2]) && !is_row && !symbols::is_symbol(word)
}

/// Whether a line is a title, a prompt or a sentence.
pub(super) fn is_prose(line: &str) -> bool {
    let language = words(line).filter(|word| is_language(word)).count();
    let cells = line
        .split([' ', '\t', '|', ','])
        .filter(|word| !word.is_empty() && symbols::is_symbol(word));
    let starts_so = line.trim_start().starts_with(char::is_alphabetic)
        && words(line).next().is_some_and(is_language);
    (starts_so || 2 * language > cells.count()) && !is_heading(line)
}

/// The text without the marks of a comment, and remarks at the ends of lines.
pub(super) fn without_remarks(text: &str) -> String {
    let is_fence = |line: &str| ["\"\"\"", "'''", "/*", "/**", "*/"].contains(&line.trim());
    let lines = Vec::from_iter(text.lines().filter(|line| !is_fence(line)));
    let written = || lines.iter().map(|line| line.trim_start()).filter(|line| !line.is_empty());
    // A sign that also stands further on in a row is a cell.
    let is_prefix = |prefix: &&str| {
        written().all(|line| line.strip_prefix(prefix).is_some_and(|rest| !rest.contains(prefix)))
    };
    let prefix = LINE_PREFIXES.into_iter().find(is_prefix).unwrap_or_default();
    let mut kept = String::new();
    for line in &lines {
        let line = line.split_once(prefix).map_or(*line, |(_, rest)| rest);
        let starts = REMARK_STARTS.iter().filter_map(|start| {
            let (before, remark) = line.split_once(start)?;
            let is_arrow = start.starts_with(['<', '←']);
            (is_arrow || words(remark).next().is_some_and(is_language)).then_some(before.len())
        });
        kept += without_caption(starts.min().map_or(line, |start| line[..start].trim_end()));
        kept += "\n";
    }
    kept
}

/// A row without the caption before it, as in `Board: X - O`.
fn without_caption(line: &str) -> &str {
    let is_row = |row: &str| {
        let cells = row.chars().filter(|c| !" \t|,/".contains(*c));
        cells.clone().count() >= 3 && cells.clone().all(|c| "xoXO-._".contains(c))
    };
    let split = ["'''", "\"\"\"", ":", "="].into_iter().find_map(|end| line.split_once(end));
    split.filter(|(caption, row)| is_prose(caption) && is_row(row)).map_or(line, |(_, row)| row)
}

/// The side that some words say is to move, as in "x to move", "O's turn" or "X just moved".
pub(super) fn side_to_move(text: &str) -> Option<Mark> {
    let text = text.to_ascii_lowercase();
    // No phrase runs on from one line to the next.
    let words = Vec::from_iter(text.lines().flat_map(|line| words(line).chain(["\n"])));
    // A drawing has lost its quotes, and with them the apostrophe of "x's".
    let side = |word| match word {
        "x" | "xs" | "black" => Some(Mark::X),
        "o" | "os" | "white" => Some(Mark::O),
        _ => None,
    };
    let mut sides = (0..words.len()).filter_map(|start| match words[start..] {
        [name, "to", "move" | "play", ..]
        | [name, "your", "turn" | "move", ..]
        | [name, "its", "your", ..]
        | [name, "it", "s" | "is", "your", ..]
        | [name, "s", "turn" | "move", ..]
        | [name, "moves" | "plays" | "is", "next", ..]
        | ["next" | "current", "player" | "turn" | "move", name, ..]
        | ["turn", "of" | "for", name, ..]
        | ["turn" | "next", name, ..]
        | [name @ ("xs" | "os"), "move", ..]
        | [name, "turn", ..] => side(name),
        [name, "just" | "has", "moved" | "played", ..] => side(name).map(|side| !side),
        _ => None,
    });
    sides.next().filter(|&first| sides.all(|side| side == first))
}
