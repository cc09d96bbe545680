//! What search engines are told. They may list only the pages here, none of which names a player.

use axum::http::Uri;
use serde_json::json;

use super::{
    address::field,
    page::Head,
    preview::USUAL_PICTURE,
    words::{WORDS, Words, escape},
};

const FRONT: &str = "/";
const RULES: &str = "/?rules";
const LISTED: [&str; 4] = [FRONT, RULES, "/learn", "/puzzles"];

const NAMES: [&str; 9] = [
    "Sholo Guti",
    "16 Guti",
    "Bead 16",
    "Sixteen Soldiers",
    "ষোলো গুটি",
    "ষোল গুটি",
    "১৬ গুটি",
    "16 गोटी",
    "सोलह गोटी",
];

/// The page's address in the sitemap, if it is there.
pub fn listed_as(uri: &Uri) -> Option<&'static str> {
    match uri.path() {
        FRONT if field(uri, "rules").is_some() => Some(RULES),
        path => LISTED.into_iter().find(|&page| page == path),
    }
}

/// What the head of a page has for search engines, if it is listed.
pub fn head(uri: &Uri, language: &str, origin: &str) -> Head {
    let Some(page) = listed_as(uri) else { return Head::default() };
    let asked = field(uri, "lang").filter(|code| code == language);
    let canonical = address_of(page, asked.as_deref(), origin);
    let mut tags = format!("<link rel=\"canonical\" href=\"{}\">\n", escape(&canonical));
    tags += &alternates("link", page, origin);
    let words = Words::of(Some(language));
    let summary = match page {
        FRONT => Some([&words.front_title, &words.front_description]),
        RULES => Some([&words.rules_title, &words.rules_description]),
        _ => None,
    };
    if summary.is_some() {
        tags += &structured_data(words, origin);
    }
    Head { summary: summary.map(|texts| texts.map(|text| escape(text))), tags }
}

/// The pictures are allowed, since some chat apps' crawlers obey this too. Pages about people are
/// allowed as well: a crawler that may not fetch one never sees its `noindex`.
pub fn robots(origin: &str) -> String {
    format!(
        "User-agent: *\nAllow: /api/v1/picture.png\nAllow: /api/v1/games/*/picture.png\n\
         Disallow: /api/\n\nSitemap: {origin}/sitemap.xml\n"
    )
}

pub fn sitemap(origin: &str) -> String {
    let entries = LISTED.iter().flat_map(|page| {
        languages().map(move |language| {
            let address = escape(&address_of(page, language, origin));
            format!(
                "<url>\n<loc>{address}</loc>\n{}</url>\n",
                alternates("xhtml:link", page, origin)
            )
        })
    });
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\" \
         xmlns:xhtml=\"http://www.w3.org/1999/xhtml\">\n{}</urlset>\n",
        String::from_iter(entries)
    )
}

/// Each language, and none for the address that follows the browser's.
fn languages() -> impl Iterator<Item = Option<&'static str>> {
    WORDS.keys().map(|code| Some(code.as_str())).chain([None])
}

fn address_of(page: &str, language: Option<&str>, origin: &str) -> String {
    let joint = if page.contains('?') { '&' } else { '?' };
    let query = language.map(|code| format!("{joint}lang={code}")).unwrap_or_default();
    format!("{origin}{page}{query}")
}

/// The links to a page in every language. Each version must have them all, its own too.
fn alternates(element: &str, page: &str, origin: &str) -> String {
    let link = |language: Option<&str>| {
        let (code, address) = (language.unwrap_or("x-default"), address_of(page, language, origin));
        format!(
            "<{element} rel=\"alternate\" hreflang=\"{code}\" href=\"{}\"/>\n",
            escape(&address)
        )
    };
    languages().map(link).collect()
}

/// The site as schema.org describes a game that is played in the browser.
fn structured_data(words: &Words, origin: &str) -> String {
    let game = json!({
        "@context": "https://schema.org",
        "@type": ["VideoGame", "WebApplication"],
        "name": words.site,
        "alternateName": NAMES,
        "description": words.front_description,
        "url": format!("{origin}/"),
        "image": format!("{origin}{USUAL_PICTURE}"),
        "inLanguage": Vec::from_iter(WORDS.keys()),
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "offers": {"@type": "Offer", "price": 0, "priceCurrency": "BDT"},
    });
    // The origin may be from the request, and must not be able to end the element.
    let data = game.to_string().replace('<', "\\u003c");
    format!("<script type=\"application/ld+json\">{data}</script>\n")
}
