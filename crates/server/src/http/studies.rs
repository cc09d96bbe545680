//! Your studies, and those that others show you.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    limits::{Address, LimitedAction},
    player::Caller,
    study::{self as model, Edit, Text},
};
use sholo_guti_store as store;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    Shared, SharedSite,
    extract::{Body, Query, Segment},
    onlooker::Onlooker,
    problem::Problem,
    sender::Owner,
};
use crate::studies::Shown;

/// Room for a record in which JSON escapes every other character, and the fields around it.
const LARGEST_SAVE: usize = 2 * model::MOST_BYTES + 4096;

pub fn routes() -> OpenApiRouter<SharedSite> {
    OpenApiRouter::new()
        .routes(routes!(studies))
        .routes(routes!(own_study, save_study, delete_study))
        .routes(routes!(share_study, unshare_study))
        .routes(routes!(shared_study))
        .routes(routes!(report_study))
}

#[derive(Serialize, ToSchema)]
pub struct Studies {
    /// The latest first, with your last 200 deletions.
    studies: Vec<StudySummary>,
}

#[derive(Serialize, ToSchema)]
pub struct StudySummary {
    key: String,
    title: String,
    /// That of its present version.
    stamp: String,
    #[schema(format = DateTime)]
    saved_at: String,
    /// While it is shared, anybody can read it at `/studies/{link}`, and on the page `/study/{link}`.
    #[schema(required)]
    link: Option<String>,
    /// A moderator has removed it. It is still yours, but cannot be shared or set as work.
    removed: bool,
    deleted: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Study {
    #[serde(flatten)]
    summary: StudySummary,
    /// Those of its present version and of the ones before, newest first.
    stamps: Vec<String>,
    record: String,
}

#[derive(Deserialize, ToSchema)]
pub struct StudyEdit {
    /// 1 to 60 characters.
    title: String,
    /// One game with its variations and comments, in at most 64 KiB.
    record: String,
    /// A new random stamp for this version, and then up to 31 of those that it was made from. Each,
    /// like the key, has 1 to 16 of `a-z` and `0-9`.
    stamps: Vec<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Seen {
    /// The stamps of the versions that you know of, with commas between. Any other is not deleted.
    #[param(nullable = false)]
    seen: Option<String>,
}

/// Somebody else's study. All of its text is theirs, so show it as text.
#[derive(Serialize, ToSchema)]
pub struct SharedStudy {
    title: String,
    author: String,
    /// Whether its author is a bot.
    computer: bool,
    record: String,
    /// Whether this id is that of a piece of your class's work, and no link.
    work: bool,
}

impl From<store::StudySummary> for StudySummary {
    fn from(row: store::StudySummary) -> StudySummary {
        StudySummary {
            key: row.key,
            title: row.title,
            stamp: row.stamps.split(' ').next().unwrap_or_default().to_owned(),
            saved_at: row.saved_at.to_string(),
            link: row.link,
            removed: row.removed,
            deleted: row.bytes == 0,
        }
    }
}

impl From<model::Study> for Study {
    fn from(study: model::Study) -> Study {
        let summary = StudySummary {
            deleted: study.is_deleted(),
            key: study.key,
            title: study.text.title,
            stamp: study.stamps.first().cloned().unwrap_or_default(),
            saved_at: study.saved_at.to_string(),
            link: study.link,
            removed: study.is_removed,
        };
        Study { summary, stamps: study.stamps, record: study.text.record }
    }
}

/// Your studies, without their records.
#[utoipa::path(get, path = "/me/studies", security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The list.", body = Studies),
))]
async fn studies(State(site): Shared, caller: Caller) -> Result<Json<Studies>, Problem> {
    site.limits.allow(LimitedAction::Study(caller.player))?;
    let list = site.studies.list(caller.player).await?;
    Ok(Json(Studies { studies: list.into_iter().map(Into::into).collect() }))
}

/// One of your studies.
#[utoipa::path(get, path = "/me/studies/{key}", params(("key" = String, Path)),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The study.", body = Study),
    (status = 404, description = "You have no such study."),
))]
async fn own_study(
    State(site): Shared,
    caller: Caller,
    Segment(key): Segment,
) -> Result<Json<Study>, Problem> {
    site.limits.allow(LimitedAction::Study(caller.player))?;
    Ok(Json(site.studies.own(caller.player, key).await?.into()))
}

