//! Profiles and past games.

use axum::{Json, extract::State};
use serde::Serialize;
use sholo_guti_model::{
    circle::Private,
    player::{Player, Role},
};
use utoipa::ToSchema;

use super::{
    Shared,
    extract::Segment,
    onlooker::Onlooker,
    paging::{Games, Paging},
    problem::Problem,
    views::Score,
};

const LONGEST_GRAPH: usize = 500;

/// The first three counts cover every opponent. All leave out abandoned ones.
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
    /// Whether it is a bot, whose rating never changes.
    computer: bool,
    /// It is there only for a banned player.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    banned: bool,
    against_people: Score,
    /// Against Zen and bots.
    against_computers: Score,
}

impl From<Player> for Profile {
    fn from(player: Player) -> Profile {
        let against_computers = player.against_computers().into();
        let Player { name, role, is_bot, face, rating, score, against_people, banned_at, .. } =
            player;
        Profile {
            name,
            rating,
            guest: role == Role::Guest,
            face,
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
            computer: is_bot,
            banned: banned_at.is_some(),
            against_people: against_people.into(),
            against_computers,
        }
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

/// A player's rating and results.
#[utoipa::path(get, path = "/players/{name}", params(("name" = String, Path)), responses(
    (status = 200, description = "The profile.", body = Profile),
    (status = 404, description = "No player has that name."),
))]
pub async fn profile(
    State(site): Shared,
    onlooker: Onlooker,
    Segment(name): Segment,
) -> Result<Json<Profile>, Problem> {
    Ok(Json(onlooker.player(&site, &name).await?.into()))
}

/// A player's games, live ones included.
#[utoipa::path(get, path = "/players/{name}/games", params(("name" = String, Path), Paging),
    responses(
    (status = 200, description = "One page.", body = Games),
    (status = 404, description = "No player has that name."),
))]
pub async fn history(
    State(site): Shared,
    onlooker: Onlooker,
    Segment(name): Segment,
    paging: Paging,
) -> Result<Json<Games>, Problem> {
    let after = paging.after_game()?;
    let player = onlooker.player(&site, &name).await?;
    let mut page = site.play.games_of(player.id, after, paging.limit()).await?;
    if !page.games.iter().all(Private::is_public) {
        let reader = onlooker.reader(&site).await?;
        page.games.retain(|game| game.is_shown_to(&reader));
    }
    Ok(Json(Games::at(&page, site.clock.now())))
}

/// A player's rating after each of their latest 500 rated games.
#[utoipa::path(get, path = "/players/{name}/ratings", params(("name" = String, Path)), responses(
    (status = 200, description = "The ratings.", body = Ratings),
    (status = 404, description = "No player has that name."),
))]
pub async fn ratings(
    State(site): Shared,
    onlooker: Onlooker,
    Segment(name): Segment,
) -> Result<Json<Ratings>, Problem> {
    let player = onlooker.player(&site, &name).await?;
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
