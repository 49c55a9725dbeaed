//! Text to games and back.

use noughts::{Board, Dice, Game, Position};
use proptest::prelude::*;

use crate::support::{positions, seeded};

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, message) in [
        ("", "1: nothing is written"),
        ("x-0-", "3: 0 could be a nought or an empty cell"),
        ("0x0", "1: 0 could be"),
        ("x-a--", "3: 'a' is not a cell"),
        ("x–o", "2: '–' is a word processor's sign"),
        ("x…o", "2: '…' is a word processor's sign"),
        ("position", "1: 'position' starts no game"),
        ("xoab", "1: 'xoab' starts no game"),
        ("x--oabc", "5: 'a' is not a cell"),
        ("xo-abcd", "1: 'xo-abcd' starts no game"),
        ("xo-abc", "1: 'xo-abc' starts no game"),
        ("xoa", "3: 'a' is not a cell"),
        ("\u{1b}[31m", "1: '\\u{1b}[31m' starts no game"),
        ("abcdefghijklmnopqrstuvwyz", "1: 'abcdefghijklmnopqrstuvwy...' starts"),
        ("x--/-o/---", "5: row 2 from the top has 2 cells, but the first has 3"),
        ("3x3:", "4: K, after the colon"),
        ("3x3:0", "1: K, the number in a row"),
        ("0x3", "1: a board needs at least one"),
        ("99999x99999", "1: a board has at most 1,024 cells"),
        ("99999999999999999999999x1", "1: a board has at most 1,024 cells"),
        ("27x2", "1: a grid has at most 26 columns"),
        ("3×3 5", "5: '5' is a bare number"),
        ("classic d1", "9: d1 is off the board: write a cell from a1 to c3"),
        ("classic a0", "9: a0 is off the board"),
        ("classic a4", "9: a4 is off the board"),
        ("classic aa1", "9: 'aa1' is not a cell"),
        ("strip 20", "7: 20 is off the board: write a cell from 0 to 19"),
        ("strip -1", "7: '-1' is not a cell"),
        ("strip 1a2", "7: '1a2' is not a cell"),
        ("classic b2a1b2", "13: move 3 is b2, which is taken"),
        ("xx--- x 2 3", "11: move 2 is one too many, because the game is over: x has won"),
        (&"-".repeat(1025), "1025: a board has at most 1,024 cells"),
    ] {
        let error = text.parse::<Game>().unwrap_err();
        assert!(error.to_string().starts_with(&format!("character {message}")), "{text}: {error}");
        assert_eq!(error.to_string(), format!("character {}: {}", error.at(), error.cause()));
        assert_eq!(error.is_blank(), text.is_empty());
    }
}

#[test]
fn a_known_board_folds_a_flat_string_and_refuses_other_boards() {
    let board: Board = "4x2:2".parse().unwrap();
    assert_eq!(board.parse_game("x------o").unwrap().to_string(), "x---/---o:2");
    assert_eq!(board.parse_game("x---/---o").unwrap().to_string(), "x---/---o:2");
    for other in ["x-----o", "classic", "x---/---o:3", "x-------/-------o"] {
        let error = board.parse_game(other).unwrap_err().to_string();
        assert!(error.ends_with("not on the board 4x2:2, which has 8 cells"), "{error}");
    }
}

#[test]
fn a_board_or_a_cell_is_one_word() {
    assert!(
        "classic b2"
            .parse::<Board>()
            .unwrap_err()
            .to_string()
            .contains("'b2' is one word too many")
    );
    assert!("---".parse::<Board>().unwrap_err().to_string().contains("is not a board"));
    assert_eq!(Board::GOMOKU.parse_cell(" O15 ").unwrap().index(), 14);
}

#[test]
fn the_usual_k_is_the_shorter_side_between_3_and_5() {
    let k = |size: &str| size.parse::<Board>().unwrap().k();
    assert_eq!([k("9x1"), k("2x7"), k("9x4"), k("5x6"), k("19x19")], [3, 3, 4, 5, 5]);
}

fn boards() -> impl Strategy<Value = Board> {
    (1..27_usize, 1..12_usize, 1..7_usize)
        .prop_map(|(columns, rows, k)| Board::new(columns, rows, k).unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_reads_back_as_it_prints(start in positions(boards(), 400), seed: u64, plies in 0..9) {
        let (mut game, mut dice) = (Game::new(start), Dice::seeded(seed));
        for _ in 0..plies {
            if let Some(cell) = dice.empty_cell(game.position()) {
                prop_assert_eq!(game.position().outcome().is_none(), game.play(cell).is_ok());
            }
        }
        prop_assert_eq!(&game.to_string().parse::<Game>()?, &game);
        prop_assert_eq!(&game.position().to_string().parse::<Position>()?, game.position());
    }

    #[test]
    fn any_text_is_read_or_refused_within_its_length(text in "[-xo0-9a-c/:× ,é\u{a0}]{0,20}") {
        if let Err(error) = text.parse::<Game>() {
            prop_assert!((1..=text.chars().count() + 1).contains(&error.at()));
        }
    }
}
