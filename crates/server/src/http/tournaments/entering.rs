//! What an organiser enters for a tournament on real boards.

use axum::extract::State;
use serde::Deserialize;
use sholo_guti_model::{TournamentId, limits::LimitedAction};
use utoipa::ToSchema;

use super::{Answer, answer, organising::organise};
use crate::http::{
    Shared,
    extract::{Body, Count, Query},
    sender::Organiser,
    views::{BoardResult, Tournament, Window},
};

/// Room for 500 long names in Bengali, written as escapes.
const LARGEST_LIST: usize = 256 * 1024;

#[derive(Deserialize, ToSchema)]
pub struct Entries {
    /// Each has 1 to 60 characters. A namesake gets a number, as in `Mita (2)`, but the name of
    /// somebody who has left brings them back.
    names: Vec<String>,
}

/// Enter players by name. All are entered, or none.
#[utoipa::path(post, path = "/tournaments/{id}/entries", params(("id" = String, Path), Window), request_body = Entries,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "No tournament has that id."),
    (status = 409, description = "It is online, over or full."),
))]
pub async fn enter_names(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Query(window): Query<Window>,
    Body(Entries { names }): Body<Entries, LARGEST_LIST>,
) -> Answer {
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    site.tournaments.enter(id, caller.player, &names).await?;
    answer(&site, id, window, caller).await
}

#[derive(Deserialize, ToSchema)]
pub struct MendedName {
    /// The player's number in the standings.
    #[schema(value_type = u32)]
    number: Count,
    name: String,
}

/// Mend a name that you entered, even after the end.
#[utoipa::path(post, path = "/tournaments/{id}/names", params(("id" = String, Path), Window), request_body = MendedName,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "There is no such tournament or player."),
    (status = 409, description = "It is online, or another player has that name."),
))]
pub async fn mend_name(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Query(window): Query<Window>,
    Body(MendedName { number, name }): Body<MendedName>,
) -> Answer {
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    site.tournaments.rename(id, caller.player, (number.0, name)).await?;
    answer(&site, id, window, caller).await
}

#[derive(Deserialize, ToSchema)]
pub struct EnteredResult {
    #[schema(value_type = u32, minimum = 1)]
    round: Count,
    #[schema(value_type = u32, minimum = 1)]
    board: Count,
    /// Null clears it, in the latest round of an unfinished tournament.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    result: Option<BoardResult>,
}

/// Give a real board its result, replace it or clear it. Whoever forfeits in the latest round is marked absent.
#[utoipa::path(post, path = "/tournaments/{id}/results", params(("id" = String, Path), Window), request_body = EnteredResult,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "There is no such tournament or board."),
    (status = 409, description = "It is online, or the result can no longer be cleared."),
))]
pub async fn enter_result(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Query(window): Query<Window>,
    Body(EnteredResult { round, board, result }): Body<EnteredResult>,
) -> Answer {
    let (board, result) = ((round.0, board.0), result.map(|BoardResult(result)| result));
    organise(&site, caller, id, window, move |tournament, now| {
        tournament.enter_result(board, result, now)
    })
    .await
}
