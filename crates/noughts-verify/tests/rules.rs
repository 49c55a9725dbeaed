//! Each rule, with a proof that holds and one that breaks only that rule. The proofs are spelled out
//! here, on strips where a cell's name is its index.

use std::io::{self, Read};

use noughts_verify::Flaw::{self, *};
use noughts_verify::{Error, Value, verify};

/// A proof from words: a rule's name, a cell as `7`, or a bare number as `#7`. Brackets are for the eye.
fn proof(claim: &str, words: &str) -> Vec<u8> {
    let rules = "end pass cover keep seen pairs potential steal trades spare like concede tiles";
    let mut bytes = format!("noughts proof 1\n{claim}\n").into_bytes();
    for word in words.split([' ', '(', ')']).filter(|word| !word.is_empty()) {
        let mut number =
            match (rules.split(' ').position(|rule| rule == word), word.strip_prefix('#')) {
                (Some(rule), _) => rule,
                (_, Some(number)) => number.parse().unwrap(),
                _ => 16 + word.parse::<usize>().unwrap(),
            };
        while number >= 128 {
            bytes.push(number as u8 | 128);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}

fn flaw(claim: &str, words: &str) -> Option<Flaw> {
    match verify(&proof(claim, words)[..]) {
        Ok(_) => None,
        Err(Error::Refused(refusal)) => Some(refusal.flaw),
        Err(other) => panic!("{claim}: {other}"),
    }
}

/// A claim about three in a row on a strip.
fn strip(cells: &str, rest: &str) -> String {
    format!("{} 1 3 {cells} {rest}", cells.len())
}

#[track_caller]
fn check(cells: &str, rest: &str, words: &str, expected: Option<Flaw>) {
    assert_eq!(flaw(&strip(cells, rest), words), expected);
}

#[test]
fn a_move_wins_by_filling_a_line_in_any_direction() {
    for (cells, cell) in
        [("xx-/---/---", 2), ("--x/--x/---", 8), ("x--/---/--x", 4), ("--x/-x-/---", 6)]
    {
        let claim = format!("3 3 3 {} x win", cells.replace('/', ""));
        assert_eq!(flaw(&claim, &cell.to_string()), None);
    }
    // No line wraps round an edge.
    assert_eq!(flaw("3 3 3 -xx------ x win", "3"), Some(CutShort));
    assert_eq!(flaw("3 3 3 -x-x----- x win", "5"), Some(CutShort));
    check("xx--", "o win", "2", Some(CutShort));
    check("xxo-", "x win", "2", Some(Taken));
    check("xx--", "x win", "4", Some(OutOfRange));
}

#[test]
fn the_game_is_not_over() {
    check("xxx-xx-", "x win", "6", Some(GameOver));
    check("ooo-xx-", "x win", "6", Some(GameOver));
    check("xoxo", "x draw", "potential potential", Some(GameOver));
}

#[test]
fn every_reply_is_answered() {
    check("-xx-", "o loss", "(0 3) (3 0) end", None);
    check("-xx-", "o loss", "(0 3) end", Some(Unanswered));
    check("-xx-", "o loss", "(0 3) (0 3) (3 0) end", Some(BadRecord));
    check("-xx-", "o loss", "(1 3) end", Some(Taken));
    check("-xx-", "o loss", "end", Some(BadRecord));
    check("-xx-oo-", "o loss", "(0 3) (3 0) end", Some(OpponentWins));
    check("-xx-", "x win", "pass 0 cover end", Some(BadRecord));
}

#[test]
fn a_reply_is_left_out_if_a_listed_one_is_on_all_its_lines() {
    // Each line through cell 4 holds cell 3, but not the other way round.
    check("-xx--x", "o loss", "(0 3) (3 0) end", None);
    check("-xx--x", "o loss", "(0 3) (4 0) end", Some(Unanswered));
    // Cell 6 is on no live line.
    check("-xx-ox-", "o loss", "(0 3) (3 0) end", None);
    // The opponent's lines count too.
    check("-xx--o-", "o loss", "(0 3) (3 0) (4 0) end", None);
    check("-xx--o-", "o loss", "(0 3) (3 0) (6 0) end", Some(Unanswered));
}

#[test]
fn a_zone_covers_the_replies_that_cannot_spoil_a_win() {
    check("-xx------", "o loss", "(pass 0 cover) (0 3) end", None);
    check("-xx------", "o loss", "(0 3 cover) (3 0) end", None);
    check("-xx------", "o loss", "(pass 0) (0 3) end", Some(Unanswered));
    // The zone holds the winner's moves, the listed reply and the opponent's wins.
    check("-xx------", "o loss", "(pass 0 cover) end", Some(Unanswered));
    check("-xx--oo--", "o loss", "(pass 0 cover) (0 3) end", Some(Unanswered));
    check("x-o-", "o draw", "potential (pass potential cover) end", Some(CoverWithoutWin));
}

#[test]
fn a_zone_holds_the_cells_that_would_make_a_threat() {
    let fork = "(pass 2 (pass 0 cover) (0 3) end cover)";
    // Cells 0 to 3 are in the fork's zone. Against those x has a second fork.
    let other = "(8 (pass 6 cover) (6 9) end)";
    let replies = format!("{fork} (0 {other}) (2 {other}) (3 {other})");
    let line = |cells: &str, more: &str| match verify(
        &proof(&strip(cells, "o loss"), &format!("{replies} {more} end"))[..],
    ) {
        Err(Error::Refused(refusal)) => (refusal.flaw, refusal.line),
        other => panic!("{other:?}"),
    };
    check("-x--x--x--x-----", "o loss", &format!("{replies} end"), None);
    assert_eq!(line("-x--x--x--x---o-", ""), (Unanswered, vec![Some(12)]));
}

#[test]
fn a_kept_win_serves_where_only_harmless_marks_of_the_opponent_differ() {
    // x wins at 0 or 3. The win after the reply 6 is kept, and offered for other replies.
    let with = |cells: &str, reply: usize| {
        let words = format!("(6 keep #0 0) ({reply} like #0) (pass 0 cover) (0 3) end");
        flaw(&strip(cells, "o loss"), &words)
    };
    assert_eq!(with("-xx------", 8), None);
    // The reply takes a cell that the win needs.
    assert_eq!(with("-xx------", 0), Some(WrongReference));

    // The fork at 2 needs two gaps in each line of o. Cells 11 and 12 together leave one.
    let fork = "2 (pass 0 cover) (0 3) end";
    let with = |cells: &str| {
        flaw(&strip(cells, "o loss"), &format!("(6 keep #0 {fork}) (11 like #0) end"))
    };
    assert_eq!(with("-x--x---------"), Some(Unanswered));
    assert_eq!(with("-x--x-------o-"), Some(WrongReference));
}

#[test]
fn a_kept_win_does_not_serve_other_marks_of_the_prover_or_a_game_of_blocking() {
    let kept = "(6 8 keep #0 (pass 0 cover) (0 3) end)";
    let with = |words: &str| flaw(&strip("-xx--------", "o loss"), &format!("{kept} {words} end"));
    assert_eq!(with("(5 8 like #0)"), Some(Unanswered));
    for wrong in ["(5 9 like #0)", "(5 like #0)", "(5 8 pairs #0 like #0)", "(5 8 like #1)"] {
        assert_eq!(with(wrong), Some(WrongReference), "{wrong}");
    }
}

#[test]
fn a_kept_win_serves_only_the_same_side_to_move_and_the_same_concessions() {
    let with = |words: &str| flaw(&strip("-xx--------", "o loss"), &format!("{words} end"));
    let to_move = "(6 8 (pass keep #0 0 cover) (0 3) end)";
    assert_eq!(with(&format!("{to_move} (5 8 (pass like #0 cover) (0 3) end)")), Some(Unanswered));
    assert_eq!(with(&format!("{to_move} (5 8 like #0)")), Some(WrongReference));

    let conceded = "(4 concede #8 #9 keep #0 0)";
    assert_eq!(with(&format!("{conceded} (5 concede #8 #9 like #0)")), Some(Unanswered));
    assert_eq!(with(&format!("{conceded} (5 like #0)")), Some(WrongReference));
}

#[test]
fn a_win_with_no_cover_needs_the_opponent_s_marks_where_they_are() {
    // After the replies 5 and 7 the list has no answer to a mark on 5.
    let all = "(0 3) (3 0) (4 0) (6 0) (7 0) end";
    let with = |first: &str| {
        flaw(&strip("-x------", "o loss"), &format!("(5 2 keep #0 {first}) (7 2 like #0) end"))
    };
    assert_eq!(with(all), Some(WrongReference));
    assert_eq!(with("(pass 0 cover) (0 3) end"), Some(Unanswered));
}

#[test]
fn a_conceded_pair_goes_to_the_opponent_without_the_lines_that_hold_both() {
    let fork = "(pass 6 cover) (6 9) end";
    // Three in a row: o could make a threat on 1 or 2.
    let quiet = format!("(pass 8 {fork} cover)");
    check("o--x---x--x-", "x win", &format!("concede #1 #2 8 {fork}"), None);
    assert_eq!(
        verify(&proof(&strip("o--x---x--x-", "o loss"), &format!("{quiet} end"))[..])
            .map_err(|error| if let Error::Refused(it) = error { it.line } else { vec![] }),
        Err(vec![Some(1)])
    );
    // The cells are the opponent's on its other lines.
    check("oo--x--xx-", "x win", "concede #2 #3 9", Some(OpponentWins));
    check("o--o-x-xx-", "x win", "concede #2 #4 9", None);
    check("-o--o--xx-", "x win", "concede #0 #3 (4 0)", Some(Taken));
    check("o--x---xx-", "x win", "concede #1 #1 9", Some(Taken));
    // Two conceded cells that are no pair would take a line away.
    check("o----o-xx-", "x win", "concede #1 #2 concede #4 #6 9", Some(BadConcession));
}

#[test]
fn a_zone_holds_both_conceded_cells() {
    for (replies, expected) in
        [("(8 0) (9 0)", None), ("(8 0)", Some(Unanswered)), ("(9 0)", Some(Unanswered))]
    {
        let words = format!("(pass concede #8 #9 0 cover) (0 3) {replies} end");
        check("-xx----------", "o loss", &words, expected);
    }
}

#[test]
fn a_cell_in_a_tile_is_one_of_its_own() {
    for strategy in ["2", "0 2", "pairs #1 #0 #2", "trades #1 #0 #2", "spare #0 #1 #1 #2"] {
        let words = format!("steal tiles #1 (#2 #0 #1 #1 #2 #0 #1 {strategy})");
        check("---", "x draw", &words, Some(OutOfRange));
    }
}

#[test]
fn tiles_empty_the_slots() {
    let with = |middle: &str| {
        let words = format!("steal (0 keep #0 potential) (1 {middle}) (2 seen #0 #1) end");
        flaw(&strip("---", "x draw"), &words)
    };
    assert_eq!(with("potential"), None);
    assert_eq!(
        with("tiles #1 (#2 #0 #2 #1 #2 #0 #1 pairs #1 #0 #1 potential)"),
        Some(WrongReference)
    );
}

#[test]
fn tiles_are_apart_and_held_and_serve_every_line() {
    let pair = |u: usize, v: usize| format!("(#2 #{u} #{v} #1 #2 #0 #1 pairs #1 #0 #1 potential)");
    let tiled = |tiles: &[String]| format!("steal tiles #{} {}", tiles.len(), tiles.join(" "));
    check("------", "x draw", &tiled(&[pair(1, 2), pair(3, 4)]), None);
    check("------", "x draw", &tiled(&[pair(1, 2)]), Some(Unpaired));
    // The line 2 3 4 touches both sets, and holds neither.
    check("-------", "x draw", &tiled(&[pair(1, 2), pair(4, 5)]), Some(Unpaired));
    check("------", "x draw", &tiled(&[pair(1, 2), pair(2, 3)]), Some(Taken));
    check("-x----", "x draw", &tiled(&[pair(1, 2), pair(3, 4)]), Some(Taken));
    for (tile, expected) in [
        ("#3 #0 #1 #2 #1 #3 #0 #1 #2 potential", None),
        // The opponent moves first, and wins where two sets of two cells cross.
        ("#3 #0 #1 #2 #2 #2 #0 #1 #2 #1 #2 potential", Some(HighPotential)),
        ("#3 #0 #1 #2 #2 #2 #0 #1 #2 #1 #2 (1 0 (2 end) end) end", Some(OpponentWins)),
        // A set is not empty, and counts no cell twice.
        ("#3 #0 #1 #2 #1 #0 potential", Some(BadRecord)),
        ("#3 #0 #1 #2 #1 #3 #0 #0 #0 potential", Some(BadRecord)),
        // A tile has no mirror images.
        (
            "#3 #0 #1 #2 #1 #3 #0 #1 #2 (0 1 keep #0 potential) (2 1 seen #0 #1) end",
            Some(OutOfRange),
        ),
    ] {
        check("---", "x draw", &tiled(&[tile.into()]), expected);
    }
    check("-xx--", "x win", "tiles #0", Some(OnlyHolds));
}

#[test]
fn pairs_are_whole_empty_and_apart() {
    let paired = |pairs: &str| format!("steal pairs {pairs} potential");
    check("------", "x draw", &paired("#3 #0 #1 #2 #3 #4 #5"), None);
    check("------", "x draw", &paired("#2 #1 #2 #3 #4"), None);
    check("------", "x draw", &paired("#2 #0 #1 #2 #3"), Some(BrokenPair));
    check("-----", "x draw", &paired("#1 #2 #2"), Some(Taken));
    check("----", "x draw", &paired("#2 #0 #1 #1 #2"), Some(Taken));
    check("-x--", "x draw", &paired("#1 #1 #2"), Some(Taken));
    check("----", "x draw", &paired("#1 #1 #4"), Some(OutOfRange));
}

#[test]
fn a_prover_with_pairs_has_no_lines_until_they_are_done_with() {
    check("xx-oo-", "x win", "2", None);
    check("xx-oo-", "x win", "pairs #0 2 potential", Some(HighPotential));
    check("xx-o", "x win", "pairs #0 2 potential", Some(OnlyHolds));
    check("-xx-", "o loss", "(0 pairs #0 potential) (3 0) end", Some(OnlyHolds));
}

#[test]
fn the_potential_is_strictly_below_one() {
    // With x to move, o's lines weigh 1/2, then 1/2 + 1/4 + 1/8, then 1/2 + 1/2.
    check("oo-x", "x draw", "potential potential", None);
    check("oo---x", "x draw", "potential", Some(CutShort));
    check("-oo-x", "x draw", "potential potential", Some(HighPotential));
    // With x to move, its heaviest cell counts twice: 1/4 + 1/4 + 1/4, and 1/2 + 1/2.
    check("x--o--x", "x draw", "potential potential", None);
    check("xx-o", "x draw", "potential potential", Some(HighPotential));
}

#[test]
fn a_cell_is_traded_for_one_on_all_its_lines() {
    let held = |cells, words: &str| flaw(&strip(cells, "x draw"), &format!("steal {words}"));
    // Each line through cell 0 holds cell 1. After that trade x has one line, with gaps at 2 and 3.
    assert_eq!(held("----", "trades #2 #1 #0 #2 #3 potential"), None);
    assert_eq!(held("----", "trades #1 #1 #2 potential"), None);
    assert_eq!(held("----", "trades #1 #0 #1 potential"), Some(BadTrade));
    assert_eq!(held("----", "trades #1 #1 #1 potential"), Some(Taken));
    assert_eq!(held("-x--", "trades #1 #1 #0 potential"), Some(Taken));
    // The opponent really gets its cell.
    assert_eq!(held("--xx", "trades #1 #1 #0 potential"), Some(OpponentWins));
    assert_eq!(held("---x", "trades #1 #1 #0 potential"), Some(HighPotential));
    // The prover's lines are gone, and the cells come back afterwards.
    check("xx-o--", "x win", "trades #1 #4 #5 2 potential", Some(OnlyHolds));
    check(
        "-xx-o--",
        "o loss",
        "(0 trades #1 #5 #6 potential) (5 0) (6 0) (3 0) end",
        Some(OnlyHolds),
    );
}

#[test]
fn a_pairing_answers_the_moves_that_it_can_spare() {
    let held = |cells, words: &str| flaw(&strip(cells, "x draw"), &format!("steal {words} end"));
    // With a reply at 2, the line 3 4 5 is left. Cell 5 can stand in for either of its pair.
    assert_eq!(held("------", "(spare #2 #1 #3 #4) (spare #3 #1 #0 #1)"), None);
    // A reply does not answer a move on its own cell.
    assert_eq!(held("------", "(spare #2 #1 #3 #4)"), Some(Unanswered));
    assert_eq!(held("------", "(spare #2 #0)"), Some(Unpaired));
    assert_eq!(held("------", "(spare #2 #1 #1 #3)"), Some(Unpaired));
    assert_eq!(held("------", "(spare #3 #1 #2 #3)"), Some(Taken));
    assert_eq!(held("-x----", "(spare #1 #1 #3 #4)"), Some(Taken));
    // Half a pair does not hold the line 3 4 5.
    check("--------", "o no-loss", "6 (spare #2 #1 #3 #7) end", Some(Unpaired));
    // Cell 3 is not on the line 4 5 6, nor cell 6 on 3 4 5, so their one pair is needed.
    let needed = |words| match verify(&proof(&strip("-------", "x draw"), words)[..]) {
        Err(Error::Refused(refusal)) => (refusal.flaw, refusal.line),
        other => panic!("{other:?}"),
    };
    let first = "steal (spare #2 #1 #4 #5) (spare #4 #1 #1 #2) end";
    assert_eq!(needed(first), (Unanswered, vec![Some(2)]));
    // A cell that was spared stands in for the next pair.
    assert_eq!(needed("steal (spare #2 #2 #3 #4 #5 #6) end"), (Unanswered, vec![Some(2)]));
}

#[test]
fn a_line_too_long_to_weigh_is_rounded_up() {
    assert_eq!(flaw(&format!("99 1 90 {} x draw", "-".repeat(99)), "steal potential"), None);
}

#[test]
fn a_reference_is_to_a_finished_proof_of_the_same_game() {
    let lost = |words| flaw(&strip("-xx-xx-", "o loss"), words);
    assert_eq!(lost("(0 keep #5 3) (3 0) (6 seen #5 #1) end"), None);
    assert_eq!(lost("(0 keep #5 3) (3 0) (6 seen #5 #0) end"), Some(WrongReference));
    assert_eq!(lost("(0 keep #5 3) (3 seen #5 #1) end"), Some(WrongReference));
    assert_eq!(lost("(0 keep #5 3) (3 0) (6 seen #4 #1) end"), Some(WrongReference));
    assert_eq!(lost("(0 keep #5 3) (3 0) (6 seen #6 #1) end"), Some(WrongReference));
    assert_eq!(lost("keep #0 seen #0 #0"), Some(WrongReference));
    assert_eq!(lost("(0 keep #5 3) (3 0) (6 seen #5 #5) end"), Some(OutOfRange));
    // 2^28 / (7 + 64) is the first slot too many. A later proof replaces an earlier one.
    assert_eq!(lost("keep #3780781"), Some(OutOfRange));
    assert_eq!(lost("keep #3780780"), Some(CutShort));
    assert_eq!(lost("(0 keep #5 3) (3 keep #5 0) (6 seen #5 #1) end"), Some(WrongReference));
}

#[test]
fn a_reference_has_the_same_empty_cells_and_the_same_way_up() {
    // The same line is live after either move, but with other gaps.
    check(
        "---",
        "x draw",
        "steal (0 keep #0 potential) (2 seen #0 #1) (1 seen #0 #0)",
        Some(WrongReference),
    );
    let lost = |symmetry| {
        let words = format!("(0 keep #0 3) (3 seen #0 #{symmetry}) end");
        flaw("4 2 3 -xx-xoox o loss", &words)
    };
    assert_eq!([1, 3].map(lost), [None, Some(WrongReference)]);
}

#[test]
fn a_reference_has_the_same_side_to_move() {
    // Cell 6 is on no live line, so a move there changes only the turn.
    check("-xx-ox-", "o loss", "(pass keep #0 0 cover) (6 seen #0 #0) (0 3) end", None);
    check("-xx-ox-", "o loss", "(pass keep #0 0 cover) (pass 6 seen #0 #0)", Some(WrongReference));
}

#[test]
fn a_reference_brings_its_zone_through_the_symmetry() {
    let claim = strip("-xx-o-xx-", "o loss");
    assert_eq!(flaw(&claim, "(0 keep #0 3) (8 seen #0 #1 cover) (5 0) end"), None);
    assert_eq!(flaw(&claim, "(0 keep #0 3) (8 seen #0 #1 cover) (3 0) end"), Some(Unanswered));
}

#[test]
fn a_square_has_eight_symmetries() {
    // x threatens each side cell. After one is taken, it plays the opposite one.
    let lost = |words: &str| flaw("3 3 3 x-x-o-x-x o loss", words);
    let (left, right, bottom) = ("(3 seen #0 #4)", "(5 seen #0 #5)", "(7 seen #0 #2)");
    assert_eq!(lost(&format!("(1 keep #0 7) {left} {right} {bottom} end")), None);
    assert_eq!(lost("(1 keep #0 7) (5 seen #0 #6) end"), Some(WrongReference));
}

#[test]
fn only_an_unmarked_second_player_has_its_strategy_stolen() {
    check("x---", "x draw", "steal potential", None);
    check("x--o", "x draw", "steal potential", Some(NothingToSteal));
    check("----", "x draw", "steal steal", Some(NothingToSteal));
    check("----", "x win", "steal", Some(OnlyHolds));
    check("----", "x draw", "pairs #0 steal", Some(BadRecord));
}

#[test]
fn no_loss_takes_only_the_strategy_of_the_side_to_move() {
    check("xx-", "x no-loss", "2", None);
    check("oo-x", "x no-loss", "potential", None);
    check("oo-x", "x no-loss", "potential potential", Some(TrailingBytes));
    check("-oo-", "x no-loss", "potential", Some(HighPotential));
}

#[test]
fn the_proof_ends_where_the_input_does() {
    check("xx-", "x win", "", Some(CutShort));
    check("xx-", "x win", "2 end", Some(TrailingBytes));
    check("xx-", "x win", "#13", Some(BadRecord));
    check("xx-", "x win", "#268435474", Some(OutOfRange));
    check(&format!("{}xx-", "-".repeat(900)), "x win", "902", None);
}

#[test]
fn nesting_is_bounded_so_that_a_small_stack_is_enough() {
    let nested = |keeps| flaw(&strip("xx-", "x win"), &format!("{} 2", "keep #0 ".repeat(keeps)));
    let work = move || {
        assert_eq!((nested(699), nested(700)), (None, Some(TooDeep)));
        let game: String = (0..800).map(|cell| format!("{cell} ")).collect();
        check(&"-".repeat(1024), "x win", &game, Some(TooDeep));
        check("xx-", "x win", &"pairs #0 ".repeat(800), Some(TooDeep));
    };
    std::thread::Builder::new()
        .stack_size(if cfg!(debug_assertions) { 4 << 20 } else { 512 << 10 })
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn a_long_list_is_not_deep_nesting() {
    check("-xx-", "o loss", &format!("{}(0 3) (3 0) end", "(pass 0) ".repeat(800)), None);
}

#[test]
fn a_refusal_gives_the_byte_and_the_moves() {
    let bytes = proof(&strip("-xx--", "o loss"), "(0 3) (pass 1");
    let Err(Error::Refused(refusal)) = verify(&bytes[..]) else { panic!() };
    assert_eq!((refusal.byte, refusal.line), (bytes.len() as u64, vec![None, Some(1)]));
    assert_eq!((refusal.claim.turn, refusal.claim.value), ('o', Value::Loss));
}

#[test]
fn a_damaged_header_is_no_proof() {
    assert!(matches!(verify(io::empty()), Err(Error::Empty)));
    for text in ["noughts proof 1", "noughts proof one\n", "\u{feff}noughts proof 1\n"] {
        assert!(matches!(verify(text.as_bytes()), Err(Error::NotAProof)), "{text}");
    }
    assert!(matches!(verify(io::repeat(b'n')), Err(Error::NotAProof)));
    assert!(matches!(verify(&b"noughts proof 2\n"[..]), Err(Error::Version(2))));
    let sized = |columns: usize, rows: usize| {
        format!("{columns} {rows} 3 {} x win", "-".repeat(columns * rows))
    };
    let claims = [
        "3 1 3 xx x win",
        "3 1 0 xx- x win",
        "3 1 3 xX- x win",
        "3 1 3 xx- - win",
        "3 1 3 xx- x won",
        "3 1 3 xx- x",
    ];
    for claim in claims.map(String::from).into_iter().chain([sized(27, 2), sized(26, 40)]) {
        assert!(matches!(verify(&proof(&claim, "2")[..]), Err(Error::BadClaim)), "{claim}");
    }
}

#[test]
fn a_failure_to_read_is_not_a_flaw() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let header = proof(&strip("xx-", "x win"), "");
    assert!(matches!(verify(header.chain(Broken)), Err(Error::Io(_))));
}
