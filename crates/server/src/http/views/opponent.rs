//! A level of Zen, as the API names it.

use serde::{Deserialize, Deserializer};
use sholo_guti_model::game::Level;
use utoipa::{
    ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::http::extract::one_of;

/// A request must name one of today's levels. An answer has a plain string, since more may come.
#[derive(Clone, Copy)]
pub struct Opponent(pub Level);

impl Opponent {
    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Opponent> {
        Level::all().map(Opponent)
    }

    pub fn code(self) -> String {
        ["zen-", self.0.code()].concat()
    }
}

impl<'de> Deserialize<'de> for Opponent {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Opponent, D::Error> {
        one_of(field, Opponent::all().map(|it| (it.code(), it)))
    }
}

impl utoipa::PartialSchema for Opponent {
    fn schema() -> RefOr<Schema> {
        let codes = Opponent::all().map(Opponent::code);
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(codes)).into()
    }
}

impl ToSchema for Opponent {}
