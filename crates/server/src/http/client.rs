//! Serves the embedded client, for every path that is not a route.

use axum::{
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;

use super::problem::{Code, Problem};

/// The build puts these beside each file that compresses, best first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

/// The client's own addresses, which `web/src/shell/addresses.ts` lists too.
fn is_page(path: &str) -> bool {
    match path.split_once('/') {
        None => matches!(path, "" | "play" | "sign-up" | "sign-in" | "leaderboard"),
        Some(("game" | "player", key)) => !key.is_empty() && !key.contains('/'),
        Some(_) => false,
    }
}

#[derive(Embed)]
#[folder = "../../web/dist"]
struct Files;

pub async fn serve(method: Method, uri: Uri, request: HeaderMap) -> Result<Response, Problem> {
    let not_found = || Problem::new(Code::NotFound, format!("there is nothing at {}", uri.path()));
    let path = uri.path().strip_prefix('/').ok_or_else(not_found)?;
    let folder = path.split('/').next();
    if folder == Some("api") || !matches!(method, Method::GET | Method::HEAD) {
        return Err(not_found());
    }
    let is_hashed = folder == Some("assets");
    let (status, path) = match path {
        file if is_hashed || Files::get(file).is_some() => (StatusCode::OK, file),
        page if is_page(page) => (StatusCode::OK, "index.html"),
        // The page tells a person that there is nothing here, and the status tells a program.
        _ => (StatusCode::NOT_FOUND, "index.html"),
    };
    let plain = Files::get(path).ok_or_else(not_found)?;
    let content_type = match plain.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    let (encoding, file) = (ENCODINGS.into_iter())
        .filter(|(encoding, _)| accepts(&request, encoding))
        .find_map(|(encoding, ending)| {
            Some((Some(encoding), Files::get(&format!("{path}{ending}"))?))
        })
        .unwrap_or((None, plain));

    let etag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let is_known = known.is_some_and(|tags| tags.contains(&etag));
    let caching = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "Accept-Encoding"),
        (header::ETAG, &etag),
        (header::CONTENT_TYPE, &content_type),
    ];
    if is_known && status.is_success() {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let encoding =
        encoding.map(|name| [(header::CONTENT_ENCODING, HeaderValue::from_static(name))]);
    Ok((status, headers, encoding, file.data).into_response())
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let lines =
        request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(encoding) && weight != Some(0.0)
    })
}
