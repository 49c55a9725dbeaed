//! The beginners' exercise: tic-tac-toe on one row, in five functions.
//!
//! A board is a string such as `-------x--o---------`, of any length up to 1,024. Three in a row
//! win. The person plays x and the computer o.

use std::io::{self, BufRead, Write};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use crate::dice::Dice;
use crate::notation::{self, ParseError};
use crate::rules::{Cell, Mark, Position};

/// Why one of the exercise's functions could not do its job.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The string is not a board.
    #[error(transparent)]
    Board(#[from] ParseError),
    /// The mark is not a lower-case `x` or `o`.
    #[error("{0:?} is not a mark: use 'x' or 'o'")]
    Mark(char),
    /// The board has no such position.
    #[error("position {0} is off the board")]
    OffBoard(usize),
    /// The position holds a mark.
    #[error("position {0} is taken")]
    Taken(usize),
    /// No position is empty.
    #[error("the board is full")]
    Full,
    /// The input ended before a move was made.
    #[error("the input ended before a move was made")]
    EndOfInput,
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// `x` if the board holds `xxx`, `o` if it holds `ooo`, `!` if it is full, and otherwise `-`.
///
/// ```
/// use noughts::exercise::evaluate;
///
/// assert_eq!(evaluate("--xxx-oo--")?, 'x');
/// assert_eq!(evaluate("xoxoxo")?, '!');
/// assert_eq!(evaluate("xx-oo")?, '-');
/// # Ok::<(), noughts::exercise::Error>(())
/// ```
///
/// # Errors
///
/// If the string is not a board.
pub fn evaluate(board: &str) -> Result<char, Error> {
    Ok(read(board)?.map_or('!', |strip| strip.result()))
}

/// The board with `mark` at `position`, counted from 0. `move` is a keyword in Rust, hence `r#`.
///
/// ```
/// use noughts::exercise::r#move;
///
/// assert_eq!(r#move("-----", 'x', 1)?, "-x---");
/// assert!(r#move("-x---", 'o', 1).is_err());
/// # Ok::<(), noughts::exercise::Error>(())
/// ```
///
/// # Errors
///
/// If the position is off the board or taken, or the mark is not a lower-case `x` or `o`.
pub fn r#move(board: &str, mark: char, position: usize) -> Result<String, Error> {
    let mark = match mark {
        'x' => Mark::X,
        'o' => Mark::O,
        other => return Err(Error::Mark(other)),
    };
    let strip = read(board)?.filter(|strip| position < strip.board().size());
    let strip = strip.ok_or(Error::OffBoard(position))?.with_turn(mark);
    if !strip.is_free(Cell::at(position)) {
        return Err(Error::Taken(position));
    }
    Ok(format!("{:#}", strip.after(Cell::at(position))))
}

/// Asks for a position until it gets an empty one, and returns the board with an x there. It says
/// what is wrong with each other answer, and reads no more lines than it needs.
///
/// ```
/// let (mut input, mut output) = ("two\n2\n".as_bytes(), Vec::new());
/// assert_eq!(noughts::exercise::player_move("-----", &mut input, &mut output)?, "--x--");
/// assert!(String::from_utf8_lossy(&output).contains("not a whole number"));
/// # Ok::<(), noughts::exercise::Error>(())
/// ```
///
/// # Errors
///
/// If the board is full, or the input ends.
pub fn player_move(
    board: &str,
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> Result<String, Error> {
    let last = with_room(board)?.board().size() - 1;
    loop {
        write!(output, "Your position, 0 to {last}: ")?;
        output.flush()?;
        let mut line = Vec::new();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Err(Error::EndOfInput);
        }
        let answer = String::from_utf8_lossy(&line);
        let number = answer.trim().parse::<isize>();
        let complaint = match number.as_ref().map_err(|error| error.kind()) {
            Ok(&(..0)) | Err(NegOverflow) => "That number is negative.",
            Err(PosOverflow) => "That number is too large.",
            Err(_) => "That is not a whole number.",
            Ok(position) => match r#move(board, 'x', position.unsigned_abs()) {
                Err(Error::OffBoard(_)) => "That number is too large.",
                Err(Error::Taken(_)) => "That position is taken.",
                done => return done,
            },
        };
        writeln!(output, "{complaint}")?;
    }
}

/// The board with an o on a random empty position, each equally likely.
///
/// ```
/// let mut dice = noughts::Dice::random();
/// assert_eq!(noughts::exercise::pc_move("xx-xo", &mut dice)?, "xxoxo");
/// # Ok::<(), noughts::exercise::Error>(())
/// ```
///
/// # Errors
///
/// If the board is full.
pub fn pc_move(board: &str, dice: &mut Dice) -> Result<String, Error> {
    let cell = dice.empty_cell(&with_room(board)?).ok_or(Error::Full)?;
    r#move(board, 'o', cell.index())
}

/// Plays one game on 20 cells, printing the board after every move, and returns its last
/// [`evaluate`]: `x`, `o` or `!`.
///
/// ```
/// let answers: String = (0..20).map(|position| format!("{position}\n")).collect();
/// let (mut output, mut dice) = (Vec::new(), noughts::Dice::seeded(1));
/// let result = noughts::exercise::tictactoe_1d(&mut answers.as_bytes(), &mut output, &mut dice)?;
/// assert!("xo!".contains(result));
/// # Ok::<(), noughts::exercise::Error>(())
/// ```
///
/// # Errors
///
/// If the input ends before the game does.
pub fn tictactoe_1d(
    input: &mut impl BufRead,
    output: &mut impl Write,
    dice: &mut Dice,
) -> Result<char, Error> {
    let mut board = "-".repeat(20);
    let mut players_turn = true;
    writeln!(output, "{board}")?;
    while evaluate(&board)? == '-' {
        board =
            if players_turn { player_move(&board, input, output)? } else { pc_move(&board, dice)? };
        players_turn = !players_turn;
        writeln!(output, "{board}")?;
    }
    let result = evaluate(&board)?;
    match result {
        'x' => writeln!(output, "You win.")?,
        'o' => writeln!(output, "The computer wins.")?,
        _ => writeln!(output, "It is a draw.")?,
    }
    Ok(result)
}

/// The string as a position. The empty string is a board here, but no position.
fn read(board: &str) -> Result<Option<Position>, ParseError> {
    (!board.is_empty()).then(|| notation::strip(board)).transpose()
}

fn with_room(board: &str) -> Result<Position, Error> {
    read(board)?.filter(|strip| strip.empty_count() > 0).ok_or(Error::Full)
}
