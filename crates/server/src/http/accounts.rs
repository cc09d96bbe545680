//! Getting in and out: as a guest, by signing up or in, or with a recovery code.

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    CardCode, RecoveryCode,
    limits::{Address, LimitedAction},
    me,
    player::Caller,
};
use utoipa::ToSchema;

use super::{
    Shared,
    cookie::{self, Keep, SetCookies},
    extract::Body,
    named_player::PlayerSlot,
    problem::Problem,
    sender::Owner,
    views::Me,
};

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    /// 2 to 40 characters as a reader counts them, and at most 20 in a word: letters, marks and
    /// digits of any script, with spaces and `. , : ' - _ ( )`. Names that look the same are one name.
    #[schema(min_length = 2)]
    name: String,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    password: String,
    /// With `false`, the browser forgets the cookie when it is closed.
    #[schema(nullable = false)]
    keep: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub struct Recovery {
    name: String,
    /// Letter case, spaces and dashes do not matter.
    code: String,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    new_password: String,
    /// With `false`, the browser forgets the cookie when it is closed.
    #[schema(nullable = false)]
    keep: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub struct CardEntry {
    /// Letter case, spaces and dashes do not matter.
    code: String,
    /// With `false`, the browser forgets the cookie when it is closed.
    #[schema(nullable = false)]
    keep: Option<bool>,
}

fn kept(keep: Option<bool>) -> Keep {
    if keep == Some(false) { Keep::UntilClosed } else { Keep::ForAYear }
}

/// The player, and the code that recovers their account.
#[derive(Serialize, ToSchema)]
pub struct Welcome {
    #[serde(flatten)]
    me: Me,
    /// It is never shown again.
    recovery_code: String,
}

impl Welcome {
    fn new(me: me::Me, code: RecoveryCode) -> Json<Welcome> {
        Json(Welcome { me: me.into(), recovery_code: code.reveal().to_owned() })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Session {
    #[schema(required)]
    me: Option<Me>,
}

/// Come in as a guest, who has no rating and is cleared away after 30 days unseen.
#[utoipa::path(post, path = "/guests", responses(
    (status = 200, description = "You were signed in already, and stay so.", body = Me),
    (status = 201, description = "The guest is made, and the cookie is set.", body = Me),
))]
pub async fn become_guest(
    State(site): Shared,
    address: Address,
    slot: PlayerSlot,
    caller: Option<Caller>,
) -> Result<(StatusCode, Option<SetCookies>, Json<Me>), Problem> {
    if let Some(Caller { player, .. }) = caller {
        return Ok((StatusCode::OK, None, Json(site.accounts.me(player).await?.into())));
    }
    site.limits.allow(LimitedAction::Guest(address))?;
    let (token, me) = site.accounts.welcome_guest().await?;
    Ok((StatusCode::CREATED, Some(cookie::sign_in(&slot, &token, Keep::ForAYear)), Json(me.into())))
}

/// Sign up, which also signs in. A guest or a released pupil becomes the account, and keeps their games.
#[utoipa::path(post, path = "/accounts", request_body = Credentials, responses(
    (status = 201, description = "The account is made, and the cookie is set.", body = Welcome),
    (status = 403, description = "You are a pupil, and not released."),
    (status = 409, description = "The name is taken."),
    (status = 422, description = "The name or the password is not allowed."),
))]
pub async fn sign_up(
    State(site): Shared,
    address: Address,
    slot: PlayerSlot,
    caller: Option<Caller>,
    Body(Credentials { name, password, keep }): Body<Credentials>,
) -> Result<(StatusCode, SetCookies, Json<Welcome>), Problem> {
    let (token, me, code) = site.accounts.sign_up((address, caller), name, password).await?;
    Ok((StatusCode::CREATED, cookie::sign_in(&slot, &token, kept(keep)), Welcome::new(me, code)))
}

