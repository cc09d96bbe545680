//! What two players offer each other: greetings, and another game.

use axum::{Json, extract::State, http::StatusCode};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Shared, extract::Body, problem::Problem, views::Game};
use crate::{
    accounts::SignIn,
    limits::{self, Deed},
    play::{
        GameId,
        company::{self, Phrase},
        rematch,
    },
};

#[derive(Deserialize, ToSchema)]
pub struct NewGreeting {
    phrase: Phrase,
}

/// Greet your opponent. It goes to the game's open sockets, and is not stored.
#[utoipa::path(post, path = "/games/{id}/greetings", params(("id" = String, Path)),
    request_body = NewGreeting, security(("cookie" = [])), responses(
    (status = 204, description = "It is sent."),
    (status = 403, description = "You are not a player of this game."),
    (status = 404, description = "No game has that id."),
))]
pub async fn greet(
    State(site): Shared,
    sign_in: SignIn,
    id: GameId,
    Body(NewGreeting { phrase }): Body<NewGreeting>,
) -> Result<StatusCode, Problem> {
    company::greet(&site, id, sign_in.player, phrase).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Offer a rematch, or accept your opponent's offer.
///
/// The minutes are the same, and the sides are drawn again. An offer lasts 2 minutes, or until
/// your last socket on the game closes.
#[utoipa::path(post, path = "/games/{id}/rematch", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The finished game, with its `rematch`.", body = Game),
    (status = 403, description = "You are not a player of this game."),
    (status = 404, description = "No game has that id."),
    (status = 409, description = "It is not over, it was against Zen, or one of you is playing."),
))]
pub async fn want_rematch(
    State(site): Shared,
    sign_in: SignIn,
    id: GameId,
) -> Result<Json<Game>, Problem> {
    limits::allow(&site, Deed::NewGame(sign_in.player))?;
    let table = rematch::want(&site, id, sign_in.player).await?;
    Ok(Json(Game::at(&table, site.clock.now())))
}

/// Withdraw your offer of a rematch, or decline your opponent's.
#[utoipa::path(delete, path = "/games/{id}/rematch", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The game. A rematch that has begun stands.", body = Game),
    (status = 403, description = "You are not a player of this game."),
    (status = 404, description = "No game has that id."),
))]
pub async fn refuse_rematch(
    State(site): Shared,
    sign_in: SignIn,
    id: GameId,
) -> Result<Json<Game>, Problem> {
    let table = rematch::drop_offer(&site, id, sign_in.player, |_| true).await?;
    Ok(Json(Game::at(&table, site.clock.now())))
}
