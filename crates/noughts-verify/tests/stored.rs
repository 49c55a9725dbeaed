//! Proofs that releases wrote. Every later release accepts them: only add to `stored/`.

use noughts_verify::{Value, verify};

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
