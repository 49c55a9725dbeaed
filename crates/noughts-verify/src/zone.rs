//! Relevance zones: what a win asks of the opponent's marks.

use crate::game::{Game, Line, Side};

/// It claims that the prover still wins if the opponent's marks are added, removed or moved in any
/// way that meets two demands.
#[derive(Clone)]
pub struct Zone {
    /// The cells that must stay as they are.
    pub needed: Vec<bool>,
    /// The fewest gaps that each line must have. It is 0 for a line that the prover blocks.
    pub least: Vec<u8>,
}

impl Zone {
    /// The zone of a game that the prover has just won. The opponent must not have filled a line.
    pub fn of_won_game(game: &Game) -> Self {
        let least = game.lines.iter().map(|line| line.is_live(Side::Opponent).into()).collect();
        Self { needed: vec![false; game.size()], least }
    }

    /// Steps back over a move, whose cell must be free for it. The opponent's takes a gap.
    pub fn before(&mut self, game: &Game, cell: usize, mover: Side) {
        self.needed[cell] = true;
        if mover == Side::Opponent {
            game.through[cell].iter().for_each(|&line| one_more(&mut self.least[line]));
        }
    }

    /// The win must hold in `other` too.
    pub fn join(&mut self, other: &Self) {
        self.needed.iter_mut().zip(&other.needed).for_each(|(ours, theirs)| *ours |= theirs);
        self.least.iter_mut().zip(&other.least).for_each(|(ours, &it)| *ours = it.max(*ours));
    }

    /// Makes room for one more mark of the opponent, on any cell that is then not needed. A line
    /// with no gap to spare has all its gaps needed.
    pub fn make_room(&mut self, game: &Game) {
        for (line, least) in game.lines.iter().zip(&mut self.least) {
            if usize::from(*least) < line.gaps().min(255) {
                one_more(least);
            } else if *least > 0 {
                line.cells.iter().for_each(|&cell| self.needed[cell] |= game.is_empty(cell));
            }
        }
    }

    /// Whether every line has the gaps that it must. The count stops at 255, which no line meets.
    pub fn has_its_gaps(&self, game: &Game) -> bool {
        let has = |(line, &least): (&Line, &u8)| least < 255 && line.gaps() >= least.into();
        game.lines.iter().zip(&self.least).all(has)
    }
}

fn one_more(least: &mut u8) {
    *least = least.saturating_add((*least > 0).into());
}
