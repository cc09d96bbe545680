//! The tags from which chat apps draw a link's preview. Their crawlers run no scripts.

use std::{collections::HashMap, sync::LazyLock};

use axum::http::{HeaderMap, Uri};
use serde::Deserialize;

use super::Site;

/// The `preview:` keys of one language's catalogue in `web/text`.
#[derive(Deserialize)]
struct Words {
    site: String,
    about: String,
    invites: String,
    game: String,
    weekly: String,
    guest: String,
    computer: String,
}

impl Words {
    /// A player's name in this language. Only a guest's has a `#`.
    fn name(&self, name: &str, is_bot: bool) -> String {
        if is_bot {
            return fill(&self.computer, &[("name", name)]);
        }
        name.strip_prefix("Guest #")
            .map_or(name.to_owned(), |digits| fill(&self.guest, &[("digits", digits)]))
    }
}

/// By language code.
static WORDS: LazyLock<HashMap<String, Words>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../web/dist/previews.json"))
        .expect("the client's build writes every key in every language")
});

/// Puts each value in place of its `{placeholder}`. No name can hold a brace.
fn fill(text: &str, values: &[(&str, &str)]) -> String {
    values.iter().fold(text.to_owned(), |text, (placeholder, value)| {
        text.replace(&format!("{{{placeholder}}}"), value)
    })
}

/// The tags for an address. It only reads, so that a crawler's visit accepts nothing.
pub async fn tags(site: &Site, uri: &Uri, request: &HeaderMap) -> String {
    let asked = uri.query().into_iter().flat_map(|query| query.split('&'));
    let language = asked.filter_map(|pair| pair.strip_prefix("lang=")).next_back();
    let words = language.and_then(|code| WORDS.get(code)).unwrap_or(&WORDS["en"]);
    let title = title(site, uri.path(), words).await.unwrap_or_else(|| words.site.clone());
    let tags = [
        ("type", "website"),
        ("site_name", &words.site),
        ("title", &title),
        ("description", &words.about),
        ("image", &format!("{}/preview.png", site.origin_for(request))),
        ("image:width", "1200"),
        ("image:height", "630"),
    ];
    let tag =
        |(name, text)| format!("<meta property=\"og:{name}\" content=\"{}\">\n", escape(text));
    tags.map(tag).concat() + "<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
}

async fn title(site: &Site, path: &str, words: &Words) -> Option<String> {
    match path.strip_prefix('/')?.split_once('/')? {
        ("invite", id) => {
            let invitation = site.lobby.invitation(id.parse().ok()?).await.ok()?;
            let host = invitation.host.player;
            Some(fill(&words.invites, &[("name", &words.name(&host.name, host.is_bot))]))
        }
        ("game" | "review", id) => {
            let game = site.play.game(id.parse().ok()?).await.ok()?;
            let [soldiers, t3rminators] =
                game.seats.each_ref().map(|it| words.name(&it.name, it.is_bot));
            Some(fill(&words.game, &[("soldiers", &soldiers), ("t3rminators", &t3rminators)]))
        }
        ("tournament", id) => {
            let it = &site.tournaments.snapshot(id.parse().ok()?).await.ok()?.tournament;
            Some(if it.weekly.is_some() { &words.weekly } else { &it.settings.name }.to_owned())
        }
        _ => None,
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}
