//! The game in a browser: a page built into the program, and one route that keeps no games.

mod guard;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, header::CONTENT_TYPE};
use axum::middleware::from_fn;
use axum::routing::{get, post};
use axum::{Json, Router};
use include_dir::{Dir, include_dir};
use noughts_series::{Allowance, Request, Response, respond};
use tokio::sync::Semaphore;

use crate::console::interrupt::StopOnDrop;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");
const LARGEST_REQUEST: usize = 1 << 19;
/// So many searches run at once, while others wait.
static SEARCHES: Semaphore = Semaphore::const_new(4);

/// What all requests share.
struct Engine {
    allowance: Allowance,
    /// The seed of the next new series.
    seed: AtomicU64,
}

pub fn serve(listener: TcpListener, allowance: Allowance, seed: u64) -> io::Result<()> {
    let mut router = Router::new().route("/v1/series", post(series));
    for file in PAGE.files() {
        let name = file.path().to_string_lossy();
        let content_type = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => continue,
        };
        let response = ([(CONTENT_TYPE, content_type)], file.contents());
        let path = format!("/{}", name.trim_end_matches("index.html"));
        router = router.route(&path, get(move || async move { response }));
    }
    let router = router
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(from_fn(guard::check))
        .with_state(Arc::new(Engine { allowance, seed: seed.into() }));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

/// `POST /v1/series`: a series and what to do with it go in, and the next one comes out.
async fn series(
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
