//! Changing and deleting your own account.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Deserializer, Serialize};
use sholo_guti_model::{limits::LimitedAction, player::faces};
use utoipa::{
    ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use super::{
    Shared,
    cookie::{self, SetCookies},
    extract::{Body, one_of},
    named_player::PlayerSlot,
    problem::Problem,
    sender::Owner,
    views::Me,
};

/// The code of one of today's faces.
struct Face(String);

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Face, D::Error> {
        one_of(field, faces().map(|code| (code.clone(), Face(code))))
    }
}

impl utoipa::PartialSchema for Face {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(faces())).into()
    }
}

impl ToSchema for Face {}

#[derive(Deserialize, ToSchema)]
pub struct FaceChoice {
    // Naming the reader makes serde refuse a body that lacks the field.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    face: Option<Face>,
}

#[derive(Deserialize, ToSchema)]
pub struct Nickname {
    /// It follows the rules of an account's name, but others may have it too.
    #[schema(min_length = 2)]
    name: String,
}

#[derive(Deserialize, ToSchema)]
pub struct PasswordChange {
    #[schema(format = Password)]
    password: String,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    new_password: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Confirmation {
    /// A guest has none.
    #[serde(default)]
    #[schema(format = Password)]
    password: String,
}

#[derive(Serialize, ToSchema)]
pub struct NewCode {
    /// It is never shown again.
    recovery_code: String,
}

/// Choose the face that is shown beside your name, or with null have none.
#[utoipa::path(post, path = "/me/face", request_body = FaceChoice,
    security(("cookie" = [])), responses(
    (status = 200, description = "The player, with that face.", body = Me),
))]
pub async fn choose_face(
    State(site): Shared,
    Owner(caller): Owner,
    Body(FaceChoice { face }): Body<FaceChoice>,
) -> Result<Json<Me>, Problem> {
    site.limits.allow(LimitedAction::Face(caller.player))?;
    let me = site.accounts.choose_face(caller.player, face.map(|Face(code)| code)).await?;
    Ok(Json(me.into()))
}

/// As a guest, choose what your own devices call you. Other players are not shown it.
#[utoipa::path(post, path = "/me/nickname", request_body = Nickname,
    security(("cookie" = [])), responses(
    (status = 200, description = "The player, with that nickname.", body = Me),
    (status = 409, description = "You have an account, which goes by its name."),
    (status = 422, description = "The name is not allowed."),
))]
pub async fn choose_nickname(
    State(site): Shared,
    Owner(caller): Owner,
    Body(Nickname { name }): Body<Nickname>,
) -> Result<Json<Me>, Problem> {
    site.limits.allow(LimitedAction::Face(caller.player))?;
    Ok(Json(site.accounts.choose_nickname(caller.player, &name).await?.into()))
}

/// Change your password, which signs out every other device and replaces your recovery code.
#[utoipa::path(post, path = "/me/password", request_body = PasswordChange,
    security(("cookie" = [])), responses(
    (status = 200, description = "It is changed.", body = NewCode),
    (status = 403, description = "The password is wrong, or you are a guest."),
    (status = 422, description = "The new password is not allowed."),
))]
pub async fn change_password(
    State(site): Shared,
    Owner(caller): Owner,
    Body(change): Body<PasswordChange>,
) -> Result<Json<NewCode>, Problem> {
    site.limits.allow(LimitedAction::Settings(caller.player))?;
    let code = site.accounts.change_password(caller, change.password, change.new_password);
    Ok(Json(NewCode { recovery_code: code.await?.reveal().to_owned() }))
}

/// Replace your recovery code.
#[utoipa::path(post, path = "/me/recovery-code", request_body = Confirmation,
    security(("cookie" = [])), responses(
    (status = 200, description = "The new code.", body = NewCode),
    (status = 403, description = "The password is wrong, or you are a guest."),
))]
pub async fn renew_recovery_code(
    State(site): Shared,
    Owner(caller): Owner,
    Body(Confirmation { password }): Body<Confirmation>,
) -> Result<Json<NewCode>, Problem> {
    site.limits.allow(LimitedAction::Settings(caller.player))?;
    let code = site.accounts.renew_recovery_code(caller, password).await?;
    Ok(Json(NewCode { recovery_code: code.reveal().to_owned() }))
}

/// Delete your account.
///
/// Your live games are resigned, and your opponents keep theirs under the name `Anonymous`. If you
/// have played a rated game or were reported, your name is held for 30 days, and only the staff see it.
#[utoipa::path(post, path = "/me/delete", request_body = Confirmation,
    security(("cookie" = [])), responses(
    (status = 204, description = "It is gone."),
    (status = 403, description = "The password is wrong."),
))]
pub async fn delete_account(
    State(site): Shared,
    slot: PlayerSlot,
    Owner(caller): Owner,
    Body(Confirmation { password }): Body<Confirmation>,
) -> Result<(StatusCode, SetCookies), Problem> {
    site.accounts.delete(caller, password).await?;
    Ok((StatusCode::NO_CONTENT, cookie::sign_out(&slot, None)))
}
