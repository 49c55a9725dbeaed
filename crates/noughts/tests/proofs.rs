//! Proofs that the solver writes, held against the checker.

use std::io;

use noughts::{Board, Branch, Dice, Limits, Position, ProofError, Solver, Value, join_proofs};
use noughts_verify::verify;
use proptest::prelude::*;

use crate::support::{BruteForce, all_answers, positions, seeded};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// The value that the checker finds proved of `position`, if it accepts the proof.
fn verified(position: &Position, proof: &[u8]) -> Result<Value, noughts_verify::Error> {
    let claim = verify(proof)?;
    let board = Board::new(claim.columns, claim.rows, claim.k).unwrap();
    let claimed = board.parse_game(&format!("{} {}", claim.cells, claim.turn)).unwrap();
    assert_eq!(claimed.position(), position);
    Ok(match claim.value {
        noughts_verify::Value::Win => Value::Win,
        noughts_verify::Value::Draw => Value::Draw,
        noughts_verify::Value::Loss => Value::Loss,
        noughts_verify::Value::NoLoss => Value::Unknown,
    })
}

fn proof(solver: &mut Solver, position: &Position, limits: &Limits) -> Vec<u8> {
    let mut proof = Vec::new();
    let value = solver.write_proof(position, limits, &mut proof);
    let value = value.unwrap_or_else(|error| panic!("{position:#}: {error}"));
    let checked =
        verified(position, &proof).unwrap_or_else(|error| panic!("{position:#}: {error:?}"));
    assert_eq!(checked, value);
    proof
}

fn proved(position: &Position, limits: &Limits) -> Value {
    verified(position, &proof(&mut Solver::new(), position, limits)).unwrap()
}

#[test]
fn every_position_of_the_answer_files_is_proved() {
    let mut lasting = Solver::new();
    for (position, moves) in all_answers() {
        let values = [('W', Value::Win), ('D', Value::Draw), ('L', Value::Loss)];
        let (_, value) = values.into_iter().find(|&(letter, _)| moves.contains(letter)).unwrap();
        assert_eq!(proved(&position, &Limits::new()), value, "{position}");
        // A table that other questions have filled leads to other proofs.
        lasting.analyze(&position, &Limits::new()).unwrap();
        proof(&mut lasting, &position, &Limits::new());
    }
}

#[test]
fn empty_boards_and_open_games_are_proved() {
    let draws = [
        "strip", "classic", "4x4", "5x5:4", "7x4", "6x6:5", "8x6:5", "5x10:5", "9x8:6", "1x1024",
        "1x9:3", "26x39:14",
    ];
    let wins =
        ["4x3", "6x5:4", "6x6:4", "10x10:4", "26x39:4", "1x1:1", "gomoku h8 a1 i8 a15 h9 o1"];
    let losses = ["gomoku h8 a1 i8 a15 h9", "6x6:4 c3"];
    for (games, value) in [(&draws[..], Value::Draw), (&wins, Value::Win), (&losses, Value::Loss)] {
        for game in games {
            assert_eq!(proved(&position(game), &Limits::new()), value, "{game}");
        }
    }
}

/// Random marks near the middle leave wins that take many threats, and some that take quiet moves.
#[test]
fn wins_by_relevance_zones_are_proved() {
    let (mut dice, mut hard) = (Dice::seeded(3), 0);
    for round in 0..120 {
        let mut start = position(["gomoku", "12x9:5", "20x4:4"][round % 3]);
        let board = start.board();
        while start.empty_cells().count() > board.size() - 6 - round % 5 {
            let mut near = |side: usize| (side / 2 + dice.below(7)).saturating_sub(3);
            let cell = board.cell_at(near(board.columns()), near(board.rows()));
            let next = cell.and_then(|cell| start.with_move(cell).ok());
            start = next.filter(|next| next.outcome().is_none()).unwrap_or(start);
        }
        let (mut solver, limits) = (Solver::new(), Limits::new().memory_mb([256, 2][round % 2]));
        let solution = solver.solve(&start, &limits.clone().nodes(40_000)).unwrap();
        if solution.value() != Value::Unknown {
            proof(&mut solver, &start, &limits);
            hard += usize::from(solution.nodes() > 4_096);
        }
    }
    assert!(hard >= 5, "only {hard} took more than the first round");
    assert_eq!(proved(&position("gomoku h8 a1 i9 o1"), &Limits::new()), Value::Win);
}

