//! Keeps other sites out: they can make a browser call a local port, or point a name at it.

use std::time::Duration;

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// From a request's headers to its answer, the wait for a turn to search included. The deepest
/// look of a review may take 80 s.
const LONGEST_REQUEST: Duration = Duration::from_secs(100);

/// Any port will do, so that the page also works through a forwarded one.
fn is_local(host: &str) -> bool {
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|local| local.eq_ignore_ascii_case(name))
}

fn is_own(headers: &HeaderMap) -> bool {
    let text =
        |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    is_local(host)
        && text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

pub async fn check(request: Request, next: Next) -> Response {
    let mut response = if is_own(request.headers()) {
        let busy = (StatusCode::SERVICE_UNAVAILABLE, "The server is too busy.");
        tokio::time::timeout(LONGEST_REQUEST, next.run(request))
            .await
            .unwrap_or_else(|_| busy.into_response())
    } else {
        (StatusCode::FORBIDDEN, "Noughts answers only its own page, at 127.0.0.1 or localhost.")
            .into_response()
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
