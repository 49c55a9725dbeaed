//! The game in a browser: a page built into the program, and one route that keeps no games.

mod guard;
mod route;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn;
use axum::routing::{get, post};
use include_dir::{Dir, include_dir};
use noughts_series::Allowance;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");
const LARGEST_REQUEST: usize = 1 << 19;

pub fn serve(listener: TcpListener, allowance: Allowance, seed: u64) -> io::Result<()> {
    let mut router = Router::new().route("/v1/series", post(route::series));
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
        .with_state(Arc::new(route::Engine { allowance, seed: seed.into() }));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}
