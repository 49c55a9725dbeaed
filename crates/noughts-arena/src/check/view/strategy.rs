//! Step 6: how strong the strategy is, and its defeat in the learner's own marks and numbering.

use itertools::Itertools;
use noughts::Cell;
use serde::Serialize;

use crate::audit::{Defeat, Error, Verdict};
use crate::check::report::{Notation, Strategy};
use crate::phrase::{Language, say};
use crate::printable;

#[derive(Serialize)]
pub struct StrategyView {
    /// For the grid.
    pub brief: String,
    pub sentences: Vec<String>,
    /// The number of the first cell.
    base: usize,
    /// Those of its defeat.
    pub moves: Vec<Move>,
}

#[derive(Serialize)]
pub struct Move {
    pub title: String,
    /// After it: each cell's mark, and its classes on the page.
    pub cells: Vec<(String, String)>,
}

fn moves(Defeat { game, .. }: &Defeat, notation: &Notation, language: Language) -> Vec<Move> {
    let (all, line) = (game.moves(), game.position().winning_line().collect_vec());
    // The opponent makes the last move.
    let is_opponents = |index: usize| index % 2 != all.len() % 2;
    let one = |(index, &played): (usize, &Cell)| {
        let cell = |cell| {
            let (mark, side) = match all[..=index].iter().position(|&each| each == cell) {
                Some(index) if is_opponents(index) => (&notation.person, "person"),
                Some(_) => (&notation.computer, "computer"),
                None => (&notation.empty, "free"),
            };
            let has_won = index + 1 == all.len() && line.contains(&cell);
            let look = if has_won {
                " won"
            } else if cell == played {
                " new"
            } else {
                ""
            };
            (printable(mark), format!("{side}{look}"))
        };
        let kind = if is_opponents(index) { "opponent-plays" } else { "strategy-plays" };
        let title = say!(language, kind, number = index + 1, cell = played.index() + notation.base);
        Move { title, cells: game.position().board().cells().map(cell).collect() }
    };
    all.iter().enumerate().map(one).collect()
}

/// Why the game was lost, as far as that is known.
fn reasons(defeat: &Defeat, base: usize, language: Language) -> Vec<String> {
    let list = |cells: &[Cell]| cells.iter().map(|cell| cell.index() + base).sorted().join(", ");
    let losing = defeat.losing_move.iter().flat_map(|losing| {
        let (cell, better, count) =
            (list(&[losing.cell]), list(&losing.better), losing.better.len());
        let better = (count > 0).then(|| say!(language, "better", cells = better, count = count));
        [say!(language, "losing-move", number = losing.ply, cell = cell)].into_iter().chain(better)
    });
    let error = defeat.error.as_ref().map(|(number, error)| match error {
        Error::NoBlock(line) => say!(language, "no-block", number = *number, line = list(line)),
        Error::Fork([one, other]) => {
            say!(language, "fork", number = number + 1, one = list(one), other = list(other))
        }
    });
    losing.chain(error).collect()
}

impl StrategyView {
    pub(super) fn new(strategy: &Strategy, language: Language) -> Self {
        let Strategy { defeat, notation, .. } = strategy;
        let kind = match (defeat, strategy.verdict) {
            (Some(_), _) if strategy.shortest => "strategy-loses",
            (Some(_), _) => "strategy-may-lose-sooner",
            (_, Verdict::Unbeatable) => "strategy-unbeatable",
            (_, Verdict::Faulty) => "strategy-breaks",
            _ => "strategy-unbeaten",
        };
        let moves = defeat.iter().flat_map(|each| moves(each, notation, language)).collect_vec();
        let mut sentences = vec![say!(language, kind, number = moves.len())];
        sentences.extend(defeat.iter().flat_map(|each| reasons(each, notation.base, language)));
        let brief = say!(language, &format!("{kind}.brief"), number = moves.len());
        Self { brief, sentences, base: notation.base, moves }
    }
}
