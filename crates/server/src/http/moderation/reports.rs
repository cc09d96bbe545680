//! Reporting a player or a tournament.

use axum::{extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    Refusal,
    limits::{Address, LimitedAction},
};
use sholo_guti_store::OpenReport;
use utoipa::ToSchema;

use super::subject;
use crate::http::{Shared, extract::Body, problem::Problem, sender::Owner, views::ReportReason};

/// It has either `player` or `tournament`.
#[derive(Deserialize, ToSchema)]
pub struct NewReport {
    /// A player's name.
    player: Option<String>,
    /// A tournament's id.
    tournament: Option<String>,
    reason: ReportReason,
    /// The id of one of their games.
    game: Option<String>,
}

/// Report a player or a tournament to the moderators. It replaces your earlier report of the same.
#[utoipa::path(post, path = "/reports", request_body = NewReport, security(("cookie" = [])), responses(
    (status = 204, description = "It is filed."),
    (status = 403, description = "You are a guest, and were not in that game or tournament."),
    (status = 404, description = "There is no such player, tournament or game."),
    (status = 409, description = "You have five reports waiting."),
))]
pub async fn report(
    State(site): Shared,
    address: Address,
    Owner(caller): Owner,
    Body(new): Body<NewReport>,
) -> Result<StatusCode, Problem> {
    let subject = subject(&site, new.player.as_deref(), new.tournament.as_deref()).await?;
    let game = new.game.map(|id| id.parse().map_err(|_| Refusal::NoSuchGame)).transpose()?;
    site.limits.allow(LimitedAction::Report(address))?;
    site.moderation.report(caller.player, subject, new.reason.0, game).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A report of yours that waits for a moderator.
#[derive(Serialize, ToSchema)]
pub struct OwnReport {
    /// The name of the player or of the tournament.
    about: String,
    reason: ReportReason,
    #[schema(format = DateTime)]
    made_at: String,
}

impl From<OpenReport> for OwnReport {
    fn from(OpenReport { report, subject, .. }: OpenReport) -> OwnReport {
        OwnReport {
            about: subject,
            reason: ReportReason(report.reason),
            made_at: report.made_at.to_string(),
        }
    }
}
