//! What has been proved of one position.

use super::engine::Reply;
use super::goal::Goal;
use super::tiling::Tiling;
use super::value::Value;
use crate::rules::{Cell, Mark, Outcome, Position};

/// What is known of one side's win.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub reply: Option<Reply>,
    pub tiling: Tiling,
    /// The length that the VCT search is at.
    pub threat_moves: u16,
    /// The question that `reply` answers.
    pub goal: Goal,
}

/// A position, and what has been proved of it for the side to move.
#[derive(Clone)]
pub(crate) struct Case {
    pub position: Position,
    /// The mover's win, then the other side's.
    pub(super) attacks: [Attack; 2],
    /// The winner needs more moves than this.
    pub(super) too_few: u16,
    /// The plies to the end, when the winner hurries and the loser delays.
    pub plies: Option<usize>,
    /// `None` means that any move will do.
    pub(super) best: Option<Cell>,
    /// Whether the work may end once a loss is ruled out.
    pub(super) no_loss_is_enough: bool,
    /// The rations that `Prover::pursue_up_to` has given it.
    pub effort: u64,
}

/// Strategy stealing: a side with no mark that does not move first cannot force a win, or the mover
/// would use that strategy first. That names no move, but if the mover cannot win either, then
/// neither can that side after any move.
pub(super) fn is_stolen(position: &Position) -> bool {
    position.marks(!position.turn()).is_empty()
}

impl Case {
    pub fn new(position: &Position) -> Self {
        let attacks = [position.turn(), !position.turn()].map(|attacker| {
            let settled = match position.outcome() {
                Some(outcome) => Some(outcome == Outcome::Won(attacker)),
                None => (attacker != position.turn() && is_stolen(position)).then_some(false),
            };
            Attack {
                reply: settled.map(|wins| Reply { wins, best: None }),
                tiling: Tiling::START,
                threat_moves: 3,
                goal: Goal::ANY_WIN,
            }
        });
        let plies = matches!(position.outcome(), Some(Outcome::Won(_))).then_some(0);
        Self {
            position: position.clone(),
            attacks,
            too_few: 0,
            plies,
            best: None,
            no_loss_is_enough: false,
            effort: 0,
        }
    }

    /// For a caller who asks only whether the mover need not lose.
    pub(super) fn no_loss(position: &Position) -> Self {
        Self { no_loss_is_enough: true, ..Self::new(position) }
    }

    /// Notes that the mover's win follows from the proof of another position.
    pub(super) fn note_win(&mut self) {
        self.attacks[0].reply = Some(Reply { wins: true, best: None });
    }

    fn wins(&self) -> [Option<bool>; 2] {
        self.attacks.map(|attack| attack.reply.map(|reply| reply.wins))
    }

    pub fn value(&self) -> Value {
        match self.wins() {
            [Some(true), _] => Value::Win,
            [_, Some(true)] => Value::Loss,
            [Some(false), Some(false)] => Value::Draw,
            _ => Value::Unknown,
        }
    }

    /// A move that keeps the value, and the length if that is known.
    pub fn best(&self) -> Option<Cell> {
        let best = self.best.or_else(|| self.position.most_central());
        best.filter(|_| self.value() != Value::Unknown)
    }

    /// A move that is proved not to lose, which may be known before the value is.
    pub fn holding_move(&self) -> Option<Cell> {
        let defence =
            self.attacks[1].reply.filter(|reply| !reply.wins && !is_stolen(&self.position))?;
        defence.best.or_else(|| self.position.most_central())
    }

    /// Whether it is proved that the value is not `value`.
    pub fn rules_out(&self, value: Value) -> bool {
        match (self.value(), value) {
            (Value::Unknown, Value::Win) => self.wins()[0].is_some(),
            (Value::Unknown, Value::Loss) => self.wins()[1].is_some(),
            (Value::Unknown, _) => false,
            (known, _) => known != value,
        }
    }

    /// Whether the value needs more work.
    pub(super) fn is_open(&self) -> bool {
        self.value() == Value::Unknown && !(self.no_loss_is_enough && self.rules_out(Value::Loss))
    }

    pub(super) fn attack_of(&self, attacker: Mark) -> &Attack {
        &self.attacks[usize::from(attacker != self.position.turn())]
    }

    pub(super) fn lacks_length(&self) -> bool {
        self.plies.is_none() && matches!(self.value(), Value::Win | Value::Loss)
    }
}
