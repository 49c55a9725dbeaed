//! What `check --json` prints for each learner.

use noughts_arena::Phrase;
use noughts_arena::audit::Verdict;
use noughts_arena::check::{Report, Step};
use serde::Serialize;

#[derive(Serialize)]
pub struct Learner<'a> {
    learner: &'a str,
    steps: &'a [Step],
    strategy: Option<Strategy<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    extras: Vec<Extra<'a>>,
}

#[derive(Serialize)]
struct Extra<'a> {
    name: &'a Phrase,
    failure: Option<&'a Phrase>,
}

#[derive(Serialize)]
struct Strategy<'a> {
    player: &'a str,
    verdict: Verdict,
    defeat: Option<String>,
    /// Whether no game beats it sooner than that.
    shortest: bool,
}

impl<'a> Learner<'a> {
    pub fn new(report: &'a Report) -> Self {
        let strategy = report.strategy.as_ref().map(|strategy| Strategy {
            player: &strategy.player,
            verdict: strategy.verdict,
            defeat: strategy.defeat.as_ref().map(|defeat| defeat.game.to_string()),
            shortest: strategy.defeat.as_ref().is_some_and(|defeat| defeat.shortest),
        });
        let extras = report.extras.iter();
        let extras = extras.map(|test| Extra { name: &test.0, failure: test.1.as_ref() });
        Self { learner: &report.learner, steps: &report.steps, strategy, extras: extras.collect() }
    }
}
