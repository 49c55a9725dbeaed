//! The words that more than one command or front end says.

use std::fmt::Display;

use itertools::Itertools;
use noughts::{
    Board, Cell, Game, Hint, Mark, MoveValue, Outcome, Pattern, Position, Reason, Value,
};

use crate::attempt::extended;

pub(crate) const COMPUTER: &str = "the computer";

/// What to call the two sides.
#[derive(Clone, Copy)]
pub(crate) struct Players {
    /// The person's mark. Without one, the sides are x and o.
    pub you: Option<Mark>,
    pub opponent: &'static str,
}

impl Players {
    pub fn name(self, mark: Mark) -> String {
        match self.you {
            None => mark.to_string(),
            Some(you) if you == mark => "you".into(),
            Some(_) => self.opponent.into(),
        }
    }

    /// The name, and a regular verb in the form that goes with it: `you win`, `x wins`.
    pub fn clause(self, mark: Mark, verb: &str) -> String {
        let ending = if self.you == Some(mark) { "" } else { "s" };
        format!("{} {verb}{ending}", self.name(mark))
    }
}

/// The text with a capital, unless it starts with a name: a mark or a cell.
pub(crate) fn capital(text: impl Display) -> String {
    let mut text = text.to_string();
    let word = text.split([' ', ':', ',']).next().unwrap_or_default();
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) && !["", "x", "o"].contains(&word) {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// A clause as a sentence.
pub fn sentence(clause: impl Display) -> String {
    let text = capital(clause);
    if text.ends_with(['.', '?', '!']) { text } else { text + "." }
}

/// Somebody else's text for a message: cut short, with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(24).collect::<String>())
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "ply") => format!("{number} plies"),
        _ => format!("{number} {noun}s"),
    }
}

/// The winner's own moves in a win of so many plies: 5 plies are `3 moves`.
pub fn moves_to_win(plies: usize) -> String {
    count(plies.div_ceil(2), "move")
}

/// A board with its K, which is always said.
pub fn board(board: Board) -> String {
    let k = board.k();
    match board.to_string().split(':').next() {
        Some(name) if !name.contains('x') => format!("{name}, {k} in a row"),
        _ => format!("{}x{}, {k} in a row", board.columns(), board.rows()),
    }
}

/// `x`, `o` or `-`.
pub fn symbol(position: &Position, cell: Cell) -> String {
    position.mark_at(cell).map_or("-".into(), |mark| mark.to_string())
}

