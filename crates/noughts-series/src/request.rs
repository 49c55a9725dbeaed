//! A request in, a response out: all that the page needs, over any transport.

use std::time::Duration;

use noughts::{Board, Limits, Solver};
use serde::{Deserialize, Serialize};

use crate::entry::empty;
use crate::log::Log;
use crate::{
    Allowance, BadRequest, Command, GameRow, Input, Search, Series, Settings, View, earlier,
};

const MOST_COMMANDS: usize = 8;
const LONGEST_SEARCH: Duration = Duration::from_secs(10);

/// A series, and what to do with it.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// From the last response. Without one, a series starts on the classic board, and needs a seed.
    pub series: Option<String>,
    /// From the last response to any tab.
    log: Option<String>,
    /// What the page of release 0.1.0 stored, to be added to the log.
    earlier: Option<String>,
    /// The time, in milliseconds since 1970.
    #[cfg_attr(test, ts(as = "Option<f64>", optional))]
    now: u64,
    #[cfg_attr(test, ts(as = "Option<Vec<Command>>", optional))]
    commands: Vec<Command>,
    /// Whether to run the search that the series then waits for, which may take a while.
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub think: bool,
}

/// The next series, and what to draw.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Response {
    /// Text, so that the page cannot come to rely on what is in it.
    series: String,
    /// The games and puzzles so far, as text too.
    log: String,
    /// The games of the log, the newest first.
    games: Vec<GameRow>,
    view: View,
    /// Why a command was not carried out.
    refusal: Option<String>,
    /// The input that the refusal is about.
    fault: Option<Input>,
}

/// Carries out the commands, and then one search if the request asks for it. That takes at most ten
/// seconds, times the view's `patience`. `seed` is for a request that brings no series.
/// A refused command is no error: the response says why it was refused.
pub fn respond(request: Request, seed: u64, allowance: &Allowance) -> Result<Response, BadRequest> {
    if request.commands.len() > MOST_COMMANDS {
        return Err(BadRequest::TooManyCommands(MOST_COMMANDS));
    }
    let log = request.log.as_deref().map(serde_json::from_str).transpose();
    let mut log: Option<Log> = log.map_err(BadRequest::UnreadableLog)?;
    if let Some(text) = &request.earlier {
        earlier::inherit(text, log.get_or_insert_default());
    }
    let mut series = match request.series {
        Some(text) => Series::from_stored(&text, log, request.now)?,
        None => {
            let settings = Settings { seed, ..Settings::default() };
            let mut series = Series::new(empty(Board::CLASSIC), settings);
            (series.log, series.now) = (log.unwrap_or_default(), request.now);
            series
        }
    };
    series.computer.own_limits = allowance.is_own() || allowance.depth.is_some();
    series.computer.most_depth = allowance.depth;
    let refusal =
        request.commands.into_iter().filter_map(|command| series.apply(command).err()).last();

    let (mut solver, mut may_think) = (Solver::new(), request.think);
    while let Some(search) = series.search() {
        if !search.is_instant() && !std::mem::take(&mut may_think) {
            break;
        }
        let limits = limits(&search, allowance);
        series.accept(search.run(&mut solver, &limits));
    }
    Ok(Response {
        series: series.to_stored(),
        log: serde_json::to_string(&series.log)?,
        games: series.games(),
        view: series.view(),
        fault: refusal.as_ref().and_then(|refusal| refusal.input),
        refusal: refusal.map(|refusal| refusal.message),
    })
}

fn limits(search: &Search, allowance: &Allowance) -> Limits {
    let longest = LONGEST_SEARCH / search.positions();
    let usual = if allowance.counts_nodes { longest } else { search.usual_time() };
    allowance.limits.clone().time(allowance.time.unwrap_or(usual).min(longest))
}

/// Answers a request's body with a tiny search, for the fuzzer.
/// It panics if the response's series or log cannot be sent back.
#[doc(hidden)]
pub fn fuzz(body: &[u8]) {
    let Ok(request) = serde_json::from_slice(body) else { return };
    let allowance =
        Allowance { limits: Limits::new().nodes(20), counts_nodes: true, ..Allowance::default() };
    if let Ok(response) = respond(Request { think: true, ..request }, 0, &allowance) {
        let log = serde_json::from_str(&response.log).expect("a log must be fit to send back");
        Series::from_stored(&response.series, log, 0).expect("and so must a series");
    }
}
