//! Which form a text has: the notation, lines of games, or one of the pasted forms.

use super::{Cause, OnBoard, Reading, drawing, list, moves, planes, prose, records};
use crate::notation::ParseError;
use crate::notation::word::{Word, is_undecoded};
use crate::rules::{Board, Game};

pub(super) fn read(text: &str, on: OnBoard) -> Result<Reading, Cause> {
    let text = without_fences(&tidy(text));
    let lines = game_lines(&text);
    let reading = match lines[..] {
        [line] => match on.parse(line) {
            // What looks like one cell and some remarks may be a drawing with # for an empty cell.
            Ok(game) if game.start().board().size() == 1 && text.trim().contains('\n') => {
                pasted(&text, on).or(Ok(game.into()))
            }
            Ok(game) => Ok(game.into()),
            Err(error) => one_line(&text, on, error),
        },
        _ => many_lines(&text, &lines, on),
    };
    reading.map_err(|cause| match cause {
        Cause::Lines | Cause::Notation(_) => cause,
        _ if lines.iter().any(|line| line.contains(is_undecoded)) => Cause::NotUtf8,
        _ => cause,
    })
}

/// The text with one kind of line ending and of space, and without invisible marks.
fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let tidied = text.chars().filter_map(|c| match c {
        '\r' => Some('\n'),
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' => None,
        '\n' | '\t' => Some(c),
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    });
    tidied.collect()
}

/// The text without Markdown's marks for code, on lines of their own or round one line.
fn without_fences(text: &str) -> String {
    let unfenced = text.split_inclusive('\n').filter_map(|line| {
        let code = line.trim().trim_matches('`');
        match (line.trim().starts_with('`'), line.trim().ends_with('`') && !code.is_empty()) {
            (true, true) if !code.contains('`') => Some(format!("{code}\n")),
            _ if line.trim().starts_with("```") => None,
            _ => Some(line.into()),
        }
    });
    unfenced.collect()
}

/// The lines that are not blank or remarks.
fn game_lines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| Word::whole(line).next_word().is_some()).collect()
}

/// A line that is not in the notation. Where it was meant to be, the notation's error stands.
fn one_line(text: &str, on: OnBoard, error: ParseError) -> Result<Reading, Cause> {
    let words = Vec::from_iter(game_lines(text).into_iter().flat_map(words));
    let start = words[0].parse::<Game>().is_ok_and(|game| game.start().board().size() > 1);
    let plain_moves = words[1..].iter().all(|word| {
        word.ends_with(|c: char| c.is_ascii_digit()) && word.chars().all(char::is_alphanumeric)
    });
    let position = words.len() == 1
        && words[0].contains(['x', 'X', 'o', 'O'])
        && !words[0].contains(['|', '[', '=', '\\'])
        && !words[0].contains("://")
        && !moves::are_run_together(words[0]);
    if start && plain_moves || position {
        return Err(error.into());
    }
    pasted(text, on).map_err(|cause| match cause {
        Cause::NothingFound => error.into(),
        Cause::Symbol(_) | Cause::Flat(_) if start || words.len() == 1 => error.into(),
        _ => cause,
    })
}

fn many_lines(text: &str, lines: &[&str], on: OnBoard) -> Result<Reading, Cause> {
    if let Some(record) = records::read(text, on) {
        return record;
    }
    // A long record in the notation may have been wrapped.
    let joined = Vec::from_iter(lines.iter().copied().flat_map(words)).join(" ");
    let wrapped = on.parse(&joined).map(Reading::from);
    if wrapped.is_ok() && lines.first().is_some_and(|line| is_whole_game(line)) {
        return Ok(wrapped?);
    }
    // One whole game may have a title. With anything else beside it, there are lines of games.
    let named = named_board(text).is_some();
    let mut whole = lines.iter().skip(named.into()).filter(|line| is_whole_game(line));
    if let Some(game) = whole.next() {
        let mut others = lines.iter().filter(|line| *line != game);
        let alone = whole.next().is_none() && others.all(|line| prose::is_prose(line));
        return if alone && !named { read(game, on) } else { Err(Cause::Lines) };
    }
    pasted(text, on).or_else(|cause| match wrapped {
        Ok(reading) if cause == Cause::NothingFound => Ok(reading),
        Err(error) if lines.is_empty() && cause == Cause::NothingFound => Err(error.into()),
        _ if are_positions(lines, on) => Err(Cause::Lines),
        _ => Err(cause),
    })
}

/// A line's words, up to its remark.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Word::whole(line);
    std::iter::from_fn(move || rest.next_word().map(|word| word.text))
}

/// Whether a line is a game that cannot be one row of a drawing.
fn is_whole_game(line: &str) -> bool {
    let names_board = |word: &str| word.contains(['/', ':']) || word.parse::<Board>().is_ok();
    let in_notation = words(line).next().is_some_and(names_board) && line.parse::<Game>().is_ok();
    in_notation || records::is_one_line(line)
}

/// Whether most lines are positions of their own, and they are not a square drawn unevenly.
fn are_positions(lines: &[&str], on: OnBoard) -> bool {
    let games = lines.iter().filter_map(|line| match on {
        OnBoard::Exactly(_) => read(line, on).ok().map(|reading| reading.game),
        _ => on.parse(line).ok(),
    });
    let sizes = games.map(|game| game.start().board().size()).filter(|&size| size > 1);
    let sizes = Vec::from_iter(sizes.take(Board::MAX_CELLS));
    let square = lines.len() >= 3 && sizes.iter().all(|size| size.abs_diff(lines.len()) <= 1);
    let most = 2 * sizes.len() >= lines.len().clamp(1, Board::MAX_CELLS);
    most && lines.len() > 1 && (!square || matches!(on, OnBoard::Exactly(_)))
}

/// The board that the first word names, and the text after it.
fn named_board(text: &str) -> Option<(Board, &str)> {
    let (word, rest) = text.trim_start().split_once([' ', '\t', '\n'])?;
    Some((word.trim_end_matches([':', ',']).parse().ok()?, rest))
}

/// A record, a list, a drawing or moves, whichever the text is.
fn pasted(text: &str, on: OnBoard) -> Result<Reading, Cause> {
    let (text, on) = match (named_board(text), on) {
        (Some((named, _)), OnBoard::Exactly(board)) if named != board => {
            return Err(Cause::TwoBoards(named, board));
        }
        (Some((named, rest)), _) => (rest, OnBoard::Exactly(named)),
        (None, _) => (text, on),
    };
    if let Some(record) = records::read(text, on) {
        return record;
    }
    let text = prose::without_remarks(text);
    let listed = planes::read(&text, on).or_else(|| list::read(&text, on));
    let board = listed.unwrap_or_else(|| drawing::read(&text, on));
    board.or_else(|cause| moves::read(&text, on).unwrap_or(Err(cause)))
}
