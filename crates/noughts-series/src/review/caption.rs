//! The words for one move of a review.

use noughts::Value::{Draw, Loss, Unknown, Win};
use noughts::{Aim, Game, Verdict};

use super::report::{Kind, MarkedMove};
use super::{OpenReview, Stage};
use crate::attempt::{Attempt, cells, extended};
use crate::words::{self, Players};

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
            Stage::Move => (blame, "Can you find a better move? Try a cell.".into()),
            Stage::Punishment => (blame, marked.punishment(whole, players)),
            Stage::Answer => (blame, marked.answer(whole)),
            Stage::Retry => {
                let aim = match marked.aim {
                    Aim::Win => "keeps the win".into(),
                    Aim::WinWithin(plies) => format!("wins in {}", words::moves_to_win(plies)),
                    Aim::Hold if marked.before == Draw => "keeps the draw".into(),
                    Aim::Survive(_) if marked.before == Loss => "holds out longer".into(),
                    _ => "stops the attack".into(),
                };
                (
                    format!("Retry move {ply}"),
                    format!("Find a move for {} that {aim}.", marked.mark(whole)),
                )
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
                Unknown => "stops that attack",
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
            (format!("No win was found against {name}"), "It may hold, but that is not proved.")
        }
    }
}

impl MarkedMove {
    /// `Move 2: you threw away the draw with b1`.
    pub fn blame(&self, whole: &Game, players: Players) -> String {
        let game = whole.until(self.ply);
        let (who, name) = (players.name(self.mark(whole)), words::last_cell(&game));
        let reply = cells(game.start().board(), &self.punishment).first().copied();
        let ignored = reply
            .filter(|_| self.after == Loss)
            .and_then(|reply| words::threat(game.position(), reply));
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
        format!("Move {}: {who} {deed}", self.ply)
    }

    pub fn punishment(&self, whole: &Game, players: Players) -> String {
        words::refutation(&whole.until(self.ply), self.after, &self.punishment, players)
    }

    pub fn answer(&self, whole: &Game) -> String {
        let before = whole.until(self.ply.saturating_sub(1));
        let board = before.start().board();
        let better = format!("Better: {}.", words::any_of(board, &cells(board, &self.better)));
        if self.missed.len() > 1 {
            format!("{better} The win was {}.", words::line(&before, &self.missed))
        } else {
            better
        }
    }
}
