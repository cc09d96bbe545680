//! Compares two JSON Schemas, for what a client of the older one would notice.

use std::{cell::RefCell, collections::HashMap};

use serde_json::{Map, Value, json};

/// The schemas that may gain values or variants, because clients are told to ignore unknown ones.
const OPEN_SCHEMAS: [&str; 2] = ["Code", "SocketMessage"];

/// Who writes the value. A server may accept more than it did, and may send only less.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Request,
    Response,
}

/// A comparison of schemas from two documents, in which their references are looked up.
pub struct Comparison<'a> {
    pub old: &'a Value,
    pub new: &'a Value,
    direction: Direction,
    /// The breaks found between each pair of references, since most are met on many routes.
    known: RefCell<HashMap<(String, String), Vec<String>>>,
}

impl<'a> Comparison<'a> {
    pub fn new(old: &'a Value, new: &'a Value, direction: Direction) -> Comparison<'a> {
        Comparison { old, new, direction, known: RefCell::default() }
    }

    /// Lists the breaking changes from `old` to `new`. `at` says where they are.
    pub fn breaks(&self, at: &str, old: &Value, new: &Value) -> Vec<String> {
        let (Some(old_name), Some(name)) = (old["$ref"].as_str(), new["$ref"].as_str()) else {
            return self.compare(at, old, new);
        };
        let pair = (old_name.to_owned(), name.to_owned());
        if !self.known.borrow().contains_key(&pair) {
            // The empty entry ends the comparison of a schema that contains itself.
            self.known.borrow_mut().insert(pair.clone(), Vec::new());
            let breaks = self.compare("", old, new);
            self.known.borrow_mut().insert(pair.clone(), breaks);
        }
        self.known.borrow()[&pair].iter().map(|found| format!("{at}{found}")).collect()
    }

    fn compare(&self, at: &str, old: &Value, new: &Value) -> Vec<String> {
        let name = old["$ref"].as_str().and_then(|reference| reference.rsplit('/').next());
        let is_open = name.is_some_and(|name| OPEN_SCHEMAS.contains(&name));
        let (old, new) = (variants(self.old, old), variants(self.new, new));
        let mut breaks = Vec::new();
        for variant in &old {
            let kind = kind(variant);
            let at = if old.len() > 1 { format!("{at}({kind})") } else { at.to_owned() };
            let same_kind = new.iter().filter(|now| self::kind(now) == kind);
            let closest = same_kind.map(|now| self.variant_breaks(&at, variant, now));
            match closest.min_by_key(Vec::len) {
                Some(found) => breaks.extend(found),
                None if self.is_harmless_loss(variant, &new) => {}
                None => breaks.push(format!("{at} can no longer be {kind}")),
            }
        }
        if self.direction == Direction::Response && !is_open {
            let added = new.iter().filter(|now| !old.iter().any(|was| covers(was, now)));
            breaks.extend(added.map(|now| format!("{at} can now be {}", kind(now))));
        }
        breaks
    }

    fn is_harmless_loss(&self, lost: &Value, new: &[Value]) -> bool {
        match self.direction {
            Direction::Request => new.iter().any(|now| covers(now, lost)),
            Direction::Response => lost["type"] == "null",
        }
    }

    fn variant_breaks(&self, at: &str, old: &Value, new: &Value) -> Vec<String> {
        let (wider, narrower) = match self.direction {
            Direction::Request => (new, old),
            Direction::Response => (old, new),
        };
        let mut breaks = Vec::new();
        for (keyword, limit) in fields(wider) {
            let kept = match keyword.as_str() {
                "minimum" | "exclusiveMinimum" | "minLength" | "minItems" => {
                    narrower[keyword].as_f64() >= limit.as_f64()
                }
                "maximum" | "exclusiveMaximum" | "maxLength" | "maxItems" => {
                    narrower[keyword].as_f64().is_some_and(|most| Some(most) <= limit.as_f64())
                }
                "format" if limit == "int64" => true,
                "format" | "pattern" | "additionalProperties" => narrower[keyword] == *limit,
                _ => true,
            };
            if !kept {
                breaks.push(format!("{at} has another {keyword}"));
            }
        }
        if !old["default"].is_null() && old["default"] != new["default"] {
            breaks.push(format!("{at} has another default"));
        }
        for field in list(&wider["required"]).filter(|it| !contains(&narrower["required"], it)) {
            let now = if self.direction == Direction::Request { "required" } else { "optional" };
            breaks.push(format!("{at}.{} is now {now}", field.as_str().unwrap()));
        }
        for (name, field) in fields(&old["properties"]) {
            match new["properties"].get(name) {
                Some(now) => breaks.extend(self.breaks(&format!("{at}.{name}"), field, now)),
                None => breaks.push(format!("{at}.{name} is removed")),
            }
        }
        if old["items"].is_object() || new["items"].is_object() {
            breaks.extend(self.breaks(&format!("{at}[]"), &old["items"], &new["items"]));
        }
        breaks
    }
}

/// Splits a schema into its alternatives, each with one type and at most one `const` value.
fn variants(document: &Value, schema: &Value) -> Vec<Value> {
    let schema = resolve(document, schema);
    let with = |keyword: &str, value: &Value| merge(schema, &json!({keyword: value}));
    if let Some(choices) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        choices.iter().flat_map(|choice| variants(document, choice)).collect()
    } else if let Some(parts) = schema["allOf"].as_array() {
        parts.iter().fold(vec![json!({})], |merged, part| {
            let part = variants(document, part);
            merged.iter().flat_map(|left| part.iter().map(|right| merge(left, right))).collect()
        })
    } else if let Some(values) = schema["enum"].as_array() {
        values.iter().map(|value| with("const", value)).collect()
    } else if let Some(types) = schema["type"].as_array() {
        types.iter().map(|name| with("type", name)).collect()
    } else {
        vec![schema.clone()]
    }
}

/// Joins two schemas. They pool their fields, and otherwise the second has the last word.
fn merge(first: &Value, second: &Value) -> Value {
    let mut merged = first.clone();
    for (keyword, value) in fields(second) {
        merged[keyword] = match keyword.as_str() {
            "required" => list(&first[keyword]).chain(list(value)).cloned().collect(),
            "properties" => merge(&first[keyword], value),
            _ => value.clone(),
        };
    }
    merged
}

/// What tells a variant from its siblings: its value, the tag of a tagged object, or its type.
fn kind(variant: &Value) -> String {
    let tag = &variant["properties"]["type"]["enum"];
    match (variant.get("const"), tag.get(0)) {
        (Some(value), _) | (None, Some(value)) => value.to_string(),
        (None, None) => variant["type"].as_str().unwrap_or("anything").to_owned(),
    }
}

/// Whether a variant of the kind of `wider` allows one of the kind of `narrower`.
fn covers(wider: &Value, narrower: &Value) -> bool {
    let kind_of_wider = kind(wider);
    kind_of_wider == "anything"
        || kind_of_wider == kind(narrower)
        || narrower["type"] == kind_of_wider
}

/// Follows a `$ref`, if the value is one.
pub fn resolve<'a>(document: &'a Value, value: &'a Value) -> &'a Value {
    match value["$ref"].as_str() {
        Some(reference) => resolve(document, document.pointer(&reference[1..]).expect(reference)),
        None => value,
    }
}

/// An object's fields, or none for any other value.
pub fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flat_map(Map::iter)
}

/// An array's items, or none for any other value.
pub fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub fn contains(array: &Value, wanted: &Value) -> bool {
    list(array).any(|item| item == wanted)
}
