//! Whether what the bot did out of order is what it does in a real game.

use noughts::{Game, Mark};

use super::examiner::Examiner;
use crate::{Fault, Mind, Phrase};

/// The calls for asking positions again, and the tries at repeating a game.
const AGAIN_RUNS: u64 = 6000;
const REPLAYS: u64 = 2000;
/// After this many findings that its program would not play, no more are put to it.
const MOST_UNCONFIRMED: usize = 60;

impl Examiner<'_> {
    /// Where there is a game, a finding counts only once it has been played in that.
    pub(super) fn is_real(&mut self, game: &Game, fault: Option<&Fault>) -> bool {
        if !self.has_game() {
            return true;
        }
        let is_real = self.notes.unconfirmed.len() < MOST_UNCONFIRMED
            && self.player.confirm(self.seat.mark, game, fault);
        self.notes.unconfirmed.extend((!is_real).then_some(game.moves().len()));
        is_real
    }

    /// Asks again, in another order. A bot that depends only on the position answers the same.
    ///
    /// Before a bot is cleared it is started afresh, which also shows a move that depends on the
    /// order of a set of strings, or on an address in memory.
    pub(super) fn is_consistent(&mut self, covered: bool) -> bool {
        let would_clear = covered && !self.seat.has_findings();
        match &mut self.player.mind {
            Mind::Script(script) if would_clear && self.seat.doubt.is_none() => script.reseed(),
            Mind::Program(_) => {}
            _ => return true,
        }
        let mut left = self.allowance(if would_clear { AGAIN_RUNS } else { AGAIN_RUNS / 10 });
        while self.seat.doubt.is_none()
            && left > 0
            && let Some(game) = self.notes.asked.pop()
        {
            let again =
                self.player.answers(std::slice::from_ref(&game), self.every_way()).swap_remove(0);
            if again.runs == 0 {
                self.seat.out_of_time = true;
                return false;
            }
            left = left.saturating_sub(again.runs);
            let first = &self.notes.known[&self.question(&game)];
            self.seat.doubt = again.doubt;
            if first.complete && first.cells != again.cells {
                self.seat.doubt = Some(Phrase::new("answers-differ"));
            }
        }
        true
    }

    /// A bot with a memory may do things out of order that it never does in a real game.
    pub(super) fn keep_what_replays(&mut self) {
        let defeat = self.seat.defeat.take();
        self.seat.defeat = defeat.filter(|defeat| self.replays(&defeat.game, None));
        let mut failures = std::mem::take(&mut self.seat.failures);
        failures.retain(|failure| self.replays(&failure.game, Some(&failure.fault)));
        self.seat.failures = failures;
        if let Some(defeat) = self.notes.witnessed.defeat.take() {
            self.seat.keep_defeat(&defeat.game);
        }
        for failure in std::mem::take(&mut self.notes.witnessed.failures) {
            self.seat.keep_failure(failure);
        }
    }

    fn replays(&mut self, game: &Game, fault: Option<&Fault>) -> bool {
        let first = usize::from(self.seat.mark == Mark::O);
        (0..self.allowance(REPLAYS).max(1)).any(|_| {
            let mut turns = game.moves().iter().enumerate().skip(first).step_by(2);
            self.has_time()
                && turns.all(|(ply, cell)| self.ask_in_game(&game.until(ply)).cells.contains(cell))
                && fault.is_none_or(|fault| {
                    self.ask_in_game(game).faults.iter().any(|again| again.sign == fault.sign)
                })
        })
    }
}