#[test]
fn tiles_draw_large_boards_and_their_openings() {
    let boards = ["19x19:9", "26x26:8", "14x14:7", "9x15:7", "13x7:6", "19x19:9 j10 k11 i9"];
    for game in boards {
        assert_eq!(proved(&position(game), &Limits::new().nodes(2_000_000)), Value::Draw, "{game}");
    }
}

/// The wall that holds looks harder than one that the search cannot settle.
#[test]
#[ignore = "takes four million nodes"]
fn a_wall_that_looks_harder_gets_its_turn() {
    assert_eq!(proved(&position("12x9:6"), &Limits::new().nodes(6_000_000)), Value::Draw);
}

#[test]
fn delaying_fours_cost_a_proof_no_more_than_their_number() {
    for (four, rest) in [
        ("oo--x", "o--xx--o--xx--o:4"),
        ("-o-ox", "o--xx--o--xx--o:4"),
        ("oo--xx", "o--xx--o--xx--o:4"),
        ("oo---x", "o--xx--o--xx--o:4"),
        ("oo-o-x", "o--xxx--o--xxx--o:5"),
    ] {
        for count in [20, 80] {
            let game = position(&format!("x{}{rest} o", four.repeat(count)));
            let (mut solver, limits) = (Solver::new(), Limits::new().nodes(20_000));
            assert_eq!(solver.solve(&game, &limits).unwrap().value(), Value::Loss, "{four}");
            assert!(proof(&mut solver, &game, &limits).len() < 400 + 20 * count, "{four}");
        }
    }
}

#[test]
fn threads_share_a_win_by_zones_and_its_mirror_images() {
    let limits = Limits::new().threads(3);
    assert_eq!(proved(&position("gomoku h8 a1 i9"), &limits), Value::Loss);
}

#[test]
fn only_positions_that_need_every_branch_or_the_first_suit_splitting() {
    for (game, suits) in [
        ("gomoku", true),
        ("gomoku h8", true),
        ("gomoku h8 h9", false),
        ("9x8:5", true),
        ("9x8:5 e4", false),
        ("9x8:5 e4 e5", true),
        ("xx-/oo-/---", false),
    ] {
        assert_eq!(Branch::suit(&position(game)), suits, "{game}");
    }
}

#[test]
fn no_loss_is_proved_without_the_other_half_of_a_draw() {
    for (position, moves) in all_answers().into_iter().step_by(5) {
        let mut proof = Vec::new();
        Solver::new().write_no_loss_proof(&position, &Limits::new(), &mut proof).unwrap();
        let is_right = match verified(&position, &proof).unwrap() {
            Value::Win => moves.contains('W'),
            Value::Loss => !moves.contains(['W', 'D']),
            Value::Unknown => moves.contains(['W', 'D']),
            Value::Draw => false,
        };
        assert!(is_right, "{position}");
    }
    let [half, whole] = [Solver::solve_no_loss, Solver::solve].map(|solve| {
        solve(&mut Solver::new(), &position("7x7:5 a1"), &Limits::new()).unwrap().nodes()
    });
    assert!(2 * half < whole);
}

#[test]
fn the_proofs_of_branches_join_into_a_proof_of_the_position() {
    let no_loss = |position: &Position| {
        let mut proof = Vec::new();
        Solver::new().write_no_loss_proof(position, &Limits::new(), &mut proof).unwrap();
        io::Cursor::new(proof)
    };
    for (game, value, count) in
        [("classic", Value::Draw, 3), ("1x9:3", Value::Draw, 5), ("4x4:3 b2", Value::Loss, 9)]
    {
        let (start, mut joined) = (position(game), Vec::new());
        let branches = Branch::all(&start).unwrap();
        assert_eq!(branches.len(), count, "{game}");
        let own = (value == Value::Draw).then(|| no_loss(&start));
        let proofs = branches.iter().map(|branch| (branch, Ok(no_loss(branch.position()))));
        join_proofs(&start, value, own, proofs, &mut joined).unwrap();
        assert_eq!(verified(&start, &joined).unwrap(), value, "{game}");
    }
}

#[test]
fn the_proof_of_7x7_takes_under_a_megabyte() {
    assert!(proof(&mut Solver::new(), &position("7x7:5"), &Limits::new()).len() < 1_000_000);
}

