//! Inviting a friend, and challenging a player.

use std::ops::Not;

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    InvitationId, PlayerId, Refusal,
    codes::InvitationCode,
    invitation,
    limits::{Address, LimitedAction},
    player::{Caller, Player, Role},
    time::Moment,
};
use sholo_guti_store::Error;
use utoipa::ToSchema;

use super::{
    Shared,
    extract::{Body, OptionalBody},
    onlooker::Onlooker,
    problem::Problem,
    views::{Minutes, Start},
};

#[derive(Deserialize, ToSchema)]
pub struct NewInvitation {
    #[serde(default)]
    minutes: Minutes,
    /// With false, the game is unrated between accounts too. So is one whose guest signs up while
    /// it is open.
    #[schema(default = true)]
    rated: Option<bool>,
    /// A player's name, which makes it a challenge that only they can take up.
    to: Option<String>,
}

/// Its page is `/invite/{id}`.
#[derive(Serialize, ToSchema)]
pub struct Invitation {
    id: String,
    /// Six digits to read out, for `POST /invitations/find`. It is there only for the host of an
    /// invitation by link, until its game begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, example = "482915")]
    code: Option<String>,
    minutes: Minutes,
    /// False also if a guest or a bot is known to be one of its players.
    rated: bool,
    /// Whom it challenges.
    #[schema(required)]
    to: Option<Person>,
    /// Whether they have said no.
    declined: bool,
    host: Person,
    host_ready: bool,
    /// Whoever is ready now, or took the invitation up.
    #[schema(required)]
    friend: Option<Person>,
    #[schema(format = DateTime)]
    expires_at: String,
    /// The game's id, once it has begun.
    #[schema(required)]
    game: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Person {
    name: String,
    #[schema(required)]
    rating: Option<i64>,
    guest: bool,
    /// It is there only for a bot.
    #[serde(skip_serializing_if = "Not::not")]
    computer: bool,
}

impl Invitation {
    fn at(
        invitation: &invitation::Invitation,
        reader: Option<PlayerId>,
        moment: Moment,
    ) -> Invitation {
        let is_host = reader == Some(invitation.host.player.id);
        let now = moment.service;
        let person = |player: &Player| Person {
            name: player.name.clone(),
            rating: player.rating_at_stake(),
            guest: player.role == Role::Guest,
            computer: player.is_bot,
        };
        Invitation {
            id: invitation.id.to_string(),
            code: invitation.code.filter(|_| is_host).map(|code| code.to_string()),
            minutes: invitation.minutes.into(),
            rated: invitation.terms(now).rated,
            to: invitation.to.as_ref().map(person),
            declined: invitation.is_declined,
            host: person(&invitation.host.player),
            host_ready: invitation.host.is_ready(now),
            friend: invitation.friend_at(now).map(person),
            expires_at: moment.wall_at(invitation.expiry).to_string(),
            game: invitation.game.map(|id| id.to_string()),
        }
    }
}

/// Make an invitation or a challenge. It lasts 24 hours, and replaces your open one.
#[utoipa::path(post, path = "/invitations", request_body = NewInvitation,
    security(("cookie" = []), ("token" = [])), responses(
    (status = 201, description = "The invitation.", body = Invitation),
    (status = 403, description = "The player does not accept your challenge, or one of you is a guest and you have never played."),
    (status = 404, description = "No player has that name."),
    (status = 422, description = "The minutes are none of the four, or the name is your own."),
))]
pub async fn invite(
    State(site): Shared,
    caller: Caller,
    Body(new): Body<NewInvitation>,
) -> Result<(StatusCode, Json<Invitation>), Problem> {
    site.limits.allow(LimitedAction::NewGame(caller.player))?;
    let (minutes, rated) = (new.minutes.check()?, new.rated.unwrap_or(true));
    let to = match new.to {
        Some(name) => Some(site.accounts.named(&name, Some(&caller)).await?.id),
        None => None,
    };
    if let Some(to) = to {
        site.limits.allow(LimitedAction::Challenge(caller.player, to))?;
    }
    let invitation = site.lobby.invite((caller.player, to), minutes, rated).await?;
    Ok((
        StatusCode::CREATED,
        Json(Invitation::at(&invitation, Some(caller.player), site.clock.moment())),
    ))
}

