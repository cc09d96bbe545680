//! What the operator has set for the whole site. Each part is changed by an action.

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;

use super::SiteOperator;
use crate::http::{Shared, problem::Problem, views::Rank};

#[derive(Serialize, ToSchema)]
pub struct SiteSettings {
    /// The operators, and then the moderators.
    staff: Vec<RankedAccount>,
    #[schema(required)]
    weekly: Option<WeeklySetting>,
    /// Who runs the site.
    operator: TextSetting,
    contact: TextSetting,
}

#[derive(Serialize, ToSchema)]
struct RankedAccount {
    name: String,
    rank: Rank,
}

#[derive(Serialize, ToSchema)]
struct WeeklySetting {
    /// As in `friday 20:00 Asia/Dhaka`.
    when: String,
    /// The id of the coming tournament.
    next: String,
    #[schema(format = DateTime)]
    next_at: String,
}

#[derive(Serialize, ToSchema)]
struct TextSetting {
    #[schema(required)]
    text: Option<String>,
    /// The node that answers was started with a flag for it, which wins over what is stored.
    set_by_flag: bool,
}

/// The staff, the weekly tournament's hour, and who runs the site.
#[utoipa::path(get, path = "/moderation/settings", security(("cookie" = [])), responses(
    (status = 200, description = "The settings.", body = SiteSettings),
    (status = 403, description = "You are no operator."),
))]
pub async fn site_settings(
    State(site): Shared,
    _: SiteOperator,
) -> Result<Json<SiteSettings>, Problem> {
    let staff = site.moderation.staff().await?.into_iter();
    let weekly = site.moderation.weekly().await?.map(|(weekly, id, at)| WeeklySetting {
        when: weekly.to_string(),
        next: id.to_string(),
        next_at: at.to_string(),
    });
    let (about, flags) = (site.moderation.about().await?, &site.moderation.about_by_flags);
    Ok(Json(SiteSettings {
        staff: staff.map(|(name, rank)| RankedAccount { name, rank: Rank(rank) }).collect(),
        weekly,
        operator: TextSetting { text: about.operator, set_by_flag: flags.operator.is_some() },
        contact: TextSetting { text: about.contact, set_by_flag: flags.contact.is_some() },
    }))
}
