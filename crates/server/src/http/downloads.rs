//! Downloads of all a player's games. They are streamed, since a history has no bound.

use std::sync::Arc;

use axum::{
    body::Body,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Shared,
    extract::Segment,
    players::Profile,
    problem::Problem,
    views::{Game, Me, to_json},
};
use crate::{
    accounts::{self, PlayerId, SignIn},
    limits::{self, Address, Deed},
    play::Table,
    site::Site,
    store::{GamesCursor, StoreError},
};

const READ_AT_ONCE: usize = 50;

/// Everything stored about a player, but for the hashes of their secrets.
#[derive(Serialize, ToSchema)]
pub struct MyData {
    me: Me,
    profile: Profile,
    #[schema(format = DateTime)]
    joined_at: String,
    /// When each device's sign-in ends.
    signed_in_until: Vec<String>,
    games_abandoned_in_a_row: i64,
    /// Newest first.
    games: Vec<Game>,
}

/// Every game of a player's as one record file, newest first.
#[utoipa::path(get, path = "/players/{name}/records", params(("name" = String, Path)), responses(
    (status = 200, description = "The records.", body = String),
    (status = 404, description = "No player has that name."),
))]
pub async fn records(
    State(site): Shared,
    address: Address,
    Segment(name): Segment,
) -> Result<Response, Problem> {
    limits::allow(&site, Deed::Download(address))?;
    let player = accounts::named(&site, &name).await?.id;
    let text = games_of(site, player).map_ok(|table| format!("{}\n", table.record()));
    Ok(attachment("sholo-guti-games.pdn", "text/plain; charset=utf-8", text))
}

/// Download your data.
#[utoipa::path(get, path = "/me/data", security(("cookie" = [])), responses(
    (status = 200, description = "All of it.", body = MyData),
))]
pub async fn my_data(
    State(site): Shared,
    address: Address,
    SignIn { player, .. }: SignIn,
) -> Result<Response, Problem> {
    limits::allow(&site, Deed::Download(address))?;
    let profile = site.store.player(player).await?;
    let data = MyData {
        me: accounts::me(&site, player).await?.into(),
        joined_at: profile.joined_at.to_string(),
        profile: profile.into(),
        signed_in_until: site
            .store
            .sign_ins_of(player)
            .await?
            .iter()
            .map(ToString::to_string)
            .collect(),
        games_abandoned_in_a_row: site.store.abandoned_games(player).await?.map_or(0, |it| it.0),
        games: Vec::new(),
    };
    // The games come last, so they are streamed into the empty list that ends the document.
    let mut head = to_json(&data);
    let tail = head.split_off(head.len() - "]}".len());
    let (now, mut comma) = (site.clock.now(), "");
    let games = games_of(site, player).map_ok(move |table| {
        format!("{}\n{}", std::mem::replace(&mut comma, ","), to_json(&Game::at(&table, now)))
    });
    let text = stream::iter([Ok(head)]).chain(games).chain(stream::iter([Ok(tail)]));
    Ok(attachment("sholo-guti-data.json", "application/json", text))
}

fn games_of(site: Arc<Site>, player: PlayerId) -> impl Stream<Item = Result<Table, StoreError>> {
    let pages = stream::try_unfold(None, move |after| {
        let site = Arc::clone(&site);
        async move {
            let page = site.store.games_of(player, after, READ_AT_ONCE).await?;
            let after = page.last().map(GamesCursor::after);
            Ok(after.map(|after| (stream::iter(page).map(Ok), Some(after))))
        }
    });
    pages
        .inspect_err(|error: &StoreError| tracing::error!("a download broke off: {error}"))
        .try_flatten()
}

/// No player's text goes into the file's name. A failure cuts the answer, so the client sees it.
fn attachment(
    file: &str,
    content_type: &'static str,
    text: impl Stream<Item = Result<String, StoreError>> + Send + 'static,
) -> Response {
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file}\""))];
    (disposition, [(header::CONTENT_TYPE, content_type)], Body::from_stream(text)).into_response()
}
