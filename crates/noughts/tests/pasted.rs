//! Boards and games as people paste them.

use noughts::{Board, OnBoard, Position, Reading, read_game};
use proptest::prelude::*;

use crate::support::{positions, seeded};

/// The game and the notes, or `!` and the error.
fn outcome(text: &str, on: OnBoard) -> (String, String) {
    match read_game(text, on) {
        Ok(reading) => {
            (reading.game().to_string(), reading.notes().map(|n| format!("{n}. ")).collect())
        }
        Err(error) => ("!".into(), error.to_string()),
    }
}

#[test]
fn each_sample_is_read_or_refused_as_stated_however_it_was_saved() {
    let samples = include_str!("pasted.txt").replace('¶', "");
    let mut wrong = Vec::new();
    for sample in samples.split("\n=> ").skip(1) {
        let (expected, text) = sample.split_once('\n').unwrap();
        let (game, words) = match expected.strip_prefix("! ") {
            Some(words) => ("!", words),
            None => expected.split_once("; ").unwrap_or((expected, "")),
        };
        for saved in [text.into(), format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"))] {
            let found = outcome(&saved, OnBoard::Any);
            if found.0 != game || !found.1.contains(words) {
                wrong.push(format!("{text}\nshould be {expected}, and is {found:?}"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_likely_board_serves_only_text_that_fits_it_and_shows_no_other() {
    let on = |board: &str, text| outcome(text, OnBoard::Likely(board.parse().unwrap())).0;
    assert_eq!(on("6x5:4", "b2 a1"), "6x5:4 b2 a1");
    assert_eq!(on("strip", "7, 10, 8"), "strip 7 10 8");
    assert_eq!(on("classic", "h8 i9"), "gomoku h8 i9");
    assert_eq!(on("strip", "1 2 0\n0 0 0\n0 0 0"), "xo-/---/---");
    assert_eq!(on("classic", "xo--x----"), "xo--x----");
}

#[test]
fn a_demanded_board_settles_a_shape_and_refuses_any_other() {
    let on = |board: &str, text| outcome(text, OnBoard::Exactly(board.parse().unwrap()));
    assert_eq!(on("3x2:2", "X | . | .\n. | . | O").0, "x--/--o:2");
    assert_eq!(on("5x1", "['x', '', '', 'o', '']").0, "x--o-");
    assert!(on("gomoku", "X O .\n. X .\nO . .").1.contains("3x3, which is not the board gomoku"));
    assert!(on("classic", "xo--x----\nxo--x---o").1.contains("several games"));
}

#[test]
fn lines_as_long_as_the_strip_are_strips() {
    let error = read_game(&"---x----o-----------\n".repeat(15), OnBoard::Any).unwrap_err();
    assert!(error.is_lines_of_games());
}

#[test]
fn text_past_a_limit_is_refused() {
    assert!(outcome(&" ".repeat(Reading::MAX_BYTES + 1), OnBoard::Any).1.contains("1 MB"));
    assert!(outcome(&format!("({})", ";".repeat(100_000)), OnBoard::Any).1.contains("4,096 nodes"));
    assert_eq!(outcome(&format!("({})", ";".repeat(4095)), OnBoard::Any).0, "gomoku");
}

#[derive(Clone, Debug)]
struct Style {
    empty: &'static str,
    between: &'static str,
    rule: Option<&'static str>,
    padded: bool,
    framed: bool,
    labelled: bool,
    indent: usize,
}

fn styles() -> impl Strategy<Value = Style> {
    let cells = [
        (" ", " | "),
        (" ", "|"),
        (" ", "  |  "),
        ("-", " | "),
        ("_", "|"),
        (".", " "),
        ("-", " "),
        (".", ""),
    ];
    let rules = prop::option::of(prop::sample::select(&["-", "=", "-+-", "─"][..]));
    (prop::sample::select(cells.to_vec()), rules, any::<[bool; 3]>(), 0..5_usize).prop_map(
        |((empty, between), rule, [padded, framed, labelled], indent)| {
            let rule = rule.filter(|_| between.contains('|'));
            Style {
                empty,
                between,
                rule,
                padded: padded && rule.is_some(),
                framed,
                labelled,
                indent,
            }
        },
    )
}

fn drawn(position: &Position, style: &Style) -> String {
    let board = position.board();
    let (bar, indent) = (if style.framed { "|" } else { "" }, " ".repeat(style.indent));
    let mut lines = Vec::new();
    for row in 0..board.rows() {
        let cells = (0..board.columns()).map(|column| {
            let mark = position.mark_at(board.cell_at(column, row).unwrap());
            mark.map_or(style.empty.into(), |mark| mark.to_string().to_uppercase())
        });
        let label =
            if style.labelled { format!("{:2} ", board.rows() - row) } else { String::new() };
        lines.extend(style.rule.filter(|_| row > 0).map(|rule| rule.repeat(3 * board.columns())));
        let padding = vec![" "; board.columns()].join(style.between);
        lines.extend(style.padded.then(|| format!("{:1$}{bar}{padding}{bar}", "", label.len())));
        lines.push(format!("{label}{bar}{}{bar}", Vec::from_iter(cells).join(style.between)));
    }
    if style.labelled {
        let letters = ('a'..).take(board.columns()).map(String::from);
        lines.push(format!("   {}", Vec::from_iter(letters).join(" ")));
    }
    lines.iter().map(|line| format!("{indent}{}\n", line.trim_end())).collect()
}

fn sparse_or_full(
    boards: impl Strategy<Value = (usize, usize)> + Clone,
) -> impl Strategy<Value = Position> {
    let boards =
        boards.prop_map(|(columns, rows)| format!("{columns}x{rows}").parse::<Board>().unwrap());
    prop_oneof![positions(boards.clone(), 8), positions(boards, 40)]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_square_reads_back_in_any_style(
        position in sparse_or_full((3..8_usize).prop_map(|side| (side, side))),
        style in styles(),
    ) {
        let text = drawn(&position, &style);
        let read = read_game(&text, OnBoard::Any).map(|reading| format!("{:#}", reading.game().start()));
        prop_assert_eq!(read, Ok(format!("{position:#}")), "\n{}", text);
    }

    #[test]
    fn a_rectangle_on_its_own_board_is_never_misread(
        position in sparse_or_full((3..8_usize, 3..8_usize)),
        style in styles(),
    ) {
        let text = drawn(&position, &style);
        let read = read_game(&text, OnBoard::Exactly(position.board()));
        prop_assert_eq!(read.map(|reading| format!("{:#}", reading.game().start())), Ok(format!("{position:#}")), "\n{}", text);
    }
}