/// Sign in.
#[utoipa::path(post, path = "/sign-in", request_body = Credentials, responses(
    (status = 200, description = "The cookie is set.", body = Me),
    (status = 401, description = "The name or the password is wrong."),
    (status = 403, description = "The account is banned."),
))]
pub async fn sign_in(
    State(site): Shared,
    address: Address,
    slot: PlayerSlot,
    headers: HeaderMap,
    Body(Credentials { name, password, keep }): Body<Credentials>,
) -> Result<(SetCookies, Json<Me>), Problem> {
    site.limits.allow(LimitedAction::SignIn(address))?;
    let source = (address, cookie::read_device_marks(&headers));
    let (token, me) = site.accounts.sign_in(source, &name, password).await?;
    Ok((cookie::sign_in(&slot, &token, kept(keep)), Json(me.into())))
}

/// Sign in as a pupil, by the code on their card.
#[utoipa::path(post, path = "/sign-in/code", request_body = CardEntry, responses(
    (status = 200, description = "The cookie is set.", body = Me),
    (status = 401, description = "No card has that code."),
))]
pub async fn sign_in_by_card(
    State(site): Shared,
    slot: PlayerSlot,
    Body(CardEntry { code, keep }): Body<CardEntry>,
) -> Result<(SetCookies, Json<Me>), Problem> {
    let (token, me) = site.accounts.sign_in_by_card(CardCode::typed(code)).await?;
    Ok((cookie::sign_in(&slot, &token, kept(keep)), Json(me.into())))
}

/// Set a new password with the recovery code, and sign in. Every other device is signed out.
#[utoipa::path(post, path = "/recover", request_body = Recovery, responses(
    (status = 200, description = "The cookie is set, and the code is replaced.", body = Welcome),
    (status = 401, description = "The name or the code is wrong."),
    (status = 403, description = "The account is banned."),
    (status = 422, description = "The new password is not allowed."),
))]
pub async fn recover(
    State(site): Shared,
    address: Address,
    slot: PlayerSlot,
    Body(Recovery { name, code, new_password, keep }): Body<Recovery>,
) -> Result<(SetCookies, Json<Welcome>), Problem> {
    site.limits.allow(LimitedAction::SignIn(address))?;
    let code = RecoveryCode::typed(code);
    let (token, me, code) = site.accounts.recover(&name, code, new_password).await?;
    Ok((cookie::sign_in(&slot, &token, kept(keep)), Welcome::new(me, code)))
}

/// Sign out.
#[utoipa::path(post, path = "/sign-out", responses(
    (status = 204, description = "The cookie no longer works, and any seek is withdrawn."),
))]
pub async fn sign_out(
    State(site): Shared,
    slot: PlayerSlot,
    caller: Option<Caller>,
) -> Result<(StatusCode, SetCookies), Problem> {
    let mark = match caller.map(Owner::try_from).transpose()? {
        Some(Owner(caller)) => site.accounts.sign_out(caller).await?,
        None => None,
    };
    Ok((StatusCode::NO_CONTENT, cookie::sign_out(&slot, mark)))
}

/// Sign out on every device, and close their sockets.
#[utoipa::path(post, path = "/sign-out-everywhere", security(("cookie" = [])), responses(
    (status = 204, description = "No cookie or token of yours works, and your seek and invitation are gone."),
))]
pub async fn sign_out_everywhere(
    State(site): Shared,
    slot: PlayerSlot,
    Owner(caller): Owner,
) -> Result<(StatusCode, SetCookies), Problem> {
    site.accounts.sign_out_everywhere(caller.player).await?;
    Ok((StatusCode::NO_CONTENT, cookie::sign_out(&slot, None)))
}

/// Who is signed in.
#[utoipa::path(get, path = "/me", security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The player.", body = Me),
))]
pub async fn me(State(site): Shared, caller: Caller) -> Result<Json<Me>, Problem> {
    Ok(Json(site.accounts.me(caller.player).await?.into()))
}

/// Who is signed in, for a page to which nobody is no error.
#[utoipa::path(get, path = "/session", responses(
    (status = 200, description = "The player, or null.", body = Session),
))]
pub async fn session(
    State(site): Shared,
    caller: Option<Caller>,
) -> Result<Json<Session>, Problem> {
    let Some(Caller { player, .. }) = caller else { return Ok(Json(Session { me: None })) };
    Ok(Json(Session { me: Some(site.accounts.me(player).await?.into()) }))
}
