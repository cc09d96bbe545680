//! What an organiser does.

use std::time::Duration;

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    Refusal, TournamentId,
    codes::Pass,
    limits::LimitedAction,
    player::Caller,
    time::Moment,
    tournament::{self as model, Rescheduling, Settings},
};
use utoipa::ToSchema;

use super::{Answer, answer};
use crate::http::{
    Shared, Site,
    extract::{Body, Count, Query},
    problem::Problem,
    sender::Organiser,
    views::{BoardResult, Minutes, ParticipantStatus, System, Tournament, Venue, Window},
};
use crate::tournaments::Asking;

#[derive(Deserialize, ToSchema)]
pub struct NewTournament {
    /// 1 to 60 characters, as a reader counts them.
    #[schema(min_length = 1)]
    name: String,
    /// By default, `swiss`.
    system: Option<System>,
    /// By default, `online`.
    venue: Option<Venue>,
    /// The id of a class that you teach. Only it can see the tournament and play. On boards, all its
    /// pupils are entered.
    class: Option<String>,
    /// From 1 to 20. If it is left out, the field at the first round decides. A round robin
    /// ignores it.
    #[schema(value_type = Option<u32>)]
    rounds: Option<Count>,
    #[serde(default)]
    minutes: Minutes,
    /// Only accounts can play in a rated one.
    #[serde(default)]
    rated: bool,
    /// From 5 to 3600, after which each round but the first starts by itself. With 0, which is the
    /// default, you start them all.
    #[schema(value_type = Option<u32>, maximum = 3600)]
    break_seconds: Option<Count>,
}

fn break_length(Count(seconds): Count) -> Result<Option<Duration>, Refusal> {
    model::check_break(Duration::from_secs(seconds as u64))
}

/// Make a tournament. You are its organiser, and play only by joining.
#[utoipa::path(post, path = "/tournaments", request_body = NewTournament,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 201, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are a guest or a pupil, or your token may not organise."),
    (status = 404, description = "You teach no such class."),
    (status = 409, description = "You have ten unfinished tournaments, or the class is too large for a round robin."),
))]
pub async fn create_tournament(
    State(site): Shared,
    Organiser(caller): Organiser,
    Body(new): Body<NewTournament>,
) -> Result<(StatusCode, Json<Tournament>), Problem> {
    let system = new.system.map_or(model::System::Swiss, |System(system)| system);
    let settings = Settings {
        name: model::check_name(&new.name)?,
        system,
        venue: new.venue.map_or(model::Venue::Online, |Venue(venue)| venue),
        class: new.class.map(|id| id.parse()).transpose().map_err(|_| Refusal::NoSuchClass)?,
        minutes: new.minutes.check()?,
        rated: new.rated,
        rounds: system.check_rounds(new.rounds.map(|Count(rounds)| rounds), 0)?,
        break_length: new.break_seconds.map(break_length).transpose()?.flatten(),
    };
    if settings.class.is_some() && caller.is_program {
        return Err(Refusal::TokenNotAllowed.into());
    }
    site.limits.allow(LimitedAction::NewTournament(caller.player))?;
    let id = site.tournaments.create(caller.player, settings).await?;
    Ok((StatusCode::CREATED, answer(&site, id, Window::default(), caller).await?))
}

/// Delete your tournament, with its standings and the names typed for it. Its games stay.
#[utoipa::path(delete, path = "/tournaments/{id}", params(("id" = String, Path)),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 204, description = "It is deleted."),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn delete_tournament(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
) -> Result<StatusCode, Problem> {
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    site.tournaments.delete(id, caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct RoundStart {
    /// From 1.
    #[schema(value_type = u32, minimum = 1)]
    round: Count,
    /// Starts it five seconds after the answer, and tells its players meanwhile.
    #[serde(default)]
    countdown: bool,
    /// If no pairing is left, the tournament is finished. With `false` that gets 409 `no-pairing`.
    #[schema(default = true)]
    or_finish: Option<bool>,
}

/// Start a round. Its games take moves when the answer comes. Sent again, it changes nothing.
#[utoipa::path(post, path = "/tournaments/{id}/rounds", params(("id" = String, Path), Window), request_body = RoundStart,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "No tournament has that id."),
    (status = 409, description = "It is not the next round, the last is still in progress, too few players are ready, or the tournament is over."),
))]
pub async fn start_round(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Query(window): Query<Window>,
    Body(RoundStart { round: Count(round), countdown, or_finish }): Body<RoundStart>,
) -> Answer {
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    let asking = Asking { counts_down: countdown, or_finish: or_finish.unwrap_or(true) };
    site.tournaments.start_round(id, caller.player, round, asking).await?;
    answer(&site, id, window, caller).await
}

