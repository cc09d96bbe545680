//! The text of a study that was reported.

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;

use super::StaffMember;
use crate::http::{Shared, extract::Segment, problem::Problem};

/// A study as it was when it was reported.
#[derive(Serialize, ToSchema)]
pub struct ReportedStudy {
    title: String,
    record: String,
    removed: bool,
}

/// The study of a report, by the report's `study`.
#[utoipa::path(get, path = "/moderation/studies/{id}", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "Its text.", body = ReportedStudy),
    (status = 403, description = "You are no moderator."),
    (status = 404, description = "No report has that study."),
))]
pub async fn reported_study(
    State(site): Shared,
    StaffMember(caller, _): StaffMember,
    Segment(id): Segment,
) -> Result<Json<ReportedStudy>, Problem> {
    let copy = site.moderation.reported_study(caller.player, id).await?;
    Ok(Json(ReportedStudy { title: copy.title, record: copy.record, removed: copy.removed }))
}
