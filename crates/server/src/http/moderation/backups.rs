//! The operator's view of the backups, and making and fetching one.

use axum::{
    Json,
    body::Body as Stream,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    Refusal, backup,
    moderation::{Action, Staff},
};
use tokio::fs::File;
use tokio_util::io::ReaderStream;
use utoipa::ToSchema;

use super::StaffMember;
use crate::{
    backups,
    http::{
        Shared, Site,
        arrival::Arrival,
        extract::Body,
        problem::{Code, Problem},
    },
};

#[derive(Serialize, ToSchema)]
pub struct Backups {
    /// Whether the node that answers makes backups by itself.
    automatic: bool,
    /// Whether a download would be allowed over this connection.
    can_download: bool,
    #[schema(required)]
    latest: Option<Backup>,
    /// One with players that was in the folder when the site started with none. The action `dismiss-backup` forgets it.
    #[schema(required)]
    found: Option<Backup>,
}

#[derive(Serialize, ToSchema)]
struct Backup {
    #[schema(format = DateTime)]
    made_at: String,
    /// Accounts and guests.
    players: u64,
    games: u64,
    /// Its path on the node that has it.
    file: String,
    /// What to run there, with the site stopped, to go back to it.
    restore_command: String,
}

#[derive(Deserialize, ToSchema)]
pub struct DownloadRequest {
    /// Your own.
    #[schema(format = Password)]
    password: String,
}

/// What the latest backup holds.
#[utoipa::path(get, path = "/moderation/backups", security(("cookie" = [])), responses(
    (status = 200, description = "The backups.", body = Backups),
    (status = 403, description = "You are no operator."),
))]
pub async fn backups(
    State(site): Shared,
    arrival: Arrival,
    StaffMember(_, rank): StaffMember,
) -> Result<Json<Backups>, Problem> {
    show(service(&site, rank)?, arrival).await
}

/// Make a backup now.
#[utoipa::path(post, path = "/moderation/backups", security(("cookie" = [])), responses(
    (status = 200, description = "It is made.", body = Backups),
    (status = 403, description = "You are no operator."),
    (status = 503, description = "It could not be written."),
))]
pub async fn make_backup(
    State(site): Shared,
    arrival: Arrival,
    StaffMember(caller, rank): StaffMember,
) -> Result<Json<Backups>, Problem> {
    let backups = service(&site, rank)?;
    backups.make_now().await.map_err(failed)?;
    // The file comes first, since a database that takes no more writes needs a backup most.
    site.moderation.act(caller, Action::MakeBackup, None).await?;
    show(backups, arrival).await
}

/// Make a backup now, and download it. It is logged with your name.
#[utoipa::path(post, path = "/moderation/backups/download", request_body = DownloadRequest, security(("cookie" = [])), responses(
    (status = 200, description = "The file.", content_type = "application/octet-stream"),
    (status = 403, description = "You are no operator, the password is wrong, or the request came neither over HTTPS nor from the server's own machine."),
    (status = 503, description = "It could not be written."),
))]
pub async fn download_backup(
    State(site): Shared,
    arrival: Arrival,
    StaffMember(caller, rank): StaffMember,
    Body(DownloadRequest { password }): Body<DownloadRequest>,
) -> Result<Response, Problem> {
    let backups = service(&site, rank)?;
    if arrival == Arrival::Exposed {
        let detail = "a backup is downloaded only over HTTPS, or on the server's own machine";
        return Err(Problem::new(Code::HttpsNeeded, detail));
    }
    site.moderation.act(caller, Action::DownloadBackup, Some(password)).await?;
    let path = backups.make_now().await.map_err(failed)?.file;
    let file = File::open(&path).await.map_err(failed)?;
    let name = path.file_name().unwrap_or_default().display();
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream".to_owned()),
        (header::CONTENT_LENGTH, file.metadata().await.map_err(failed)?.len().to_string()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    Ok((headers, Stream::from_stream(ReaderStream::new(file))).into_response())
}

fn service(site: &Site, rank: Staff) -> Result<&backups::Backups, Problem> {
    if rank != Staff::Operator {
        return Err(Refusal::NotAnOperator.into());
    }
    site.backups.as_deref().ok_or_else(|| failed("this node has no folder for backups"))
}

async fn show(backups: &backups::Backups, arrival: Arrival) -> Result<Json<Backups>, Problem> {
    let view = |backup: backup::Backup| Backup {
        made_at: backup.made_at.to_string(),
        players: backup.contents.players,
        games: backup.contents.games,
        file: backup.file.display().to_string(),
        restore_command: backups.settings.way_back(&backup),
    };
    let [latest, found] = backups.latest_and_found().await?.map(|backup| backup.map(view));
    let automatic = backups.settings.are_regular;
    Ok(Json(Backups { automatic, can_download: arrival != Arrival::Exposed, latest, found }))
}

fn failed(cause: impl ToString) -> Problem {
    Problem::new(Code::BackupFailed, cause.to_string())
}
