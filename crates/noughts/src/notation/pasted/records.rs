//! Formats that programs write: which one a text has, and the readers of the simple ones.

use super::moves::{self, place};
use super::rule::EXACTLY_FIVE;
use super::{Cause, Note, OnBoard, OtherRule, Reading, grid, sgf};
use crate::rules::{Board, Mark};

/// The names under which a link holds a game.
const LINKED: [&str; 2] = ["game", "puzzle"];

/// `None` if the text is in none of these formats.
pub(super) fn read(text: &str, on: OnBoard) -> Option<Result<Reading, Cause>> {
    let text = text.trim();
    let start = text.get(..9).unwrap_or_default();
    if start.eq_ignore_ascii_case("piskvorky") {
        Some(psq(text, on))
    } else if text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';')) {
        Some(sgf::read(text, on))
    } else if text.contains("<move>") {
        Some(rif(text, on))
    } else if let Some(reading) = tagged(text, on).or_else(|| open_spiel(text, on)) {
        Some(reading)
    } else if text.contains('\n') {
        None
    } else if let Some(cells) = data_row(text) {
        Some(grid::read(&vec![cells], on))
    } else {
        address(text).map(|address| link(address, on))
    }
}

/// Whether a line is a whole record.
pub(super) fn is_one_line(line: &str) -> bool {
    data_row(line).is_some()
        || address(line).is_some_and(|address| LINKED.iter().any(|name| address.contains(name)))
}

/// The nine cells of a row of the UCI endgame data, which ends in whether x has won.
fn data_row(line: &str) -> Option<Vec<&str>> {
    let fields = line.split([',', ';', '\t', ' ']).map(|field| field.trim_matches(['"', '\'']));
    let mut fields = Vec::from_iter(fields.filter(|field| !field.is_empty()).take(11));
    let class = fields.pop()?.to_ascii_lowercase();
    let is_class = ["positive", "negative", "true", "false"].contains(&&*class);
    (is_class && fields.len() == 9).then_some(fields)
}

fn address(line: &str) -> Option<&str> {
    let is_address = |word: &&str| {
        word.contains("://") || LINKED.iter().any(|name| word.contains(&format!("?{name}=")))
    };
    line.split([' ', '<', '>', '(', ')', '"']).find(is_address)
}

fn link(address: &str, on: OnBoard) -> Result<Reading, Cause> {
    let query = address.split(['?', '#']).skip(1);
    let mut pairs = query.flat_map(|query| form_urlencoded::parse(query.as_bytes()));
    let Some((_, game)) = pairs.find(|(name, _)| LINKED.contains(&name.trim_start_matches("amp;")))
    else {
        // Other sites end their links with the moves.
        let end = address.rsplit(['=', '#', '/']).next().and_then(moves::run_in_sentence);
        return end.and_then(|end| moves::read(end, on)).unwrap_or(Err(Cause::Link));
    };
    on.parse(&game).map(Reading::from).map_err(Cause::LinkedGame)
}

