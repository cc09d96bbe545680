//! Becoming the first operator, with the link that the server prints.

use axum::{extract::State, http::StatusCode};
use serde::Deserialize;
use sholo_guti_model::{TokenHash, player::Caller};
use utoipa::ToSchema;

use crate::http::{
    Shared,
    extract::Body,
    problem::{Code, Problem},
    sender::Owner,
};

#[derive(Deserialize, ToSchema)]
pub struct SetUpLink {
    /// What follows the `#` in the link.
    #[schema(format = Password)]
    secret: String,
}

impl SetUpLink {
    fn hash(&self) -> TokenHash {
        TokenHash::of(self.secret.as_bytes())
    }
}

/// Ask whether a link would make an operator, without using it.
#[utoipa::path(post, path = "/set-up/check", request_body = SetUpLink, responses(
    (status = 204, description = "It would."),
    (status = 403, description = "It is not the latest link, or the site has an operator."),
))]
pub async fn check_set_up_link(
    State(site): Shared,
    _: Option<Caller>,
    Body(link): Body<SetUpLink>,
) -> Result<StatusCode, Problem> {
    answer(site.moderation.is_set_up_link(link.hash()).await?)
}

/// Become the operator of a site that has none. It is logged with your name.
#[utoipa::path(post, path = "/set-up", request_body = SetUpLink, security(("cookie" = [])), responses(
    (status = 204, description = "You are the operator, and the link is used up."),
    (status = 403, description = "It is not the latest link, or the site has an operator."),
    (status = 409, description = "You have no account."),
))]
pub async fn claim_site(
    State(site): Shared,
    Owner(caller): Owner,
    Body(link): Body<SetUpLink>,
) -> Result<StatusCode, Problem> {
    answer(site.moderation.claim(caller.player, link.hash()).await?)
}

fn answer(works: bool) -> Result<StatusCode, Problem> {
    let detail = "the link does not work; each start of a site with no operator prints a new one";
    works.then_some(StatusCode::NO_CONTENT).ok_or_else(|| Problem::new(Code::WrongLink, detail))
}
