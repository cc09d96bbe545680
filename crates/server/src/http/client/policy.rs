//! The content security policy of the client's pages.

use axum::http::HeaderValue;

/// The policy for the browser that sent this `User-Agent`.
///
/// The rules and the engine are WebAssembly, which needs `'wasm-unsafe-eval'`. A browser from
/// before that word runs none without `'unsafe-eval'`, and only such a browser is given it.
pub fn for_browser(agent: Option<&HeaderValue>) -> String {
    let agent = agent.and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    let leave = if needs_unsafe_eval(agent) { "unsafe-eval" } else { "wasm-unsafe-eval" };
    format!(
        "default-src 'self'; script-src 'self' '{leave}'; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'"
    )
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
