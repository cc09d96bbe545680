//! What a call gives back: a plain object, or an error that is thrown.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

pub type Result<T, E = JsError> = std::result::Result<T, E>;

/// `None` becomes `null`, so a type that holds one must say `#[tsify(missing_as_null)]`.
pub fn answer<T: Serialize + Tsify>(value: T) -> Result<Ts<T>> {
    Ok(Ts::new_unchecked(value.serialize(&Serializer::json_compatible())?))
}
