//! One game with its variations and notes, as the flat list that the analysis board makes a tree of.

use serde::Serialize;
use sholo_guti_rules::record::{Part, Record};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Fault, Recorded, describe};
use crate::answer::{Result, answer};

/// A record, or else its fault.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ParsedParts {
    game: Option<Recorded>,
    #[tsify(type = r#"["move" | "mark" | "comment" | "shape" | "open" | "close", string][]"#)]
    parts: Vec<(&'static str, String)>,
    fault: Option<Fault>,
}

/// A record's text, or else the limit that it would pass.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WrittenParts {
    record: Option<String>,
    fault: Option<Fault>,
}

/// Reads text that holds one game.
#[wasm_bindgen(js_name = readParts)]
pub fn read_parts(record: &str) -> Result<Ts<ParsedParts>> {
    let read = record.parse::<Record>();
    answer(ParsedParts {
        game: read.as_ref().ok().map(|record| describe(1, record, &[])),
        parts: read.iter().flat_map(Record::parts).map(kind_and_value).collect(),
        fault: read.as_ref().err().map(Fault::from),
    })
}

/// `record` with other parts. `parts` holds each one's kind and then its value.
#[wasm_bindgen(js_name = writeParts)]
pub fn write_parts(record: &str, parts: Vec<String>) -> Result<Ts<WrittenParts>> {
    let mut record: Record = record.parse()?;
    let parts = parts.as_chunks().0.iter().map(|[kind, value]| part_of(kind, value));
    let set = record.set_parts(parts.collect::<Result<Vec<Part>>>()?);
    answer(WrittenParts {
        record: set.is_ok().then(|| record.to_string()),
        fault: set.err().map(|cause| Fault::new(0, &cause)),
    })
}

fn kind_and_value(part: &Part) -> (&'static str, String) {
    match part {
        Part::Move(mv) => ("move", mv.to_string()),
        Part::Mark(mark) => ("mark", mark.to_string()),
        Part::Comment(text) => ("comment", text.clone()),
        Part::Shape(shape) => ("shape", shape.to_string()),
        Part::Open => ("open", String::new()),
        Part::Close => ("close", String::new()),
    }
}

fn part_of(kind: &str, value: &str) -> Result<Part> {
    Ok(match kind {
        "move" => Part::Move(value.parse()?),
        "mark" => Part::Mark(value.parse()?),
        "comment" => Part::Comment(value.to_owned()),
        "shape" => Part::Shape(value.parse()?),
        "open" => Part::Open,
        "close" => Part::Close,
        _ => return Err(JsError::new("a record has no such part")),
    })
}
