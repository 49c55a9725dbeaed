//! What to offer in place of a marked move, for each kind.

use std::cmp::Reverse;

use itertools::Itertools;

use super::marked::{Basis, MarkedMove};
use super::played::Move;
use crate::solver::{Prover, Reach, RootMove, SHORT, Value};
use crate::teaching::attempt::Aim;
use crate::teaching::settle::THOROUGH;

/// The most moves that are offered on an open board for losing later.
const MOST_OFFERED: usize = 4;
/// Where no move was tested thoroughly, one is offered if it had one in this many of the review's nodes.
const FAIR_SHARE: u64 = 32;

impl Move<'_> {
    /// Offers the moves that are proved to keep the value, the fastest win first.
    pub fn mistake(&self, prover: &mut Prover, marked: MarkedMove) -> MarkedMove {
        let (position, mut better) = (self.before.position(), Vec::new());
        if let Some(plies) = self.before.length(self.mark()) {
            let wins = prover.winning_moves(position, plies, Reach::suited_to(position));
            better.extend(wins.map_while(Result::ok));
        }
        let settle =
            if marked.before == Value::Win { Prover::settle } else { Prover::settle_values };
        let mut moves = prover.analyze(position, settle);
        moves.retain(|each| each.value() == marked.before);
        moves.sort_by_key(|each| each.plies().unwrap_or(usize::MAX));
        better.extend(moves.iter().map(|each| each.cell()).chain(self.before.best()));
        MarkedMove { better: better.into_iter().unique().collect(), ..marked }
    }

    pub fn missed_win(&self, prover: &mut Prover, marked: MarkedMove) -> Option<MarkedMove> {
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
        let missed = prover.quick_line(position, mark, Some(plies));
        let first = missed.first().copied().or(self.before.best())?;
        let others = prover.winning_moves(position, plies, reach).map_while(Result::ok);
        let better = [first].into_iter().chain(others).unique().collect();
        Some(MarkedMove { aim: Aim::WinWithin(plies), better, punishment, missed, ..marked })
    }

    /// For a move that loses, in a position that is not proved lost.
    pub fn allowed_win(&self, prover: &Prover, marked: MarkedMove) -> MarkedMove {
        let left = Vec::from_iter(self.before.alternatives.iter().filter(|each| !each.loses()));
        let those = |fits: &dyn Fn(&RootMove) -> bool| {
            Vec::from_iter(left.iter().filter(|each| fits(each)).map(|each| each.cell))
        };
        let (mut better, mut basis) = (those(&RootMove::holds), Basis::Holds);
        if better.is_empty() {
            let first = left.first().map_or(0, |each| each.after.effort);
            let needed = first.max(prover.meter.nodes() / FAIR_SHARE).clamp(1, THOROUGH);
            better = those(&|each| each.after.effort >= needed || left.len() == 1);
            basis = Basis::NotRefuted;
        }
        MarkedMove { better, basis, ..marked }
    }

    /// For a move in a lost position, which loses so soon that a full search compares the others.
    pub fn hastened_loss(&self, prover: &mut Prover, marked: MarkedMove) -> Option<MarkedMove> {
        let (position, plies) = (self.before.position(), self.after.length(!self.mark())?);
        let (longest, most) = match self.before.is_on_open_board() {
            true => (plies + SHORT, MOST_OFFERED),
            false => (usize::MAX, usize::MAX),
        };
        let mut defences = prover.defences(position, longest, Reach::suited_to(position));
        defences.retain(|each| each.win.plies > plies);
        if defences.iter().any(|each| !each.forcing) {
            defences.retain(|each| !each.forcing);
        } else if defences.is_empty() || !self.ignores(prover, plies) {
            // A threat of one's own only puts the end off, and is no better than a block.
            return None;
        }
        defences.sort_by_key(|each| (each.win.won, Reverse(each.win.plies)));
        let better = defences.iter().take(most).map(|each| each.cell).collect();
        Some(MarkedMove { aim: Aim::Survive(plies), better, basis: Basis::LosesLater, ..marked })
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
