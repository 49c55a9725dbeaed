//! Records that releases have stored. They must open for ever: only add to `stored/`.

use noughts::{Game, Mark, Outcome};

#[test]
fn every_form_of_record_opens() {
    for line in include_str!("stored/records.tsv").lines().skip(1) {
        let [record, printed, end] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let game: Game = record.parse().unwrap_or_else(|error| panic!("{record}: {error}"));
        assert_eq!((&*game.to_string(), &*game.position().to_string()), (printed, end), "{record}");
    }
}

#[test]
fn a_tournaments_record_opens_with_every_move_and_result() {
    let games = include_str!("stored/match.txt").lines().map(|line| line.parse::<Game>().unwrap());
    let ends = games.map(|game| (game.moves().len(), game.position().outcome().unwrap()));
    let [x, o] = [Mark::X, Mark::O].map(Outcome::Won);
    assert_eq!(Vec::from_iter(ends), [(9, Outcome::Draw), (8, o), (5, x), (5, x)]);
}
