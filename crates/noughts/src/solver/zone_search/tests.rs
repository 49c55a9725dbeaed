//! Small boards, where the depth-first search can tell the truth.

use super::*;
use crate::solver::Prover;
use crate::{Dice, Limits, Mark, Position};

fn zone_of_win(position: &Position) -> Option<Zone<1>> {
    let (geometry, table) = (Geometry::<1, 2>::new(position.board()), ZoneTable::new());
    table.limit_to(8 << 20);
    let meter = Meter::new(&Limits::new().nodes(1_500));
    let mut search = ZoneSearch::new(&geometry, &table, &meter);
    search.put_root(&Node::new(&geometry, position, Mark::X));
    let mover = if position.turn() == Mark::X { Attacker } else { Defender };
    match search.search(0, mover, None, HOPELESS) {
        Ok(Outcome::Won(zone, _)) => Some(*zone),
        _ => None,
    }
}

#[test]
fn a_win_stands_when_padded_with_the_marks_that_its_zone_allows() {
    let (mut dice, mut padded) = (Dice::seeded(5), 0);
    for round in 0..600 {
        let mut position: Position =
            ["6x5:4", "5x5:4", "8x3:3", "7x4:4"][round % 4].parse().unwrap();
        let marks =
            [Mark::X, Mark::O, Mark::X, Mark::X, Mark::O, Mark::X, Mark::X, Mark::O, Mark::X];
        for &mark in &marks[..2 * position.board().k() - 1 - round % 3] {
            let next = position.clone().with_turn(mark).after(dice.empty_cell(&position).unwrap());
            position = if next.outcome().is_none() { next } else { position };
        }
        let turn = [Mark::X, Mark::O][dice.below(2)];
        let Some(mut zone) = zone_of_win(&position.clone().with_turn(turn)) else { continue };
        let mut prover = Prover::new(position.board(), &Limits::new());
        loop {
            position = position.with_turn(turn);
            assert_eq!(prover.wins(&position, Mark::X), Ok(true), "{position:#} {turn}");
            let empty: Bits<1> = position.empty_cells().map(Cell::index).collect();
            let allowed: Vec<usize> = (empty - zone.relevant()).into_iter().collect();
            if allowed.is_empty() {
                break;
            }
            // The likeliest to spoil it is a cell that the next mark could not have.
            zone.spend_one(empty);
            let tight: Vec<usize> =
                allowed.iter().copied().filter(|&at| zone.relevant().contains(at)).collect();
            let choice = if tight.is_empty() { allowed } else { tight };
            position =
                position.with_turn(Mark::O).after(Cell::at(choice[dice.below(choice.len())]));
            padded += 1;
        }
    }
    assert!(padded > 100, "only {padded} marks were allowed");
}
