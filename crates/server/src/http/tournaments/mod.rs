//! The routes of tournaments.

mod entering;
mod files;
mod organising;
mod playing;
mod reading;

use axum::Json;
use sholo_guti_model::{TournamentId, player::Caller};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    SharedSite, Site,
    onlooker::Onlooker,
    problem::Problem,
    views::{Tournament, Window},
};

type Answer = Result<Json<Tournament>, Problem>;

pub fn routes() -> OpenApiRouter<SharedSite> {
    OpenApiRouter::new()
        .routes(routes!(reading::tournaments, organising::create_tournament))
        .routes(routes!(reading::weekly_tournament))
        .routes(routes!(reading::my_tournaments))
        .routes(routes!(reading::podiums))
        .routes(routes!(reading::tournament, organising::delete_tournament))
        .routes(routes!(reading::tournament_games))
        .routes(routes!(reading::board_of_game))
        .routes(routes!(playing::enter_code))
        .routes(routes!(playing::join_tournament))
        .routes(routes!(playing::withdraw_from_tournament))
        .routes(routes!(playing::answer_roll_call))
        .routes(routes!(organising::start_round))
        .routes(routes!(organising::reschedule))
        .routes(routes!(organising::end_tournament))
        .routes(routes!(organising::set_status))
        .routes(routes!(organising::issue_pass))
        .routes(routes!(organising::correct_result))
        .routes(routes!(entering::enter_names))
        .routes(routes!(entering::mend_name))
        .routes(routes!(entering::enter_result))
        .routes(routes!(files::standings_csv))
        .routes(routes!(files::tournament_records))
        .routes(routes!(files::calendar_event))
}

/// The tournament as a change has left it, for the player who made the change.
async fn answer(site: &Site, id: TournamentId, window: Window, caller: Caller) -> Answer {
    let player = caller.player;
    let snapshot = Onlooker::from(Some(caller)).tournament(site, id).await?;
    Ok(Json(Tournament::of(&snapshot, window, Some(player), site.clock.moment())))
}
