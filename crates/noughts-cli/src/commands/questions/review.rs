//! `noughts review`

use std::process::ExitCode;
use std::time::Duration;

use noughts::{Basis, Cell, Game, Mark, MarkedAs, MarkedMove, Value};
use noughts_series::review_text;
use serde::Serialize;

use crate::args::Inquiry;
use crate::commands::batch::{PROOF_TIME, Report, each_search};
use crate::words;

/// On a board of more cells most positions would use up any time, so a game gets less.
const LARGE_BOARD: usize = 64;
const LARGE_BOARD_TIME: Duration = Duration::from_secs(5);

pub fn run(args: &Inquiry) -> anyhow::Result<ExitCode> {
    let own_limits = args.limits.allowance().is_own();
    each_search(args, PROOF_TIME, |game, limits| {
        let large = game.start().board().size() > LARGE_BOARD;
        let time =
            if large { LARGE_BOARD_TIME } else { PROOF_TIME } / (game.moves().len() as u32 + 1);
        let limits = if own_limits { limits.clone() } else { limits.clone().time(time) };
        let review = noughts::review(game, &limits);
        if args.batch.json {
            return Ok(Report::Json(serde_json::to_value(ReviewJson {
                game,
                result: game.position().result(),
                unknown: review.unknown(),
                mistakes: review.mistakes().iter().map(MarkedJson::new).collect(),
                slips: review.slips().iter().map(MarkedJson::new).collect(),
                values: review.values(),
                estimates: review.estimates(),
            })?));
        }
        let (state, lines) = (words::state(game.position()), review_text(game, &review));
        Ok(Report::Text(format!("{game}: {state}.\n{lines}")))
    })
}

#[derive(Serialize)]
struct ReviewJson<'a> {
    game: &'a Game,
    result: char,
    unknown: &'a [usize],
    mistakes: Vec<MarkedJson<'a>>,
    slips: Vec<MarkedJson<'a>>,
    values: &'a [Value],
    estimates: &'a [i8],
}

/// A mistake has the two values, and a slip its kind, what is known of each move in `better`, and
/// the missed win.
#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct MarkedJson<'a> {
    ply: usize,
    mark: Mark,
    cell: Cell,
    kind: Option<MarkedAs>,
    before: Option<Value>,
    after: Option<Value>,
    better: &'a [Cell],
    basis: Option<Vec<Basis>>,
    minor: Option<bool>,
    punishment: &'a [Cell],
    missed: Option<&'a [Cell]>,
}

impl<'a> MarkedJson<'a> {
    fn new(marked: &'a MarkedMove) -> Self {
        let is_slip = marked.kind() != MarkedAs::Mistake;
        Self {
            ply: marked.ply(),
            mark: marked.mark(),
            cell: marked.cell(),
            kind: is_slip.then(|| marked.kind()),
            before: (!is_slip).then(|| marked.before()),
            after: (!is_slip).then(|| marked.after()),
            better: marked.better(),
            basis: is_slip.then(|| vec![marked.basis(); marked.better().len()]),
            minor: is_slip.then(|| marked.is_minor()),
            punishment: marked.punishment(),
            missed: is_slip.then(|| marked.missed()),
        }
    }
}
