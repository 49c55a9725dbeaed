//! The examples and names that the docs of release 0.1.0 show. A program that follows them must keep
//! working, so do not change this file to suit the library.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use noughts::{
    Board, Cell, Dice, Game, Level, Limits, Mark, OnBoard, Outcome, Position, Solver, Symmetry,
    Value, analyze, exercise, hint, read_game, review, solve, solve_shortest,
};

type Checked = Result<(), Box<dyn Error>>;

#[test]
fn the_readmes_example_runs() -> Checked {
    let position: Position = "6x5:4".parse()?;
    let solution = noughts::solve(&position, &Limits::new())?;
    assert_eq!(solution.value(), Value::Win);
    assert_eq!(position.board().cell_name(solution.best().unwrap()).len(), 2);
    Ok(())
}

#[test]
fn the_guides_bot_runs() {
    fn choose(position: &Position, dice: &mut Dice) -> Option<Cell> {
        let us = position.turn();
        let is_safe = |&cell: &Cell| {
            position.with_move(cell).is_ok_and(|next| next.threats(!us).next().is_none())
        };
        let safe: Vec<Cell> = position.legal_moves().filter(is_safe).collect();
        position.threats(us).next().or(dice.pick(&safe)).or(position.legal_moves().next())
    }

    let position: Position = "oo-/x--/--x".parse().unwrap();
    let cell = choose(&position, &mut Dice::seeded(1)).unwrap();
    assert_eq!(position.board().cell_name(cell), "c3");
}

#[test]
fn the_guides_gui_runs() {
    let board = Board::CLASSIC;
    let mut game = Game::new(Position::new(board));
    let clicked = board.cell_at(0, 2).unwrap();
    game.play(clicked).unwrap();

    let limits = Limits::new().time(Duration::from_secs(10));
    let reply = Level::Best.choose(game.position(), &mut Dice::random(), &limits).unwrap();
    game.play(reply).unwrap();
    assert_eq!(board.coordinates(reply), (1, 1));

    game.undo();
    assert_eq!(game.position().mark_at(clicked), Some(Mark::X));
    assert_eq!(game.to_string(), "classic a1");
}

#[test]
fn the_names_for_the_rules_stand() -> Checked {
    let game = read_game("classic a1 b1 a2 b2 a3", OnBoard::Any)?.game().clone();
    assert_eq!(read_game("classic", OnBoard::Any)?.notes().count(), 0);
    let (board, won) = (game.position().board(), game.position());
    assert_eq!((won.outcome(), won.winning_line().count()), (Some(Outcome::Won(Mark::X)), 3));
    assert_eq!((won.empty_cells().count(), board.winning_lines().count()), (4, 8));

    let cells = board.cells().map(|cell| game.until(4).position().mark_at(cell));
    let mut position = Position::from_cells(board, cells).unwrap().with_turn(Mark::X);
    let (cell, mut dice) = (board.cell_at(0, 0).unwrap(), Dice::seeded(1));
    assert!(position.can_win(Mark::X, cell));
    let (symmetry, _): (Symmetry, Position) = position.symmetries().last().unwrap();
    assert_eq!(symmetry.inverse().apply(symmetry.apply(cell)), cell);
    position.play(dice.empty_cell(&position).unwrap())?;
    assert_eq!(dice.below(1), 0);
    Ok(())
}

#[test]
fn the_names_for_solving_and_teaching_stand() -> Checked {
    let game: Game = "classic b2 b1".parse()?;
    let (position, mut solver) = (game.position(), Solver::new());
    let limits = Limits::new().stop_on(Arc::default()).on_progress(|_| {});
    assert_eq!(solve(position, &limits)?.value(), solver.solve(position, &limits)?.value());
    for shortest in [solve_shortest(position, &limits)?, solver.solve_shortest(position, &limits)?]
    {
        assert_eq!(shortest.plies(), Some(5));
    }
    assert_eq!(analyze(position, &limits)?, solver.analyze(position, &limits)?);
    assert_eq!(solver.principal_variation(position, &limits).len(), 5);
    assert_eq!(solver.write_proof(position, &limits, std::io::sink())?, Value::Win);

    let review = review(&game, &limits);
    let mistake = &review.mistakes()[0];
    assert!(mistake.better().contains(&hint(game.until(1).position(), &limits)?.cell()));
    assert_eq!((mistake.ply(), mistake.before(), mistake.after()), (2, Value::Draw, Value::Loss));
    assert_eq!(solver.puzzle(Board::CLASSIC, 3, 1, &limits)?.solution().len(), 3);
    Ok(())
}

#[test]
fn the_exercises_five_functions_stand() -> Checked {
    let (mut dice, mut output) = (Dice::seeded(1), Vec::new());
    assert_eq!(exercise::evaluate("-xxx-")?, 'x');
    assert_eq!(exercise::r#move("---", 'o', 1)?, "-o-");
    assert_eq!(exercise::player_move("---", &mut &b"2\n"[..], &mut output)?, "--x");
    assert_eq!(exercise::pc_move("x-x", &mut dice)?, "xox");
    let every_cell: String = (0..20).map(|cell| format!("{cell}\n")).collect();
    let end = exercise::tictactoe_1d(&mut every_cell.as_bytes(), &mut output, &mut dice)?;
    assert!("xo!".contains(end));
    Ok(())
}
