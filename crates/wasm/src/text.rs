//! The rules' values pass to and from the client as strings: their notation, or their code.

use std::{error::Error, str::FromStr};

use serde::{Serialize, Serializer};
use sholo_guti_rules::{Move, Point, Position, Reason, Side};
use wasm_bindgen::prelude::*;

use crate::answer::Result;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type * as api from "../api/types";
import type { Pieces, Point, Side } from "../geometry";
export type Reason = api.Outcome["reason"];
type Move = string;
type Position = string;
type Text<T> = T;
"#;

/// A value that is serialised as a string.
pub struct Text<T>(pub T);

/// Wraps each item in [`Text`].
pub fn texts<T: Copy>(items: &[T]) -> Vec<Text<T>> {
    items.iter().copied().map(Text).collect()
}

pub fn parse_all<T: FromStr<Err: Error>>(texts: &[String]) -> Result<Vec<T>> {
    texts.iter().map(|text| Ok(text.parse()?)).collect()
}

impl Serialize for Text<Move> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl Serialize for Text<Point> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl Serialize for Text<Position> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl Serialize for Text<Reason> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.code())
    }
}

impl Serialize for Text<Side> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.code())
    }
}
