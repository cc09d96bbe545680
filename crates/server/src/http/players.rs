//! Profiles, past games and the leaderboard. Lists are paged by cursor.

use axum::{
    Json,
    extract::{FromRequestParts, Query, State},
    http::request::Parts,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    Shared,
    extract::Segment,
    problem::{Code, Problem},
    views::Game,
};
use crate::{
    accounts::{self, Player, PlayerId, leaderboard::Place},
    store::{GamesCursor, RatingCursor},
    time::WallTime,
};

const USUAL_PAGE: usize = 20;
const LARGEST_PAGE: usize = 100;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before. Leave it out for the first.
    cursor: Option<String>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<usize>,
}

impl<S: Sync> FromRequestParts<S> for Paging {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Paging, Problem> {
        let Query::<Paging>(paging) = Query::try_from_uri(&parts.uri)
            .map_err(|rejection| Problem::new(Code::InvalidQuery, rejection.body_text()))?;
        if !(1..=LARGEST_PAGE).contains(&paging.limit()) {
            return Err(Problem::new(
                Code::InvalidQuery,
                format!("`limit` is 1 to {LARGEST_PAGE}"),
            ));
        }
        Ok(paging)
    }
}

impl Paging {
    fn limit(&self) -> usize {
        self.limit.unwrap_or(USUAL_PAGE)
    }

    /// A cursor is `N` fields with a dot between.
    fn after<T, const N: usize>(
        &self,
        read: fn([&str; N]) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let Some(cursor) = self.cursor.as_deref().filter(|cursor| !cursor.is_empty()) else {
            return Ok(None);
        };
        let fields = cursor.split('.').collect::<Vec<_>>().try_into().ok();
        let invalid = || Problem::new(Code::InvalidQuery, "`cursor` must be a page's `next`");
        fields.and_then(read).map(Some).ok_or_else(invalid)
    }

    /// Cuts a list that was read one longer than a page, and gives the next cursor if it was.
    fn cut<T>(&self, items: &mut Vec<T>, cursor: fn(&T) -> String) -> Option<String> {
        let has_more = items.len() > self.limit();
        items.truncate(self.limit());
        items.last().filter(|_| has_more).map(cursor)
    }
}

/// The counts cover games against Zen too, and leave out abandoned ones.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    name: String,
    #[schema(required)]
    rating: Option<i64>,
    wins: i64,
    draws: i64,
    losses: i64,
}

impl From<Player> for Profile {
    fn from(Player { name, rating, wins, draws, losses, .. }: Player) -> Profile {
        Profile { name, rating, wins, draws, losses }
    }
}

#[derive(Serialize, ToSchema)]
pub struct History {
    /// Newest first, live ones included.
    games: Vec<Game>,
    #[schema(required)]
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    players: Vec<Standing>,
    #[schema(required)]
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Standing {
    /// Equal ratings share a rank.
    rank: u32,
    #[serde(flatten)]
    profile: Profile,
}

/// A player's rating and results.
#[utoipa::path(get, path = "/players/{name}", params(("name" = String, Path)), responses(
    (status = 200, description = "The profile.", body = Profile),
    (status = 404, description = "No player has that name."),
))]
pub async fn profile(
    State(site): Shared,
    Segment(name): Segment,
) -> Result<Json<Profile>, Problem> {
    Ok(Json(accounts::named(&site, &name).await?.into()))
}

/// A player's games.
#[utoipa::path(get, path = "/players/{name}/games", params(("name" = String, Path), Paging),
    responses(
    (status = 200, description = "One page.", body = History),
    (status = 404, description = "No player has that name."),
))]
pub async fn history(
    State(site): Shared,
    Segment(name): Segment,
    paging: Paging,
) -> Result<Json<History>, Problem> {
    let after = paging.after(|[started_at, game]| {
        Some(GamesCursor {
            started_at: WallTime(started_at.parse().ok()?),
            game: game.parse().ok()?,
        })
    })?;
    let player = accounts::named(&site, &name).await?;
    let mut tables = site.store.games_of(player.id, after, paging.limit() + 1).await?;
    let next = paging.cut(&mut tables, |last| format!("{}.{}", last.started_at.0, last.id));
    let now = site.clock.now();
    Ok(Json(History { games: tables.iter().map(|table| Game::at(table, now)).collect(), next }))
}

/// Every account, by rating.
#[utoipa::path(get, path = "/leaderboard", params(Paging), responses(
    (status = 200, description = "One page.", body = Leaderboard),
))]
pub async fn leaderboard(
    State(site): Shared,
    paging: Paging,
) -> Result<Json<Leaderboard>, Problem> {
    let after = paging.after(|[rating, player, rank, row]| {
        let (rating, player) = (rating.parse().ok()?, PlayerId(player.parse().ok()?));
        let (rank, row) = (rank.parse().ok()?, row.parse().ok()?);
        Some(Place { at: RatingCursor { rating, player }, rank, row })
    })?;
    let mut places = accounts::leaderboard::page(&site, after, paging.limit() + 1).await?;
    let next = paging.cut(&mut places, |(Place { at, rank, row }, _)| {
        format!("{}.{}.{rank}.{row}", at.rating, at.player.0)
    });
    let standing =
        |(place, player): (Place, Player)| Standing { rank: place.rank, profile: player.into() };
    Ok(Json(Leaderboard { players: places.into_iter().map(standing).collect(), next }))
}
