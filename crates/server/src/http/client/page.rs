//! The client's one HTML page, in the visitor's language. At `/` the front page is drawn in it.

use std::{ops::Range, sync::LazyLock};

use axum::http::{HeaderMap, HeaderValue, Uri, header};

use super::{
    accepted,
    files::{self, File},
};

/// As in `web/index.html`.
const ROOT: &str = r#"<div id="app" data-starting>"#;

/// The edition that the page names. An open page of an earlier one reloads when it hears of it.
pub static EDITION: LazyLock<Option<HeaderValue>> = LazyLock::new(|| {
    let html = files::text_starting("index.html")?;
    html.split_once(r#" data-edition=""#)?.1.split_once('"')?.0.parse().ok()
});

/// What the server writes into the head of a page.
#[derive(Default)]
pub struct Head {
    /// A title and a description in the place of the usual ones, as HTML.
    pub summary: Option<[String; 2]>,
    pub tags: String,
}

/// The page for an address, with what `head` gives for its language.
pub fn at(uri: &Uri, request: &HeaderMap, head: impl FnOnce(&str) -> Head) -> Option<File> {
    let (language, html) = (languages(uri, request).into_iter())
        .find_map(|code| Some((code.clone(), files::text_starting(&format!("{code}.html"))?)))?;
    let Head { summary, tags } = head(&language);
    let mut html = html.replacen("</head>", &format!("{tags}</head>"), 1);
    if let Some([title, description]) = summary {
        html.replace_range(find_between(&html, 0, ["<title>", "<"])?, &title);
        let tag = html.find(r#"name="description""#)?;
        html.replace_range(find_between(&html, tag, ["content=\"", "\""])?, &description);
    }
    if uri.path() == "/" {
        let front = files::text_starting(&format!("assets/front-{language}-"))?;
        html = html.replacen(ROOT, &format!("{ROOT}{front}"), 1);
    }
    files::written(html, "text/html; charset=utf-8", request)
}

/// Where the text between two marks is, the first time after `from`.
fn find_between(html: &str, from: usize, [before, after]: [&str; 2]) -> Option<Range<usize>> {
    let start = from + html[from..].find(before)? + before.len();
    Some(start..start + html[start..].find(after)?)
}

/// The codes of the languages to try: the address's, the browser's first few, and English.
fn languages(uri: &Uri, request: &HeaderMap) -> Vec<String> {
    let fields = uri.query().into_iter().flat_map(|query| query.split('&'));
    let asked = fields.filter_map(|field| field.strip_prefix("lang=")).take(1);
    let tags = asked.chain(accepted(request, header::ACCEPT_LANGUAGE)).take(16).chain(["en"]);
    tags.filter_map(|tag| tag.split('-').next())
        .filter(|code| code.len() == 2)
        .map(str::to_ascii_lowercase)
        .collect()
}
