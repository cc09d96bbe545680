//! A tournament's files: its standings, its games, and its place in a calendar.

use axum::{extract::State, http::HeaderMap, response::Response};
use futures_util::{StreamExt, stream};
use sholo_guti_model::{
    TournamentId,
    limits::{Address, LimitedAction},
};

use crate::http::{Shared, downloads::attachment, onlooker::Onlooker, problem::Problem};

/// The standings as CSV, in UTF-8 with a byte order mark.
#[utoipa::path(get, path = "/tournaments/{id}/standings.csv", params(("id" = String, Path)), responses(
    (status = 200, description = "The standings.", body = String, content_type = "text/csv"),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn standings_csv(
    State(site): Shared,
    onlooker: Onlooker,
    id: TournamentId,
) -> Result<Response, Problem> {
    let csv = onlooker.tournament(&site, id).await?.tournament.standings_as_csv();
    let file = format!("standings-{id}.csv");
    Ok(attachment(&file, "text/csv; charset=utf-8", stream::iter([Ok(csv)])))
}

/// Every game of a tournament as one record file, in the order of its rounds and boards.
#[utoipa::path(get, path = "/tournaments/{id}/records", params(("id" = String, Path)), responses(
    (status = 200, description = "The records.", body = String),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn tournament_records(
    State(site): Shared,
    address: Address,
    onlooker: Onlooker,
    id: TournamentId,
) -> Result<Response, Problem> {
    site.limits.allow(LimitedAction::Download(address))?;
    let snapshot = onlooker.tournament(&site, id).await?;
    let rounds = stream::iter(0..snapshot.tournament.rounds.len()).then(move |round| {
        let (site, snapshot) = (site.clone(), snapshot.clone());
        async move { site.tournaments.records(snapshot, round).await }
    });
    Ok(attachment(&format!("games-{id}.pdn"), "text/plain; charset=utf-8", rounds))
}

/// The tournament as an event for a calendar, with an alarm ten minutes before.
#[utoipa::path(get, path = "/tournaments/{id}/calendar.ics", params(("id" = String, Path)), responses(
    (status = 200, description = "The event.", body = String, content_type = "text/calendar"),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn calendar_event(
    State(site): Shared,
    onlooker: Onlooker,
    id: TournamentId,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let link = format!("{}/tournament/{id}", site.origin_for(&request));
    let snapshot = onlooker.tournament(&site, id).await?;
    let event = snapshot.tournament.as_calendar_event(&link, site.clock.wall());
    let file = "sholo-guti-tournament.ics";
    Ok(attachment(file, "text/calendar; charset=utf-8", stream::iter([Ok(event)])))
}
