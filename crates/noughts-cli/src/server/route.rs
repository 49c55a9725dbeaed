//! `POST /v1/series`: a series and what to do with it go in, and the next one comes out.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use noughts_series::{Allowance, Request, Response, respond};
use tokio::sync::Semaphore;

use crate::console::interrupt::StopOnDrop;

/// So many searches run at once, while others wait.
static SEARCHES: Semaphore = Semaphore::const_new(4);

/// What all requests share.
pub struct Engine {
    pub allowance: Allowance,
    /// The seed of the next new series.
    pub seed: AtomicU64,
}

pub async fn series(
    State(engine): State<Arc<Engine>>,
    Json(request): Json<Request>,
) -> Result<Json<Response>, (StatusCode, String)> {
    let permit = if request.think { SEARCHES.acquire().await.ok() } else { None };
    // A request's future is dropped when its client leaves.
    let stop = StopOnDrop::default();
    let mut allowance = engine.allowance.clone();
    allowance.limits = allowance.limits.stop_on(stop.0.clone());
    let seed = engine.seed.fetch_add(request.series.is_none().into(), Relaxed);
    // The permit goes with the search, which outlives a dropped request by a moment.
    let search = tokio::task::spawn_blocking(move || (respond(request, seed, &allowance), permit));
    match search.await {
        Ok((Ok(response), _)) => Ok(Json(response)),
        Ok((Err(bad), _)) => Err((StatusCode::UNPROCESSABLE_ENTITY, bad.to_string())),
        Err(_) => Err((StatusCode::INTERNAL_SERVER_ERROR, "The search failed.".into())),
    }
}
