//! Small boards, where the depth-first search can tell the truth.

use super::shape::Shape;
use super::*;
use crate::solver::Prover;
use crate::solver::zone::Gaps;
use crate::{Board, Dice, Limits, Mark, Position};

/// Seeded positions in which x has more marks than o, and no line.
fn fights(dice: &mut Dice, count: usize) -> Vec<Position> {
    let fight = |round: usize| {
        let mut position: Position =
            ["6x5:4", "5x5:4", "8x3:3", "7x4:4"][round % 4].parse().unwrap();
        let marks =
            [Mark::X, Mark::O, Mark::X, Mark::X, Mark::O, Mark::X, Mark::O, Mark::X, Mark::X];
        for &mark in &marks[..2 * position.board().k() + 1 - round % 5] {
            let next = position.clone().with_turn(mark).after(dice.empty_cell(&position).unwrap());
            position = if next.outcome().is_none() { next } else { position };
        }
        position.with_turn([Mark::X, Mark::O][dice.below(2)])
    };
    (0..count).map(fight).collect()
}

/// The position with some marks of o taken away, and others added.
fn stirred(position: &Position, dice: &mut Dice) -> Position {
    let is_theirs = |&cell: &Cell| match position.mark_at(cell) {
        Some(mark) => mark == Mark::O && dice.below(2) == 0,
        None => dice.below(8) == 0,
    };
    let theirs = position.board().cells().filter(is_theirs).map(Cell::index).collect();
    Position::from_marks(position.board(), [*position.marks(Mark::X), theirs])
        .with_turn(position.turn())
}

#[test]
fn a_win_stands_wherever_its_zone_fits() {
    let (mut dice, mut fitted, mut concessions) = (Dice::seeded(5), 0, 0);
    for position in fights(&mut dice, 600) {
        let (geometry, table) = (Geometry::<1, 2>::new(position.board()), ZoneTable::new());
        table.limit_to(8 << 20);
        let meter = Meter::new(&Limits::new().nodes(1_500));
        let mover = if position.turn() == Mark::X { Attacker } else { Defender };
        let root = Node::new(&geometry, &position, Mark::X);
        let found =
            ZoneSearch::new(&geometry, &table, &meter, None).start(&root, Bits::NONE, mover, None);
        let Ok(Some(win)) = found else { continue };
        concessions += usize::from(!win.pairs.is_empty());
        let mut prover = Prover::new(position.board(), &Limits::new());
        assert_eq!(prover.wins(&position, Mark::X), Ok(true), "{position:#}");
        for other in (0..40).map(|_| stirred(&position, &mut dice)) {
            let node = other.outcome().is_none().then(|| Node::new(&geometry, &other, Mark::X));
            if node.is_some_and(|node| {
                win.zone.fits(node.empty, &&Gaps::of(&geometry, &node, Defender))
            }) {
                assert_eq!(prover.wins(&other, Mark::X), Ok(true), "{position:#} {other:#}");
                fitted += 1;
            }
        }
    }
    assert!(fitted > 1_000 && concessions > 0, "{fitted} fitted, {concessions} conceded");
}

#[test]
fn a_shape_carries_a_move_to_where_the_marks_are_turned_and_moved() {
    let board: Board = "14x14:5".parse().unwrap();
    let cell = |name| board.parse_cell(name).unwrap();
    let shape = |ours: &[_], theirs| {
        let marks = [ours, &[theirs]].map(|it| it.iter().map(|&at| cell(at).index()).collect());
        Shape::<4>::new(board, marks).unwrap()
    };
    let (here, there) = (shape(&["g7", "h8"], "h7"), shape(&["c2", "b3"], "c3"));
    assert_eq!(here.key.sets, there.key.sets);
    assert_ne!(here.key.sets, shape(&["g7", "h8"], "i7").key.sets);
    // The shape is its own mirror image, so a move on its axis has one place.
    assert_eq!(there.cell(here.offset(cell("g8"))), Some(cell("b2")));
    assert_eq!(there.cell(here.offset(cell("e10"))), None);
}
