//! A move that missed or allowed a proved win, where that is no proved change of value.

use super::marked::{MarkedAs, MarkedMove};
use super::played::Move;
use crate::levels::{Defence, Reach, SHORT, Win};
use crate::rules::Cell;
use crate::solver::{Prover, Value};
use crate::teaching::attempt::Aim;

/// The most better moves that are given where none of them is proved to hold.
const UNBEATEN: usize = 4;

/// What a closer look at a move finds.
pub(super) enum Finding {
    Marked(MarkedMove),
    /// Every other move is proved to lose too, within so many plies.
    AlreadyLost {
        plies: usize,
    },
    Nothing,
}

impl Move<'_> {
    pub(super) fn missed_win(&self, prover: &mut Prover) -> Option<MarkedMove> {
        let (position, mark) = (self.before.position(), self.mark());
        let reach = Reach::suited_to(position);
        let fastest = || prover.fastest_win(position, mark, usize::MAX)?.length();
        let plies = self.before.length(mark).or_else(fastest)?;
        // A search of threats overlooks quiet wins, so a side that did win as fast is believed.
        let as_fast = !reach.is_exact(plies) && self.won_in.is_some_and(|taken| taken <= plies);
        if as_fast || prover.forces(self.after.position(), mark, plies - 1, reach).ok()?.wins {
            return None;
        }
        let punishment = self.after.parry(prover, plies - 1);
        let missed = prover.best_line(position, Some(Win::By(mark, Some(plies))));
        let mut better = vec![missed.first().copied().or(self.before.best())?];
        let others = prover.winning_moves(position, plies, reach).map_while(Result::ok);
        better.extend(Vec::from_iter(others.filter(|&cell| cell != better[0])));
        Some(MarkedMove {
            missed,
            ..self.marked(MarkedAs::MissedWin, Aim::WinWithin(plies), better, punishment)
        })
    }

    pub(super) fn allowed_win(&self, prover: &mut Prover, punishment: Vec<Cell>) -> Finding {
        let (position, mark) = (self.before.position(), self.mark());
        let (reach, lost) = (Reach::suited_to(position), self.values().0 == Value::Loss);
        let plies = self.after.length(!mark).unwrap_or(punishment.len());
        let most = if lost && reach == Reach::Threats { plies + 2 * SHORT } else { usize::MAX };
        let mut defences = Defence::all(position, reach);
        defences.retain(|each| each.cell != self.cell);
        prover.attack(&mut defences, most, Some(plies));
        let all_lose = defences.iter().all(|each| each.win.won);
        if all_lose && !lost {
            let longest = defences.iter().map(|each| each.win.plies).fold(plies, usize::max);
            return Finding::AlreadyLost { plies: longest + 1 };
        }
        // A better move has held against a win as fast as this one. Where the limits let none be
        // attacked that far, those that were attacked furthest must do.
        let unbeaten = defences.iter().filter(|each| !lost && !each.win.won);
        let furthest = unbeaten.map(|each| each.win.plies).max().unwrap_or(usize::MAX);
        let needed = furthest.max(SHORT + 1).min(plies + 1);
        defences.retain(|each| each.win.plies >= needed && (lost || !each.win.won));
        if defences.iter().any(|each| !each.forcing) {
            defences.retain(|each| !each.forcing);
        } else if lost && !self.ignores(prover, plies) {
            // A threat of one's own only puts the end off, and is no better than a block.
            return Finding::Nothing;
        }
        defences.sort_by_key(|each| (each.win.won, std::cmp::Reverse(each.win.plies)));
        let most = if reach == Reach::Threats { UNBEATEN } else { usize::MAX };
        let better: Vec<Cell> = defences.iter().take(most).map(|each| each.cell).collect();
        if better.is_empty() {
            return Finding::Nothing;
        }
        let aim = if lost { Aim::Survive(plies) } else { Aim::Hold };
        Finding::Marked(self.marked(MarkedAs::AllowedWin, aim, better, punishment))
    }

    /// Whether the move leaves the opponent as many ways to win within `plies` as a pass would.
    fn ignores(&self, prover: &Prover, plies: usize) -> bool {
        let passed = self.before.position().clone().with_turn(!self.mark());
        let ways = |position| {
            prover.winning_moves(position, plies, Reach::Full).map_while(Result::ok).count()
        };
        ways(self.after.position()) >= ways(&passed)
    }
}