/// A column's letter on a grid, and its number on a strip.
pub fn column_name(board: Board, column: usize) -> String {
    let name = board.cell(column).map(|cell| board.cell_name(cell)).unwrap_or_default();
    if board.is_strip() { name } else { name[..1].into() }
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

/// The name of the cell with which a line of play starts.
pub(crate) fn first_cell(board: Board, line: &[Cell]) -> String {
    line.first().map(|&cell| board.cell_name(cell)).unwrap_or_default()
}

pub(crate) fn last_cell(game: &Game) -> String {
    game.moves().last().map(|&cell| game.start().board().cell_name(cell)).unwrap_or_default()
}

/// `you played b2`, of the last move.
pub(crate) fn played(game: &Game, players: Players) -> Option<String> {
    let who = players.name(!game.position().turn());
    game.moves().last().map(|_| format!("{who} played {}", last_cell(game)))
}

/// `You played b2.` It is empty before the first move.
pub(crate) fn last_move(game: &Game, players: Players) -> String {
    played(game, players).map(sentence).unwrap_or_default()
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

/// Explains [`badge`].
pub const BADGES: &str = "W wins, D draws, L loses. L6 loses in 6 moves, counting both sides.";

/// Explains a board on which [`most_lose`].
pub fn blanks_lose(has_labels: bool) -> &'static str {
    if has_labels {
        "Every unlabelled move is proved to lose."
    } else {
        "Every move is proved to lose."
    }
}

/// Whether the losing moves are too many to label, so that the others would be lost among them.
pub fn most_lose(moves: &[MoveValue]) -> bool {
    let losses = moves.iter().filter(|each| each.value() == Value::Loss).count();
    losses > 64 && 2 * losses > moves.len()
}

/// So many marks in a line, as gomoku players say it: `a four`, `an open three`.
fn row(marks: usize, open: bool) -> String {
    let names = ["two", "three", "four", "five", "six", "seven"];
    let name =
        names.get(marks.wrapping_sub(2)).map_or(format!("row of {marks}"), |&name| name.into());
    format!("{} {name}", if open { "an open" } else { "a" })
}

/// What stood on the board for the side to move, if `cell` completes it or makes it unstoppable.
pub(crate) fn threat(position: &Position, cell: Cell) -> Option<String> {
    let (board, mark) = (position.board(), position.turn());
    let k = board.k();
    if position.can_win(mark, cell) {
        return Some(if k > 3 { row(k - 1, false) } else { "a threat".into() });
    }
    let after = position.with_move(cell).ok()?;
    // An open row has a winning cell at each end, K steps apart.
    let ends = after.threats(mark).map(|end| board.coordinates(end)).collect_vec();
    let in_line = |a: &(usize, usize), b: &(usize, usize)| {
        let apart = [a.0.abs_diff(b.0), a.1.abs_diff(b.1)];
        a != b && apart.iter().all(|&steps| steps == 0 || steps == k)
    };
    (k > 3 && ends.iter().any(|a| ends.iter().any(|b| in_line(a, b)))).then(|| row(k - 2, true))
}

/// `None` for no pattern, or a lone mark.
fn pattern(pattern: Option<Pattern>, k: usize) -> Option<String> {
    let three = row(k.saturating_sub(2), true);
    Some(match pattern? {
        Pattern::Row { marks: ..=1, .. } => return None,
        Pattern::Row { marks, open } => row(marks, open),
        Pattern::DoubleThree => format!("{three} twice over"),
        Pattern::FourThree => format!("{} and {three}", row(k - 1, false)),
        _ => "a fork".into(),
    })
}

/// What a hint's move makes and stops: `makes a three and blocks an open three`.
fn effect(position: &Position, hint: Hint) -> String {
    let (k, other) = (position.board().k(), !position.turn());
    let makes = pattern(hint.makes(), k).map(|made| format!("makes {made}"));
    let stops = match threat(&position.clone().with_turn(other), hint.cell()) {
        Some(threat) => Some(format!("blocks {threat}")),
        None => pattern(hint.stops(), k).map(|made| format!("keeps {other} from making {made}")),
    };
    match [makes, stops].iter().flatten().join(" and ") {
        effect if !effect.is_empty() => effect,
        _ if hint.makes().is_some() => "starts new lines where there is room".into(),
        _ if hint.stops().is_some() => format!("spoils a line for {other}"),
        _ => "spoils nothing".into(),
    }
}

pub(crate) fn hint(position: &Position, hint: Hint) -> String {
    let name = |cell| position.board().cell_name(cell);
    let mut other_threats = position.threats(!position.turn()).filter(|&cell| cell != hint.cell());
    let why = match hint.reason() {
        Reason::Wins => "it wins".into(),
        Reason::Blocks => match other_threats.next() {
            Some(other) => format!("it blocks one win, but there is another at {}", name(other)),
            None => "it blocks a win".into(),
        },
        Reason::Forks => "it forks: two threats, and only one can be blocked".into(),
        Reason::ForcesWin => "it wins against any defence".into(),
        Reason::OnlyMove => "it is the only move that holds".into(),
        Reason::Holds => "it holds the draw".into(),
        Reason::Delays => format!("it {}, though best play still beats it", effect(position, hint)),
        _ => format!("it {}. Nothing is proved", effect(position, hint)),
    };
    format!("Try {}: {why}.", name(hint.cell()))
}

/// The moves that follow `game`, each with its mark: `o 3, x 1, o 4`.
pub(crate) fn line(game: &Game, moves: &[Cell]) -> String {
    let (first, longer) = (game.position().turn(), extended(game, moves));
    let moves =
        longer.moves()[game.moves().len()..].iter().zip([first, !first].into_iter().cycle());
    moves.map(|(&cell, mark)| format!("{mark} {}", game.start().board().cell_name(cell))).join(", ")
}

/// What best play does to the last move of `game`, which left its player `value`.
pub(crate) fn refutation(game: &Game, value: Value, moves: &[Cell], players: Players) -> String {
    let then = |verb| capital(players.clause(game.position().turn(), &format!("then {verb}")));
    let reply = first_cell(game.start().board(), moves);
    match value {
        _ if game.position().outcome() == Some(Outcome::Draw) => "The game is then a draw.".into(),
        Value::Loss => {
            let (wins, line) = (then("win"), line(game, moves));
            match extended(game, moves).position().outcome() {
                _ if moves.is_empty() => format!("{wins} against any defence."),
                Some(_) => format!("{wins}: {line}."),
                None => format!("{wins}, starting with {line}."),
            }
        }
        _ if moves.is_empty() => "That win is then gone.".into(),
        Value::Draw => format!("{} the draw with {reply}.", then("hold")),
        Value::Win => format!("{} out longer with {reply}.", then("hold")),
        Value::Unknown => format!("{} that win with {reply}.", then("stop")),
    }
}
