//! `POST /v1/series`: a series and what to do with it go in, and the next one comes out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use noughts::{Board, Game, Level, Limits, Position};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

use crate::series::{Allowance, Command, Finding, Series, Side, Thought, View};

const MOST_SEARCHES: usize = 4;
const LONGEST_SEARCH: Duration = Duration::from_secs(10);
const MOST_COMMANDS: usize = 8;

pub struct Desk {
    allowance: Allowance,
    /// The seed of the next new series.
    seed: AtomicU64,
    searches: Arc<Semaphore>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    /// From the last answer. Without one, a series starts on the classic board.
    series: Option<String>,
    #[serde(default)]
    commands: Vec<Command>,
    /// Whether to run the search that the series then waits for.
    #[serde(default)]
    think: bool,
}

#[derive(Serialize)]
pub struct Answer {
    /// Text, so that the page cannot come to rely on what is in it.
    series: String,
    view: View,
    /// Why a command was not carried out.
    refusal: Option<String>,
}

type Failure = (StatusCode, String);

impl Ask {
    fn apply(
        self,
        seed: impl FnOnce() -> u64,
        hurried: bool,
    ) -> Result<(Series, Option<String>), Failure> {
        let bad = |cause: String| (StatusCode::UNPROCESSABLE_ENTITY, cause);
        if self.commands.len() > MOST_COMMANDS {
            return Err(bad(format!("A request has at most {MOST_COMMANDS} commands.")));
        }
        let mut series = match self.series {
            Some(text) => serde_json::from_str(&text)
                .map_err(|error| bad(format!("That is no series: {error}")))?,
            None => Series::new(
                Game::new(Position::new(Board::CLASSIC)),
                Side::X,
                Level::WinBlock,
                seed(),
                hurried,
            ),
        };
        let refusal =
            self.commands.into_iter().filter_map(|command| series.apply(command).err()).last();
        Ok((series, refusal))
    }
}

impl Answer {
    fn new(series: &Series, refusal: Option<String>) -> Self {
        let text =
            serde_json::to_string(series).expect("a series has only text, numbers and lists");
        Self { series: text, view: series.view(), refusal }
    }
}

/// Sets its flag when it is dropped, as a request's future is when the client leaves.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Desk {
    pub fn new(allowance: Allowance, seed: u64) -> Self {
        Self { allowance, seed: seed.into(), searches: Arc::new(Semaphore::new(MOST_SEARCHES)) }
    }

    async fn think(&self, thought: Thought) -> Option<Finding> {
        let permit = self.searches.clone().acquire_owned().await.ok()?;
        let stop = StopOnDrop(Arc::default());
        let longest = LONGEST_SEARCH / thought.positions();
        let usual = if self.allowance.counts_nodes { longest } else { thought.usual_time() };
        let time = self.allowance.time.unwrap_or(usual).min(longest);
        let limits = self.allowance.limits(time).time(time).stop_on(stop.0.clone());
        // The permit goes with the search, which outlives a dropped request by a moment.
        let search = tokio::task::spawn_blocking(move || (thought.run(&limits), permit));
        Some(search.await.ok()?.0)
    }
}

pub async fn series(
    State(desk): State<Arc<Desk>>,
    Json(ask): Json<Ask>,
) -> Result<Json<Answer>, Failure> {
    let think = ask.think;
    let (mut series, refusal) =
        ask.apply(|| desk.seed.fetch_add(1, Relaxed), desk.allowance.is_own())?;
    if let Some(thought) = series.thought().filter(|_| think) {
        let failed = (StatusCode::INTERNAL_SERVER_ERROR, "The search failed.".into());
        series.accept(desk.think(thought).await.ok_or(failed)?);
    }
    Ok(Json(Answer::new(&series, refusal)))
}

/// Answers a request's body, with a tiny search and no socket.
pub fn fuzz(body: &[u8]) {
    let ask = serde_json::from_slice::<Ask>(body).ok();
    if let Some((mut series, refusal)) = ask.and_then(|ask| ask.apply(|| 0, false).ok()) {
        if let Some(thought) = series.thought() {
            series.accept(thought.run(&Limits::new().nodes(20)));
        }
        let answer = Answer::new(&series, refusal);
        assert!(
            serde_json::from_str::<Series>(&answer.series).is_ok(),
            "an answer must be fit to send back"
        );
    }
}
