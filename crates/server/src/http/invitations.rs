//! Inviting a friend.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Shared, extract::Body, problem::Problem, views::Minutes};
use crate::{
    accounts::{Membership, Player, SignIn},
    id::InvitationId,
    limits::{self, Deed},
    lobby::invitations,
};

#[derive(Deserialize, ToSchema)]
pub struct NewInvitation {
    #[serde(default)]
    minutes: Minutes,
}

/// Its page is `/invite/{id}`.
#[derive(Serialize, ToSchema)]
pub struct Invitation {
    id: String,
    minutes: Minutes,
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
}

impl From<invitations::Invitation> for Invitation {
    fn from(invitation: invitations::Invitation) -> Invitation {
        let person = |Player { name, rating, membership, .. }| Person {
            name,
            rating,
            guest: membership == Membership::Guest,
        };
        Invitation {
            id: invitation.id.to_string(),
            minutes: invitation.minutes.into(),
            host: person(invitation.host),
            host_ready: invitation.host_is_ready,
            friend: invitation.friend.map(person),
            expires_at: invitation.expires_at.to_string(),
            game: invitation.game.map(|id| id.to_string()),
        }
    }
}

/// Make an invitation. It lasts 24 hours, and replaces your open one.
#[utoipa::path(post, path = "/invitations", request_body = NewInvitation,
    security(("cookie" = [])), responses(
    (status = 201, description = "The invitation.", body = Invitation),
    (status = 422, description = "The minutes are none of the four."),
))]
pub async fn invite(
    State(site): Shared,
    sign_in: SignIn,
    Body(new): Body<NewInvitation>,
) -> Result<(StatusCode, Json<Invitation>), Problem> {
    limits::allow(&site, Deed::NewGame(sign_in.player))?;
    let invitation = invitations::invite(&site, sign_in.player, new.minutes.check()?).await?;
    Ok((StatusCode::CREATED, Json(invitation.into())))
}

/// An invitation. Anyone may look, and looking changes nothing.
#[utoipa::path(get, path = "/invitations/{id}", params(("id" = String, Path)), responses(
    (status = 200, description = "The invitation.", body = Invitation),
    (status = 404, description = "It has expired, was withdrawn, or never was."),
))]
pub async fn invitation(
    State(site): Shared,
    id: InvitationId,
) -> Result<Json<Invitation>, Problem> {
    Ok(Json(invitations::find(&site, id).await?.into()))
}

/// Withdraw your invitation.
#[utoipa::path(delete, path = "/invitations/{id}", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "It is withdrawn. A game that has already begun stands."),
    (status = 403, description = "It is not yours."),
    (status = 404, description = "There is no such invitation."),
))]
pub async fn withdraw_invitation(
    State(site): Shared,
    sign_in: SignIn,
    id: InvitationId,
) -> Result<StatusCode, Problem> {
    invitations::withdraw(&site, id, sign_in.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Say that you are there and want to play.
///
/// It holds for 8 seconds, so post it every few. The game starts when the host and a friend are
/// both ready.
#[utoipa::path(post, path = "/invitations/{id}/ready", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The invitation, with its game if that has begun.", body = Invitation),
    (status = 404, description = "There is no such invitation."),
    (status = 409, description = "Somebody else has taken it up, or you are playing a person."),
))]
pub async fn ready(
    State(site): Shared,
    sign_in: SignIn,
    id: InvitationId,
) -> Result<Json<Invitation>, Problem> {
    limits::allow(&site, Deed::Seek(sign_in.player))?;
    Ok(Json(invitations::ready(&site, id, sign_in.player).await?.into()))
}

/// Say that you have gone.
#[utoipa::path(delete, path = "/invitations/{id}/ready", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "You are not ready."),
    (status = 404, description = "There is no such invitation."),
))]
pub async fn unready(
    State(site): Shared,
    sign_in: SignIn,
    id: InvitationId,
) -> Result<StatusCode, Problem> {
    invitations::unready(&site, id, sign_in.player).await?;
    Ok(StatusCode::NO_CONTENT)
}
