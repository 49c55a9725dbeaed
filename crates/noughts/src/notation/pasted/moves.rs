//! Moves without a board: bare, run together or numbered.

use itertools::Itertools;

use super::{Cause, Note, OnBoard, Reading, prose};
use crate::notation::error::{ParseError, after_a_win};
use crate::rules::{Board, Cell, Game, Mark, MoveError};

enum Token<'a> {
    Cell(&'a str),
    /// The number of a move, or of a pair of moves.
    Count(usize),
    Side(Mark),
}

/// `None` if the text is no list of moves.
pub(super) fn read(text: &str, on: OnBoard) -> Option<Result<Reading, Cause>> {
    let text = without_comments(text);
    // Tags and titles may come first, and a result last.
    let is_title = |line: &&str| {
        let has_no_cell = line.trim_start().starts_with('[') || !words(line).any(are_run_together);
        let is_sentence = prose::is_prose(line) && tokens(line, false).is_none();
        line.trim().is_empty() || is_sentence && has_no_cell
    };
    let mut lines = Vec::from_iter(text.lines().skip_while(is_title));
    while lines.pop_if(|line| is_title(&&**line)).is_some() {}
    let text = lines.join("\n");
    let text = without_result(&text);
    if words(text).any(are_run_together) {
        let (tokens, note) = match tokens(text, false) {
            Some(tokens) => (tokens, None),
            None => (tokens(run_in_sentence(text)?, false)?, Some(Note::TextLeftOut)),
        };
        let start = board(&tokens, on).map(|board| Reading::of_moves(board, None).noting(note));
        return Some(start.and_then(|start| play(&tokens, start)));
    }
    // Lines of several numbers each are a drawing, or pairs of coordinates.
    let is_list =
        lines.len() == 1 || lines.iter().all(|line| words(line).count() <= 1 || line.contains('.'));
    let strip =
        on.board().filter(|board| board.is_strip() && is_list && !text.contains(['-', '(']))?;
    let tokens =
        tokens(text, true).filter(|all| all.iter().any(|token| matches!(token, Token::Cell(_))))?;
    Some(play(&tokens, Reading::of_moves(strip, None)))
}

/// Adds the moves that a program listed. Only the cells count: after a swap of colours, the words
/// for the sides and the move numbers no longer follow the stones.
pub(super) fn of_record(list: &str, reading: Reading) -> Result<Reading, Cause> {
    let list = without_comments(list);
    let mut tokens = tokens(without_result(&list), false).ok_or(Cause::MoveList)?;
    tokens.retain(|token| matches!(token, Token::Cell(_)));
    play(&tokens, reading)
}

fn without_result(text: &str) -> &str {
    ["1-0", "0-1", "1/2-1/2", "*"].iter().fold(text.trim(), |text, result| {
        text.strip_suffix(result).filter(|rest| rest.ends_with([' ', '\n'])).unwrap_or(text)
    })
}

/// The one word of a sentence that names cells, if it names three or more.
pub(super) fn run_in_sentence(text: &str) -> Option<&str> {
    let runs = text.split_whitespace().filter(|run| words(run).any(are_run_together));
    runs.exactly_one().ok().filter(|run| words(run).flat_map(names).count() >= 3)
}

/// The text without comments in braces.
fn without_comments(text: &str) -> String {
    let pieces = text.split('{').map(|piece| match piece.split_once('}') {
        Some((comment, rest)) if prose::is_prose(comment) => rest,
        _ => piece,
    });
    Vec::from_iter(pieces).join(" ")
}

/// Words, with the full stop, colon or bracket that follows each.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;_->→|[(]'\"`!?".contains(c));
    words
        .flat_map(|word| word.split_inclusive(['.', ':', ')']))
        .filter(|word| !bare(word).is_empty())
}

fn bare(word: &str) -> &str {
    word.trim_end_matches(['.', ':', ')'])
}

/// Cuts `h8i9` before each letter.
fn names(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = bare(word);
    std::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|(_, c)| !c.is_ascii_digit());
        let (name, tail) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        rest = tail;
        (!name.is_empty()).then_some(name)
    })
}

