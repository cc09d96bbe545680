//! What a player does in a tournament.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    Refusal, TournamentId,
    codes::TypedCode,
    limits::{Address, LimitedAction},
    player::Caller,
    tournament::Application,
};
use utoipa::ToSchema;

use super::{Answer, answer};
use crate::http::{
    Shared,
    extract::{Body, Query},
    onlooker::Onlooker,
    problem::Problem,
    views::{Tournament, Window},
};

#[derive(Deserialize, ToSchema)]
pub struct Joining {
    /// The name to show in an unrated tournament, in the place of your own. It follows the rules
    /// of an account's name, and need only differ from the others in the tournament.
    name: Option<String>,
    /// Promises to post `present` at each board. You then win by forfeit only if you did.
    #[serde(default)]
    roll_call: bool,
}

/// Join, or come back after being absent or withdrawn.
///
/// You play from the next round on. Each of your games starts unasked, and calls off your game
/// against Zen.
#[utoipa::path(post, path = "/tournaments/{id}/join", params(("id" = String, Path), Window), request_body = Joining,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are a bot, a guest in a rated tournament, removed from it, or blocked by its organiser."),
    (status = 404, description = "No tournament has that id."),
    (status = 409, description = "It is over or full, the name is taken, or you are in too many."),
))]
pub async fn join_tournament(
    State(site): Shared,
    caller: Caller,
    id: TournamentId,
    Query(window): Query<Window>,
    Body(Joining { name, roll_call }): Body<Joining>,
) -> Answer {
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    Onlooker::from(Some(caller.clone())).tournament(&site, id).await?;
    let asks = Application { alias: name, answers_roll_call: roll_call };
    site.tournaments.join(id, caller.player, asks).await?;
    answer(&site, id, window, caller).await
}

/// Withdraw from the rounds to come. Your results stand, and so does a game in progress.
#[utoipa::path(post, path = "/tournaments/{id}/withdraw", params(("id" = String, Path), Window),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn withdraw_from_tournament(
    State(site): Shared,
    caller: Caller,
    id: TournamentId,
    Query(window): Query<Window>,
) -> Answer {
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    site.tournaments.withdraw(id, caller.player).await?;
    answer(&site, id, window, caller).await
}

/// Say that you are at your board, while you wait for the Soldiers' first move.
#[utoipa::path(post, path = "/tournaments/{id}/present", params(("id" = String, Path)),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 204, description = "It is noted, if you have such a board."),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn answer_roll_call(
    State(site): Shared,
    caller: Caller,
    id: TournamentId,
) -> Result<StatusCode, Problem> {
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    site.tournaments.answer_roll_call(id, caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct CodeEntry {
    /// A tournament's seven digits, or a pass's nine. Spaces and dashes do not matter. Six digits are
    /// an invitation's, for `POST /invitations/find`.
    code: String,
}

#[derive(Serialize, ToSchema)]
pub struct CodeTarget {
    /// The tournament's id.
    tournament: String,
}

/// Find a tournament by its code, or take up a place by its pass.
///
/// A code needs no sign-in, and changes nothing. A pass gives you the place, with any game in progress.
#[utoipa::path(post, path = "/tournaments/codes", request_body = CodeEntry, responses(
    (status = 200, description = "The tournament's id.", body = CodeTarget),
    (status = 401, description = "It is a pass, and you are not signed in."),
    (status = 404, description = "It leads to nothing."),
    (status = 409, description = "It is a pass, and you have a place already or are playing a person."),
))]
pub async fn enter_code(
    State(site): Shared,
    address: Address,
    caller: Option<Caller>,
    Body(CodeEntry { code }): Body<CodeEntry>,
) -> Result<Json<CodeTarget>, Problem> {
    let id = match TypedCode::read(&code)? {
        TypedCode::Pass(pass) => {
            let player = caller.ok_or(Refusal::NotSignedIn)?.player;
            site.limits.try_code(address, site.tournaments.use_pass(pass, player)).await?
        }
        code => site.limits.try_code(address, site.tournaments.with_code(code)).await?,
    };
    Ok(Json(CodeTarget { tournament: id.to_string() }))
}
