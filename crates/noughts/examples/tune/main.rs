//! Fits the tuned numbers again. `docs/tuning.md` says how to use it.

mod duel;
mod games;
mod numbers;
mod order;
mod search;
mod verdict;
mod weights;

use noughts::tuning::guess;
use noughts::{Dice, Level};

const USAGE: &str =
    "usage: tune draws | wins | games COUNT SEED | weights | search PAIRS MS | match FROZEN MS";

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Fallible {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["draws"] => order::fit_draws(),
        ["wins"] => order::fit_wins(),
        ["games", count, seed] => games::print(count.parse()?, seed.parse()?),
        ["weights"] => weights::fit(),
        ["search", pairs, millis] => search::fit(pairs.parse()?, millis),
        ["match", frozen, millis] => verdict::test(frozen.as_ref(), millis),
        // The program starts these itself. The guess alone needs no time for a first try at a proof.
        ["nodes", ref games @ ..] => order::print_nodes(games),
        ["guess", millis] => duel::serve(millis.parse()?, |at, limits| Ok(guess(at, limits).0[0])),
        ["level", millis] => duel::serve(millis.parse()?, |at, limits| {
            Level::Best.choose(at, &mut Dice::random(), limits)
        }),
        _ => Err(USAGE.into()),
    }
}