/// A heading with the size, then `column,row,milliseconds` from 1 at the top left, then names.
/// The last line may hold the result and the league, as in `1,Renju`.
fn psq(text: &str, on: OnBoard) -> Result<Reading, Cause> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let size =
        lines.next().and_then(|(_, line)| line.split([' ', ',']).nth(1)?.parse::<Board>().ok());
    let size = size.ok_or(Cause::Psq(1))?;
    let board = on.of_record(size.columns(), size.rows())?;
    let numbers = |line: &str| {
        line.split(',').map(|field| field.trim().parse().ok()).collect::<Option<Vec<i64>>>()
    };
    let point = |line: &str| match numbers(line)?[..] {
        [column, row] | [column, row, _] => {
            Some([column, row].map(|n| usize::try_from(n).unwrap_or(0).wrapping_sub(1)))
        }
        _ => None,
    };
    // A player's name may mention a rule too, but it has no comma and comes before the line `-1`.
    let league = text
        .rsplit_once('\n')
        .filter(|(before, last)| last.contains(',') || before.trim_end().ends_with("\n-1"));
    let mut reading =
        Reading::of_moves(board, league.and_then(|(_, last)| OtherRule::mentioned(last)));
    while let Some([column, row]) = lines.peek().and_then(|(_, line)| point(line)) {
        place(&mut reading, board.cell_at(column, row))?;
        lines.next();
    }
    // A move among the names means that the line before it was a damaged move.
    let is_move = |line: &str| numbers(line).is_some_and(|numbers| numbers.len() == 3);
    if let Some((number, first)) = lines.next()
        && (first.starts_with(|c: char| c.is_ascii_digit()) && first.matches(',').count() > 1
            || lines.any(|(_, line)| is_move(line)))
    {
        return Err(Cause::Psq(number));
    }
    Ok(reading.noting(Note::FirstIsX))
}

/// The text between `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// One game of the Renju International Federation's XML. Its `rule` is a key to a table of rules,
/// none of which is ours.
fn rif(text: &str, on: OnBoard) -> Result<Reading, Cause> {
    if text.matches("<move>").count() > 1 {
        return Err(Cause::Several);
    }
    let text = text.replace('\'', "\"").replace(['\n', '\t'], " ");
    let key = between(&text, "<game ", ">").and_then(|game| between(game, "rule=\"", "\""));
    let rule = key.and_then(|key| {
        let Ok(number) = key.parse::<u32>() else { return OtherRule::declared(key) };
        Some(OtherRule::new(match between(&text, &format!("<rule id=\"{key}\""), ">") {
            Some(entry) if entry.to_ascii_lowercase().contains("gomoku") => EXACTLY_FIVE.into(),
            Some(_) => "renju".into(),
            None => format!("renju or {EXACTLY_FIVE} (RIF's rule {number})"),
        }))
    });
    let list = between(&text, "<move>", "</move>").unwrap_or_default();
    moves::of_record(list, Reading::of_moves(on.of_record(15, 15)?, rule))
}

/// Moves under tags that give the game or its rule. PlayOK's `[GameType "61,15"]` is its gomoku,
/// which is played to exactly five, on 15×15.
fn tagged(text: &str, on: OnBoard) -> Option<Result<Reading, Cause>> {
    let tag = |name: &str| between(text, &format!("[{name} \""), "\"");
    let named = ["Rule", "Rules", "Variant", "GameType"].into_iter().find_map(tag)?;
    let (kind, size) = named.split_once(',').unwrap_or((named, ""));
    let rule = OtherRule::declared(if kind == "61" { EXACTLY_FIVE } else { kind });
    let size = size.split(',').next().and_then(|size| size.parse().ok()).unwrap_or(15);
    let list = text.rsplit("\"]").next()?;
    let reading = on.of_record(size, size).map(|board| Reading::of_moves(board, rule));
    Some(reading.and_then(|reading| moves::of_record(list, reading)))
}

/// OpenSpiel's gomoku: `B` or `W` for the side to move, and then a square of `b`, `w` and `.`.
fn open_spiel(text: &str, on: OnBoard) -> Option<Result<Reading, Cause>> {
    let turn = if text.starts_with('B') { Mark::X } else { Mark::O };
    let symbol =
        |c| [('b', "x"), ('w', "o"), ('.', "-")].iter().find(|each| each.0 == c).map(|each| each.1);
    let lines = text.strip_prefix(['B', 'W'])?.split_whitespace();
    let rows: grid::Rows =
        lines.map(|row| row.chars().map(symbol).collect()).collect::<Option<_>>()?;
    let cells = rows.concat().len();
    (cells >= 9 && cells.isqrt().pow(2) == cells)
        .then(|| Ok(grid::read(&rows, on)?.with_turn(Some(turn)).noting(Note::sides("b", "w"))))
}