/// Makes one of the organiser's changes, and answers with the tournament.
pub(super) async fn organise<F>(
    site: &Site,
    caller: Caller,
    id: TournamentId,
    window: Window,
    decide: F,
) -> Answer
where
    F: FnOnce(&mut model::Tournament, Moment) -> Result<(), Refusal> + Clone + Send + 'static,
{
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    site.tournaments.organise(id, caller.player, decide).await?;
    answer(site, id, window, caller).await
}

/// Whatever is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct Schedule {
    /// The rounds of a Swiss: at least those that have started, and at most 20.
    #[schema(value_type = Option<u32>)]
    rounds: Option<Count>,
    /// From 5 to 3600, or 0 to start each round yourself.
    #[schema(value_type = Option<u32>, maximum = 3600)]
    break_seconds: Option<Count>,
    /// While it is paused, no round starts by itself. Games in progress go on.
    paused: Option<bool>,
}

/// Pause or resume, or change the number of rounds or the break between them.
#[utoipa::path(post, path = "/tournaments/{id}/schedule", params(("id" = String, Path), Window), request_body = Schedule,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "No tournament has that id."),
    (status = 409, description = "It is over."),
))]
pub async fn reschedule(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Query(window): Query<Window>,
    Body(schedule): Body<Schedule>,
) -> Answer {
    let to = Rescheduling {
        rounds: schedule.rounds.map(|Count(rounds)| rounds),
        break_length: schedule.break_seconds.map(break_length).transpose()?,
        is_paused: schedule.paused,
    };
    organise(&site, caller, id, window, move |it, now| it.reschedule(to, now)).await
}

/// End the tournament now. Games in progress go on, and count only if you set their results.
#[utoipa::path(post, path = "/tournaments/{id}/end", params(("id" = String, Path), Window),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "No tournament has that id."),
))]
pub async fn end_tournament(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Query(window): Query<Window>,
) -> Answer {
    let end = |it: &mut model::Tournament, _| {
        it.finish();
        Ok(())
    };
    organise(&site, caller, id, window, end).await
}

#[derive(Deserialize, ToSchema)]
pub struct NewStatus {
    /// The player's number in the standings.
    #[schema(value_type = u32)]
    number: Count,
    status: ParticipantStatus,
}

/// Remove a player, or mark them absent or present. Setting `withdrawn` lets a removed one rejoin.
#[utoipa::path(post, path = "/tournaments/{id}/statuses", params(("id" = String, Path), Window), request_body = NewStatus,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "There is no such tournament or player."),
    (status = 409, description = "It is over, or the player has left and only they can join again."),
))]
pub async fn set_status(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Query(window): Query<Window>,
    Body(NewStatus { number, status }): Body<NewStatus>,
) -> Answer {
    organise(&site, caller, id, window, move |it, now| it.set_status(number.0, status.0, now)).await
}

#[derive(Deserialize, ToSchema)]
pub struct PassRequest {
    /// The guest's number in the standings.
    #[schema(value_type = u32)]
    number: Count,
}

#[derive(Serialize, ToSchema)]
pub struct NewPass {
    /// Nine digits for `POST /tournaments/codes`. They work once, within 15 minutes.
    pass: String,
}

/// Make a pass, which gives a guest their place back on another device.
#[utoipa::path(post, path = "/tournaments/{id}/passes", params(("id" = String, Path)), request_body = PassRequest,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 201, description = "The pass. It replaces any earlier one to that place.", body = NewPass),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "There is no such tournament or player."),
    (status = 409, description = "It is over, or the player is no guest, was removed, or left before being paired."),
))]
pub async fn issue_pass(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Body(PassRequest { number }): Body<PassRequest>,
) -> Result<(StatusCode, Json<NewPass>), Problem> {
    site.limits.allow(LimitedAction::Tournament(caller.player))?;
    let pass = Pass::random();
    let issue = move |tournament: &mut model::Tournament, now: Moment| {
        tournament.issue_pass(number.0, pass, now.service)
    };
    site.tournaments.organise(id, caller.player, issue).await?;
    Ok((StatusCode::CREATED, Json(NewPass { pass: pass.reveal() })))
}

#[derive(Deserialize, ToSchema)]
pub struct Correction {
    #[schema(value_type = u32, minimum = 1)]
    round: Count,
    #[schema(value_type = u32, minimum = 1)]
    board: Count,
    result: BoardResult,
}

/// Correct a result in the standings. The game and its ratings stay as they are.
#[utoipa::path(post, path = "/tournaments/{id}/corrections", params(("id" = String, Path), Window), request_body = Correction,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 403, description = "You are not its organiser, or your token may not organise."),
    (status = 404, description = "There is no such tournament or board."),
    (status = 409, description = "The game is in progress, and so is the tournament."),
))]
pub async fn correct_result(
    State(site): Shared,
    Organiser(caller): Organiser,
    id: TournamentId,
    Query(window): Query<Window>,
    Body(Correction { round, board, result }): Body<Correction>,
) -> Answer {
    organise(&site, caller, id, window, move |it, _| it.correct(round.0, board.0, result.0)).await
}
