//! The rules, against counts and checks from outside them.

use std::collections::HashSet;

use noughts::{Board, BoardError, Dice, Game, MoveError, Outcome, Position};
use proptest::prelude::*;

use crate::support::{positions, seeded, winner_by_eye};

fn result(game: &str) -> char {
    game.parse::<Position>().unwrap().result()
}

#[test]
fn the_classic_board_has_255_168_games_and_5_478_positions_or_765_up_to_symmetry() {
    fn games(position: &Position, seen: &mut HashSet<Position>) -> usize {
        seen.insert(position.clone());
        let next = position.legal_moves().map(|cell| position.with_move(cell).unwrap());
        next.map(|next| games(&next, seen)).sum::<usize>().max(1)
    }
    let mut seen = HashSet::new();
    assert_eq!(games(&Position::new(Board::CLASSIC), &mut seen), 255_168);
    assert_eq!(seen.len(), 5_478);
    let canonical = |each: &Position| each.symmetries().map(|(_, image)| image.to_string()).min();
    assert_eq!(seen.iter().map(canonical).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn a_win_in_the_last_free_cell_is_no_draw() {
    assert_eq!(result("xoo/xox/-xo x a1"), 'x');
}

#[test]
fn a_line_does_not_wrap_round_a_row() {
    assert_eq!(result("--xx/x---/-oo-/----:3"), '-');
}

#[test]
fn more_than_k_wins_and_all_of_it_is_the_line() {
    let position: Position = "xxx-xx-oooo-o:5 x 3".parse().unwrap();
    assert_eq!(position.result(), 'x');
    assert_eq!(
        Vec::from_iter(position.winning_line().map(|cell| cell.index())),
        [0, 1, 2, 3, 4, 5]
    );
}

#[test]
fn two_lines_from_one_corner_still_win() {
    let positions = [
        "xxx/x--/x--",
        "xxx/-x-/--x",
        "x--/xx-/x-x",
        "--x/-xx/x-x",
        "--xxx/-x---/x----",
        "--x/-x-/x--/-x-/--x",
    ];
    assert_eq!(positions.map(result), ['x'; 6]);
}

#[test]
fn when_both_have_a_line_x_has_won() {
    assert_eq!(
        [result("ooo-xxx"), result("ooo-xx-"), result("xoxo"), result("xo-ox")],
        ['x', 'o', '!', '-']
    );
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let mut game: Game = "classic a3".parse().unwrap();
    let cell = |index| Board::STRIP.cell(index).unwrap();
    assert_eq!(game.play(cell(0)), Err(MoveError::Taken));
    assert_eq!(game.play(cell(9)), Err(MoveError::OffBoard));
    assert_eq!(game.to_string(), "classic a3");
    let Err(MoveError::Over(over)) = "ooo-".parse::<Game>().unwrap().play(cell(3)) else {
        panic!()
    };
    assert_eq!(over.to_string(), "the game is over: o has won");
}

#[test]
fn a_board_keeps_to_its_limits() {
    assert!(Board::new(1024, 1, 1024).is_ok() && Board::new(26, 39, 1).is_ok());
    assert_eq!(Board::new(0, 3, 3), Err(BoardError::NoCells));
    assert_eq!(Board::new(1025, 1, 3), Err(BoardError::TooManyCells));
    assert_eq!(Board::new(usize::MAX, 2, 3), Err(BoardError::TooManyCells));
    assert_eq!(Board::new(27, 2, 3), Err(BoardError::TooManyColumns));
    assert_eq!(Board::new(3, 3, 0), Err(BoardError::BadK));
    assert_eq!(Board::CLASSIC.cell(9), None);
}

#[test]
fn a_game_can_be_cut_at_any_ply() {
    let game: Game = "classic b2 a1 c3".parse().unwrap();
    assert_eq!(game.until(2), "classic b2 a1".parse().unwrap());
    assert_eq!(game.until(9), game);
}

#[test]
fn boards_have_their_known_numbers_of_lines_and_symmetries() {
    let boards = ["classic", "strip", "gomoku", "7x6:4", "1x5", "1x1:1"]
        .map(|b| b.parse::<Board>().unwrap());
    assert_eq!(boards.map(|board| board.winning_lines().count()), [8, 18, 572, 69, 3, 1]);
    assert_eq!(boards.map(|board| Position::new(board).symmetries().count()), [8, 2, 8, 4, 2, 1]);
}

#[test]
fn a_position_needs_as_many_cells_as_its_board() {
    let from = |count| Position::from_cells(Board::CLASSIC, vec![None; count]);
    assert_eq!([from(8), from(9), from(10)], [None, Some(Position::new(Board::CLASSIC)), None]);
}

#[test]
fn dice_reach_every_number_below_the_end_and_no_other() {
    let mut dice = Dice::seeded(1);
    assert_eq!(HashSet::<_>::from_iter((0..100).map(|_| dice.below(3))), HashSet::from([0, 1, 2]));
    assert!((0..20).any(|_| dice.below(usize::MAX) > usize::MAX / 2));
}

fn boards() -> impl Strategy<Value = Board> {
    let grids = (1..11_usize, 1..11_usize, 1..7_usize);
    let strips = (60..70_usize, Just(1), 3..9_usize);
    prop_oneof![4 => grids, 1 => strips]
        .prop_map(|(columns, rows, k)| Board::new(columns, rows, k).unwrap())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_winner_is_the_one_seen_by_eye(position in positions(boards(), 50)) {
        let winner = winner_by_eye(&position);
        let full = position.empty_cells().count() == 0;
        prop_assert_eq!(position.outcome(), winner.map(Outcome::Won).or(full.then_some(Outcome::Draw)));
    }

    #[test]
    fn undo_restores_each_earlier_game(start in positions(boards(), 50), seed: u64) {
        let (mut game, mut dice) = (Game::new(start), Dice::seeded(seed));
        let mut earlier = Vec::new();
        while let Some(cell) = dice.pick(&Vec::from_iter(game.position().legal_moves())) {
            earlier.push((Some(cell), game.clone()));
            game.play(cell)?;
        }
        while let Some(expected) = earlier.pop() {
            prop_assert_eq!((game.undo(), game.clone()), expected);
        }
        prop_assert_eq!(game.undo(), None);
    }

    #[test]
    fn a_symmetry_moves_each_mark_keeps_the_outcome_and_has_an_inverse(position in positions(boards(), 50)) {
        let board = position.board();
        for (symmetry, image) in position.symmetries() {
            prop_assert_eq!((image.outcome(), image.turn()), (position.outcome(), position.turn()));
            let cells = board.cells().map(|cell| position.mark_at(symmetry.inverse().apply(cell)));
            let rebuilt = Position::from_cells(board, cells).unwrap().with_turn(position.turn());
            prop_assert_eq!(rebuilt, image);
        }
    }

    #[test]
    fn can_win_foretells_the_move(position in positions(boards(), 50)) {
        for cell in position.board().cells().filter(|_| position.outcome().is_none()) {
            let mut next = position.clone();
            let wins = next.play(cell).is_ok() && winner_by_eye(&next).is_some();
            prop_assert_eq!(position.can_win(position.turn(), cell), wins);
            prop_assert_eq!(position.threats(position.turn()).any(|threat| threat == cell), wins);
            prop_assert_eq!(next.outcome() == Some(Outcome::Won(position.turn())), wins);
        }
    }
}
