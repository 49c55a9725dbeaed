//! Proofs that release 0.1.0 wrote. Every later release accepts them: only add to `stored/`.

use noughts_verify::{Value, verify};

#[test]
fn the_proofs_of_format_1_still_hold() {
    for (proof, board, turn, value) in [
        (&include_bytes!("stored/draw.proof")[..], (5, 5, 4), 'x', Value::Draw),
        (include_bytes!("stored/breaker.proof"), (7, 7, 5), 'x', Value::Draw),
        (include_bytes!("stored/zones.proof"), (15, 15, 5), 'x', Value::Win),
        (include_bytes!("stored/loss.proof"), (3, 3, 3), 'o', Value::Loss),
        (include_bytes!("stored/no-loss.proof"), (3, 3, 3), 'o', Value::NoLoss),
    ] {
        let claim = verify(proof).unwrap();
        assert_eq!(
            ((claim.columns, claim.rows, claim.k), claim.turn, claim.value),
            (board, turn, value)
        );
    }
}
