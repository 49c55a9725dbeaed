//! Judges one move that a person tries, in a review or a puzzle.

use super::settle::settle;
use super::standing::Standing;
use crate::rules::{Cell, Mark, MoveError, Position};
use crate::solver::{Limits, Prover, Reach, Solver, Value};

/// The nodes that a move's value may take when the verdict is known without it.
const VALUE_NODES: u64 = 1 << 16;
/// The shares of the limits by which the length of a win is to be judged, the value proved, and
/// the exact line of a right move found. The rest is for a quicker line.
const LENGTH_UNTIL: f64 = 0.5;
const VALUE_UNTIL: f64 = 0.7;
const EXACT_LINE_UNTIL: f64 = 0.8;

/// What a move is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Aim {
    /// To win, however slowly.
    Win,
    /// To win within so many plies, the move itself included.
    WinWithin(usize),
    /// Not to lose.
    Hold,
    /// Not to lose within so many plies after the move.
    Survive(usize),
}

/// Whether a move reaches its [`Aim`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Verdict {
    /// It is proved to.
    Right,
    /// It is proved not to.
    Wrong,
    /// Neither is proved within the limits.
    Unproved,
}

/// What [`Solver::attempt`] found.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Attempt {
    /// Whether the move reaches its aim.
    #[field(copy)]
    verdict: Verdict,
    /// The move's value for the side that tried it. A wrong move may still win, but too slowly.
    #[field(copy)]
    value: Value,
    /// The play after the move, the opponent first.
    ///
    /// After a right move that wins, this is the best defence and the rest of the win. After a wrong
    /// move it is the refutation: the opponent's win to the end, or else the one reply that spoils
    /// the aim. Otherwise it is empty.
    line: Vec<Cell>,
}

impl Solver {
    /// Judges whether `cell` reaches `aim` for the side to move, and shows what follows it.
    ///
    /// ```
    /// use noughts::{Aim, Limits, Position, Solver, Verdict};
    ///
    /// let position: Position = "classic b2".parse()?;
    /// let edge = position.board().parse_cell("b1")?;
    /// let attempt = Solver::new().attempt(&position, edge, Aim::Hold, &Limits::new())?;
    /// assert_eq!((attempt.verdict(), attempt.line().len()), (Verdict::Wrong, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is not legal.
    pub fn attempt(
        &mut self,
        position: &Position,
        cell: Cell,
        aim: Aim,
        limits: &Limits,
    ) -> Result<Attempt, MoveError> {
        let (mover, after) = (position.turn(), position.with_move(cell)?);
        let prover = &mut self.prover(position.board(), limits);
        let by_length = prover.until(LENGTH_UNTIL, |prover| match aim {
            Aim::WinWithin(0) => Some(false),
            Aim::WinWithin(plies) => wins_within(prover, &after, mover, plies - 1),
            Aim::Survive(plies) => wins_within(prover, &after, !mover, plies).map(|wins| !wins),
            Aim::Win | Aim::Hold => None,
        });
        if let (Aim::WinWithin(plies), Some(true)) = (aim, by_length) {
            let exact = |prover: &mut Prover| prover.exact_line(&after, mover, plies - 1);
            let mut line = prover.until(EXACT_LINE_UNTIL, exact);
            if !prover.is_within(EXACT_LINE_UNTIL) {
                line = prover.quick_line(&after, mover, Some(plies - 1));
            }
            return Ok(Attempt { verdict: Verdict::Right, value: Value::Win, line });
        }

        let mut standings = [Standing::new(&after)];
        let nodes = if by_length.is_some() { VALUE_NODES } else { u64::MAX };
        prover.until(VALUE_UNTIL, |prover| {
            prover.rationed(nodes, |prover| settle(prover, &mut standings, &[]));
        });
        let [after] = standings;
        let value = after.value(mover);
        let reached = by_length.or(match aim {
            Aim::Win | Aim::WinWithin(_) if after.holds() => Some(false),
            Aim::Win if value == Value::Win => Some(true),
            Aim::Hold | Aim::Survive(_) if after.cannot_win() => Some(true),
            Aim::Hold if value == Value::Loss => Some(false),
            _ => None,
        });
        let verdict = match reached {
            Some(true) => Verdict::Right,
            Some(false) => Verdict::Wrong,
            None => Verdict::Unproved,
        };
        let line = match (verdict, aim) {
            (Verdict::Right, _) if value == Value::Win => after.play(prover),
            (Verdict::Right | Verdict::Unproved, _) => Vec::new(),
            (_, Aim::WinWithin(plies)) => after.parry(prover, plies.saturating_sub(1)),
            (_, Aim::Survive(plies)) => prover.quick_line(after.position(), !mover, Some(plies)),
            _ => after.parry(prover, usize::MAX),
        };
        let lost = verdict == Verdict::Wrong && matches!(aim, Aim::Survive(_));
        Ok(Attempt { verdict, value: if lost { Value::Loss } else { value }, line })
    }
}

/// Whether `attacker` wins within `plies`, if that can be proved. Threats are tried first, because
/// they find a long win far sooner.
fn wins_within(prover: &Prover, position: &Position, attacker: Mark, plies: usize) -> Option<bool> {
    let wins = |reach| prover.forces(position, attacker, plies, reach).ok().map(|reply| reply.wins);
    Some(wins(Reach::Threats)? || wins(Reach::Full)?)
}
