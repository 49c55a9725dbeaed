//! The words for one move of a review.

use noughts::Value::{Draw, Loss, Unknown, Win};
use noughts::{Aim, Basis, Game, Verdict};

use super::report::{Kind, MarkedMove};
use super::{OpenReview, Stage};
use crate::attempt::{Attempt, extended};
use crate::words::{self, Players};

/// Up to this many plies, a win that is not found is proved not to be there.
const SHORT_WIN: usize = 5;

impl OpenReview {
    /// A headline, and a sentence under it.
    pub fn caption(&self, whole: &Game, players: Players) -> (String, String) {
        let (ply, game) = (self.ply, whole.until(self.ply));
        let Some(marked) = self.marked() else {
            let headline = match words::played(&game, players) {
                Some(played) => format!("Move {ply}: {played}"),
                None => "The start".into(),
            };
            let outlook = self.report.outlook(ply, &game, players);
            return (headline, format!("{outlook} {}", self.report.summary()).trim().into());
        };
        let blame = marked.blame(whole, players);
        match &self.stage {
            Stage::Move if marked.is_minor => {
                (blame, "The game had turned before this. Try a cell.".into())
            }
            Stage::Move => (blame, "Can you find a better move? Try a cell.".into()),
            Stage::Punishment => (blame, marked.punishment(whole, players)),
            Stage::Answer => (blame, marked.answer(whole)),
            Stage::Retry => {
                let aim = match marked.aim {
                    Aim::Win => "keeps the win".into(),
                    Aim::WinWithin(plies) => format!("wins in {}", words::moves_to_win(plies)),
                    Aim::Hold if marked.before == Draw => "keeps the draw".into(),
                    Aim::Survive(_) => "holds out longer".into(),
                    _ if marked.basis() == Basis::Holds => "does not lose".into(),
                    _ => "may stop the attack. None is proved to".into(),
                };
                let task = format!("Find a move for {} that {aim}.", marked.mark(whole));
                (format!("Retry move {ply}"), task)
            }
            Stage::Tried { attempt, punished } => {
                let tried = extended(&self.before(whole), &[attempt.cell]);
                let (headline, advice) = verdict(marked, attempt, &words::last_cell(&tried));
                match attempt.refutation().filter(|_| *punished) {
                    Some(ruling) => {
                        (headline, words::refutation(&tried, ruling.value, &ruling.line, players))
                    }
                    None => (headline, advice.into()),
                }
            }
        }
    }
}

fn verdict(marked: &MarkedMove, attempt: &Attempt, name: &str) -> (String, &'static str) {
    let Some(ruling) = &attempt.ruling else { return (format!("Checking {name}"), "") };
    let to_win = matches!(marked.aim, Aim::Win | Aim::WinWithin(_));
    match ruling.verdict {
        Verdict::Right => {
            let gain = match ruling.value {
                Win => "keeps the win",
                Draw => "keeps the draw",
                Loss => "holds out longer",
                Unknown if marked.before == Loss => "holds out longer",
                Unknown => "does not lose",
            };
            (format!("Yes: {name} {gain}"), "You can play on from here.")
        }
        Verdict::Wrong => {
            let harm = match ruling.value {
                Win => "wins too, but more slowly",
                Loss if marked.before == Loss => "loses just as fast",
                Loss => "loses",
                Draw => "only draws",
                Unknown => "lets that win go",
            };
            (format!("No: {name} {harm}"), "Try another cell, or ask why.")
        }
        Verdict::Unproved if to_win => {
            (format!("No win was found after {name}"), "Nothing is proved. Try another cell.")
        }
        Verdict::Unproved => {
            (not_refuted(name, "it"), "Nothing is proved. You can play on from here.")
        }
    }
}

fn not_refuted(names: &str, subject: &str) -> String {
    format!("No forced win was found after {names}; {subject} may lose too")
}

impl MarkedMove {
    /// `Move 2: you threw away the draw with b1`.
    pub fn blame(&self, whole: &Game, players: Players) -> String {
        let game = whole.until(self.ply);
        let (who, name) = (players.name(self.mark(whole)), words::last_cell(&game));
        let reply = self.punishment.first().filter(|_| self.after == Loss);
        let ignored = reply.and_then(|&reply| words::threat(game.position(), reply));
        let harm = match (self.kind, self.before, self.after) {
            (Kind::Mistake, Win, Loss) => "turned a win into a loss".into(),
            (Kind::Mistake, Win, _) => "threw away the win".into(),
            (Kind::Mistake, ..) => "threw away the draw".into(),
            (Kind::MissedWin, ..) => match self.aim {
                Aim::WinWithin(plies) => format!("missed a win in {}", words::moves_to_win(plies)),
                _ => "let a win go".into(),
            },
            (Kind::AllowedWin, Loss, _) => "lost sooner than need be".into(),
            (Kind::AllowedWin, ..) => "allowed a forced win".into(),
        };
        let deed = match (self.kind, ignored) {
            (_, None) => format!("{harm} with {name}"),
            (Kind::AllowedWin, Some(threat)) => format!("ignored {threat} with {name}"),
            (_, Some(threat)) => format!("ignored {threat} with {name}, and {harm}"),
        };
        let minor = if self.is_minor { ", a minor slip" } else { "" };
        format!("Move {}{minor}: {who} {deed}", self.ply)
    }

    pub fn punishment(&self, whole: &Game, players: Players) -> String {
        let game = whole.until(self.ply);
        if matches!(self.aim, Aim::WinWithin(plies) if plies > SHORT_WIN) {
            let name = words::last_cell(&game);
            return format!("No win as fast was found after {name}; it may still win.");
        }
        words::refutation(&game, self.after, &self.punishment, players)
    }

    pub fn answer(&self, whole: &Game) -> String {
        let before = whole.until(self.ply.saturating_sub(1));
        let names = words::any_of(before.start().board(), &self.better);
        let each = if self.better.len() == 1 { "it" } else { "each" };
        let proved = match (self.basis(), self.before) {
            _ if self.better.is_empty() => {
                return "No other move could be tested in the time.".into();
            }
            (Basis::Holds, Win) => "win",
            (Basis::Holds, Draw) => "keep the draw",
            (Basis::Holds, _) => "hold",
            (Basis::LosesLater, _) => "lose too, but later",
            _ => return not_refuted(&names, each) + ".",
        };
        let better = format!("Better: {names}. {} is proved to {proved}.", words::capital(each));
        if self.missed.len() > 1 {
            format!("{better} The win was {}.", words::line(&before, &self.missed))
        } else {
            better
        }
    }
}
