//! Starting, reading and playing a game.

use std::time::Instant;

use axum::{
    Json,
    extract::State,
    http::{HeaderValue, StatusCode, header},
    response::IntoResponse,
};
use serde::Deserialize;
use sholo_guti_model::{
    GameId,
    game::{self, Actor},
    limits::LimitedAction,
    player::Caller,
};
use sholo_guti_store::GamesPage;
use utoipa::{IntoParams, ToSchema};

use super::{
    Shared,
    extract::{Body, Query},
    onlooker::Onlooker,
    paging::{Games, Paging},
    problem::Problem,
    views::{Game, Minutes, Opponent, Side, to_json},
};
use crate::{identity::Credential, play::Mover};

#[derive(Deserialize, ToSchema)]
pub struct NewGame {
    opponent: Opponent,
    /// The side that you play.
    side: Side,
    #[serde(default)]
    minutes: Minutes,
}

#[derive(Deserialize, ToSchema)]
pub struct NewMove {
    /// The number of moves played before this one.
    #[serde(deserialize_with = "super::extract::whole_number")]
    turn: i64,
    /// The whole path.
    #[schema(example = "c4xc6xe6")]
    r#move: String,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Against {
    #[default]
    Person,
    Zen,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LiveGames {
    /// `person` if it is left out.
    #[serde(default)]
    #[param(inline)]
    against: Against,
}

/// Up to 8 recent games that were played to a result. Those between people come first.
#[utoipa::path(get, path = "/recent-games", responses(
    (status = 200, description = "The games, with no `next`.", body = Games),
))]
pub async fn recent_games(State(site): Shared) -> Result<Json<Games>, Problem> {
    let page = GamesPage { games: site.play.recent_games().await?, next: None };
    Ok(Json(Games::at(&page, site.clock.now())))
}

/// The games that are being played.
#[utoipa::path(get, path = "/games", params(LiveGames, Paging), responses(
    (status = 200, description = "One page.", body = Games),
))]
pub async fn live_games(
    State(site): Shared,
    Query(LiveGames { against }): Query<LiveGames>,
    paging: Paging,
) -> Result<Json<Games>, Problem> {
    let against = match against {
        Against::Person => game::Against::Person,
        Against::Zen => game::Against::Zen,
    };
    let page = site.play.live_games(against, paging.after_game()?, paging.limit()).await?;
    Ok(Json(Games::at(&page, site.clock.now())))
}

/// Start a game against Zen.
#[utoipa::path(post, path = "/games", request_body = NewGame, security(("cookie" = []), ("token" = [])), responses(
    (status = 201, description = "The game.", body = Game),
    (status = 409, description = "You have a live game against Zen."),
    (status = 422, description = "The opponent, the side or the minutes are not allowed."),
))]
pub async fn play_zen(
    State(site): Shared,
    caller: Caller,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, Json<Game>), Problem> {
    site.limits.allow(LimitedAction::NewGame(caller.player))?;
    let (side, Opponent(level), minutes) = (new.side.into(), new.opponent, new.minutes.check()?);
    let game = site.play.start_against_zen(caller.player, side, level, minutes).await?;
    Ok((StatusCode::CREATED, Json(Game::at(&game, site.clock.now()))))
}

/// A game. Anyone may look, but at a pupil's only their class and its teachers.
#[utoipa::path(get, path = "/games/{id}", params(("id" = String, Path)), responses(
    (status = 200, description = "The game.", body = Game),
    (status = 404, description = "No game has that id."),
))]
pub async fn game(
    State(site): Shared,
    onlooker: Onlooker,
    id: GameId,
) -> Result<Json<Game>, Problem> {
    Ok(Json(Game::at(&*onlooker.game(&site, id).await?, site.clock.now())))
}

/// A game's record, in the shape of PGN and PDN.
#[utoipa::path(get, path = "/games/{id}/record", params(("id" = String, Path)), responses(
    (status = 200, description = "The record.", body = String),
    (status = 404, description = "No game has that id."),
))]
pub async fn record(
    State(site): Shared,
    onlooker: Onlooker,
    id: GameId,
) -> Result<impl IntoResponse, Problem> {
    let record = onlooker.game(&site, id).await?.record().to_string();
    Ok(([(header::CONTENT_DISPOSITION, format!("inline; filename=\"{id}.pdn\""))], record))
}

/// Play a move.
///
/// The same player, turn and move sent again gets 200 and changes nothing, even after the end.
/// Otherwise the refusals are checked in the order 401, 403, 409, 422.
#[utoipa::path(post, path = "/games/{id}/moves", params(("id" = String, Path)),
    request_body = NewMove, security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The move is stored.", body = Game),
    (status = 403, description = "You are not a player of this game."),
    (status = 404, description = "No game has that id."),
    (status = 409,
        description = "Not your turn, the wrong `turn`, or the game is over or overdue."),
    (status = 422, description = "The move is unreadable or not legal."),
))]
pub async fn play_move(
    State(site): Shared,
    credential: Credential,
    id: Result<GameId, Problem>,
    body: Result<Body<NewMove>, Problem>,
) -> Result<impl IntoResponse, Problem> {
    let began = Instant::now();
    let game = match (id, body) {
        (Ok(id), Ok(Body(new))) => {
            site.play.play_move(Mover::Holder(credential), id, new.turn, new.r#move.parse()).await?
        }
        // A request that cannot be read is refused for that last of all, as the API promises.
        (Err(no_game), _) => {
            site.identity.require(credential).await?;
            return Err(no_game);
        }
        (Ok(id), Err(unreadable)) => {
            let by = Actor::Person(site.identity.require(credential).await?.player);
            site.play.game(id).await?.check_turn(by, site.clock.now())?;
            return Err(unreadable);
        }
    };
    site.metrics.move_seconds.observe(began.elapsed().as_secs_f64());
    let as_json = [(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))];
    Ok((as_json, to_json(&Game::at(&game, site.clock.now()))))
}

/// Resign. Before your own first move, that abandons the game.
#[utoipa::path(post, path = "/games/{id}/resign", params(("id" = String, Path)),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The game has ended.", body = Game),
    (status = 403, description = "You are not a player of this game."),
    (status = 404, description = "No game has that id."),
    (status = 409, description = "The game is over or overdue."),
))]
pub async fn resign(
    State(site): Shared,
    caller: Caller,
    id: GameId,
) -> Result<Json<Game>, Problem> {
    let game = site.play.resign(id, caller.player).await?;
    Ok(Json(Game::at(&game, site.clock.now())))
}
