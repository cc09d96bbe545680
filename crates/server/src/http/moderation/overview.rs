//! What the staff see.

use std::path::Path;

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    moderation::{self as model, Subject},
    time::WallTime,
};
use sholo_guti_store::{Database, OpenReport, Pair};
use utoipa::{IntoParams, ToSchema};

use super::StaffMember;
use crate::http::{
    Shared, Site,
    extract::Query,
    problem::Problem,
    views::{Rank, ReportReason},
};

#[derive(Serialize, ToSchema)]
pub struct Overview {
    rank: Rank,
    online: usize,
    live_games: i64,
    /// Two weeks, oldest first. The last is today.
    days: Vec<Day>,
    health: Health,
    /// At most 50. Those that the most accounts have reported come first, and then the oldest.
    /// Other players' reports about you are left out.
    reported: Vec<Reported>,
    /// The 50 newest accounts.
    newest: Vec<NewAccount>,
    /// The words that were added to the screening of names.
    words: Vec<Word>,
    /// The staff's latest 50 actions.
    log: Vec<LogEntry>,
}

/// The games with a result that began on one day, and how many played in them.
#[derive(Serialize, ToSchema)]
struct Day {
    #[schema(format = DateTime)]
    start: String,
    games: i64,
    players: i64,
}

/// How the node that answers is doing.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Whether moves can be stored.
    serving: bool,
    /// The least that is free on the disks of the SQLite file and of the backups.
    #[schema(required)]
    free_bytes: Option<u64>,
    #[schema(required, format = DateTime)]
    backed_up_at: Option<String>,
    #[schema(required)]
    backup_failure: Option<String>,
    #[schema(required, format = DateTime)]
    certificate_expires_at: Option<String>,
    #[schema(required)]
    certificate_failure: Option<String>,
}

/// A player or a tournament with open reports.
#[derive(Serialize, ToSchema)]
struct Reported {
    /// A deleted player has their last name for 30 days, and then `Anonymous #` and a number.
    name: String,
    banned: bool,
    deleted: bool,
    /// Its id, if it is a tournament.
    #[schema(required)]
    tournament: Option<String>,
    /// The ten oldest, with every reason before any is repeated.
    reports: Vec<Report>,
}

#[derive(Serialize, ToSchema)]
struct Report {
    /// Null for a name that the screening doubts.
    #[schema(required)]
    reporter: Option<String>,
    /// It is about a tournament that you are part of, so its reporter, game and hour are left out.
    withheld: bool,
    reason: ReportReason,
    #[schema(required)]
    game: Option<String>,
    /// The doubtful name, if somebody typed it for the tournament.
    #[schema(required)]
    alias: Option<String>,
    /// It is there only for a report of a study, whose text is at `/moderation/studies/{id}`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    study: Option<String>,
    #[schema(format = DateTime)]
    made_at: String,
}

#[derive(Serialize, ToSchema)]
struct NewAccount {
    name: String,
    computer: bool,
    banned: bool,
    #[schema(format = DateTime)]
    joined_at: String,
}

#[derive(Serialize, ToSchema)]
struct Word {
    word: String,
    /// Otherwise it only makes a name doubtful.
    refused: bool,
}