/// Save a version of a study, under a key that you choose. Sent again, it changes nothing.
#[utoipa::path(put, path = "/me/studies/{key}", params(("key" = String, Path)), request_body = StudyEdit,
    security(("cookie" = [])), responses(
    (status = 200, description = "The study, which after a repeat may be a later version.", body = StudySummary),
    (status = 409, description = "Its present version is not among `stamps`, or you have no room."),
    (status = 413, description = "The record has more than 64 KiB."),
))]
async fn save_study(
    State(site): Shared,
    address: Address,
    Owner(caller): Owner,
    Segment(key): Segment,
    Body(StudyEdit { title, record, stamps }): Body<StudyEdit, LARGEST_SAVE>,
) -> Result<Json<StudySummary>, Problem> {
    site.limits.allow(LimitedAction::Study(caller.player))?;
    let edit = Edit::new(key, stamps, Text { title, record })?;
    Ok(Json(Study::from(site.studies.save((address, caller.player), edit).await?).summary))
}

/// Delete a study. Its link ends, and it is taken off any list of work.
#[utoipa::path(delete, path = "/me/studies/{key}", params(("key" = String, Path), Seen),
    security(("cookie" = [])), responses(
    (status = 204, description = "You do not have it."),
    (status = 409, description = "Its present version is not among `seen`."),
))]
async fn delete_study(
    State(site): Shared,
    Owner(caller): Owner,
    Segment(key): Segment,
    Query(Seen { seen }): Query<Seen>,
) -> Result<StatusCode, Problem> {
    site.limits.allow(LimitedAction::Study(caller.player))?;
    let seen = seen.map(|seen| seen.split(',').map(String::from).collect());
    site.studies.delete(caller.player, key, seen).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Share a study by a link, which shows your later edits too. Sent again, it gives the same link.
#[utoipa::path(put, path = "/me/studies/{key}/link", params(("key" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The study, with its `link`.", body = StudySummary),
    (status = 403, description = "You are a guest or a pupil, or a moderator has removed it, or another of yours in the last 30 days."),
    (status = 404, description = "You have no such study."),
))]
async fn share_study(
    State(site): Shared,
    Owner(caller): Owner,
    Segment(key): Segment,
) -> Result<Json<StudySummary>, Problem> {
    site.limits.allow(LimitedAction::Study(caller.player))?;
    Ok(Json(Study::from(site.studies.share(caller.player, key, true).await?).summary))
}

/// Stop sharing a study. That link never works again.
#[utoipa::path(delete, path = "/me/studies/{key}/link", params(("key" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The study.", body = StudySummary),
    (status = 404, description = "You have no such study."),
))]
async fn unshare_study(
    State(site): Shared,
    Owner(caller): Owner,
    Segment(key): Segment,
) -> Result<Json<StudySummary>, Problem> {
    site.limits.allow(LimitedAction::Study(caller.player))?;
    Ok(Json(Study::from(site.studies.share(caller.player, key, false).await?).summary))
}

/// A study, by its link or by the `subject` of the work that it is in your class.
#[utoipa::path(get, path = "/studies/{id}", params(("id" = String, Path)), responses(
    (status = 200, description = "The study.", body = SharedStudy),
    (status = 403, description = "You are a pupil, and its author is not your teacher."),
    (status = 404, description = "No study is shown to you under that id."),
))]
async fn shared_study(
    State(site): Shared,
    onlooker: Onlooker,
    Segment(id): Segment,
) -> Result<Json<SharedStudy>, Problem> {
    let Shown { study, author, is_work } = onlooker.study(&site, id).await?;
    let Text { title, record } = study.text;
    Ok(Json(SharedStudy {
        title,
        author: author.name,
        computer: author.is_bot,
        record,
        work: is_work,
    }))
}

/// Report a shared study to the moderators, who are shown its text as it is now.
#[utoipa::path(post, path = "/studies/{id}/reports", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "It is filed, as a report of its author for `pestering`."),
    (status = 403, description = "You are a pupil."),
    (status = 404, description = "No study is shown to you under that id."),
    (status = 409, description = "You have reports waiting about five others."),
))]
async fn report_study(
    State(site): Shared,
    address: Address,
    Owner(caller): Owner,
    Segment(id): Segment,
) -> Result<StatusCode, Problem> {
    let reporter = caller.player;
    let Shown { study, .. } = Onlooker::from(Some(caller)).study(&site, id).await?;
    site.limits.allow(LimitedAction::Report(address))?;
    site.moderation.report_study(reporter, study).await?;
    Ok(StatusCode::NO_CONTENT)
}
