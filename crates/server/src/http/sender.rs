//! Who sends a request: their credential, the player that it names, and their address.

use std::{convert::Infallible, net::SocketAddr};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderValue, header, request::Parts},
};
use sholo_guti_model::{Refusal, Token, TokenHash, TournamentId, limits::Address, player::Caller};

use super::{SharedSite, cookie, named_player::NamedPlayer, onlooker::Onlooker, problem::Problem};
use crate::identity::Credential;

/// A program's token, or else the cookie of the slot that the request names.
fn credential(request: &Parts) -> Result<Option<Credential>, Problem> {
    let NamedPlayer { slot, id } = NamedPlayer::of(request)?;
    let program = request.headers.get(header::AUTHORIZATION).and_then(|value| {
        let (scheme, token) = value.to_str().ok()?.split_once(' ')?;
        let token = token.trim_start();
        let is_ours =
            scheme.eq_ignore_ascii_case("bearer") && token.starts_with(Token::PROGRAM_PREFIX);
        is_ours.then(|| TokenHash::of(token.as_bytes()))
    });
    let token_hash = program.or_else(|| cookie::read_sign_in(&slot, &request.headers));
    Ok(token_hash.map(|token_hash| Credential { token_hash, meant_for: id }))
}

impl<S: Sync> FromRequestParts<S> for Credential {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Credential, Problem> {
        Ok(credential(parts)?.ok_or(Refusal::NotSignedIn)?)
    }
}

impl<S: Sync> axum::extract::OptionalFromRequestParts<S> for Credential {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Credential>, Problem> {
        credential(parts)
    }
}

impl FromRequestParts<SharedSite> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Caller, Problem> {
        Ok(Option::from_request_parts(parts, site).await?.ok_or(Refusal::NotSignedIn)?)
    }
}

impl axum::extract::OptionalFromRequestParts<SharedSite> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &SharedSite,
    ) -> Result<Option<Caller>, Problem> {
        let Some(credential) = credential(parts)? else { return Ok(None) };
        Ok(site.identity.identify(credential).await?)
    }
}

/// A caller who has signed in on a device. A program's token is refused.
pub struct Owner(pub Caller);

impl TryFrom<Caller> for Owner {
    type Error = Refusal;

    fn try_from(caller: Caller) -> Result<Owner, Refusal> {
        if caller.is_program { Err(Refusal::TokenNotAllowed) } else { Ok(Owner(caller)) }
    }
}

impl FromRequestParts<SharedSite> for Owner {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Owner, Problem> {
        Ok(Caller::from_request_parts(parts, site).await?.try_into()?)
    }
}

/// A caller who may run tournaments: on a device, or with a token that was made for it.
pub struct Organiser(pub Caller);

impl FromRequestParts<SharedSite> for Organiser {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &SharedSite,
    ) -> Result<Organiser, Problem> {
        let caller = Caller::from_request_parts(parts, site).await?;
        if !caller.may_organise {
            return Err(Refusal::TokenCannotOrganise.into());
        }
        // A token must not change a class's tournament, which it cannot see.
        if caller.is_program
            && let Ok(id) = TournamentId::from_request_parts(parts, site).await
        {
            Onlooker::default().tournament(site, id).await?;
        }
        Ok(Organiser(caller))
    }
}

impl FromRequestParts<SharedSite> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &SharedSite,
    ) -> Result<Address, Infallible> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.expect("the listener names every request's peer").ip();
        let forwarded_for = parts.headers.get_all("x-forwarded-for").iter();
        Ok(site.proxies.client(peer, forwarded_for.map(HeaderValue::as_bytes)))
    }
}
