//! The addresses of the client's pages, and those that a chat has added punctuation to.

use axum::http::Uri;
use percent_encoding::percent_decode_str;
use url::form_urlencoded;

/// The client's own addresses, which `web/src/platform/navigation/addresses.ts` lists too.
const PAGES: &str = "play sign-up sign-in recover settings leaderboard people watch learn journey \
                     puzzles local analysis review tournaments join about privacy operator \
                     classes teachers card set-up print studies";
const PAGES_WITH_A_KEY: &str =
    "game invite player learn puzzles review tournament projector results join class print study";

/// What a sentence may put after a link. `web/src/platform/navigation/tidy.ts` has the same list.
const PUNCTUATION: &str = " !\"'()*,./:;<>?[]`{|}~।॥…‘’“”»–—。،؟۔";
/// These may end a player's name, or a field that somebody else added to the query.
const DASHES: &str = "-_";

/// Whether a path, given without its first slash, is one of the client's pages.
pub fn is_page(path: &str) -> bool {
    let lists = |list: &str, name: &str| list.split(' ').any(|page| page == name);
    match path.split_once('/') {
        None => path.is_empty() || path == "index.html" || lists(PAGES, path),
        Some((name, key)) => lists(PAGES_WITH_A_KEY, name) && !key.is_empty() && !key.contains('/'),
    }
}

/// The first field of this name in an address's query, decoded.
pub fn field(uri: &Uri, name: &str) -> Option<String> {
    let mut fields = form_urlencoded::parse(uri.query()?.as_bytes());
    fields.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

/// Whether a path, given without its first slash, is one that another site may frame.
pub fn is_embed(path: &str) -> bool {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["embed", "analysis" | "puzzle"] => true,
        ["embed", "game", id] => !id.is_empty(),
        _ => false,
    }
}

/// The address of the page that was meant, if punctuation follows its path or a field of its query.
pub fn tidied(path: &str, query: Option<&str>) -> Option<String> {
    let tidy_path = trim(path, if path.starts_with("player/") { "" } else { DASHES });
    let tidy_query = query
        .map(|query| query.split('&').map(|field| trim(field, "")).collect::<Vec<_>>().join("&"));
    if !is_page(tidy_path) || (tidy_path, tidy_query.as_deref()) == (path, query) {
        return None;
    }
    Some(match tidy_query.filter(|query| !query.is_empty()) {
        Some(query) => format!("/{tidy_path}?{query}"),
        None => format!("/{tidy_path}"),
    })
}

/// `text` without the punctuation and `also` at its end, whether percent-encoded or not.
fn trim<'a>(mut text: &'a str, also: &str) -> &'a str {
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    let kept = decoded.trim_end_matches(|c| PUNCTUATION.contains(c) || also.contains(c));
    for mark in decoded[kept.len()..].chars().rev() {
        let encoded_length = 3 * mark.len_utf8();
        text = text.strip_suffix(mark).unwrap_or_else(|| {
            text.get(..text.len().saturating_sub(encoded_length)).unwrap_or_default()
        });
    }
    text
}
