//! A board as a program prints or declares it: a list, a list of rows, or a dictionary.

use super::grid::{self, Rows};
use super::{Cause, OnBoard, Reading, drawing, prose, symbols};

const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];

/// `None` if the text has no list.
pub(super) fn read(text: &str, on: OnBoard) -> Option<Result<Reading, Cause>> {
    [('[', ']'), ('{', '}'), ('(', ')')].into_iter().find_map(|(open, close)| {
        let (lists, around) = innermost(text, open, close);
        // A drawing may stand in brackets too, as a row's frame or as a string of several lines.
        let is_other = |list: &str| {
            list.contains(['|', '(', '{', '`']) || list.contains("'''") || list.contains("\"\"\"")
        };
        // Before the board there may be an index or a size, as in `board[3][3] =`.
        let first = lists.iter().position(|list| items(list).len() > 1 && !is_other(list))?;
        let is_computed =
            around.split_whitespace().any(|word| word == "for" || word.starts_with('*'));
        if text.matches(open).count() != text.matches(close).count() || is_computed {
            return Some(Err(Cause::Incomplete));
        }
        // A drawing may come with a move, as in `X played (1, 2)`.
        if open == '(' && drawing::read(&around, on).is_ok() {
            return None;
        }
        let reading = match lists[first..] {
            [list] => flat(list, on),
            ref rows => grid::read(&rows.iter().map(|row| cells(row)).collect(), on),
        };
        Some(reading.map(|reading| reading.with_turn(prose::side_to_move(&around))))
    })
}

/// What stands within each pair of brackets that holds no other, and the rest of the text.
fn innermost(text: &str, open: char, close: char) -> (Vec<&str>, String) {
    let mut pieces = text.split(open);
    let (mut lists, mut around) = (Vec::new(), String::from(pieces.next().unwrap_or_default()));
    for piece in pieces {
        let (list, rest) =
            piece.split_once(close).map_or((None, piece), |(list, rest)| (Some(list), rest));
        lists.extend(list);
        around.extend([" ", rest]);
    }
    (lists, around)
}

/// A list's items. numpy parts them with spaces alone, and Java leaves out the quotes.
fn items(list: &str) -> Vec<&str> {
    if list.contains(',') {
        let mut items = Vec::from_iter(list.split(','));
        let bare = !list.contains(|c: char| QUOTES.contains(&c) || c.is_ascii_digit() || c == '\n');
        items.pop_if(|last| last.is_empty() || last.trim().is_empty() && !bare);
        return items;
    }
    let pieces = list.split(QUOTES).zip([false, true].into_iter().cycle());
    let items = |(piece, quoted)| match quoted {
        true => vec![piece],
        false => {
            str::split(piece, [' ', '\t', '\n', ';']).filter(|item| !item.is_empty()).collect()
        }
    };
    pieces.flat_map(items).collect()
}

/// What an item's quotes hold, or else all of it.
fn unquoted(item: &str) -> &str {
    let quoted = item.split_once(QUOTES).and_then(|(_, rest)| rest.rsplit_once(QUOTES));
    quoted
        .map_or(item.trim(), |(inside, after)| if after.trim().is_empty() { inside } else { item })
}

/// An item as a cell's symbol, without the name of its type, as in `Mark.X`.
fn cell(item: &str) -> &str {
    let item = unquoted(item).trim();
    let is_path =
        item.len() > 2 && item.starts_with(char::is_alphabetic) && !item.ends_with(['.', ':']);
    if is_path { item.rsplit(['.', ':']).next().unwrap_or(item) } else { item }
}

fn cells(list: &str) -> Vec<&str> {
    items(list).into_iter().map(cell).collect()
}

fn flat(list: &str, on: OnBoard) -> Result<Reading, Cause> {
    let items = items(list);
    if items.iter().all(|item| item.replace("::", "").contains(':')) {
        return dictionary(&items, on);
    }
    let all = cells(list);
    let strings = Vec::from_iter(items.iter().map(|item| unquoted(item)));
    let are_rows = all.iter().any(|cell| !symbols::is_symbol(cell))
        || strings.iter().all(|row| row.len() == all.len());
    if are_rows && strings.iter().all(|row| row.chars().count() > 2 && !prose::is_prose(row)) {
        return drawing::read(&strings.join("\n"), on);
    }
    // Line breaks show the rows, unless the list was only wrapped.
    let lines = list.split(['\n', ';']).map(|line| line.trim_end().trim_end_matches(','));
    let rows: Rows = lines.map(cells).filter(|row| !row.is_empty()).collect();
    let is_square = all.len().isqrt().pow(2) == all.len();
    let shows_rows = rows.len() > 2 && !is_square && rows.concat() == all;
    let shown = shows_rows.then(|| grid::read(&rows, on)).filter(Result::is_ok);
    shown.unwrap_or_else(|| grid::read(&vec![all], on))
}

/// Cells under their numbers, in rising order or as on a keypad.
fn dictionary(items: &[&str], on: OnBoard) -> Result<Reading, Cause> {
    let entries = items.iter().filter_map(|item| item.split_once(':'));
    let (keys, cells): (Vec<_>, Vec<_>) =
        entries.map(|(key, value)| (unquoted(key).parse::<usize>().ok(), cell(value))).unzip();
    let rise_from = |first| keys.iter().copied().eq((first..first + keys.len()).map(Some));
    if !(rise_from(0) || rise_from(1) || keys == [7, 8, 9, 4, 5, 6, 1, 2, 3].map(Some)) {
        return Err(Cause::Keys);
    }
    grid::read(&vec![cells], on)
}