#[test]
fn a_proof_needs_neither_memory_nor_one_thread() {
    for (game, value) in [("5x5:4", Value::Draw), ("6x5:4", Value::Win)] {
        assert_eq!(proved(&position(game), &Limits::new().memory_mb(0)), value);
    }
    assert_eq!(proved(&position("7x4"), &Limits::new().memory_mb(2).threads(3)), Value::Draw);
}

#[test]
fn what_stops_a_proof_is_named() {
    let write = |game, limits: Limits, out: &mut dyn io::Write| {
        Solver::new().write_proof(&position(game), &limits, out).unwrap_err()
    };
    let mut out = Vec::new();
    assert!(matches!(write("xxx-", Limits::new(), &mut out), ProofError::Over(_)));
    assert!(matches!(write("8x8:5", Limits::new().nodes(99), &mut out), ProofError::Unknown));
    assert!(out.is_empty());
    let barely = noughts::solve(&position("5x5:4"), &Limits::new()).unwrap().nodes() + 50;
    assert!(matches!(write("5x5:4", Limits::new().nodes(barely), &mut out), ProofError::Stopped));
    assert!(matches!(write("5x5:4", Limits::new(), &mut &mut [0; 99][..]), ProofError::Io(_)));
}

#[test]
#[ignore = "slow: it searches the largest board"]
fn deep_searches_and_proofs_on_the_largest_board_fit_a_small_stack() {
    let work = || {
        for game in ["26x39:6", "26x39:7"] {
            let solution = noughts::solve(&position(game), &Limits::new().nodes(8_000)).unwrap();
            assert_eq!(solution.value(), Value::Unknown);
        }
        assert_eq!(proved(&position("26x39:4"), &Limits::new()), Value::Win);
        assert_eq!(proved(&position("26x39:8"), &Limits::new()), Value::Draw);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

/// The checker's soundness: whatever is done to a proof, no false claim passes.
#[test]
fn no_damage_makes_a_false_claim_pass() {
    let mut dice = Dice::seeded(2);
    let (mut truth, mut passed) = (BruteForce::default(), 0);
    for round in 0..300 {
        let mut start = position(["classic", "4x3", "10x1", "4x4"][round % 4]);
        while start.empty_cells().count() > 8 {
            let next = start.with_move(dice.empty_cell(&start).unwrap()).unwrap();
            start = if next.outcome().is_none() { next } else { Position::new(start.board()) };
        }
        let whole = proof(&mut Solver::new(), &start, &Limits::new());
        let text = format!(
            "noughts proof 1\n{0} {1} {2} ",
            start.board().columns(),
            start.board().rows(),
            start.board().k()
        );
        for _ in 0..200 {
            // Change a mark of the position, and perhaps some bytes of the strategy.
            let mut damaged = whole.clone();
            let cells = start.board().size();
            damaged[text.len() + dice.below(cells)] = b"xo-"[dice.below(3)];
            for _ in 0..dice.below(3) {
                let at = text.len() + cells + dice.below(whole.len() - text.len() - cells);
                damaged[at] = dice.below(16 + cells) as u8;
            }
            if let Ok(claim) = verify(&damaged[..]) {
                let game = start.board().parse_game(&format!("{} {}", claim.cells, claim.turn));
                let claimed = game.unwrap().position().clone();
                assert_eq!(verified(&claimed, &damaged).unwrap(), truth.of_position(&claimed).0);
                passed += usize::from(claimed != start);
            }
        }
    }
    assert!(passed > 500, "only {passed} proofs held for another position");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_position_is_proved(
        position in positions((1..9_usize, 1..9_usize, 1..7_usize).prop_map(|(columns, rows, k)| Board::new(columns, rows, k).unwrap()), 24),
    ) {
        if position.outcome().is_none() {
            proved(&position, &Limits::new());
        }
    }

    #[test]
    fn any_opening_is_proved(board in prop::sample::select(&["5x5:4", "6x5:4", "7x4:4", "6x6:5", "9x9:4", "16x1"][..]), seed: u64) {
        let (mut position, mut dice) = (position(board), Dice::seeded(seed));
        for _ in 0..4 {
            position.play(dice.empty_cell(&position).unwrap())?;
        }
        proved(&position, &Limits::new());
    }
}
