//! Profiles, past games and the leaderboard.

use axum::{Json, extract::State};
use serde::Serialize;
use sholo_guti_model::{
    PlayerId,
    leaderboard::Rank,
    player::{Player, Role},
};
use utoipa::ToSchema;

use super::{
    Shared,
    extract::Segment,
    paging::{Games, Paging},
    problem::Problem,
};

const LONGEST_GRAPH: usize = 500;

/// The counts cover games against Zen too, and leave out abandoned ones.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    name: String,
    #[schema(required)]
    rating: Option<i64>,
    guest: bool,
    /// The code of the chosen face. Later releases may add others.
    #[schema(required)]
    face: Option<String>,
    wins: i64,
    draws: i64,
    losses: i64,
}

impl From<Player> for Profile {
    fn from(Player { name, role, face, rating, wins, draws, losses, .. }: Player) -> Profile {
        Profile { name, rating, guest: role == Role::Guest, face, wins, draws, losses }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Ratings {
    /// Oldest first.
    points: Vec<RatingPoint>,
}

/// The rating that a game left.
#[derive(Serialize, ToSchema)]
struct RatingPoint {
    /// When the game began.
    #[schema(format = DateTime)]
    at: String,
    rating: i64,
    game: String,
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
    Ok(Json(site.accounts.named(&name).await?.into()))
}

/// A player's games, live ones included.
#[utoipa::path(get, path = "/players/{name}/games", params(("name" = String, Path), Paging),
    responses(
    (status = 200, description = "One page.", body = Games),
    (status = 404, description = "No player has that name."),
))]
pub async fn history(
    State(site): Shared,
    Segment(name): Segment,
    paging: Paging,
) -> Result<Json<Games>, Problem> {
    let after = paging.after_game()?;
    let player = site.accounts.named(&name).await?;
    let page = site.play.games_of(player.id, after, paging.limit()).await?;
    Ok(Json(Games::at(&page, site.clock.now())))
}

/// A player's rating after each of their latest 500 rated games.
#[utoipa::path(get, path = "/players/{name}/ratings", params(("name" = String, Path)), responses(
    (status = 200, description = "The ratings.", body = Ratings),
    (status = 404, description = "No player has that name."),
))]
pub async fn ratings(
    State(site): Shared,
    Segment(name): Segment,
) -> Result<Json<Ratings>, Problem> {
    let player = site.accounts.named(&name).await?;
    let points =
        site.play.ratings_of(player.id, LONGEST_GRAPH).await?.into_iter().rev().map(|it| {
            RatingPoint {
                at: it.started_at.to_string(),
                rating: it.rating,
                game: it.game.to_string(),
            }
        });
    Ok(Json(Ratings { points: points.collect() }))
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
        Some(Rank { rating, player, rank, row })
    })?;
    let mut rows =
        site.accounts.leaderboard(after.unwrap_or(Rank::TOP), paging.limit() + 1).await?;
    let next = paging.cut(&mut rows, |(Rank { rating, player, rank, row }, _)| {
        format!("{rating}.{}.{rank}.{row}", player.0)
    });
    let standing =
        |(row, player): (Rank, Player)| Standing { rank: row.rank, profile: player.into() };
    Ok(Json(Leaderboard { players: rows.into_iter().map(standing).collect(), next }))
}
