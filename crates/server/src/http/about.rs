//! What the site says of itself.

use axum::{Json, extract::State};
use serde::Serialize;
pub use sholo_guti_model::moderation::About;
use utoipa::ToSchema;

use super::{Shared, arrival::Arrival, problem::Problem};
use crate::network::Reach;

#[derive(Serialize, ToSchema)]
pub struct SiteFacts {
    /// Who runs the site.
    #[schema(required)]
    operator: Option<String>,
    /// How to reach them: an e-mail address, a web address, or any other text.
    #[schema(required)]
    contact: Option<String>,
    version: &'static str,
    /// The address at which other devices on a classroom's network reach this machine now. Null if none can.
    #[schema(required)]
    local_address: Option<String>,
}

/// Who runs the site.
#[utoipa::path(get, path = "/site", responses(
    (status = 200, description = "The facts.", body = SiteFacts),
))]
pub async fn about(State(site): Shared, arrival: Arrival) -> Result<Json<SiteFacts>, Problem> {
    let About { operator, contact } = site.moderation.about().await?;
    let now = site.network.reachability().await;
    // With `--listen` alone it may be in a container or behind a router, whose inside is no use outside.
    let is_useful = now.reach != Reach::Listen || arrival == Arrival::Local;
    let local_address = now.address.filter(|_| is_useful).map(|address| address.to_string());
    Ok(Json(SiteFacts { operator, contact, version: env!("CARGO_PKG_VERSION"), local_address }))
}

#[derive(Serialize, ToSchema)]
pub struct Notice {
    /// The operator's own words.
    #[schema(required)]
    announcement: Option<String>,
    /// Whether a stop is planned. Games in progress go on, and a new one gets 409 `stopping`.
    stopping: bool,
}

/// What every open page shows. It is cheap enough to poll.
#[utoipa::path(get, path = "/notice", responses(
    (status = 200, description = "The notice.", body = Notice),
))]
pub async fn notice(State(site): Shared) -> Result<Json<Notice>, Problem> {
    let notice = site.moderation.notice().await?;
    Ok(Json(Notice { announcement: notice.announcement, stopping: notice.is_stopping }))
}
