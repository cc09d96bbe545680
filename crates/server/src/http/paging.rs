//! Lists are paged by cursor.

use std::collections::BTreeMap;

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    GameId,
    time::{ServiceTime, WallTime},
};
use sholo_guti_rules as rules;
use sholo_guti_store::{GamesCursor, GamesPage};
use utoipa::{IntoParams, ToSchema};

use super::{
    extract::Query,
    problem::{Code, Problem},
    views::{Game, Side},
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

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Paging, Problem> {
        let Query::<Paging>(paging) = Query::from_request_parts(parts, state).await?;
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
    pub fn limit(&self) -> usize {
        self.limit.unwrap_or(USUAL_PAGE)
    }

    /// Reads the cursor, which is `N` fields with a dot between.
    pub fn after<T, const N: usize>(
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

    /// Cuts a list that was read one longer than a page, and returns the next cursor if it was.
    pub fn cut<T>(&self, items: &mut Vec<T>, cursor: fn(&T) -> String) -> Option<String> {
        let has_more = items.len() > self.limit();
        items.truncate(self.limit());
        items.last().filter(|_| has_more).map(cursor)
    }

    pub fn after_game(&self) -> Result<Option<GamesCursor>, Problem> {
        self.after(|[started_at, game]| {
            let started_at = WallTime(started_at.parse().ok()?);
            Some(GamesCursor { started_at, game: game.parse().ok()? })
        })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Games {
    /// Newest first.
    games: Vec<Game>,
    #[schema(required)]
    next: Option<String>,
    /// By its id, the winner of each game that was called off and that its tournament counts as won
    /// by forfeit. It is left out if there is none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    forfeits: BTreeMap<String, Side>,
}

impl Games {
    pub fn at(page: &GamesPage, now: ServiceTime) -> Games {
        Games {
            games: page.games.iter().map(|game| Game::at(game, now)).collect(),
            next: page.next.map(|last| format!("{}.{}", last.started_at.0, last.game)),
            forfeits: BTreeMap::new(),
        }
    }

    pub fn with_forfeits(self, winners: Vec<(GameId, rules::Side)>) -> Games {
        let forfeits = winners.into_iter().map(|(id, winner)| (id.to_string(), winner.into()));
        Games { forfeits: forfeits.collect(), ..self }
    }
}
