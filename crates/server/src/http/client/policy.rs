//! The content security policy of the client's pages.

use axum::http::HeaderValue;
use url::{Position, Url};

/// The policy for the browser that sent this `User-Agent` to the site at `origin`.
///
/// The rules and the engine are WebAssembly, which needs `'wasm-unsafe-eval'`. A browser from
/// before that word runs none without `'unsafe-eval'`, and only such a browser is given it.
pub fn for_browser(agent: Option<&HeaderValue>, origin: &str, is_embed: bool) -> String {
    let agent = agent.and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    let leave = if needs_unsafe_eval(agent) { "unsafe-eval" } else { "wasm-unsafe-eval" };
    let sockets = sockets_of(origin).unwrap_or_default();
    let framing = if is_embed { "" } else { "; frame-ancestors 'none'" };
    format!(
        "default-src 'self'; script-src 'self' '{leave}'; connect-src 'self'{sockets}; \
         object-src 'none'; base-uri 'none'; form-action 'self'{framing}"
    )
}

/// The site's own sockets, which `'self'` does not cover in Safari 15. Both schemes are named, since
/// a proxy in front may have taken off the TLS.
fn sockets_of(origin: &str) -> Option<String> {
    let host = &Url::parse(origin).ok()?[Position::BeforeHost..Position::AfterPort];
    // The host may be from the request. A policy cannot name an IPv6 address.
    let is_plain = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte));
    is_plain.then(|| format!(" ws://{host} wss://{host}"))
}

/// Firefox is absent, since it applied no policy to WebAssembly until it knew the word.
fn needs_unsafe_eval(agent: &str) -> bool {
    // Every browser on iOS is the system's Safari. On a desktop, only Safari says `Version/`.
    let first_to_know = [("Chrome/", 97), ("iPhone OS ", 16), ("CPU OS ", 16), ("Version/", 16)];
    (first_to_know.into_iter())
        .find_map(|(label, first)| Some(number_after(agent, label)? < first))
        .unwrap_or(false)
}

fn number_after(text: &str, label: &str) -> Option<u32> {
    text.split_once(label)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
