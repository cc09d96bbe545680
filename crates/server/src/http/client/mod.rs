//! Serves the embedded client, for every path that is not a route.

mod address;
mod files;
mod page;
mod policy;
mod preview;
mod puzzles;
mod search;
mod words;

use axum::{
    extract::State,
    http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
};

pub use self::page::EDITION;
use self::{files::File, page::Head};
use super::{
    Shared,
    problem::{Code, Problem},
};

pub async fn serve(
    State(site): Shared,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let not_found = || Problem::new(Code::NotFound, format!("there is nothing at {}", uri.path()));
    let path = uri.path().strip_prefix('/').ok_or_else(not_found)?;
    let folder = path.split('/').next();
    if folder == Some("api") || !matches!(method, Method::GET | Method::HEAD) {
        return Err(not_found());
    }
    if let Some(tidy) = address::tidied(path, uri.query()) {
        return Ok(Redirect::permanent(&tidy).into_response());
    }
    let is_hashed = folder == Some("assets");
    let (is_embed, origin) = (address::is_embed(path), site.origin_for(&request));
    let written =
        |text, content_type| (StatusCode::OK, files::written(text, content_type, &request));
    let (status, file) = match files::find(path, &request) {
        _ if is_embed => (StatusCode::OK, files::find("embed.html", &request)),
        _ if path == "robots.txt" => written(search::robots(&origin), "text/plain; charset=utf-8"),
        _ if path == "sitemap.xml" => written(search::sitemap(&origin), "application/xml"),
        _ if address::is_page(path) => {
            let preview = preview::tags(&site, &uri, &origin).await;
            let head = |language: &str| {
                let head = search::head(&uri, language, &origin);
                Head { tags: head.tags + &preview, ..head }
            };
            (StatusCode::OK, page::at(&uri, &request, head))
        }
        // The page tells a person that there is nothing here, and the status tells a program.
        None if !is_hashed => {
            (StatusCode::NOT_FOUND, page::at(&uri, &request, |_| Head::default()))
        }
        file => (StatusCode::OK, file),
    };
    let file = file.ok_or_else(not_found)?;
    let is_html = file.content_type.starts_with("text/html");
    // A worker runs under the policy that came with its script, and other scripts under the page's.
    let runs_wasm = is_html || path.contains("/worker-");
    let agent = request.get(header::USER_AGENT).filter(|_| runs_wasm);
    let policy = policy::for_browser(agent, &origin, is_embed);
    let caching = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let vary = match (runs_wasm, is_hashed) {
        (false, _) => "Accept-Encoding",
        (true, true) => "Accept-Encoding, User-Agent",
        (true, false) => "Accept-Encoding, Accept-Language, User-Agent",
    };
    let headers = [
        (header::CACHE_CONTROL, caching),
        (header::VARY, vary),
        (header::CONTENT_SECURITY_POLICY, &policy),
    ];
    let framing = (!is_embed).then_some([(header::X_FRAME_OPTIONS, "DENY")]);
    let is_unlisted = is_html && search::listed_as(&uri).is_none();
    let indexing = is_unlisted.then_some([("x-robots-tag", "noindex")]);
    Ok((headers, framing, indexing, send(status, file, &request)).into_response())
}

/// The file, or 304 to a browser that has it.
fn send(status: StatusCode, file: File, request: &HeaderMap) -> Response {
    let etag = format!("\"{}{}\"", hex::encode(&file.hash[..12]), file.encoding.unwrap_or(""));
    let is_known = has_version(request, &etag);
    let headers = [(header::ETAG, etag), (header::CONTENT_TYPE, file.content_type)];
    if is_known && status.is_success() {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let encoding =
        file.encoding.map(|name| [(header::CONTENT_ENCODING, HeaderValue::from_static(name))]);
    (status, headers, encoding, file.data).into_response()
}

/// Whether the request says that its sender has the version with this tag.
pub fn has_version(request: &HeaderMap, etag: &str) -> bool {
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    known.is_some_and(|tags| tags.contains(etag))
}

/// What a header such as `Accept-Language` lists, most wanted first, and without what it refuses.
fn accepted(request: &HeaderMap, name: HeaderName) -> Vec<&str> {
    let lines = request.get_all(name).iter().filter_map(|line| line.to_str().ok());
    let mut offers: Vec<(&str, f32)> = (lines.flat_map(|line| line.split(',')))
        .map(|offer| {
            let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
            let weight = weight.trim().strip_prefix("q=").and_then(|q| q.parse().ok());
            (name.trim(), weight.unwrap_or(1.0))
        })
        .filter(|&(_, weight)| weight > 0.0)
        .collect();
    offers.sort_by(|a, b| b.1.total_cmp(&a.1));
    offers.into_iter().map(|(name, _)| name).collect()
}
