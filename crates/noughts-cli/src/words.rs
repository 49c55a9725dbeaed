//! The words that more than one command or front end says.

use itertools::Itertools;
use noughts::{Board, Cell, Hint, Mistake, MoveValue, Outcome, Position, Reason, Review, Value};

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "ply") => format!("{number} plies"),
        _ => format!("{number} {noun}s"),
    }
}

/// A board with its K, which is always said.
pub fn board(board: Board) -> String {
    let k = board.k();
    match board.to_string().split(':').next() {
        Some(name) if !name.contains('x') => format!("{name}, {k} in a row"),
        _ => format!("{}x{}, {k} in a row", board.columns(), board.rows()),
    }
}

pub fn symbol(position: &Position, cell: Cell) -> String {
    position.mark_at(cell).map_or("-".into(), |mark| mark.to_string())
}

/// A column's letter on a grid, and its number on a strip.
pub fn column_name(board: Board, column: usize) -> String {
    let name = board.cell(column).map(|cell| board.cell_name(cell)).unwrap_or_default();
    if board.is_strip() { name } else { name[..1].into() }
}

/// The cells in the order given, with spaces between.
pub fn cells(board: Board, cells: &[Cell]) -> String {
    cells.iter().map(|&cell| board.cell_name(cell)).join(" ")
}

/// `a1, b2 or c3`. A long list is cut short.
pub fn any_of(board: Board, cells: &[Cell]) -> String {
    let mut names = cells.iter().map(|&cell| board.cell_name(cell)).collect_vec();
    if names.len() > 6 {
        names.truncate(5);
        names.push(format!("{} more", cells.len() - 5));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}

/// How a game stands, for one who played neither side.
pub fn state(position: &Position) -> String {
    match position.outcome() {
        Some(Outcome::Won(mark)) => format!("{mark} wins"),
        Some(Outcome::Draw) if position.board().is_strip() => "A draw".into(),
        Some(Outcome::Draw) => "Cat's game: a draw".into(),
        None => format!("{} to move", position.turn()),
    }
}

/// `win in 5 plies`, `draw`.
pub fn value(value: Value, plies: Option<usize>) -> String {
    plies.map_or(value.to_string(), |plies| format!("{value} in {}", count(plies, "ply")))
}

/// `W5`, `D`, `L4` or `?`.
pub fn badge(each: MoveValue) -> String {
    let letter = match each.value() {
        Value::Win => "W",
        Value::Draw => "D",
        Value::Loss => "L",
        Value::Unknown => "?",
    };
    format!("{letter}{}", each.plies().iter().join(""))
}

pub const BADGES: &str =
    "W wins, D draws, L loses, ? is unproved. Numbers count both sides' moves.";

pub fn hint(board: Board, hint: Hint) -> String {
    let why = match hint.reason() {
        Reason::Wins => "it wins",
        Reason::Blocks => "it blocks a win",
        Reason::Forks => "it forks: two threats, and only one can be blocked",
        Reason::ForcesWin => "it wins against any defence",
        Reason::OnlyMove => "it is the only move that holds",
        Reason::Holds => "it holds the draw",
        Reason::Delays => "the game is lost against best play, but this resists",
        _ => "it looks best, though nothing is proved",
    };
    format!("Try {}: {why}.", board.cell_name(hint.cell()))
}

/// What a mistake did, as in `b1 threw away the draw`.
pub fn harm(before: Value, after: Value) -> &'static str {
    match (before, after) {
        (Value::Win, Value::Loss) => "turned a win into a loss",
        (Value::Win, _) => "threw away the win",
        _ => "threw away the draw",
    }
}

/// What follows a mistake that leaves the value `after`.
pub fn punishment(board: Board, after: Value, line: &[Cell]) -> String {
    match after {
        _ if line.is_empty() => String::new(),
        Value::Loss => format!("Best play wins by {}.", cells(board, line)),
        _ => format!("The reply {} holds the draw.", cells(board, line)),
    }
}

pub fn unjudged(plies: &[usize]) -> String {
    let runs = plies.chunk_by(|a, b| a.checked_add(1) == Some(*b)).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    format!("Not proved either way: move {}.", { runs }.join(", "))
}

pub const NO_MISTAKES: &str = "No move threw away a win or a draw.";

/// A whole review, a line for each mistake.
pub fn review(board: Board, review: &Review) -> String {
    let line = |mistake: &Mistake| {
        let (ply, mark, cell) = (mistake.ply(), mistake.mark(), board.cell_name(mistake.cell()));
        let harm = harm(mistake.before(), mistake.after());
        let better = any_of(board, mistake.better());
        let punishment = punishment(board, mistake.after(), mistake.punishment());
        format!("Move {ply}: {mark} at {cell} {harm}. Better: {better}. {punishment}")
            .trim_end()
            .to_owned()
    };
    let mut lines = review.mistakes().iter().map(line).collect_vec();
    if !review.unknown().is_empty() {
        lines.push(unjudged(review.unknown()));
    } else if lines.is_empty() {
        lines.push(NO_MISTAKES.into());
    }
    lines.join("\n")
}
