//! What to draw. It is complete, so that no front end needs to know a rule.

use noughts::{Cell, Game, Level, Outcome, Position};
use serde::Serialize;

use super::command::{Command, has_keypad};
use super::study::Study;
use super::{Badge, Series, Side, Wanted};
use crate::words;

#[derive(Serialize)]
pub struct CellView {
    pub name: String,
    /// `x`, `o` or `-`.
    pub mark: String,
    /// What a screen reader says.
    label: String,
    /// The digit that plays it, if one does.
    pub key: Option<usize>,
    playable: bool,
    pub last: bool,
    pub winning: bool,
    /// A hint or an answer names it.
    pub advised: bool,
    /// Its place in a punishment, from 1.
    pub order: Option<usize>,
    pub badge: Option<Badge>,
}

/// A button.
#[derive(Serialize)]
pub struct Action {
    pub label: &'static str,
    pub key: char,
    pub command: Command,
    pub enabled: bool,
}

#[derive(Serialize)]
pub struct MoveView {
    pub name: String,
    mark: String,
    /// `mistake`, `unknown` or `fine`.
    pub judgement: &'static str,
    pub current: bool,
}

#[derive(Serialize)]
pub struct View {
    /// The board as it is written, and with its K in words.
    pub board: String,
    pub title: String,
    pub columns: usize,
    pub rows: usize,
    k: usize,
    pub column_names: Vec<String>,
    pub cells: Vec<CellView>,
    /// The mark that a move would write.
    turn: String,
    pub status: String,
    pub detail: String,
    /// The last move in words.
    pub news: String,
    pub score: [(&'static str, u32); 3],
    pub level: u8,
    /// What each level does.
    pub levels: [&'static str; 3],
    pub side: Side,
    record: String,
    pub over: bool,
    pub values: bool,
    pub thinking: bool,
    pub actions: Vec<Action>,
    /// The moves under review, if a review is open.
    pub review: Option<Vec<MoveView>>,
}

impl Series {
    pub fn view(&self) -> View {
        let (whole, study) = (self.game(), self.study.found());
        let board = whole.start().board();
        let mut shown = study.map_or_else(|| whole.clone(), |study| study.game(&whole));
        let plies = shown.moves().len();
        study.inspect(|study| study.punish(&mut shown));
        let (status, detail) =
            study.map_or_else(|| self.caption(whole.position()), |study| study.caption(&whole));
        let two = self.side == Side::Both;
        let (names, score) =
            (if two { ["x", "o", "Draws"] } else { ["You", "Computer", "Draws"] }, self.scores());
        let retried = study
            .filter(|study| study.is_retrying())
            .map(|study| whole.until(study.ply.saturating_sub(1)));
        View {
            board: board.to_string(),
            title: words::board(board),
            columns: board.columns(),
            rows: board.rows(),
            k: board.k(),
            column_names: (0..board.columns())
                .map(|column| words::column_name(board, column))
                .collect(),
            cells: self.cells(&shown, plies),
            turn: retried.as_ref().unwrap_or(&shown).position().turn().to_string(),
            status,
            detail,
            news: if study.is_some() { String::new() } else { self.news(&whole) },
            score: [0, 1, 2].map(|column| (names[column], score[usize::from(two)][column])),
            level: self.level().number(),
            levels: [
                "Random",
                "Win or block",
                if self.is_unbeatable(whole.position()) { "Unbeatable" } else { "Best" },
            ],
            side: self.side,
            record: whole.to_string(),
            over: whole.position().outcome().is_some(),
            values: !matches!(self.values, Wanted::No),
            thinking: self.thought().is_some(),
            actions: study.map_or_else(
                || self.actions(&whole),
                |study| review_actions(study, &whole, &shown),
            ),
            review: study.map(|study| moves(study, &whole)),
        }
    }

    /// The moves after the first `plies` are a punishment.
    fn cells(&self, shown: &Game, plies: usize) -> Vec<CellView> {
        let (position, study) = (shown.position(), self.study.found());
        let board = position.board();
        let (played, punishment) = shown.moves().split_at(plies);
        let line: Vec<Cell> = position.winning_line().collect();
        let open = study.map_or(
            position.outcome().is_none() && !self.is_computers_turn(position),
            Study::is_retrying,
        );
        let badges = self.values.found().filter(|_| study.is_none()).map_or(&[][..], Vec::as_slice);
        let view = |cell: Cell| {
            let (name, mark, index) = (board.cell_name(cell), position.mark_at(cell), cell.index());
            let (last, winning) = (played.last() == Some(&cell), line.contains(&cell));
            let advised = match study {
                Some(study) => study.answers().contains(&index),
                None => self.hint.found().is_some_and(|hint| hint.0 == index),
            };
            let badge = badges.iter().find(|badge| badge.cell == index).cloned();
            let order = punishment.iter().position(|&each| each == cell).map(|order| order + 1);
            let mut label =
                vec![name.clone(), mark.map_or("empty".into(), |mark| mark.to_string())];
            label.extend(badge.iter().map(|badge| format!("{}, {}", badge.short, badge.spoken)));
            label.extend(order.map(|order| format!("best play {order}")));
            let flags = [(last, "last move"), (winning, "winning line"), (advised, "suggested")];
            label.extend(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.into()));
            CellView {
                name,
                mark: words::symbol(position, cell),
                label: label.join(", "),
                key: has_keypad(board).then_some(index + 1),
                playable: open && mark.is_none(),
                last,
                winning,
                advised,
                order,
                badge,
            }
        };
        board.cells().map(view).collect()
    }

    fn caption(&self, position: &Position) -> (String, String) {
        let status = match position.outcome() {
            _ if self.side == Side::Both => words::state(position),
            Some(Outcome::Won(mark)) if self.side.plays(mark) => "You win!".into(),
            Some(Outcome::Won(_)) => "The computer wins".into(),
            Some(Outcome::Draw) => words::state(position),
            None if self.is_computers_turn(position) => "The computer is thinking".into(),
            None => format!("Your move as {}", position.turn()),
        };
        let detail = match (&self.study, &self.hint, &self.values) {
            (Wanted::Asked, ..) => "Reviewing the game...",
            _ if position.outcome().is_some() => "A review shows where the game turned.",
            (_, Wanted::Found((_, why)), _) => why,
            (_, Wanted::Asked, _) => "Looking for a hint...",
            (.., Wanted::Asked | Wanted::Found(_)) => words::BADGES,
            _ if self.level() == Level::Best
                && !self.easy
                && self.side != Side::Both
                && self.plies == 0 =>
            {
                "Level 3 is not proved unbeatable on this board."
            }
            _ => "",
        };
        (status, detail.into())
    }

    fn news(&self, game: &Game) -> String {
        let Some(&cell) = game.moves().last() else { return String::new() };
        let (mark, name) = (!game.position().turn(), game.start().board().cell_name(cell));
        match self.side {
            Side::Both => format!("{mark} played {name}."),
            side if side.plays(mark) => format!("You played {name}."),
            _ => format!("The computer played {name}."),
        }
    }

    fn actions(&self, game: &Game) -> Vec<Action> {
        let over = game.position().outcome().is_some();
        let advice = if over {
            action("Review", 'w', Command::Review, !game.moves().is_empty())
        } else {
            action("Hint", 't', Command::Hint, !self.is_computers_turn(game.position()))
        };
        vec![
            action("New game", 'n', Command::New, true),
            action("Undo", 'u', Command::Undo, self.undo_target().is_some()),
            action("Redo", 'r', Command::Redo, self.redo_target().is_some()),
            advice,
        ]
    }
}

fn action(label: &'static str, key: char, command: Command, enabled: bool) -> Action {
    Action { label, key, command, enabled }
}

fn review_actions(study: &Study, whole: &Game, shown: &Game) -> Vec<Action> {
    let (ply, mistake) = (study.ply, study.judgement(study.ply) == "mistake");
    let can_go_on = study.game(whole).position().outcome().is_none() && shown.moves().len() <= ply;
    vec![
        action("Back", '<', Command::Goto(ply.saturating_sub(1)), ply > 0),
        action("Next", '>', Command::Goto(ply.saturating_add(1)), ply < whole.moves().len()),
        action("Retry", 'r', Command::Retry, mistake),
        action("Why?", 'w', Command::Punish, mistake),
        action("Answer", 't', Command::Answer, mistake),
        action("Play on", 'p', Command::Resume, can_go_on),
        action("Close", 'z', Command::Close, true),
        action("New game", 'n', Command::New, true),
    ]
}

fn moves(study: &Study, whole: &Game) -> Vec<MoveView> {
    let (board, first) = (whole.start().board(), whole.start().turn());
    let view = |(ply, &cell): (usize, &Cell)| MoveView {
        name: board.cell_name(cell),
        mark: if ply % 2 == 1 { first } else { !first }.to_string(),
        judgement: study.judgement(ply),
        current: ply == study.ply,
    };
    (1..).zip(whole.moves()).map(view).collect()
}
