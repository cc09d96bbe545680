//! Looking at tournaments. Whoever knows one's id can see it, unless it is a class's.

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    Refusal, TournamentId,
    player::Caller,
    tournament::{State as Progress, Summary},
};
use sholo_guti_store::TournamentList;
use utoipa::{IntoParams, ToSchema};

use crate::http::{
    Shared,
    extract::{Query, Segment},
    onlooker::Onlooker,
    problem::Problem,
    views::{Game, Tournament, TournamentGame, TournamentSummary, Window},
};

const LONGEST_LIST: usize = 50;

const LIVE_BOARDS: usize = 12;

#[derive(Serialize, ToSchema)]
pub struct Tournaments {
    /// At most 50: the unfinished ones, and then the finished, each with the latest first.
    tournaments: Vec<TournamentSummary>,
}

fn list(found: Vec<Summary>) -> Json<Tournaments> {
    Json(Tournaments { tournaments: found.into_iter().map(Into::into).collect() })
}

/// The tournaments that the site lists.
#[utoipa::path(get, path = "/tournaments", responses(
    (status = 200, description = "The list.", body = Tournaments),
))]
pub async fn tournaments(State(site): Shared) -> Result<Json<Tournaments>, Problem> {
    Ok(list(site.tournaments.list(TournamentList::Listed, LONGEST_LIST).await?))
}

/// The tournaments that you organise or have joined. A token is shown none of a class's.
#[utoipa::path(get, path = "/me/tournaments", security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The list.", body = Tournaments),
))]
pub async fn my_tournaments(
    State(site): Shared,
    caller: Caller,
) -> Result<Json<Tournaments>, Problem> {
    let mut found = site.tournaments.list(TournamentList::Of(caller.player), LONGEST_LIST).await?;
    found.retain(|summary| !caller.is_program || summary.settings.class.is_none());
    Ok(list(found))
}

#[derive(Serialize, ToSchema)]
pub struct WeeklyTournament {
    /// Null if the site has none.
    #[schema(required)]
    tournament: Option<TournamentSummary>,
}

/// The weekly tournament that is running, or else the next.
#[utoipa::path(get, path = "/tournaments/weekly", responses(
    (status = 200, description = "The tournament, if any.", body = WeeklyTournament),
))]
pub async fn weekly_tournament(State(site): Shared) -> Result<Json<WeeklyTournament>, Problem> {
    let found = site.tournaments.list(TournamentList::Weekly, LONGEST_LIST).await?;
    let next = found.into_iter().min_by_key(|it| (it.state != Progress::Running, it.held_at));
    Ok(Json(WeeklyTournament { tournament: next.map(Into::into) }))
}

#[derive(Serialize, ToSchema)]
pub struct Podiums {
    /// At most 50, the latest first.
    podiums: Vec<Podium>,
}

#[derive(Serialize, ToSchema)]
struct Podium {
    /// From 1 to 3.
    place: i64,
    /// The tournament's id, if it is listed.
    #[schema(required)]
    tournament: Option<String>,
    name: String,
    weekly: bool,
    players: i64,
    #[schema(format = DateTime)]
    held_at: String,
}

/// The tournaments that a player finished among the first three.
#[utoipa::path(get, path = "/players/{name}/podiums", params(("name" = String, Path)), responses(
    (status = 200, description = "The podiums.", body = Podiums),
    (status = 404, description = "No player has that name."),
))]
pub async fn podiums(
    State(site): Shared,
    onlooker: Onlooker,
    Segment(name): Segment,
) -> Result<Json<Podiums>, Problem> {
    let player = onlooker.player(&site, &name).await?.id;
    let mut found = site.tournaments.list(TournamentList::Podiums(player), LONGEST_LIST).await?;
    if found.iter().any(|summary| summary.settings.class.is_some()) {
        let reader = onlooker.reader(&site).await?;
        found.retain(|summary| {
            reader.player == Some(player) || reader.sees(summary.settings.circle())
        });
    }
    let podium = |it: Summary| {
        Some(Podium {
            place: it.podium?,
            tournament: it.is_listed.then(|| it.id.to_string()),
            name: it.settings.name,
            weekly: it.is_weekly,
            players: it.players,
            held_at: it.held_at.to_string(),
        })
    };
    Ok(Json(Podiums { podiums: found.into_iter().filter_map(podium).collect() }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Known {
    /// Answer 204 if the tournament still has this version.
    #[param(nullable = false)]
    unless_version: Option<i64>,
}

/// A tournament, with its rounds and standings.
#[utoipa::path(get, path = "/tournaments/{id}", params(("id" = String, Path), Window, Known), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 204, description = "It has the version that you know."),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn tournament(
    State(site): Shared,
    onlooker: Onlooker,
    id: TournamentId,
    Query(window): Query<Window>,
    Query(known): Query<Known>,
) -> Result<Response, Problem> {
    let snapshot = onlooker.tournament(&site, id).await?;
    // Most requests end here, so who asks is looked up only afterwards.
    if known.unless_version == Some(snapshot.tournament.version) {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    let reader = onlooker.caller(&site).await?.map(|caller| caller.player);
    Ok(Json(Tournament::of(&snapshot, window, reader, site.clock.moment())).into_response())
}

#[derive(Serialize, ToSchema)]
pub struct LiveBoards {
    games: Vec<Game>,
}

/// The games in progress on the top twelve boards that have one.
#[utoipa::path(get, path = "/tournaments/{id}/games", params(("id" = String, Path)), responses(
    (status = 200, description = "The games.", body = LiveBoards),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn tournament_games(
    State(site): Shared,
    onlooker: Onlooker,
    id: TournamentId,
) -> Result<Json<LiveBoards>, Problem> {
    let snapshot = onlooker.tournament(&site, id).await?;
    let boards = snapshot.tournament.rounds.last().into_iter().flat_map(|round| &round.boards);
    let live = boards.filter(|board| board.played.is_none()).filter_map(|board| board.game);
    let games = site.tournaments.games(live.take(LIVE_BOARDS).collect()).await?;
    let (games, now) = (games.iter().filter(|game| game.end.is_none()), site.clock.now());
    Ok(Json(LiveBoards { games: games.map(|game| Game::at(game, now)).collect() }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfGame {
    /// The game's id.
    game: String,
}

/// The board of one of a tournament's games, with the names that the tournament shows.
///
/// A game is public, so it names neither its tournament nor what its players typed for that.
#[utoipa::path(get, path = "/tournaments/{id}/board", params(("id" = String, Path), OfGame), responses(
    (status = 200, description = "The board.", body = TournamentGame),
    (status = 404, description = "There is no such tournament, or it has no such game."),
))]
pub async fn board_of_game(
    State(site): Shared,
    onlooker: Onlooker,
    id: TournamentId,
    Query(OfGame { game }): Query<OfGame>,
) -> Result<Json<TournamentGame>, Problem> {
    let it = &onlooker.tournament(&site, id).await?.tournament;
    let found = game.parse().ok().and_then(|game| TournamentGame::of(it, game));
    Ok(Json(found.ok_or(Refusal::NoSuchGame)?))
}
