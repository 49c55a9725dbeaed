use super::is_paste;

#[test]
fn where_no_paste_is_marked_any_burst_of_text_is_one() {
    for text in ["classic b2 a1", "3x3", " X | O |\n---+---+", "1. h8 i9", "no game"] {
        assert!(is_paste(text, true, false) && is_paste(text, true, true), "{text}");
    }
    for keys in ["", "u", "b2", "uuuuuu"] {
        assert!(!is_paste(keys, true, false), "{keys}");
    }
}

#[test]
fn elsewhere_only_a_game_is_one() {
    assert!(is_paste("gomoku h8 i9\n", false, false));
    assert!(!is_paste("h8\nu", false, false) && !is_paste("4x3 a1\n", false, true));
}
