//! A learner's report in a beginner's words, for the terminal and the page alike.

use itertools::Itertools;
use noughts::Board;
use noughts_arena::Phrase;
use noughts_arena::audit::Verdict;
use noughts_arena::check::{Defeat, Finding, Report, Status, Step, Strategy, Task};
use serde::Serialize;

use crate::commands::bots::pages::{Replay, ReplayPair, Replays};
use crate::console::printable;
use crate::words;

/// What each word in the grid means.
pub const LEGEND: [(&str, &str); 6] = [
    ("ok", "it does what the task says"),
    ("differs", "it works, in a way of its own"),
    ("wrong", "it gives a wrong result, crashes or never ends"),
    ("waits", "it fails only because an earlier step does"),
    ("missing", "no function does this step"),
    ("unread", "it could not be checked, and its report says why"),
];

/// All of its text is safe to print.
#[derive(Serialize)]
pub struct View {
    pub name: String,
    pub steps: Vec<StepView>,
    pub strategy: Option<StrategyView>,
    /// Each rule, and how it is broken.
    pub extras: Vec<(String, Option<String>)>,
    pub summary: String,
}

#[derive(Serialize)]
pub struct StepView {
    /// With the learner's own name for it.
    pub title: String,
    pub status: Status,
    /// One of [`LEGEND`].
    pub word: String,
    pub sentences: Vec<String>,
    /// For each, its rows: a label and a text.
    pub cases: Vec<Vec<(&'static str, String)>>,
}

#[derive(Serialize)]
pub struct StrategyView {
    /// For the grid.
    pub brief: String,
    pub sentence: String,
    pub command: String,
    defeat: Option<Replays>,
}

fn job(task: Task) -> &'static str {
    match task {
        Task::Evaluate => "takes the board and says who has won",
        Task::Move => "takes the board, a mark and a position, and returns the new board",
        Task::PlayerMove => "asks the player for a position and returns the new board",
        Task::PcMove => "takes the board and returns it with the computer's move",
        Task::Game => "lets the player and the computer take turns until the game ends",
    }
}

fn case(finding: &Finding) -> Vec<(&'static str, String)> {
    let key = |text: &String| if text.is_empty() { "only Enter".into() } else { text.clone() };
    let typed = Some(finding.typed.iter().map(key).join(", ")).filter(|t| !t.is_empty());
    let rows = [
        ("Call", Some(finding.call.clone()).filter(|call| !call.is_empty())),
        ("Typed", typed),
        ("Expected", Some(finding.expected.to_string())),
        ("Happened", Some(finding.got.to_string())),
        ("Where", finding.at.as_ref().map(Phrase::to_string)),
    ];
    rows.into_iter().filter_map(|(label, text)| Some((label, printable(&text?)))).collect()
}

fn waits(step: &Step) -> bool {
    step.status == Status::Wrong && step.because.is_some()
}

fn step(step: &Step) -> StepView {
    let task = step.step;
    let own = step.function.as_ref().filter(|name| **name != task.to_string());
    let own = own.map(|name| format!(" (your {name})")).unwrap_or_default();
    let missing = format!("I found no function that {}.", job(task));
    let because = step.because.map(Task::number).map(|earlier| match step.status {
        Status::Wrong => format!("It fails only because step {earlier} does. Mend that one first."),
        Status::Unread => format!("Mend step {earlier} first: that may be why."),
        _ => format!("This step is right, but step {earlier} can still spoil a game."),
    });
    let sentences = (step.status == Status::Missing).then_some(missing).into_iter();
    let sentences = sentences.chain(step.reason.iter().map(Phrase::to_string)).chain(because);
    let sentences = sentences.chain(step.notes.iter().map(Phrase::to_string));
    StepView {
        title: printable(&format!("{}. {task}{own}", task.number())),
        status: step.status,
        word: if waits(step) { "waits".into() } else { step.status.to_string() },
        sentences: sentences.collect(),
        cases: step.findings.iter().filter(|_| !waits(step)).map(case).collect(),
    }
}

