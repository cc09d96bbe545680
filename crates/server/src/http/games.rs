//! Starting, reading and playing a game.

use std::{sync::Arc, time::Instant};

use axum::{
    Json,
    extract::State,
    http::{HeaderValue, StatusCode, header},
    response::IntoResponse,
};
use serde::Deserialize;
use sholo_guti_engine::Level;
use utoipa::{IntoParams, ToSchema};

use super::{
    Shared,
    extract::{Body, Query, SignInToken},
    paging::{Games, Paging},
    problem::Problem,
    views::{Game, Minutes, Side, to_json},
};
use crate::{
    accounts::{SignIn, sign_ins},
    error::Error,
    limits::{self, Deed},
    play::{self, Action, Actor, GameId, Table},
    site::Site,
};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Opponent {
    ZenCalm,
    ZenMaster,
}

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

#[derive(Default, PartialEq, Deserialize, ToSchema)]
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

/// The games that are being played.
#[utoipa::path(get, path = "/games", params(LiveGames, Paging), responses(
    (status = 200, description = "One page.", body = Games),
))]
pub async fn live_games(
    State(site): Shared,
    Query(LiveGames { against }): Query<LiveGames>,
    paging: Paging,
) -> Result<Json<Games>, Problem> {
    let (between_people, after) = (against == Against::Person, paging.after_game()?);
    let tables = site.store.live_games(between_people, after, paging.limit() + 1).await?;
    Ok(Json(paging.page_of_games(tables, site.clock.now())))
}

/// Start a game against Zen.
#[utoipa::path(post, path = "/games", request_body = NewGame, security(("cookie" = [])), responses(
    (status = 201, description = "The game.", body = Game),
    (status = 409, description = "You have a live game against Zen."),
    (status = 422, description = "The opponent, the side or the minutes are not allowed."),
))]
pub async fn play_zen(
    State(site): Shared,
    sign_in: SignIn,
    Body(game): Body<NewGame>,
) -> Result<(StatusCode, Json<Game>), Problem> {
    limits::allow(&site, Deed::NewGame(sign_in.player))?;
    let level = match game.opponent {
        Opponent::ZenCalm => Level::Calm,
        Opponent::ZenMaster => Level::Master,
    };
    let (side, minutes) = (game.side.into(), game.minutes.check()?);
    let table = play::start_against_zen(&site, sign_in.player, side, level, minutes).await?;
    Ok((StatusCode::CREATED, Json(Game::at(&table, site.clock.now()))))
}

/// A game. Anyone may look.
#[utoipa::path(get, path = "/games/{id}", params(("id" = String, Path)), responses(
    (status = 200, description = "The game.", body = Game),
    (status = 404, description = "No game has that id."),
))]
pub async fn game(State(site): Shared, id: GameId) -> Result<Json<Game>, Problem> {
    Ok(Json(Game::at(&play::table(&site, id).await?, site.clock.now())))
}

/// A game's record, in the shape of PGN and PDN.
#[utoipa::path(get, path = "/games/{id}/record", params(("id" = String, Path)), responses(
    (status = 200, description = "The record.", body = String),
    (status = 404, description = "No game has that id."),
))]
pub async fn record(State(site): Shared, id: GameId) -> Result<impl IntoResponse, Problem> {
    let record = play::table(&site, id).await?.record().to_string();
    Ok(([(header::CONTENT_DISPOSITION, format!("inline; filename=\"{id}.pdn\""))], record))
}

/// Play a move.
///
/// The same player, turn and move sent again gets 200 and changes nothing, even after the end.
/// Otherwise the refusals are checked in the order 401, 403, 409, 422.
#[utoipa::path(post, path = "/games/{id}/moves", params(("id" = String, Path)),
    request_body = NewMove, security(("cookie" = [])), responses(
    (status = 200, description = "The move is stored.", body = Game),
    (status = 403, description = "You are not a player of this game."),
    (status = 404, description = "No game has that id."),
    (status = 409,
        description = "Not your turn, the wrong `turn`, or the game is over or overdue."),
    (status = 422, description = "The move is unreadable or not legal."),
))]
pub async fn play_move(
    State(site): Shared,
    token: SignInToken,
    id: Result<GameId, Problem>,
    body: Result<Body<NewMove>, Problem>,
) -> Result<impl IntoResponse, Problem> {
    let began = Instant::now();
    let mut table = None;
    if let (Ok(id), Ok(Body(new))) = (&id, &body)
        && let Ok(path) = new.r#move.parse()
    {
        table = play::move_quickly(&site, *id, Some(token.0.clone()), new.turn, path).await?;
    }
    let table = match table {
        Some(table) => table,
        None => judge_move(&site, token, id, body).await?,
    };
    site.metrics.move_seconds.observe(began.elapsed().as_secs_f64());
    let as_json = [(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))];
    Ok((as_json, to_json(&Game::at(&table, site.clock.now()))))
}

/// Checks everything against the database, in the order that the API promises.
async fn judge_move(
    site: &Arc<Site>,
    SignInToken(token_hash): SignInToken,
    id: Result<GameId, Problem>,
    body: Result<Body<NewMove>, Problem>,
) -> Result<Arc<Table>, Problem> {
    let sign_in = sign_ins::identify(site, token_hash).await?.ok_or(Error::NotSignedIn)?;
    let (id, by) = (id?, Actor::Person(sign_in.player));
    match body {
        Ok(Body(new)) => {
            let action = Action::Move { by, turn: new.turn, path: new.r#move.parse() };
            Ok(play::act(site, id, action).await?)
        }
        Err(unreadable) => {
            play::table(site, id).await?.check_turn(by, site.clock.now())?;
            Err(unreadable)
        }
    }
}

/// Resign. Before your own first move, that abandons the game.
#[utoipa::path(post, path = "/games/{id}/resign", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The game has ended.", body = Game),
    (status = 403, description = "You are not a player of this game."),
    (status = 404, description = "No game has that id."),
    (status = 409, description = "The game is over or overdue."),
))]
pub async fn resign(
    State(site): Shared,
    sign_in: SignIn,
    id: GameId,
) -> Result<Json<Game>, Problem> {
    let table = play::act(&site, id, Action::Resign { by: Actor::Person(sign_in.player) }).await?;
    Ok(Json(Game::at(&table, site.clock.now())))
}
