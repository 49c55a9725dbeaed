//! The feature `serde`.

use noughts::{Board, Cell, Game, Level, Mark, Outcome, Position, Value};
use serde_json::{from_value, json, to_value};

#[test]
fn the_types_are_written_in_the_notation_and_read_back() {
    let game: Game = "4x3 o b2".parse().unwrap();
    let (position, cell) = (game.start().clone(), game.moves()[0]);
    let all = (
        position.board(),
        position,
        game,
        cell,
        Mark::X,
        Outcome::Won(Mark::O),
        Value::Win,
        Level::Best,
    );
    let written =
        json!(["4x3", "----/----/---- o", "4x3 o b2", 5, "x", {"won": "o"}, "win", "best"]);
    assert_eq!(to_value(&all).unwrap(), written);
    assert_eq!(all, from_value(written).unwrap());
}

#[test]
fn what_breaks_a_rule_is_refused() {
    assert!(from_value::<Game>(json!("classic b2 b2")).unwrap_err().to_string().contains("taken"));
    assert!(from_value::<Position>(json!("x-/-")).is_err());
    assert!(from_value::<Board>(json!("0x3")).is_err());
    assert!(from_value::<Cell>(json!(1024)).is_err());
}
