//! Signing up, in and out.

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Shared,
    cookie::{self, SetCookie},
    extract::Body,
    problem::Problem,
    views::Me,
};
use crate::accounts::{self, SignIn};

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    /// 2 to 20 characters as a reader counts them: letters, marks and digits of any script, with
    /// `_`, `-` or a space between. Letter case and Unicode form do not make another name.
    name: String,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    password: String,
}

/// Sign up, which also signs in.
#[utoipa::path(post, path = "/accounts", request_body = Credentials, responses(
    (status = 201, description = "The account is made, and the cookie is set.", body = Me),
    (status = 409, description = "The name is taken."),
    (status = 422, description = "The name or the password is not allowed."),
))]
pub async fn sign_up(
    State(site): Shared,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Result<(StatusCode, SetCookie, Json<Me>), Problem> {
    let (token, me) = accounts::sign_up(&site, name, password).await?;
    Ok((StatusCode::CREATED, cookie::set(&site, &token), Json(me.into())))
}

/// Sign in.
#[utoipa::path(post, path = "/sign-in", request_body = Credentials, responses(
    (status = 200, description = "The cookie is set.", body = Me),
    (status = 401, description = "The name or the password is wrong."),
))]
pub async fn sign_in(
    State(site): Shared,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Result<(SetCookie, Json<Me>), Problem> {
    let (token, me) = accounts::sign_in(&site, &name, password).await?;
    Ok((cookie::set(&site, &token), Json(me.into())))
}

/// Sign out.
#[utoipa::path(post, path = "/sign-out", responses(
    (status = 204, description = "The cookie no longer works, and any seek is withdrawn."),
))]
pub async fn sign_out(
    State(site): Shared,
    headers: HeaderMap,
) -> Result<(StatusCode, SetCookie), Problem> {
    if let Some(token_hash) = cookie::read(&headers) {
        accounts::sign_out(&site, token_hash).await?;
    }
    Ok((StatusCode::NO_CONTENT, cookie::clear(&site)))
}

/// Who is signed in.
#[utoipa::path(get, path = "/me", security(("cookie" = [])), responses(
    (status = 200, description = "The player.", body = Me),
))]
pub async fn me(State(site): Shared, sign_in: SignIn) -> Result<Json<Me>, Problem> {
    Ok(Json(accounts::me(&site, sign_in.player).await?.into()))
}
