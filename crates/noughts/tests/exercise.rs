//! The exercise's five functions.

use noughts::Dice;
use noughts::exercise::{Error, evaluate, r#move, pc_move, player_move, tictactoe_1d};

#[test]
fn evaluate_follows_the_exercises_rules_in_order() {
    for (board, result) in
        [("oooxxx", 'x'), ("xooo", 'o'), ("xo", '!'), ("", '!'), ("-", '-'), ("xo-ox", '-')]
    {
        assert_eq!(evaluate(board).unwrap(), result, "{board}");
    }
    for other in ["x--/---", "strip", "x- o", &"-".repeat(1025)] {
        assert!(matches!(evaluate(other), Err(Error::Board(_))), "{other}");
    }
}

#[test]
fn move_refuses_only_a_bad_position_or_mark() {
    assert_eq!(r#move("xxx-", 'x', 3).unwrap(), "xxxx");
    assert!(matches!(r#move("---", 'x', 3), Err(Error::OffBoard(3))));
    assert!(matches!(r#move("---", 'x', 65_536), Err(Error::OffBoard(_))));
    assert!(matches!(r#move("-o-", 'x', 1), Err(Error::Taken(1))));
    assert!(matches!(r#move("---", 'X', 1), Err(Error::Mark('X'))));
}

#[test]
fn player_move_says_what_was_wrong_and_reads_no_further_than_it_needs() {
    let mut input = &b"cat\n\xff\n-1\n3\n99999999999999999999\n0\n 1 \r\n2\n"[..];
    let mut output = Vec::new();
    assert_eq!(player_move("o--", &mut input, &mut output).unwrap(), "ox-");
    assert_eq!(input, b"2\n");
    let output = String::from_utf8(output).unwrap();
    let endings: Vec<_> = output.lines().filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(endings, ["number.", "number.", "negative.", "large.", "large.", "taken.", ""]);
}

#[test]
fn the_end_of_input_and_a_full_board_are_errors() {
    assert!(matches!(
        player_move("---", &mut &b"7\n"[..], &mut Vec::new()),
        Err(Error::EndOfInput)
    ));
    assert!(matches!(player_move("xo", &mut &b"0\n"[..], &mut Vec::new()), Err(Error::Full)));
    assert!(matches!(pc_move("xo", &mut Dice::seeded(1)), Err(Error::Full)));
    assert!(matches!(pc_move("", &mut Dice::seeded(1)), Err(Error::Full)));
}

#[test]
fn pc_move_takes_each_empty_position_equally_often() {
    let (mut dice, mut counts) = (Dice::seeded(1), [0_u32; 5]);
    for _ in 0..3_000 {
        counts[pc_move("-xx--", &mut dice).unwrap().find('o').unwrap()] += 1;
    }
    assert!([0, 3, 4].iter().all(|&position| counts[position].abs_diff(1_000) < 100), "{counts:?}");
}

#[test]
fn the_game_stops_at_the_move_that_ends_it() {
    let answers: String = (0..20).map(|position| format!("{position}\n")).collect();
    for seed in 0..200 {
        let mut output = Vec::new();
        let result =
            tictactoe_1d(&mut answers.as_bytes(), &mut output, &mut Dice::seeded(seed)).unwrap();
        let output = String::from_utf8(output).unwrap();
        let states: String = output
            .split_whitespace()
            .filter(|word| word.len() == 20)
            .map(|word| evaluate(word).unwrap())
            .collect();
        assert_eq!(states.trim_start_matches('-'), result.to_string());
    }
}
