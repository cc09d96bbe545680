//! Reporting a player or a tournament.

use axum::{extract::State, http::StatusCode};
use serde::Deserialize;
use sholo_guti_model::{
    Refusal,
    limits::{Address, LimitedAction},
    moderation::Subject,
    player::DELETED_NAME,
};
use utoipa::ToSchema;

use super::subject;
use crate::http::{
    Shared, extract::Body, onlooker::Onlooker, problem::Problem, sender::Owner, views::ReportReason,
};

/// It has either `player` or `tournament`.
#[derive(Deserialize, ToSchema)]
pub struct NewReport {
    /// A player's name. With `game`, `Anonymous` is its deleted player.
    player: Option<String>,
    /// A tournament's id.
    tournament: Option<String>,
    reason: ReportReason,
    /// The id of one of their games.
    game: Option<String>,
}

/// Report a player or a tournament to the moderators. It replaces your earlier report of the same,
/// if that has the same reason.
#[utoipa::path(post, path = "/reports", request_body = NewReport, security(("cookie" = [])), responses(
    (status = 204, description = "It is filed."),
    (status = 403, description = "You are a guest, and were not in that game or tournament."),
    (status = 404, description = "There is no such player, tournament or game."),
    (status = 409, description = "You have reports waiting about five others."),
))]
pub async fn report(
    State(site): Shared,
    address: Address,
    Owner(caller): Owner,
    Body(new): Body<NewReport>,
) -> Result<StatusCode, Problem> {
    let game = new.game.map(|id| id.parse().map_err(|_| Refusal::NoSuchGame)).transpose()?;
    let onlooker = Onlooker::from(Some(caller.clone()));
    if let Some(game) = game {
        onlooker.game(&site, game).await?;
    }
    let subject = match (new.player.as_deref(), new.tournament.as_deref(), game) {
        (Some(DELETED_NAME), None, Some(game)) => {
            Subject::Player(site.moderation.deleted_player_of(game).await?)
        }
        (player, tournament, _) => subject(&site, player, tournament).await?,
    };
    if let Subject::Tournament(id) = subject {
        onlooker.tournament(&site, id).await?;
    }
    site.limits.allow(LimitedAction::Report(address))?;
    site.moderation.report(caller.player, subject, new.reason.0, game).await?;
    Ok(StatusCode::NO_CONTENT)
}
