//! The words that the server writes into a page's head.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

/// The `preview:` keys of one language's catalogue in `web/text`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Words {
    pub site: String,
    pub about: String,
    pub invites: String,
    pub game: String,
    pub device_game: String,
    pub position: String,
    pub puzzle: String,
    pub daily: String,
    pub weekly: String,
    pub friend: String,
    pub soldiers: String,
    pub t3rminators: String,
    computer: String,
    pub front_title: String,
    pub front_description: String,
    pub rules_title: String,
    pub rules_description: String,
}

/// By language code.
pub static WORDS: LazyLock<BTreeMap<String, Words>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../../web/dist/previews.json"))
        .expect("the client's build writes every key in every language")
});

impl Words {
    pub fn of(language: Option<&str>) -> &'static Words {
        language.and_then(|code| WORDS.get(code)).unwrap_or(&WORDS["en"])
    }

    /// A player's name in this language. None for a guest, whose number would tell a reader nothing.
    pub fn name(&self, name: &str, is_computer: bool) -> Option<String> {
        if is_computer {
            return Some(fill(&self.computer, &[("name", name)]));
        }
        // Only a guest's name has a `#`.
        (!name.starts_with("Guest #")).then(|| name.to_owned())
    }
}

/// Puts each value in place of its `{placeholder}`. No name can hold a brace.
pub fn fill(text: &str, values: &[(&str, &str)]) -> String {
    values.iter().fold(text.to_owned(), |text, (placeholder, value)| {
        text.replace(&format!("{{{placeholder}}}"), value)
    })
}

/// Text as it may stand in HTML or XML.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}
