//! Profiles and past games.

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    circle::Private,
    game::{Filter, Rival},
    player::{Player, Role},
};
use utoipa::{IntoParams, ToSchema};

use super::{
    Shared, Site,
    extract::{Query, Segment},
    onlooker::Onlooker,
    paging::{Games, Paging},
    problem::Problem,
    views::{GameResult, Opponent, Score, Side},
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

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// A player's name, a level's code such as `zen-calm`, or `zen` for any level.
    #[param(nullable = false)]
    opponent: Option<String>,
    /// The side that the player had.
    #[param(inline, nullable = false)]
    side: Option<Side>,
    /// How it ended for the player.
    #[param(inline, nullable = false)]
    result: Option<GameResult>,
}

impl Wanted {
    async fn filter(self, site: &Site, onlooker: &Onlooker) -> Result<Filter, Problem> {
        let opponent = match self.opponent.as_deref() {
            None | Some("") => None,
            Some("zen") => Some(Rival::AnyLevel),
            Some(name) => Some(match Opponent::all().find(|level| level.code() == name) {
                Some(Opponent(level)) => Rival::Level(level),
                None => Rival::Player(onlooker.player(site, name).await?.id),
            }),
        };
        let (side, result) = (self.side.map(Into::into), self.result.map(|result| result.0));
        Ok(Filter { opponent, side, result })
    }
}

/// A player's games, live ones included.
///
/// With a filter, one request looks at 1,000 of their games. So a page may be empty, and still have a `next`.
#[utoipa::path(get, path = "/players/{name}/games", params(("name" = String, Path), Wanted, Paging),
    responses(
    (status = 200, description = "One page.", body = Games),
    (status = 404, description = "No player has that name, or the opponent's."),
))]
pub async fn history(
    State(site): Shared,
    onlooker: Onlooker,
    Segment(name): Segment,
    Query(wanted): Query<Wanted>,
    paging: Paging,
) -> Result<Json<Games>, Problem> {
    let after = paging.after_game()?;
    let player = onlooker.player(&site, &name).await?;
    let filter = wanted.filter(&site, &onlooker).await?;
    let mut page = site.play.games_of(player.id, filter, after, paging.limit()).await?;
    if !page.games.iter().all(Private::is_public) {
        let reader = onlooker.reader(&site).await?;
        page.games.retain(|game| game.is_shown_to(&reader));
    }
    let forfeits = site.tournaments.forfeits(&page.games).await?;
    Ok(Json(Games::at(&page, site.clock.now()).with_forfeits(forfeits)))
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