/// An invitation. Anyone may look, but at a pupil's only their class. Looking changes nothing.
#[utoipa::path(get, path = "/invitations/{id}", params(("id" = String, Path)), responses(
    (status = 200, description = "The invitation.", body = Invitation),
    (status = 404, description = "It has expired, was withdrawn, or never was."),
))]
pub async fn invitation(
    State(site): Shared,
    caller: Option<Caller>,
    id: InvitationId,
) -> Result<Json<Invitation>, Problem> {
    let reader = caller.as_ref().map(|caller| caller.player);
    let invitation = Onlooker::from(caller).invitation(&site, id).await?;
    Ok(Json(Invitation::at(&invitation, reader, site.clock.moment())))
}

#[derive(Deserialize, ToSchema)]
pub struct InvitationQuery {
    /// Six digits, in Latin, Bengali or Devanagari. Spaces and dashes do not matter. A tournament's
    /// code has seven and a pass nine, so one box can take all three, and choose the route by length.
    code: String,
}

#[derive(Serialize, ToSchema)]
pub struct FoundInvitation {
    id: String,
}

/// Find an open invitation by its code. It needs no sign-in, and accepts nothing.
#[utoipa::path(post, path = "/invitations/find", request_body = InvitationQuery, responses(
    (status = 200, description = "The invitation's id.", body = FoundInvitation),
    (status = 404, description = "No open invitation has that code."),
))]
pub async fn find_invitation(
    State(site): Shared,
    address: Address,
    caller: Option<Caller>,
    Body(InvitationQuery { code }): Body<InvitationQuery>,
) -> Result<Json<FoundInvitation>, Problem> {
    let code = InvitationCode::read(&code)?;
    let look_up = async {
        let id = site.lobby.with_code(code).await?;
        match Onlooker::from(caller).invitation(&site, id).await {
            Err(Error::Refused(_)) => Err(Refusal::NoSuchInvitationCode.into()),
            found => found.map(|_| id),
        }
    };
    Ok(Json(FoundInvitation { id: site.limits.try_code(address, look_up).await?.to_string() }))
}

/// Withdraw your invitation.
#[utoipa::path(delete, path = "/invitations/{id}", params(("id" = String, Path)),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 204, description = "It is withdrawn. A game that has already begun stands."),
    (status = 403, description = "It is not yours."),
    (status = 404, description = "There is no such invitation."),
))]
pub async fn withdraw_invitation(
    State(site): Shared,
    caller: Caller,
    id: InvitationId,
) -> Result<StatusCode, Problem> {
    site.lobby.withdraw_invitation(id, caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Say that you are there and want to play.
///
/// It holds for 8 seconds, so post it every few. The game starts when the host and a friend are
/// both ready.
#[utoipa::path(post, path = "/invitations/{id}/ready", params(("id" = String, Path)),
    request_body = Start, security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The invitation, with its game if that has begun.", body = Invitation),
    (status = 403, description = "It challenges somebody else, or one of you has blocked the other."),
    (status = 404, description = "There is no such invitation."),
    (status = 409, description = "Somebody else has taken it up, it was declined, or you are playing a person."),
))]
pub async fn ready(
    State(site): Shared,
    caller: Caller,
    id: InvitationId,
    OptionalBody(Start { leave_zen }): OptionalBody<Start>,
) -> Result<Json<Invitation>, Problem> {
    site.limits.allow(LimitedAction::Seek(caller.player))?;
    let invitation = site.lobby.ready(id, caller.player, leave_zen).await?;
    Ok(Json(Invitation::at(&invitation, Some(caller.player), site.clock.moment())))
}

/// Decline a challenge to you.
#[utoipa::path(post, path = "/invitations/{id}/decline", params(("id" = String, Path)),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 204, description = "It is declined. A game that has already begun stands."),
    (status = 403, description = "It does not challenge you."),
    (status = 404, description = "There is no such invitation."),
))]
pub async fn decline(
    State(site): Shared,
    caller: Caller,
    id: InvitationId,
) -> Result<StatusCode, Problem> {
    site.lobby.decline(id, caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Say that you have gone.
#[utoipa::path(delete, path = "/invitations/{id}/ready", params(("id" = String, Path)),
    security(("cookie" = []), ("token" = [])), responses(
    (status = 204, description = "You are not ready."),
    (status = 404, description = "There is no such invitation."),
))]
pub async fn unready(
    State(site): Shared,
    caller: Caller,
    id: InvitationId,
) -> Result<StatusCode, Problem> {
    site.lobby.unready(id, caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}