#[derive(Serialize, ToSchema)]
struct LogEntry {
    #[schema(format = DateTime)]
    at: String,
    /// Null for the command line.
    #[schema(required)]
    by: Option<String>,
    /// Later releases may add others.
    action: String,
    subject: String,
    detail: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Zone {
    /// How many minutes your days begin before those of UTC, in steps of a quarter of an hour.
    #[param(nullable = false, minimum = -32768, maximum = 32767)]
    utc_offset: Option<i16>,
}

/// Everything on the staff's page.
#[utoipa::path(get, path = "/moderation", params(Zone), security(("cookie" = [])), responses(
    (status = 200, description = "The overview.", body = Overview),
    (status = 403, description = "You are no moderator."),
))]
pub async fn overview(
    State(site): Shared,
    StaffMember(caller, rank): StaffMember,
    Query(Zone { utc_offset }): Query<Zone>,
) -> Result<Json<Overview>, Problem> {
    let today = site.clock.wall().start_of_day(utc_offset.unwrap_or(0));
    let stored = site.moderation.overview(caller.player, today).await?;
    let days = stored.days.iter().map(|it| Day {
        start: it.start.to_string(),
        games: it.games,
        players: it.players,
    });
    let newest = stored.newest.into_iter().map(|it| NewAccount {
        name: it.name,
        computer: it.is_bot,
        banned: it.banned_at.is_some(),
        joined_at: it.joined_at.to_string(),
    });
    let log = stored.log.into_iter().map(
        |model::LogEntry { at, by, action, subject, detail, .. }| LogEntry {
            at: at.to_string(),
            by,
            action,
            subject,
            detail,
        },
    );
    Ok(Json(Overview {
        rank: Rank(rank),
        online: site.people.counts(Some(caller.player)).await?.online,
        live_games: stored.live_games,
        days: days.collect(),
        health: health(&site, stored.backed_up_at, stored.backup_failure),
        reported: (stored
            .reports
            .chunk_by(|one, other| one.report.subject == other.report.subject))
        .filter_map(reported)
        .collect(),
        newest: newest.collect(),
        words: stored
            .words
            .into_iter()
            .map(|it| Word { word: it.word, refused: it.is_refused })
            .collect(),
        log: log.collect(),
    }))
}

fn health(site: &Site, backed_up_at: Option<WallTime>, stored_failure: Option<String>) -> Health {
    // The database may be too full to have been told.
    let own_failure = site.backups.as_ref().and_then(|backups| backups.failure());
    let file = if let Database::Sqlite(file) = &site.database { Some(&**file) } else { None };
    let disks = file.into_iter().chain(site.backups.as_ref().map(|it| it.folder()));
    let (certificates, time) = (site.certificates.as_ref(), |at: WallTime| at.to_string());
    Health {
        serving: site.clock.is_running(),
        free_bytes: disks.filter_map(|path: &Path| fs4::available_space(path).ok()).min(),
        backed_up_at: backed_up_at.map(time),
        backup_failure: own_failure.or(stored_failure),
        certificate_expires_at: certificates.and_then(|it| it.expires_at()).map(time),
        certificate_failure: certificates.and_then(|it| it.failure()),
    }
}

fn reported(open: &[OpenReport]) -> Option<Reported> {
    let first = open.first()?;
    let tournament = match first.report.subject {
        Subject::Tournament(id) => Some(id.to_string()),
        Subject::Player(_) => None,
    };
    let (name, banned, deleted) =
        (first.subject_for_staff.clone(), first.is_banned, first.is_deleted);
    let reports = open.iter().map(|OpenReport { report, reporter, concerns_reader, .. }| {
        let withheld = *concerns_reader && reporter.is_some();
        let made_at = if withheld { report.made_at.start_of_day(0) } else { report.made_at };
        Report {
            reporter: reporter.clone().filter(|_| !withheld),
            withheld,
            reason: ReportReason(report.reason),
            game: report.game.filter(|_| !withheld).map(|id| id.to_string()),
            alias: report.alias.clone(),
            study: report.study.clone(),
            made_at: made_at.to_string(),
        }
    });
    Some(Reported { name, banned, deleted, tournament, reports: reports.collect() })
}

#[derive(Serialize, ToSchema)]
pub struct TradingPairs {
    /// At most 50, with the most points gained first.
    pairs: Vec<TradingPair>,
}

#[derive(Serialize, ToSchema)]
struct TradingPair {
    /// The greater winner first.
    players: Vec<PairedPlayer>,
    /// What they gained between them.
    points: i64,
    mean_turns: i64,
}

#[derive(Serialize, ToSchema)]
struct PairedPlayer {
    name: String,
    wins: i64,
}

/// The pairs of accounts that have had five or more decided rated games in the last 30 days.
#[utoipa::path(get, path = "/moderation/pairs", security(("cookie" = [])), responses(
    (status = 200, description = "The pairs.", body = TradingPairs),
    (status = 403, description = "You are no moderator."),
))]
pub async fn pairs(State(site): Shared, _: StaffMember) -> Result<Json<TradingPairs>, Problem> {
    let pair = |Pair { players, points, mean_turns }| TradingPair {
        players: players.map(|(name, wins)| PairedPlayer { name, wins }).into(),
        points,
        mean_turns,
    };
    Ok(Json(TradingPairs { pairs: site.moderation.pairs().await?.into_iter().map(pair).collect() }))
}
