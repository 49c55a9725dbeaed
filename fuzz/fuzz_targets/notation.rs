//! Any text is refused with a harmless message, or is a game that reads back as it prints.
#![no_main]

use noughts::{Board, Game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in [text.parse::<Game>(), Board::CLASSIC.parse_game(text)] {
        match game {
            Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    let _ = (text.parse::<Board>(), Board::GOMOKU.parse_cell(text));
    let _ = noughts::exercise::evaluate(text);
});
