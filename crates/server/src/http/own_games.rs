//! Your games against Zen that were played on a device.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Deserializer, Serialize, de};
use sholo_guti_model::{
    Refusal,
    limits::{Address, LimitedAction},
    own_game::{self, Submitted},
    player::Caller,
    time::WallTime,
};
use sholo_guti_store::OwnGamesCursor;
use utoipa::ToSchema;

use super::{
    Shared,
    extract::Body,
    paging::Paging,
    problem::Problem,
    sender::Owner,
    views::{Minutes, Opponent, Reason, Side},
};
use crate::accounts::Kept;

/// A game that was finished on a device.
#[derive(Deserialize, ToSchema)]
pub struct NewOwnGame {
    /// The device's own name for it, which no other game of this player's has.
    #[schema(min_length = 1, max_length = 64)]
    key: String,
    /// The `id` of the player who played it.
    owner: String,
    opponent: Opponent,
    /// The side that you played.
    side: Side,
    /// Whole paths, from the usual start.
    moves: Vec<String>,
    /// A time that is still to come is kept as the time of arrival.
    #[serde(deserialize_with = "date_and_time")]
    #[schema(value_type = String, format = DateTime)]
    played_at: WallTime,
    /// Leave it out for a game with no clock.
    minutes: Option<Minutes>,
    /// With `reason`, it is read only if the board does not decide the game.
    winner: Option<Side>,
    /// Then it is `resigned`, `time` or `move-time`.
    reason: Option<Reason>,
}

/// A game from a device. Its moves are legal, but the server cannot vouch for who made them.
#[derive(Serialize, ToSchema)]
pub struct OwnGame {
    key: String,
    /// Zen's level, as `GET /zen` names it.
    opponent: String,
    /// The side that you played.
    side: Side,
    moves: Vec<String>,
    #[schema(format = DateTime)]
    played_at: String,
    /// It is left out if the game had no clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    minutes: Option<Minutes>,
    /// Null for a draw.
    #[schema(required)]
    winner: Option<Side>,
    reason: Reason,
}

#[derive(Serialize, ToSchema)]
pub struct OwnGames {
    /// Newest first.
    games: Vec<OwnGame>,
    #[schema(required)]
    next: Option<String>,
}

fn date_and_time<'de, D: Deserializer<'de>>(field: D) -> Result<WallTime, D::Error> {
    WallTime::parse(&String::deserialize(field)?)
        .ok_or_else(|| de::Error::custom("expected a time such as 2027-01-31T18:30:00Z"))
}

impl From<&own_game::OwnGame> for OwnGame {
    fn from(game: &own_game::OwnGame) -> OwnGame {
        OwnGame {
            key: game.key.clone(),
            opponent: Opponent(game.level).code(),
            side: game.side.into(),
            moves: game.paths.split_ascii_whitespace().map(str::to_owned).collect(),
            played_at: game.played_at.to_string(),
            minutes: game.minutes.map(Minutes::from),
            winner: game.outcome.winner().map(Side::from),
            reason: Reason(game.outcome.reason()),
        }
    }
}

/// Your games from devices. Nobody else sees them, and they count in no total.
#[utoipa::path(get, path = "/me/games", params(Paging),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "One page.", body = OwnGames),
))]
pub async fn own_games(
    State(site): Shared,
    caller: Caller,
    paging: Paging,
) -> Result<Json<OwnGames>, Problem> {
    let after = paging.after(|[played_at, arrival]| {
        let played_at = WallTime(played_at.parse().ok()?);
        Some(OwnGamesCursor { played_at, arrival: arrival.parse().ok()? })
    })?;
    let page = site.accounts.own_games(caller.player, after, paging.limit()).await?;
    Ok(Json(OwnGames {
        games: page.games.iter().map(OwnGame::from).collect(),
        next: page.next.map(|last| format!("{}.{}", last.played_at.0, last.arrival)),
    }))
}

/// Keep a game against Zen that was finished on a device. You keep the latest 1,000.
#[utoipa::path(post, path = "/me/games", request_body = NewOwnGame,
    security(("cookie" = [])), responses(
    (status = 200, description = "You have this game under that key, and it stays.", body = OwnGame),
    (status = 201, description = "It is stored.", body = OwnGame),
    (status = 409, description = "You are not its `owner`."),
    (status = 422, description = "A move is illegal, the game has no end, or a field is wrong."),
))]
pub async fn keep_own_game(
    State(site): Shared,
    address: Address,
    Owner(caller): Owner,
    Body(new): Body<NewOwnGame>,
) -> Result<(StatusCode, Json<OwnGame>), Problem> {
    site.limits.allow(LimitedAction::OwnGame(caller.player))?;
    if new.owner != caller.player.0.to_string() {
        return Err(Refusal::OtherPlayer.into());
    }
    let submitted = Submitted {
        key: new.key,
        level: new.opponent.0,
        side: new.side.into(),
        minutes: new.minutes.map(Minutes::check).transpose()?,
        moves: new.moves,
        played_at: new.played_at,
        winner: new.winner.map(Side::into),
        reason: new.reason.map(|Reason(reason)| reason),
    };
    let (status, game) =
        match site.accounts.keep_own_game((address, caller.player), submitted).await? {
            Kept::Now(game) => (StatusCode::CREATED, game),
            Kept::Already(game) => (StatusCode::OK, game),
        };
    Ok((status, Json(OwnGame::from(&game))))
}