/// Whether a word is one or more names of a grid's cells.
pub(super) fn are_run_together(word: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.len() > 1
            && !name[1..].starts_with('0')
    };
    !bare(word).is_empty() && names(word).all(is_name)
}

fn tokens(text: &str, on_strip: bool) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    for word in words(text) {
        match (bare(word).parse(), &*bare(word).to_ascii_lowercase()) {
            (Ok(_), _) if on_strip && word == bare(word) => tokens.push(Token::Cell(word)),
            (Ok(count), _) => tokens.push(Token::Count(count)),
            (_, "x" | "b" | "black") => tokens.push(Token::Side(Mark::X)),
            (_, "o" | "w" | "white") => tokens.push(Token::Side(Mark::O)),
            (_, "move" | "moves" | "game" | "pos" | "position" | "plays" | "at") => {}
            _ if are_run_together(word) => tokens.extend(names(word).map(Token::Cell)),
            _ => return None,
        }
    }
    Some(tokens)
}

/// The known board. Else 3×3 if the moves fit it, and gomoku if they fit and reach its middle.
fn board(tokens: &[Token], on: OnBoard) -> Result<Board, Cause> {
    let fit = |board: &Board| {
        !tokens.iter().any(|it| matches!(it, Token::Cell(name) if board.parse_cell(name).is_err()))
    };
    if let OnBoard::Exactly(board) = on {
        return Ok(board);
    }
    let gomoku =
        Some(Board::GOMOKU).filter(|_| !Board::new(7, 7, 5).is_ok_and(|corner| fit(&corner)));
    [on.board(), Some(Board::CLASSIC), gomoku].into_iter().flatten().find(fit).ok_or(Cause::NoBoard)
}

fn play(tokens: &[Token], mut reading: Reading) -> Result<Reading, Cause> {
    let (board, mut counted) = (reading.game.start().board(), 0);
    for token in tokens {
        let ply = reading.game.moves().len() + 1;
        match *token {
            // Moves are counted singly or in pairs.
            Token::Count(count) if count > counted && [ply, ply.div_ceil(2)].contains(&count) => {
                counted = count
            }
            Token::Count(count) => return Err(Cause::MoveNumber(count)),
            Token::Side(side) => take_turn(&mut reading.game, side)?,
            Token::Cell(name) => {
                let misread = |error: ParseError| Cause::Move(ply, error.cause().to_string());
                place(&mut reading, Some(board.parse_cell(name).map_err(misread)?))?;
            }
        }
    }
    Ok(reading)
}

/// Lets `side` begin, or checks that it is to move.
pub(super) fn take_turn(game: &mut Game, side: Mark) -> Result<(), Cause> {
    if game.moves().is_empty() {
        *game = Game::new(game.start().clone().with_turn(side));
    }
    let is_due = game.position().turn() == side || game.position().outcome().is_some();
    if is_due { Ok(()) } else { Err(Cause::OutOfTurn(game.moves().len() + 1, side)) }
}

/// Plays a cell. `None` is one that is off the board. Under another rule, play may go on after a win.
pub(super) fn place(reading: &mut Reading, cell: Option<Cell>) -> Result<(), Cause> {
    let Reading { game, other_rule, .. } = reading;
    let later = other_rule.as_mut().map(|rule| &mut rule.later_moves);
    let ply = game.moves().len() + later.as_ref().map_or(0, |later| later.len()) + 1;
    let cell = cell.ok_or_else(|| Cause::Move(ply, MoveError::OffBoard.to_string()))?;
    match (game.play(cell), later) {
        (Ok(()), _) => Ok(()),
        (Err(MoveError::Over(_)), Some(later))
            if game.position().is_free(cell) && !later.contains(&cell) =>
        {
            later.push(cell);
            Ok(())
        }
        (Err(_), Some(_)) => Err(Cause::Move(ply, MoveError::Taken.to_string())),
        (Err(error), None) => Err(Cause::Move(ply, format!("{error}{}", after_a_win(game)))),
    }
}
