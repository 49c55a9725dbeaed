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
    // By the lower cell of each pair: the cells that are on all its lines.
    let mut stand_ins: Vec<Option<Vec<usize>>> = vec![None; game.size()];
    for line in game.live_lines(Opponent).filter(|line| !line.cells.contains(&reply)) {
        let is_on_line = |cell: &usize| line.cells.contains(cell);
        let begins_pair = |&&u: &&usize| partner[u].is_some_and(|v| u < v && is_on_line(&v));
        let mut held = line.cells.iter().filter(begins_pair).peekable();
        held.peek().ok_or(Flaw::Unpaired)?;
        for &u in held {
            stand_ins[u].get_or_insert_with(|| line.cells.clone()).retain(is_on_line);
        }
    }
    let is_unused = |cell| game.is_empty(cell) && cell != reply && partner[cell].is_none();
    let mut spare: Vec<bool> = (0..game.size()).map(is_unused).collect();
    let can_be_spared = |[u, v]: [usize; 2], spare: &[bool]| {
        !spare[u] && stand_ins[u.min(v)].iter().flatten().any(|&cell| spare[cell])
    };
    while let Some(&[u, v]) = pairs.iter().find(|&&pair| can_be_spared(pair, &spare)) {
        (spare[u], spare[v]) = (true, true);
    }
    Ok(spare)
}
