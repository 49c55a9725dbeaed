//! Text to boards, cells, positions and games.

use std::str::FromStr;

use super::error::after_a_win;
use super::word::Word;
use super::{NAMED_BOARDS, ParseError, ParseErrorKind as Kind, usual_k};
use crate::rules::{Board, BoardError, Cell, Cells, Game, Mark, MoveError, Position};

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = only_word(text, Kind::Empty)?;
        let (body, k) = split_k(word)?;
        board(body, k)?.ok_or_else(|| word.error(Kind::NotABoard(word.excerpt())))
    }
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        game(text, None)
    }
}

/// Reads a game, and keeps the position at its end.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(game(text, None)?.position().clone())
    }
}

impl Board {
    /// Reads a cell's name: a number from 0 on a strip, and like `b2` on a grid, where row 1 is
    /// at the bottom.
    ///
    /// # Errors
    ///
    /// If the text names no cell of this board.
    pub fn parse_cell(self, text: &str) -> Result<Cell, ParseError> {
        cell(self, only_word(text, Kind::NotACell(String::new(), self))?)
    }

    /// Reads a game that is known to be on this board, so its position may be one flat string.
    ///
    /// ```
    /// let game = noughts::Board::CLASSIC.parse_game("xo--x----")?;
    /// assert_eq!(game.to_string(), "xo-/-x-/---");
    /// # Ok::<(), noughts::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no game, or is one on another board.
    pub fn parse_game(self, text: &str) -> Result<Game, ParseError> {
        game(text, Some(self))
    }
}

/// Reads one row of cells and nothing else, with three in a row to win.
pub(crate) fn strip(text: &str) -> Result<Position, ParseError> {
    let word = Word::whole(text);
    let mut marks = [Cells::NONE; 2];
    let size = row(word, &mut marks, 0)?;
    Ok(Position::from_marks(sized(word, size, 1, None)?, marks))
}

fn only_word(text: &str, if_none: Kind) -> Result<Word<'_>, ParseError> {
    let mut rest = Word::whole(text);
    let word = rest.next_word().ok_or(ParseError::new(1, if_none))?;
    rest.next_word().map_or(Ok(word), |extra| Err(extra.error(Kind::Extra(extra.excerpt()))))
}

fn game(text: &str, on: Option<Board>) -> Result<Game, ParseError> {
    let mut rest = Word::whole(text);
    let Some(first) = rest.next_word() else { return Err(ParseError::new(1, Kind::Empty)) };
    let mut marks = [Cells::NONE; 2];
    let board = start(first, on, &mut marks)?;
    let mut position = Position::from_marks(board, marks);
    let mut next = rest.next_word();
    if let Some(side @ ("x" | "X" | "o" | "O")) = next.map(|word| word.text) {
        let turn = if side.eq_ignore_ascii_case("x") { Mark::X } else { Mark::O };
        position = position.with_turn(turn);
        next = rest.next_word();
    }
    if let Some(word) = next.filter(|word| first.text.len() == 1 && word.number() != Some(0)) {
        return Err(word.error(Kind::Spaced));
    }
    let mut game = Game::new(position);
    while let Some(word) = next {
        let (name, run_on) = first_move(board, word);
        play(&mut game, name)?;
        next = if run_on.text.is_empty() { rest.next_word() } else { Some(run_on) };
    }
    Ok(game)
}

/// Splits `h8i9` after `h8`.
fn first_move(board: Board, word: Word) -> (Word, Word) {
    let bytes = word.text.as_bytes();
    let seam =
        bytes.windows(2).position(|two| two[0].is_ascii_digit() && two[1].is_ascii_alphabetic());
    word.split_at(seam.filter(|_| !board.is_strip()).map_or(bytes.len(), |at| at + 1))
}

fn play(game: &mut Game, name: Word) -> Result<(), ParseError> {
    let ply = game.moves().len() + 1;
    game.play(cell(game.start().board(), name)?).map_err(|error| match error {
        MoveError::Over(over) => name.error(Kind::Over(ply, over, after_a_win(game))),
        _ => name.error(Kind::Taken(ply, name.excerpt())),
    })
}

fn cell(board: Board, word: Word) -> Result<Cell, ParseError> {
    let fail = |kind: fn(String, Board) -> Kind| word.error(kind(word.excerpt(), board));
    let (letters, digits) = word.split_before(|c| !c.is_ascii_alphabetic());
    let number = digits.number().ok_or_else(|| fail(Kind::NotACell))?;
    match (board.is_strip(), letters.text.as_bytes()) {
        (true, []) => board.cell(number).ok_or_else(|| fail(Kind::OffBoard)),
        (false, []) => Err(fail(Kind::BareNumber)),
        (false, [letter]) => {
            let column = usize::from(letter.to_ascii_lowercase() - b'a');
            let row = board.rows().checked_sub(number);
            row.and_then(|row| board.cell_at(column, row)).ok_or_else(|| fail(Kind::OffBoard))
        }
        _ => Err(fail(Kind::NotACell)),
    }
}

