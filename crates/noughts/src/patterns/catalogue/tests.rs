use super::*;

#[test]
fn gomoku_patterns_have_the_names_that_players_give_them() {
    // Four neighbours on each side of the new mark, and # for the edge of the board.
    for (neighbours, expected) in [
        ("--xx xx--", Five),
        ("-xxx ----", OpenFour),
        ("oxxx ----", Four),
        ("x-xx o---", Four),
        ("--xx ----", WideThree),
        ("-xx- ----", OpenThree),
        ("#-xx ----", OpenThree),
        ("-oxx ----", Three),
        ("---x ----", WideTwo),
        ("-x-- ----", OpenTwo),
        ("###x ----", Two),
        ("---- ----", OpenOne),
        ("#### ----", One),
        ("-oxx xo--", Nothing),
    ] {
        let bits = |marks: &str| {
            let cells = neighbours.chars().filter(|&cell| cell != ' ');
            cells.fold(0, |bits, cell| bits << 1 | usize::from(marks.contains(cell)))
        };
        let (x, o) = (bits("x#"), bits("o#"));
        let found = [catalogue(5)[x | o << 8] & 15, catalogue(5)[o | x << 8] >> 4];
        assert_eq!(found, [expected as u8; 2], "{neighbours}");
    }
}
