//! Downloads of all a player's games. They are streamed, since a history has no bound.

use axum::{
    body::Body,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::Stream;
use sholo_guti_model::limits::{Address, LimitedAction};
use sholo_guti_store::StoreError;

use super::{Shared, extract::Segment, onlooker::Onlooker, problem::Problem};
use crate::accounts::games_of;

/// Every game of a player's as one record file, newest first.
#[utoipa::path(get, path = "/players/{name}/records", params(("name" = String, Path)), responses(
    (status = 200, description = "The records.", body = String),
    (status = 404, description = "No player has that name."),
))]
pub async fn records(
    State(site): Shared,
    address: Address,
    onlooker: Onlooker,
    Segment(name): Segment,
) -> Result<Response, Problem> {
    site.limits.allow(LimitedAction::Download(address))?;
    let player = onlooker.player(&site, &name).await?.id;
    let asked = (player, onlooker.reader(&site).await?);
    let text = games_of(site.accounts.store.clone(), asked, |game| format!("{}\n", game.record()));
    Ok(attachment("sholo-guti-games.pdn", "text/plain; charset=utf-8", text))
}

/// A file to download. No player's text goes into its name. A failure cuts the answer short, so
/// that the client sees it.
pub fn attachment(
    file: &str,
    content_type: &'static str,
    text: impl Stream<Item = Result<String, StoreError>> + Send + 'static,
) -> Response {
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file}\""))];
    (disposition, [(header::CONTENT_TYPE, content_type)], Body::from_stream(text)).into_response()
}
