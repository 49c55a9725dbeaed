//! Checks that need the solver's insides.

pub mod sabotage;

use noughts_verify::{Error, Flaw, verify};

use self::sabotage::{FAULT, Fault};
use super::engine::for_board;
use super::{Limits, Meter, Prover, Value};
use crate::Position;
use crate::{Dice, Solver, solve};

#[test]
fn every_size_of_engine_agrees_with_the_answer_files() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/answers");
    let folder = std::env::var_os("NOUGHTS_ANSWERS").map_or(folder, Into::into);
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|end| end == "tsv"));
    let text: String = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let mut checked = 0;
    for (position, expected) in text.lines().map(|line| line.rsplit_once('\t').unwrap()) {
        let position: Position = position.parse().unwrap();
        for engine in for_board(position.board()) {
            let mut prover = Prover::on(engine, Meter::new(&Limits::new()));
            let moves = prover.analyze(&position, Prover::settle).into_iter().map(|each| {
                let cell = each.cell().index();
                match (each.value(), each.plies()) {
                    (Value::Win, Some(plies)) => format!("{cell}=W{plies}"),
                    (Value::Loss, Some(plies)) => format!("{cell}=L{plies}"),
                    (Value::Draw, None) => format!("{cell}=D"),
                    other => format!("{other:?}"),
                }
            });
            assert_eq!(moves.collect::<Vec<_>>().join(" "), expected, "{position}");
            checked += 1;
        }
    }
    assert!(checked > 2_500);
}

/// The flaw in the proof of each false value that `fault` leads to.
fn false_values(fault: Fault) -> Vec<Flaw> {
    let (mut dice, mut flaws) = (Dice::seeded(1), Vec::new());
    for round in 0..600 {
        let mut position: Position = ["5x5:4", "6x4:4", "3x3", "9x1"][round % 4].parse().unwrap();
        for _ in 0..position.board().size() / 4 {
            position = position.after(dice.empty_cell(&position).unwrap());
        }
        FAULT.set(None);
        let truth = solve(&position, &Limits::new()).unwrap().value();
        FAULT.set(Some(fault));
        let mut proof = Vec::new();
        let written = Solver::new().write_proof(&position, &Limits::new(), &mut proof);
        if written.is_ok_and(|value| value != truth) {
            let Err(Error::Refused(refusal)) = verify(&proof[..]) else {
                panic!("a false value of {position} passed");
            };
            flaws.push(refusal.flaw);
        }
    }
    flaws
}

#[test]
fn the_checker_refuses_every_false_value_of_an_unsound_solver() {
    assert!(false_values(Fault::OneSidedDomination).contains(&Flaw::Unanswered));
    assert!(false_values(Fault::PotentialWithoutTempo).contains(&Flaw::HighPotential));
}
