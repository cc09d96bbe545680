//! The board of a game or a position, as a PNG.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use sholo_guti_model::{GameId, circle::Private, limits::Address};
use sholo_guti_rules as rules;
use utoipa::{IntoParams, ToSchema};

use super::{
    Shared, Site, client,
    extract::Query,
    onlooker::Onlooker,
    problem::{Code, Problem},
    views::Side,
};
use crate::pictures::Scene;

/// Not for good, since a later release may draw it better.
const UNCHANGING: &str = "public, max-age=604800";

/// A PNG of 1200 by 630 pixels. The board is inside its middle square.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes an answer")]
struct Picture(Vec<u8>);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PictureQuery {
    /// As in a game's `position`.
    #[param(example = "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0")]
    position: String,
    /// A legal move in that position. It is played, and marked.
    #[param(example = "c4-c5")]
    r#move: Option<String>,
    /// The side at the bottom. It is `soldiers` if it is left out.
    #[param(inline)]
    side: Option<Side>,
}

/// A picture of a game as it stands, with its last move marked.
#[utoipa::path(get, path = "/games/{id}/picture.png", params(("id" = String, Path)), responses(
    (status = 200, description = "The picture.", body = Picture, content_type = "image/png"),
    (status = 404, description = "No game has that id."),
))]
pub async fn game_picture(
    State(site): Shared,
    address: Address,
    onlooker: Onlooker,
    id: GameId,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let game = onlooker.game(&site, id).await?;
    let scene = Scene::of(&game.game, game.outcome(), rules::Side::Soldiers);
    let caching = if game.end.is_some() && game.is_public() { UNCHANGING } else { "no-cache" };
    send(&site, scene, caching, address, &request).await
}

/// A picture of a position.
#[utoipa::path(get, path = "/picture.png", params(PictureQuery), responses(
    (status = 200, description = "The picture.", body = Picture, content_type = "image/png"),
    (status = 400, description = "The position cannot be read, or the move is not legal in it."),
))]
pub async fn position_picture(
    State(site): Shared,
    address: Address,
    Query(PictureQuery { position, r#move, side }): Query<PictureQuery>,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let position = position.parse().map_err(|cause| invalid("position", cause))?;
    let mut game = rules::Game::from_position(position);
    if let Some(path) = r#move {
        let played = path.parse().map_err(|cause| invalid("move", cause))?;
        game.play(played).map_err(|cause| invalid("move", cause))?;
    }
    let scene = Scene::of(&game, None, side.unwrap_or(Side::Soldiers).into());
    send(&site, scene, UNCHANGING, address, &request).await
}

fn invalid(field: &str, cause: impl std::error::Error) -> Problem {
    Problem::new(Code::InvalidQuery, format!("`{field}`: {cause}"))
}

/// The picture, or 304 with nothing drawn to whoever has it.
async fn send(
    site: &Site,
    scene: Scene,
    caching: &'static str,
    address: Address,
    request: &HeaderMap,
) -> Result<Response, Problem> {
    let mut hasher = DefaultHasher::new();
    (env!("CARGO_PKG_VERSION"), scene).hash(&mut hasher);
    // Weak, since two kinds of processor may round a pixel differently.
    let etag = format!("W/\"{:016x}\"", hasher.finish());
    let is_known = client::has_version(request, &etag);
    let headers = [(header::ETAG, etag), (header::CACHE_CONTROL, caching.to_owned())];
    if is_known {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let png = site.pictures.png(scene, address).await?;
    Ok((headers, [(header::CONTENT_TYPE, "image/png")], png).into_response())
}
