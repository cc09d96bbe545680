//! What every request passes through: its id and log line, the origin check, and the headers.

use std::time::Instant;

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tracing::{Instrument, error_span};

use super::{
    PublicUrl, Shared, origin,
    problem::{Code, Problem},
};
use crate::site::Site;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// The rules and the engine are WebAssembly, which needs that one leave.
const PAGE_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
const DATA_POLICY: HeaderValue =
    HeaderValue::from_static("default-src 'none'; frame-ancestors 'none'");

const PAGE_HEADERS: [(&str, &str); 5] = [
    ("x-frame-options", "DENY"),
    // An invitation's address is a secret of sorts.
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=(), payment=(), usb=()"),
    ("content-security-policy", PAGE_POLICY),
];

pub async fn guard(State(site): Shared, request: Request, next: Next) -> Response {
    let (id, began) = (format!("{:016x}", rand::random::<u64>()), Instant::now());
    // The route's pattern, since the path itself holds names and invitations.
    let route = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
    let is_page = route.is_none();
    let span = error_span!("request", id, method = %request.method(), route);
    let mut response = match origin::check(site.public_url.as_ref(), &request) {
        Err(problem) => problem.into_response(),
        Ok(()) if request.method().is_safe() => next.run(request).instrument(span.clone()).await,
        Ok(()) if let Err(error) = site.check_time() => Problem::from(error).into_response(),
        // A handler is dropped when its client hangs up. On a task of its own, a change that was
        // stored is always published too.
        Ok(()) => site
            .tasks
            .spawn(next.run(request).instrument(span.clone()))
            .await
            .unwrap_or_else(|_| {
                Problem::new(Code::Internal, "the server failed; its log says why").into_response()
            }),
    };
    site.metrics.responses.get_or_create(&[("status", response.status().as_u16())]).inc();
    span.in_scope(|| log(&response, began));
    add_headers(&site, response.headers_mut(), is_page);
    response.headers_mut().extend(HeaderValue::try_from(id).map(|id| (REQUEST_ID, id)));
    response
}

/// A line for every move would cost more than the move, so successes are logged only when asked.
fn log(response: &Response, began: Instant) {
    let (status, ms) = (response.status(), began.elapsed().as_millis() as u64);
    let code = response.extensions().get::<Code>().map(tracing::field::debug);
    if status < StatusCode::BAD_REQUEST {
        tracing::debug!(status = status.as_u16(), ms, "answered");
    } else {
        tracing::info!(status = status.as_u16(), code, ms, "refused");
    }
}

fn add_headers(site: &Site, headers: &mut HeaderMap, is_page: bool) {
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CONTENT_SECURITY_POLICY, DATA_POLICY);
    let mut set = |name, value| {
        headers.insert(HeaderName::from_static(name), HeaderValue::from_static(value))
    };
    if site.public_url.as_ref().is_some_and(PublicUrl::is_https) {
        set("strict-transport-security", "max-age=31536000");
    }
    for (name, value) in PAGE_HEADERS.into_iter().filter(|_| is_page) {
        set(name, value);
    }
}
