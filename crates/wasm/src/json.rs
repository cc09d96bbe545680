//! Writes answers. A serialiser would double the download of the rules.

use std::fmt::Display;

use sholo_guti_rules::{Outcome, Side};

/// For notation and codes, which need no escaping.
pub fn quoted(value: impl Display) -> String {
    format!(r#""{value}""#)
}

/// For anybody's text.
pub fn escaped(value: impl Display) -> String {
    let mut json = String::from('"');
    for c in value.to_string().chars() {
        match c {
            '"' | '\\' | ..' ' => json += &format!("\\u{:04x}", u32::from(c)),
            _ => json.push(c),
        }
    }
    json + "\""
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}

pub fn object(fields: &[(impl Display, String)]) -> String {
    let fields = fields.iter().map(|(name, json)| format!(r#""{name}":{json}"#));
    format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
}

pub fn or_null(json: Option<String>) -> String {
    json.unwrap_or_else(|| "null".into())
}

pub fn side(side: Option<Side>) -> String {
    or_null(side.map(|side| quoted(side.code())))
}

pub fn outcome(outcome: Option<Outcome>) -> String {
    or_null(outcome.map(|outcome| {
        object(&[("winner", side(outcome.winner())), ("reason", quoted(outcome.reason().code()))])
    }))
}
