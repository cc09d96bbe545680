//! Looking for an opponent.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{limits::LimitedAction, player::Caller};
use utoipa::ToSchema;

use super::{
    Shared,
    extract::Body,
    problem::Problem,
    views::{Game, Lobby, Minutes},
};

#[derive(Deserialize, ToSchema)]
pub struct NewSeek {
    #[serde(default)]
    minutes: Minutes,
    /// When the seek is paired, your live game against Zen ends as `abandoned`, with no result.
    #[serde(default)]
    leave_zen: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Pairing {
    /// Null while nobody has come.
    #[schema(required)]
    game: Option<Game>,
}

/// How many are waiting for each clock.
#[utoipa::path(get, path = "/lobby", responses(
    (status = 200, description = "The counts.", body = Lobby),
))]
pub async fn lobby(State(site): Shared) -> Result<Json<Lobby>, Problem> {
    Ok(Json(site.lobby.waiting().await?.into()))
}

/// Look for a person to play.
///
/// Posting again renews the seek or changes its minutes. Once paired, it returns the game until
/// you have moved. A seek lapses 15 seconds after its last renewal, unless `/me/socket` is open.
#[utoipa::path(post, path = "/seeks", request_body = NewSeek, security(("cookie" = [])), responses(
    (status = 200, description = "The game, if somebody was waiting.", body = Pairing),
    (status = 403, description = "You are a guest, and rated play needs an account."),
    (status = 409, description = "You have a live game against a person."),
    (status = 422, description = "The minutes are none of the four."),
    (status = 429, description = "You seek too often, or keep abandoning games."),
))]
pub async fn seek(
    State(site): Shared,
    caller: Caller,
    Body(seek): Body<NewSeek>,
) -> Result<Json<Pairing>, Problem> {
    site.limits.allow(LimitedAction::Seek(caller.player))?;
    let game = site.lobby.seek(caller, seek.minutes.check()?, seek.leave_zen).await?;
    Ok(Json(Pairing { game: game.map(|game| Game::at(&game, site.clock.now())) }))
}

/// Stop looking.
#[utoipa::path(delete, path = "/seeks", security(("cookie" = [])), responses(
    (status = 204, description = "You have no seek. A game that has already begun stands."),
))]
pub async fn withdraw(State(site): Shared, caller: Caller) -> Result<StatusCode, Problem> {
    site.lobby.withdraw_seek(caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}
