//! The built client's files, and their compressed copies.

use std::{borrow::Cow, io::Write};

use axum::http::{HeaderMap, header};
use flate2::{Compression, write::GzEncoder};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::accepted;

#[derive(Embed)]
#[folder = "../../web/dist"]
struct Built;

/// The compressed copies of the file whose content has this hash.
struct Compressed {
    hash: [u8; 32],
    brotli: &'static [u8],
    gzip: &'static [u8],
}

/// Made by `build.rs`. A debug build reads the client from disk, and sends a file that has changed
/// since then as it is.
static COMPRESSED: &[Compressed] = include!(concat!(env!("OUT_DIR"), "/compressed.rs"));

pub struct File {
    pub data: Cow<'static, [u8]>,
    /// The hash of its content before any compression.
    pub hash: [u8; 32],
    pub content_type: String,
    pub encoding: Option<&'static str>,
}

/// A built file, in the best encoding that the request accepts.
pub fn find(path: &str, request: &HeaderMap) -> Option<File> {
    let plain = Built::get(path)?;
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

/// A text that was written for this request, and so is compressed for it.
pub fn written(text: String, content_type: &str, request: &HeaderMap) -> Option<File> {
    let hash = Sha256::digest(&text).into();
    let (encoding, data) = match accepts(request, "gzip") {
        true => (Some("gzip"), gzip(text.as_bytes())?),
        false => (None, text.into_bytes()),
    };
    Some(File { hash, data: data.into(), content_type: content_type.to_owned(), encoding })
}

fn gzip(plain: &[u8]) -> Option<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::default());
    writer.write_all(plain).ok()?;
    writer.finish().ok()
}

/// The text of the built file whose path begins with `prefix`.
pub fn text_starting(prefix: &str) -> Option<String> {
    let path = Built::iter().find(|path| path.starts_with(prefix))?;
    String::from_utf8(Built::get(&path)?.data.into_owned()).ok()
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    accepted(request, header::ACCEPT_ENCODING).iter().any(|it| it.eq_ignore_ascii_case(encoding))
}
