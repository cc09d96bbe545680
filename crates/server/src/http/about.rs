//! What the site says of itself.

use std::net::IpAddr;

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Shared, problem::Problem};

/// Who runs the site, and where.
#[derive(Clone, Default)]
pub struct About {
    pub operator: Option<String>,
    pub contact: Option<String>,
    /// The machine's address on the local network, if the site is served there.
    pub local_address: Option<IpAddr>,
}

#[derive(Serialize, ToSchema)]
pub struct SiteFacts {
    /// Who runs the site.
    #[schema(required)]
    operator: Option<String>,
    /// How to reach them: an e-mail address, a web address, or any other text.
    #[schema(required)]
    contact: Option<String>,
    version: &'static str,
    /// The address at which other devices on a classroom's network reach this machine.
    #[schema(required)]
    local_address: Option<String>,
}

/// Who runs the site.
#[utoipa::path(get, path = "/site", responses(
    (status = 200, description = "The facts.", body = SiteFacts),
))]
pub async fn about(State(site): Shared) -> Json<SiteFacts> {
    let About { operator, contact, local_address } = site.about.clone();
    let local_address = local_address.map(|address| address.to_string());
    Json(SiteFacts { operator, contact, version: env!("CARGO_PKG_VERSION"), local_address })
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
