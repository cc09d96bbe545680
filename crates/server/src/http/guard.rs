//! What every request passes through: its id and log line, the origin check, and the headers.

use std::{panic::AssertUnwindSafe, time::Instant};

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;
use scopeguard::ScopeGuard;
use sholo_guti_store::StoreError;
use tokio_util::task::TaskTracker;
use tracing::{Level, error_span};

use super::{
    PublicUrl, Shared, Site, client, cookie, origin,
    problem::{Code, Problem},
    storing,
};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const PAGE_EDITION: HeaderName = HeaderName::from_static("page-edition");

/// For an answer that brings no policy of its own, as the client's files do.
const DATA_POLICY: HeaderValue =
    HeaderValue::from_static("default-src 'none'; frame-ancestors 'none'");

const PAGE_HEADERS: [(&str, &str); 3] = [
    // An invitation's address is a secret of sorts.
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=(), payment=(), usb=()"),
];

pub async fn guard(State(site): Shared, request: Request, next: Next) -> Response {
    let (id, began) = (format!("{:016x}", rand::random::<u64>()), Instant::now());
    // The route's pattern, since the path itself holds names and invitations.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let method = request.method().clone();
    let is_https = cookie::is_for_https(&site, request.headers());
    let mut response = match origin::check(site.public_url.as_ref(), &request) {
        Err(problem) => problem.into_response(),
        Ok(()) if method.is_safe() => next.run(request).await,
        Ok(()) => run_to_the_end(&site.tasks, storing::limit(site.clone(), request, next)).await,
    };
    site.metrics.responses.get_or_create(&[("status", response.status().as_u16())]).inc();
    // A line for every move would cost more than the move, so successes are logged only when asked.
    if response.status() >= StatusCode::BAD_REQUEST || tracing::enabled!(Level::DEBUG) {
        let route = route.as_ref().map(MatchedPath::as_str);
        error_span!("request", id, %method, route).in_scope(|| log(&response, began));
    }
    if is_https {
        cookie::keep_to_https(response.headers_mut());
    }
    add_headers(&site, response.headers_mut(), route.is_none());
    response.headers_mut().extend(HeaderValue::try_from(id).map(|id| (REQUEST_ID, id)));
    response
}

/// Runs a handler even if its client hangs up, which would drop it. It then goes on as a task of
/// its own, so that a change that was stored is always published too.
async fn run_to_the_end(
    tasks: &TaskTracker,
    handler: impl Future<Output = Response> + Send + 'static,
) -> Response {
    let handler = Box::pin(AssertUnwindSafe(handler).catch_unwind());
    let mut unfinished = scopeguard::guard(handler, |rest| drop(tasks.spawn(rest)));
    let answer = unfinished.as_mut().await;
    drop(ScopeGuard::into_inner(unfinished));
    answer.unwrap_or_else(|_| {
        Problem::new(Code::Internal, "the server failed; its log says why").into_response()
    })
}

fn log(response: &Response, began: Instant) {
    let (status, ms) = (response.status().as_u16(), began.elapsed().as_millis() as u64);
    let code = response.extensions().get::<Code>().map(tracing::field::debug);
    if let Some(cause) = response.extensions().get::<StoreError>() {
        tracing::error!(status, code, ms, "a request failed in the database: {cause}");
    } else if status >= 400 {
        tracing::info!(status, code, ms, "refused");
    } else {
        tracing::debug!(status, ms, "answered");
    }
}

fn add_headers(site: &Site, headers: &mut HeaderMap, is_page: bool) {
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(DATA_POLICY);
    headers.extend(
        client::EDITION.clone().filter(|_| !is_page).map(|edition| (PAGE_EDITION, edition)),
    );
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
