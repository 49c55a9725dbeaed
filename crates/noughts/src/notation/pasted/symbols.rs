//! What the symbols in a board's cells stand for.

use std::iter::zip;

use super::{Cause, Note};
use crate::notation::word::Word;
use crate::rules::Mark;

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Mark(Mark),
    /// A black or a white stone. Black moves first, so it is x.
    Stone(Mark),
    /// Nothing but an empty cell is written like this.
    Empty,
    /// An empty cell if there is no other kind. Otherwise it could be a mark.
    LikelyEmpty,
    Number(i32),
}

fn symbol(cell: &str) -> Option<Symbol> {
    let is_one_of = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(cell));
    let mut chars = cell.chars();
    Some(match (chars.next(), chars.next()) {
        (None, _) => Symbol::Empty,
        (Some(only), None) if !only.is_ascii_digit() => match only {
            // The Cyrillic and Greek letters look the same as the Latin ones.
            'x' | 'X' | 'х' | 'Х' | 'Χ' | 'Ｘ' | '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '╳' => {
                Symbol::Mark(Mark::X)
            }
            'o' | 'O' | 'о' | 'О' | 'Ο' | 'Ｏ' | '◯' | '〇' | '⭕' | '○' => {
                Symbol::Mark(Mark::O)
            }
            '●' | '⚫' => Symbol::Stone(Mark::X),
            '⚪' | 'w' | 'W' => Symbol::Stone(Mark::O),
            '-' | '.' | '_' | ' ' | '+' | '·' | '・' | '–' | '—' | '□' | '☐' | '⬜' | '┌'..='╋' => {
                Symbol::Empty
            }
            '*' | '#' | '@' | '?' | '~' | '•' | '⬛' | 'b' | 'B' | 'e' | 'E' | 'n' | 'N' => {
                Symbol::LikelyEmpty
            }
            _ => return None,
        },
        _ if is_one_of(&["none", "null", "nil", "empty", "blank", "undefined", "nan"]) => {
            Symbol::Empty
        }
        _ => Symbol::Number(cell.trim_end_matches(".0").trim_end_matches('.').parse().ok()?),
    })
}

pub(super) fn is_symbol(cell: &str) -> bool {
    symbol(cell).is_some()
}

/// Whether a character is more than a frame or a plain empty cell.
pub(super) fn is_content(c: char) -> bool {
    let symbol = symbol(c.encode_utf8(&mut [0; 4]));
    c.is_alphanumeric() || matches!(symbol, Some(Symbol::Mark(_) | Symbol::Stone(_)))
}

pub(super) fn is_balanced(x: usize, o: usize) -> bool {
    x.abs_diff(o) <= 1
}

