//! The levels of Zen that can be played.

use axum::Json;
use serde::Serialize;
use utoipa::ToSchema;

use super::views::Opponent;

#[derive(Serialize, ToSchema)]
pub struct ZenLevels {
    /// Weakest first. A later release may add a level anywhere in the list.
    levels: Vec<ZenLevel>,
}

#[derive(Serialize, ToSchema)]
struct ZenLevel {
    /// An `opponent` of `POST /games`.
    #[schema(example = "zen-calm")]
    code: String,
    #[schema(example = "Zen Calm")]
    name: &'static str,
}

/// The levels of Zen.
#[utoipa::path(get, path = "/zen", responses(
    (status = 200, description = "Every level.", body = ZenLevels),
))]
pub async fn levels() -> Json<ZenLevels> {
    let level = |it: Opponent| ZenLevel { code: it.code(), name: it.0.name() };
    Json(ZenLevels { levels: Opponent::all().map(level).collect() })
}
