//! Small boards, where plain minimax can tell the truth.

use std::collections::HashMap;

use super::*;
use crate::solver::engine::{Question, for_board};
use crate::solver::goal::Method;
use crate::solver::proof::Output;
use crate::{Dice, Limits, Mark, Position};

type Known = HashMap<(Bits<2>, Bits<1>, Side), bool>;

/// Whether the attacker fills a line if the defender only blocks, by trying everything.
fn maker_wins(
    geometry: &Geometry<1, 2>,
    node: &Node<1, 2>,
    mover: Side,
    known: &mut Known,
) -> bool {
    let attacker = node.sides[Attacker];
    let cells = geometry.cells_of(attacker.live) & node.empty;
    if cells.is_empty() || mover == Attacker && !attacker.threats.is_empty() {
        return !cells.is_empty();
    }
    if let Some(&wins) = known.get(&(attacker.live, cells, mover)) {
        return wins;
    }
    let gets_its_way = cells.into_iter().any(|cell| {
        let mut next = *node;
        next.play(geometry, mover, cell);
        maker_wins(geometry, &next, !mover, known) == (mover == Attacker)
    });
    *known.entry((attacker.live, cells, mover)).or_insert(gets_its_way == (mover == Attacker))
}

/// Seeded positions with `marks` marks on each board, and either side to move.
fn positions(boards: &[(&str, usize)], each: usize) -> Vec<Position> {
    let mut dice = Dice::seeded(7);
    let mut random = |&(board, marks): &(&str, usize)| {
        let mut position: Position = board.parse().unwrap();
        for _ in 0..marks {
            position = position.with_move(dice.empty_cell(&position)?).ok()?;
        }
        position.outcome().is_none().then(|| position.with_turn([Mark::X, Mark::O][dice.below(2)]))
    };
    boards.iter().cycle().take(each * boards.len()).filter_map(&mut random).collect()
}

#[test]
fn with_every_reply_it_agrees_with_plain_minimax() {
    let mut answers = [0, 0];
    for position in positions(&[("5x5:4", 10), ("7x3:3", 8), ("6x4:4", 8), ("4x4:3", 4)], 60) {
        let (geometry, table) = (Geometry::new(position.board()), Table::new());
        table.limit_to(4 << 20);
        let (meter, root) = (Meter::new(&Limits::new()), Node::new(&geometry, &position, Mark::X));
        let mut search = BreakerSearch::new(&geometry, &table, &meter, None, &root);
        let (mut node, known) = (search.path[0], &mut Known::new());
        let reply = search.sure_reply(0, None).unwrap();
        assert_eq!(reply.is_none(), maker_wins(&geometry, &node, Defender, known), "{position}");
        if let Some(hold) = reply {
            node.play(&geometry, Defender, hold.cell());
            assert!(!maker_wins(&geometry, &node, Attacker, known), "{position}");
        }
        answers[usize::from(reply.is_some())] += 1;
    }
    assert!(answers.iter().all(|&count| count > 30), "{answers:?}");
}

#[test]
fn what_it_holds_for_both_sides_is_a_draw_to_the_checker() {
    let mut draws = 0;
    let boards = [("7x7:5", 4), ("8x6:5", 2), ("6x4:4", 4), ("9x8:5", 22), ("5x5:4", 6)];
    for (round, position) in positions(&boards, 12).iter().enumerate() {
        // Each size of set is used, with and without a second thread and a large table.
        let sizes = if position.board().size() <= 64 { 1 + round % 2 } else { 1 };
        let engine = for_board(position.board()).take(sizes).last().unwrap();
        let limits = Limits::new().memory_mb([64, 64, 1][round % 3]);
        engine.fit(&limits);
        let goal = Goal { moves: Goal::ANY, method: Method::Breaker };
        let questions = [!position.turn(), position.turn()].map(|attacker| Question {
            position,
            attacker,
            goal,
            threads: 1 + round % 2,
        });
        let meter = Meter::new(&limits.clone().nodes(30_000));
        if questions.iter().all(|question| engine.ask(question, &meter).is_ok()) {
            let mut proof = Vec::new();
            let mut out = Output::new(&mut proof, position, "draw").unwrap();
            for question in &questions {
                engine.write_strategy(question, Defender, &Meter::new(&limits), &mut out).unwrap();
            }
            out.finish().unwrap();
            noughts_verify::verify(&proof[..])
                .unwrap_or_else(|error| panic!("{position}: {error}"));
            draws += 1;
        }
    }
    assert!(draws > 15, "only {draws} were held");
}