/// The mark in each cell. Any choice goes into `notes`.
pub(super) fn marks(cells: &[&str], notes: &mut Vec<Note>) -> Result<Vec<Option<Mark>>, Cause> {
    let known =
        |cell: &&str| symbol(cell).ok_or_else(|| Cause::Symbol(Word::whole(cell).excerpt()));
    let mut symbols: Vec<Symbol> = cells.iter().map(known).collect::<Result<_, _>>()?;
    // b is black beside w, and so are #, * and @ beside o and empty cells.
    let has_white = cells.iter().any(|cell| cell.eq_ignore_ascii_case("w"));
    let lacks_x = [Symbol::Mark(Mark::O), Symbol::Empty].iter().all(|each| symbols.contains(each))
        && !symbols.contains(&Symbol::Mark(Mark::X));
    let is_black = |cell: &&&str| match **cell {
        "b" | "B" => has_white,
        "#" | "*" | "@" => lacks_x && !has_white,
        _ => false,
    };
    let black = cells.iter().find(is_black);
    for (_, symbol) in zip(cells, &mut symbols).filter(|(cell, _)| Some(*cell) == black) {
        *symbol = Symbol::Stone(Mark::X);
    }
    let written = |wanted| zip(cells, &symbols).filter(move |it| *it.1 == wanted).map(|it| *it.0);
    let empty = written(Symbol::LikelyEmpty).next();
    let mut empties = written(Symbol::LikelyEmpty).chain(written(Symbol::Empty));
    if let Some((empty, other)) = empty.zip(empties.find(|&other| Some(other) != empty)) {
        return Err(Cause::TwoEmpties(empty.into(), other.into()));
    }
    let stone = |mark| written(Symbol::Stone(mark)).next();
    let beside_its_letter = |mark| stone(mark).filter(|_| symbols.contains(&Symbol::Mark(mark)));
    if let Some(stone) = [Mark::X, Mark::O].into_iter().find_map(beside_its_letter) {
        return Err(Cause::Symbol(stone.into()));
    }
    let (numbers, signs) = (numbers(&symbols)?, [stone(Mark::X), stone(Mark::O), empty]);
    let legend: [_; 3] = std::array::from_fn(|at| {
        let number = numbers[at].filter(|&number| symbols.contains(&Symbol::Number(number)));
        number.map(|number| number.to_string()).or(signs[at].map(String::from))
    });
    notes.extend(legend.iter().any(Option::is_some).then_some(Note::Symbols(legend)));
    let mark = |symbol: &Symbol| match *symbol {
        Symbol::Mark(mark) | Symbol::Stone(mark) => Some(mark),
        Symbol::Number(number) if Some(number) == numbers[0] => Some(Mark::X),
        Symbol::Number(number) if Some(number) == numbers[1] => Some(Mark::O),
        _ => None,
    };
    Ok(symbols.iter().map(mark).collect())
}

/// The numbers that stand for x, for o and for an empty cell.
fn numbers(symbols: &[Symbol]) -> Result<[Option<i32>; 3], Cause> {
    let numbered = symbols.iter().zip(0..).filter_map(|(symbol, index)| match *symbol {
        Symbol::Number(number) => Some((index, number)),
        _ => None,
    });
    let all = |fits: &dyn Fn(i32, i32) -> bool| numbered.clone().all(|(index, n)| fits(index, n));
    let count = |number| symbols.iter().filter(|&&symbol| symbol == Symbol::Number(number)).count();
    let has =
        |mark| symbols.contains(&Symbol::Mark(mark)) || symbols.contains(&Symbol::Stone(mark));
    let has_marks = has(Mark::X) || has(Mark::O);
    let has_empty = symbols.contains(&Symbol::Empty) || symbols.contains(&Symbol::LikelyEmpty);

    // An empty cell may show its own number: from 0, from 1, or as on a keypad.
    let keypad = |index: i32, n| symbols.len() == 9 && n == 7 - index / 3 * 3 + index % 3;
    let own_numbers =
        all(&|index, n| n == index) || all(&|index, n| n == index + 1) || all(&keypad);
    if numbered.clone().next().is_none() || own_numbers && !has_empty {
        return Ok([None; 3]);
    }
    if has_marks {
        return match (all(&|_, n| n == 0), has(Mark::O), has_empty) {
            (true, true, false) => Ok([None, None, Some(0)]),
            (true, false, true) => Ok([None, Some(0), None]),
            (true, ..) => Err(Cause::Zero),
            _ => Err(Cause::Numbers),
        };
    }
    let other = [2, -1].into_iter().find(|&other| all(&|_, n| n == 0 || n == 1 || n == other));
    let other = other.ok_or(Cause::Numbers)?;
    match (has_empty, count(0), count(other)) {
        (true, 0, _) => Ok([Some(1), Some(other), None]),
        (true, _, 0) => Ok([Some(1), Some(0), None]),
        (true, ..) => Err(Cause::EmptyNumber(other)),
        // Some programs have 0 and 1 for the sides. The counts of the marks show it.
        (false, zeros, others)
            if !is_balanced(count(1), others) && is_balanced(count(1), zeros) =>
        {
            Err(if others == 0 { Cause::Zero } else { Cause::EmptyNumber(other) })
        }
        (false, ..) => Ok([Some(1), Some(other), Some(0)]),
    }
}
