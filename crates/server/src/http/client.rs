//! Serves the embedded client, for every path that is not a route.

use std::borrow::Cow;

use axum::{
    extract::State,
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::{
    Shared, preview,
    problem::{Code, Problem},
};

/// The compressed copies of the file whose content has this hash.
struct Compressed {
    hash: [u8; 32],
    brotli: &'static [u8],
    gzip: &'static [u8],
}

/// Made by `build.rs`. A debug build reads the client from disk, and sends a file that has changed
/// since then as it is.
static COMPRESSED: &[Compressed] = include!(concat!(env!("OUT_DIR"), "/compressed.rs"));

/// The client's own addresses, which `web/src/shell/addresses.ts` lists too.
const PAGES: &str = "play sign-up sign-in recover settings leaderboard watch learn puzzles local \
                     analysis review";
const PAGES_WITH_A_KEY: &str = "game invite player learn puzzles review";

fn is_page(path: &str) -> bool {
    let lists = |list: &str, name: &str| list.split(' ').any(|page| page == name);
    match path.split_once('/') {
        None => path.is_empty() || path == "index.html" || lists(PAGES, path),
        Some((name, key)) => lists(PAGES_WITH_A_KEY, name) && !key.is_empty() && !key.contains('/'),
    }
}

#[derive(Embed)]
#[folder = "../../web/dist"]
struct Files;

struct File {
    data: Cow<'static, [u8]>,
    hash: [u8; 32],
    content_type: String,
    encoding: Option<&'static str>,
}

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
    let is_hashed = folder == Some("assets");
    let (status, file) = match file(path, &request) {
        _ if is_page(path) => (StatusCode::OK, page(&preview::tags(&site, &uri, &request).await)),
        // The page tells a person that there is nothing here, and the status tells a program.
        None if !is_hashed => (StatusCode::NOT_FOUND, page("")),
        file => (StatusCode::OK, file),
    };
    let file = file.ok_or_else(not_found)?;

    let etag = format!("\"{}{}\"", hex::encode(&file.hash[..12]), file.encoding.unwrap_or(""));
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let is_known = known.is_some_and(|tags| tags.contains(&etag));
    let caching = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "Accept-Encoding"),
        (header::ETAG, &etag),
        (header::CONTENT_TYPE, &file.content_type),
    ];
    if is_known && status.is_success() {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let encoding =
        file.encoding.map(|name| [(header::CONTENT_ENCODING, HeaderValue::from_static(name))]);
    Ok((status, headers, encoding, file.data).into_response())
}

/// The one page, with more tags in its head.
fn page(tags: &str) -> Option<File> {
    let html = Files::get("index.html")?.data;
    let html = str::from_utf8(&html).ok()?.replacen("</head>", &format!("{tags}</head>"), 1);
    Some(File {
        hash: Sha256::digest(&html).into(),
        data: html.into_bytes().into(),
        content_type: "text/html; charset=utf-8".to_owned(),
        encoding: None,
    })
}

/// A built file, in the best encoding that the request accepts.
fn file(path: &str, request: &HeaderMap) -> Option<File> {
    let plain = Files::get(path)?;
    let content_type = match plain.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    let hash = plain.metadata.sha256_hash();
    let (encoding, data) = (COMPRESSED.iter().filter(|copies| copies.hash == hash))
        .flat_map(|copies| [("br", copies.brotli), ("gzip", copies.gzip)])
        .find(|(encoding, _)| accepts(request, encoding))
        .map_or((None, plain.data), |(encoding, data)| (Some(encoding), data.into()));
    Some(File { hash, data, content_type, encoding })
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
