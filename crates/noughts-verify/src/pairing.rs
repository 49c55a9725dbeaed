//! Pairings: when the opponent takes one cell of a pair, the prover takes the other. So a line that
//! holds a whole pair is never filled.

use crate::error::Flaw;
use crate::game::Game;
use crate::game::Side::Opponent;

/// Each paired cell's partner. The cells must be empty, and all different.
pub fn partners(game: &Game, pairs: &[[usize; 2]]) -> Result<Vec<Option<usize>>, Flaw> {
    let mut partner = vec![None; game.size()];
    for (cell, other) in pairs.iter().flat_map(|&[u, v]| [(u, v), (v, u)]) {
        if !game.is_empty(cell) || partner[cell].replace(other).is_some() {
            return Err(Flaw::Taken);
        }
    }
    Ok(partner)
}

/// For each cell, whether the opponent's move there is answered by `reply` and then a pairing.
///
/// Each live line of the opponent must hold `reply` or a whole pair. Then an unpaired cell is
/// *spare*: a move there spoils nothing. A spare cell can also stand in for either cell of a pair,
/// if it is on each of those lines that holds the pair. So that pair's cells are spare too.
pub fn spare_cells(game: &Game, reply: usize, pairs: &[[usize; 2]]) -> Result<Vec<bool>, Flaw> {
    let partner = partners(game, pairs)?;
    if !game.is_empty(reply) || partner[reply].is_some() {
        return Err(Flaw::Taken);
    }
    let mut is_live = Vec::from_iter(game.lines.iter().map(|line| line.is_live(Opponent)));
    game.through[reply].iter().for_each(|&line| is_live[line] = false);
    let holds = |line: usize, cell: usize| game.lines[line].cells.contains(&cell);
    let (mut is_open, mut lines, mut stand_ins) = (is_live.clone(), Vec::new(), Vec::new());
    for &[u, v] in pairs {
        lines.clear();
        lines.extend(game.through[u].iter().filter(|&&line| is_live[line] && holds(line, v)));
        lines.iter().for_each(|&line| is_open[line] = false);
        let Some((&first, others)) = lines.split_first() else { continue };
        let can_stand_in = |&&cell: &&usize| others.iter().all(|&line| holds(line, cell));
        let cells = game.lines[first].cells.iter().filter(can_stand_in);
        stand_ins.extend(cells.map(|&cell| (cell, u, v)));
    }
    let is_unused = |cell| game.is_empty(cell) && cell != reply && partner[cell].is_none();
    let mut spare: Vec<bool> = (0..game.size()).map(is_unused).collect();
    while let Some(&(_, u, v)) = stand_ins.iter().find(|&&(cell, u, _)| spare[cell] & !spare[u]) {
        (spare[u], spare[v]) = (true, true);
    }
    if is_open.contains(&true) { Err(Flaw::Unpaired) } else { Ok(spare) }
}
