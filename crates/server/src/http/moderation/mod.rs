//! The routes of reports, and those of the staff.

mod actions;
mod backups;
mod network;
mod overview;
mod players;
mod reports;
mod set_up;
mod settings;
mod studies;

use axum::{extract::FromRequestParts, http::request::Parts};
use sholo_guti_model::{
    Refusal, TournamentId,
    moderation::{Staff, Subject},
    player::Caller,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    SharedSite, Site,
    problem::{Code, Problem},
    sender::Owner,
};

pub fn routes() -> OpenApiRouter<SharedSite> {
    OpenApiRouter::new()
        .routes(routes!(reports::report))
        .routes(routes!(overview::overview))
        .routes(routes!(overview::pairs))
        .routes(routes!(players::search_players))
        .routes(routes!(players::find_player))
        .routes(routes!(players::export_player))
        .routes(routes!(backups::backups, backups::make_backup))
        .routes(routes!(backups::download_backup))
        .routes(routes!(studies::reported_study))
        .routes(routes!(actions::act))
        .routes(routes!(settings::site_settings))
        .routes(routes!(network::network, network::choose_network))
        .routes(routes!(set_up::check_set_up_link))
        .routes(routes!(set_up::claim_site))
}

/// A moderator or an operator who has signed in on a device.
pub struct StaffMember(Caller, Staff);

impl FromRequestParts<SharedSite> for StaffMember {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &SharedSite,
    ) -> Result<StaffMember, Problem> {
        let Owner(caller) = Owner::from_request_parts(parts, site).await?;
        let rank = site.moderation.rank_of(caller.player).await?;
        Ok(StaffMember(caller, rank))
    }
}

/// An operator who has signed in on a device.
pub struct SiteOperator;

impl FromRequestParts<SharedSite> for SiteOperator {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &SharedSite,
    ) -> Result<SiteOperator, Problem> {
        match StaffMember::from_request_parts(parts, site).await? {
            StaffMember(_, Staff::Operator) => Ok(SiteOperator),
            _ => Err(Refusal::NotAnOperator.into()),
        }
    }
}

/// What a body's `player` or `tournament` names. It has one of the two.
async fn subject(
    site: &Site,
    player: Option<&str>,
    tournament: Option<&str>,
) -> Result<Subject, Problem> {
    match (player, tournament) {
        (Some(name), None) => Ok(Subject::Player(site.moderation.player(name).await?.id)),
        (None, Some(id)) => {
            Ok(Subject::Tournament(TournamentId::in_link(id).ok_or(Refusal::NoSuchTournament)?))
        }
        _ => Err(Problem::new(Code::InvalidBody, "give either `player` or `tournament`")),
    }
}