/// Reads a game's first word, a board or a position, and fills in its marks. A position is large,
/// and handing one back through each step would take longer than reading it.
fn start(word: Word, on: Option<Board>, marks: &mut [Cells; 2]) -> Result<Board, ParseError> {
    let (body, k) = split_k(word)?;
    let found = match board(body, k)? {
        Some(board) => board,
        None => rows(body, k, on, marks).map_err(|error| match error.kind {
            Kind::NotAMark(_) if is_prose(body) => word.error(Kind::NotAStart(word.excerpt())),
            _ => error,
        })?,
    };
    match on {
        Some(board) if board != found => Err(word.error(Kind::OtherBoard(board))),
        _ => Ok(found),
    }
}

/// Whether a word that is no position was not meant as one: at most half of it is cells.
fn is_prose(word: Word) -> bool {
    let cells = word.text.chars().filter(|c| "xoXO-._/".contains(*c)).count();
    2 * cells <= word.text.chars().count()
}

fn split_k(word: Word) -> Result<(Word, Option<usize>), ParseError> {
    let (body, suffix) = word.split_before(|c| c == ':');
    if suffix.text.is_empty() {
        return Ok((body, None));
    }
    let k = suffix.split_at(1).1.number().ok_or_else(|| suffix.error(Kind::NotAK))?;
    Ok((body, Some(k)))
}

/// Reads a name or a size. `None` if the word looks like neither.
fn board(word: Word, k: Option<usize>) -> Result<Option<Board>, ParseError> {
    if let Some((_, named)) = NAMED_BOARDS.iter().find(|(n, _)| n.eq_ignore_ascii_case(word.text)) {
        return sized(word, named.columns(), named.rows(), k).map(Some);
    }
    let (columns, rest) = word.split_before(|c| !c.is_ascii_digit());
    let (times, rows) = rest.split_before(|c| !matches!(c, 'x' | 'X' | '×'));
    match (columns.number(), times.text.chars().count(), rows.number()) {
        // `0x0` is no size, but it is a position with noughts as zeros.
        (Some(columns), 1, Some(rows)) if (columns, rows) != (0, 0) => {
            sized(word, columns, rows, k).map(Some)
        }
        _ => Ok(None),
    }
}

fn sized(word: Word, columns: usize, rows: usize, k: Option<usize>) -> Result<Board, ParseError> {
    Board::new(columns, rows, k.unwrap_or(usual_k(columns, rows)))
        .map_err(|error| word.error(Kind::Board(error)))
}

/// Reads rows joined by `/`. One row as long as the board `on` is folded to fit it.
fn rows(
    word: Word,
    k: Option<usize>,
    on: Option<Board>,
    marks: &mut [Cells; 2],
) -> Result<Board, ParseError> {
    let (mut columns, mut rows) = (0, 0);
    let mut rest = word;
    while !rest.text.is_empty() {
        let (cells, tail) = rest.split_before(|c| c == '/');
        let found = row(cells, marks, columns * rows)?;
        rows += 1;
        if rows > 1 && found != columns {
            return Err(cells.error(Kind::UnevenRow { row: rows, found, expected: columns }));
        }
        columns = found;
        rest = tail.split_at(tail.text.len().min(1)).1;
    }
    if let Some(board) = on.filter(|board| rows == 1 && columns == board.size()) {
        (columns, rows) = (board.columns(), board.rows());
    }
    sized(word, columns, rows, k.or(on.map(Board::k)))
}

/// Adds one row's marks, from the index `first` on, and counts its cells.
fn row(word: Word, marks: &mut [Cells; 2], first: usize) -> Result<usize, ParseError> {
    // Every cell is one byte, so up to the first fault bytes count cells.
    let (bytes, room) = (word.text.as_bytes(), Board::MAX_CELLS - first);
    let count =
        bytes.iter().take(room + 1).take_while(|&&byte| CELL_BYTES[usize::from(byte)] != 0).count();
    if count > room {
        return Err(word.split_at(room).1.error(Kind::Board(BoardError::TooManyCells)));
    }
    if count < bytes.len() {
        return Err(not_a_mark(word.split_at(count).1));
    }
    // A word at a time and without a branch, because no processor can predict the marks.
    let mut done = 0;
    while done < count {
        let (index, bit) = ((first + done) / 64, (first + done) % 64);
        let piece = &bytes[done..count.min(done + 64 - bit)];
        let (x, o) = piece.iter().rev().fold((0, 0), |(x, o), &byte| {
            let kind = u64::from(CELL_BYTES[usize::from(byte)]);
            (2 * x + (kind & 1), 2 * o + (kind >> 1 & 1))
        });
        marks[0].0[index] |= x << bit;
        marks[1].0[index] |= o << bit;
        done += piece.len();
    }
    Ok(count)
}

/// For each byte: 1 for x, 2 for o, 4 for an empty cell, and 0 for anything else.
static CELL_BYTES: [u8; 256] = {
    let (mut kinds, mut byte) = ([0; 256], 0);
    while byte < kinds.len() {
        kinds[byte] = match byte as u8 {
            b'x' | b'X' => 1,
            b'o' | b'O' => 2,
            b'-' | b'.' | b'_' => 4,
            _ => 0,
        };
        byte += 1;
    }
    kinds
};

fn not_a_mark(rest: Word) -> ParseError {
    rest.error(match rest.text.chars().next().unwrap_or_default() {
        '0' => Kind::Zero,
        sign @ ('\u{2010}'..='\u{2015}' | '−' | '…') => Kind::Typographic(sign),
        other => Kind::NotAMark(other),
    })
}
