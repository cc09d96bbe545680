//! What a program needs in order to play: a token, a bot account, and the legal moves.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{Refusal, api_token, legal_moves::first_legal_moves, limits::LimitedAction};
use sholo_guti_rules::Position;
use utoipa::{IntoParams, ToSchema};

use super::{
    Shared,
    extract::{Body, OptionalBody, Query, Segment},
    problem::{Code, Problem},
    sender::Owner,
    views::Me,
};

const MOST_MOVES: usize = 1000;

#[derive(Deserialize, ToSchema)]
pub struct NewToken {
    /// Whatever will remind you of its use.
    #[schema(min_length = 1, max_length = 40)]
    name: String,
    /// Lets it make, run and delete your tournaments too.
    #[serde(default)]
    organise: bool,
    /// It is needed unless you gave it for this sign-in in the last ten minutes.
    #[schema(format = Password)]
    password: Option<String>,
}

#[derive(Default, Deserialize, ToSchema)]
pub struct BotRequest {
    /// It is needed unless you gave it for this sign-in in the last ten minutes.
    #[schema(format = Password)]
    password: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Token {
    id: String,
    name: String,
    #[schema(format = DateTime)]
    created_at: String,
    /// Whether it may run tournaments.
    organise: bool,
}

#[derive(Serialize, ToSchema)]
pub struct MadeToken {
    /// Send it as `Authorization: Bearer TOKEN`. It is never shown again.
    token: String,
    #[serde(flatten)]
    about: Token,
}

#[derive(Serialize, ToSchema)]
pub struct Tokens {
    /// Oldest first.
    tokens: Vec<Token>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MovesQuery {
    /// As in a game's `position`.
    #[param(example = "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0")]
    position: String,
    #[param(minimum = 1, maximum = 1000, default = 1000)]
    limit: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct Moves {
    /// Whole paths, such as `c4-c5` and `c4xc6xe6`.
    moves: Vec<String>,
    /// False if there are more than `limit`, and these are only the first.
    complete: bool,
}

impl From<api_token::ApiToken> for Token {
    fn from(token: api_token::ApiToken) -> Token {
        let api_token::ApiToken { id, name, created_at, organises: organise } = token;
        Token { id: id.to_string(), name, created_at: created_at.to_string(), organise }
    }
}

/// Make a token, with which a program reads and plays as you.
///
/// It lasts until you revoke it, change your password or sign out everywhere.
#[utoipa::path(post, path = "/me/tokens", request_body = NewToken,
    security(("cookie" = [])), responses(
    (status = 201, description = "The token.", body = MadeToken),
    (status = 403, description = "You are a guest, you sent a token, or the password is wrong or missing."),
    (status = 409, description = "You have 20 tokens already."),
    (status = 422, description = "The name is not allowed."),
))]
pub async fn make_token(
    State(site): Shared,
    Owner(caller): Owner,
    Body(NewToken { name, organise, password }): Body<NewToken>,
) -> Result<(StatusCode, Json<MadeToken>), Problem> {
    site.limits.allow(LimitedAction::Settings(caller.player))?;
    let (about, secret) = site.accounts.make_token(caller, password, name, organise).await?;
    let made = MadeToken { token: secret.reveal().to_owned(), about: about.into() };
    Ok((StatusCode::CREATED, Json(made)))
}

/// Your tokens, without their secrets.
#[utoipa::path(get, path = "/me/tokens", security(("cookie" = [])), responses(
    (status = 200, description = "The tokens.", body = Tokens),
))]
pub async fn tokens(State(site): Shared, Owner(caller): Owner) -> Result<Json<Tokens>, Problem> {
    let tokens = site.accounts.tokens(caller.player).await?;
    Ok(Json(Tokens { tokens: tokens.into_iter().map(Token::from).collect() }))
}

/// Revoke a token, and close its sockets.
#[utoipa::path(delete, path = "/me/tokens/{id}", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "It no longer works."),
    (status = 404, description = "You have no such token."),
))]
pub async fn revoke_token(
    State(site): Shared,
    Owner(caller): Owner,
    Segment(id): Segment,
) -> Result<StatusCode, Problem> {
    let id = id.parse().map_err(|_| Refusal::NoSuchToken)?;
    site.accounts.revoke_token(caller.player, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make your account a bot, for good.
///
/// A bot is shown as a computer, plays unrated, cannot seek, and is in no leaderboard.
#[utoipa::path(post, path = "/me/bot", request_body = BotRequest,
    security(("cookie" = [])), responses(
    (status = 200, description = "The bot.", body = Me),
    (status = 403, description = "You are a guest or a teacher, you sent a token, or the password is wrong or missing."),
    (status = 409, description = "You have played a rated game."),
))]
pub async fn become_bot(
    State(site): Shared,
    Owner(caller): Owner,
    OptionalBody(BotRequest { password }): OptionalBody<BotRequest>,
) -> Result<Json<Me>, Problem> {
    site.limits.allow(LimitedAction::Settings(caller.player))?;
    Ok(Json(site.accounts.become_bot(caller, password).await?.into()))
}

/// The legal moves of a position. A made-up one can have over 100,000, so there is a limit.
#[utoipa::path(get, path = "/moves", params(MovesQuery), responses(
    (status = 200, description = "The moves.", body = Moves),
))]
pub async fn legal_moves(
    Query(MovesQuery { position, limit }): Query<MovesQuery>,
) -> Result<Json<Moves>, Problem> {
    let invalid = |detail| Problem::new(Code::InvalidQuery, detail);
    let position: Position =
        position.parse().map_err(|cause| invalid(format!("`position`: {cause}")))?;
    let limit = limit.unwrap_or(MOST_MOVES);
    if !(1..=MOST_MOVES).contains(&limit) {
        return Err(invalid(format!("`limit` is 1 to {MOST_MOVES}")));
    }
    let moves = first_legal_moves(&position, limit + 1);
    let complete = moves.len() <= limit;
    Ok(Json(Moves { moves: moves.iter().take(limit).map(ToString::to_string).collect(), complete }))
}
