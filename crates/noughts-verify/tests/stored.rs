//! Proofs that releases wrote. Every later release accepts them: only add to `stored/`.

use noughts_verify::{Error, Value, verify};

#[test]
fn the_proofs_of_format_1_still_hold() {
    for (proof, board, turn, value) in [
        (&include_bytes!("stored/draw.proof")[..], (5, 5, 4), 'x', Value::Draw),
        (include_bytes!("stored/breaker.proof"), (7, 7, 5), 'x', Value::Draw),
        (include_bytes!("stored/zones.proof"), (15, 15, 5), 'x', Value::Win),
        (include_bytes!("stored/loss.proof"), (3, 3, 3), 'o', Value::Loss),
        (include_bytes!("stored/no-loss.proof"), (3, 3, 3), 'o', Value::NoLoss),
        (include_bytes!("stored/concessions.proof"), (116, 1, 4), 'o', Value::Loss),
        (include_bytes!("stored/like.proof"), (15, 15, 5), 'x', Value::Win),
        (include_bytes!("stored/tiles.proof"), (14, 14, 8), 'x', Value::Draw),
    ] {
        let claim = verify(proof).unwrap();
        assert_eq!(
            ((claim.columns, claim.rows, claim.k), claim.turn, claim.value),
            (board, turn, value)
        );
    }
}

/// Each of the first bytes in turn becomes each rule, or a cell from here or there on the board.
#[test]
fn damage_to_the_newer_rules_gets_a_verdict_and_no_panic() {
    for whole in [
        &include_bytes!("stored/concessions.proof")[..],
        include_bytes!("stored/like.proof"),
        include_bytes!("stored/tiles.proof"),
    ] {
        let header = whole.split_inclusive(|&byte| byte == b'\n').take(2).flatten().count();
        for at in (header..whole.len()).take(150) {
            for byte in (0..13).chain([16, 40, 127]) {
                // Cut short, it is refused soon after the damage.
                let mut damaged = whole[..(at + 50).min(whole.len() - 1)].to_vec();
                damaged.iter_mut().skip(at).take(1).for_each(|old| *old = byte);
                assert!(matches!(verify(&damaged[..]), Err(Error::Refused(_))), "{at} {byte}");
            }
        }
    }
}