fn replay(board: Board, defeat: &Defeat) -> Replays {
    let names = vec!["the opponent".into(), "your strategy".into()];
    let players = if defeat.game.moves().len() % 2 == 1 { [0, 1] } else { [1, 0] };
    let mut game = Replay::new(&defeat.game, "the opponent wins".into(), None);
    game.losing_move = defeat.losing_move;
    Replays::new(board, names, vec![ReplayPair { players, games: vec![game] }])
}

/// A word of a command, quoted for the system's shell.
fn quoted(word: &str) -> String {
    let is_plain = word
        .chars()
        .all(|c| c.is_alphanumeric() || "._-/:".contains(c) || c == std::path::MAIN_SEPARATOR);
    match () {
        () if word.starts_with('-') => quoted(&format!("./{word}")),
        () if is_plain => word.into(),
        // PowerShell's way: nothing between single quotes is run.
        () if cfg!(windows) && word.contains(['$', '`', '%']) => {
            format!("'{}'", word.replace('\'', "''"))
        }
        () if cfg!(windows) => format!("\"{word}\""),
        () => shell_words::quote(word).into(),
    }
}

fn strategy(strategy: &Strategy) -> StrategyView {
    let (brief, sentence) = match (&strategy.defeat, strategy.verdict) {
        (Some(defeat), _) => {
            let moves = defeat.game.moves().len();
            let (brief, hedge) = match defeat.shortest {
                true => ("", ", and no game beats it sooner"),
                false => (" or sooner", ". A shorter defeat may exist"),
            };
            let sentence =
                format!("It can lose on move {moves}, counting both sides' moves{hedge}.");
            (format!("loses on move {moves}{brief}"), sentence)
        }
        (_, Verdict::Unbeatable) => ("unbeatable".into(), "Nobody can beat it.".into()),
        (_, Verdict::Faulty) => {
            ("breaks".into(), "It breaks in some games, so I cannot say how strong it is.".into())
        }
        _ => ("no defeat found".into(), "A short try found no defeat, but it may have one.".into()),
    };
    let board = Some(strategy.board).filter(|&board| board != Board::STRIP);
    let board = board.map(|board| format!(" --board {board}")).unwrap_or_default();
    StrategyView {
        brief,
        sentence,
        command: printable(&format!("noughts audit {}{board}", quoted(&strategy.player))),
        defeat: strategy.defeat.as_ref().map(|defeat| replay(strategy.board, defeat)),
    }
}

fn summary(steps: &[Step]) -> String {
    let count = |wanted: &[Status]| steps.iter().filter(|s| wanted.contains(&s.status)).count();
    let (working, unread) = (count(&[Status::Ok, Status::Differs]), count(&[Status::Unread]));
    if working == steps.len() {
        return "All five steps work. Well done! I did not check what your game prints.".into();
    }
    if unread == steps.len() {
        return "I could not check any step, for the reason given.".into();
    }
    let is_due = |step: &&Step| matches!(step.status, Status::Wrong | Status::Missing);
    let next = steps.iter().filter(is_due).find(|step| !waits(step));
    let next = next.map(|step| format!("Look at step {} next.", step.step.number()));
    let unread =
        (unread > 0).then(|| format!("I could not check {}.", words::count(unread, "step")));
    [format!("Steps that work: {working} of 5.")].into_iter().chain(unread).chain(next).join(" ")
}

impl View {
    pub fn new(report: &Report) -> Self {
        let extras = report.extras.iter();
        Self {
            name: printable(&report.learner),
            steps: report.steps.iter().map(step).collect(),
            strategy: report.strategy.as_ref().map(strategy),
            extras: extras
                .map(|test| (test.0.to_string(), test.1.as_ref().map(Phrase::to_string)))
                .collect(),
            summary: summary(&report.steps),
        }
    }
}
