//! Reads the parts of a request, and refuses bad ones with a problem document.

use std::{convert::Infallible, error::Error as _, net::SocketAddr, sync::Arc};

use axum::{
    body::{HttpBody, to_bytes},
    extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request},
    http::{HeaderMap, HeaderValue, header, request::Parts},
};
use http_body_util::LengthLimitError;
use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned},
};
use serde_json::Value;
use tokio::time::timeout;

use super::{
    cookie::Cookie,
    problem::{Code, Problem},
};
use crate::{
    accounts::{SignIn, TokenHash, sign_ins},
    error::Error,
    id::{GameId, InvitationId},
    limits::Address,
    site::Site,
};

/// Far more than any request needs.
pub const LARGEST_BODY: usize = 64 * 1024;

/// A JSON object. No body at all reads as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<Site>> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Body<T>, Problem> {
        let is_json = is_json(request.headers());
        let too_large =
            || Problem::new(Code::BodyTooLarge, format!("a body has at most {LARGEST_BODY} bytes"));
        if request.body().size_hint().lower() > LARGEST_BODY as u64 {
            return Err(too_large());
        }
        let patience = site.sender_patience;
        let bytes = timeout(patience, to_bytes(request.into_body(), LARGEST_BODY)).await;
        let bytes = bytes.map_err(|_| Problem::too_slow(patience))?.map_err(|error| {
            if error.source().is_some_and(|cause| cause.is::<LengthLimitError>()) {
                too_large()
            } else {
                Problem::new(Code::MalformedBody, format!("the body cannot be read: {error}"))
            }
        })?;
        let json: &[u8] = match &*bytes {
            [] => b"{}",
            json if is_json => json,
            _ => return Err(Problem::new(Code::NotJson, "send the body as application/json")),
        };
        read_object(json).map(Body)
    }
}

/// In two steps, since serde alone would fill a struct from an array, and would call a number
/// in the place of a word a syntax error.
fn read_object<T: DeserializeOwned>(json: &[u8]) -> Result<T, Problem> {
    let value: Value = serde_json::from_slice(json).map_err(|error| {
        Problem::new(Code::MalformedBody, format!("the body is not JSON: {error}"))
    })?;
    if !value.is_object() {
        return Err(Problem::new(Code::InvalidBody, "the body must be a JSON object"));
    }
    serde_path_to_error::deserialize(value)
        .map_err(|error| Problem::new(Code::InvalidBody, error.to_string()))
}

/// For a body's integers, since serde's own refusal names a type of Rust's.
pub fn whole_number<'de, D: Deserializer<'de>>(field: D) -> Result<i64, D::Error> {
    let value = Value::deserialize(field)?;
    // To JSON Schema, 15.0 is an integer too.
    let spelt_as_float =
        value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15);
    let number = value.as_i64().or(spelt_as_float.map(|number| number as i64));
    number.ok_or_else(|| de::Error::custom("expected a whole number"))
}

fn is_json(headers: &HeaderMap) -> bool {
    let content_type = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let media_type = content_type.and_then(|value| value.split(';').next());
    media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json"))
}

/// The one variable part of a route's path.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Segment, Problem> {
        match Path::from_request_parts(parts, state).await {
            Ok(Path(segment)) => Ok(Segment(segment)),
            Err(rejection) => Err(Problem::new(Code::InvalidPath, rejection.body_text())),
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<GameId, Problem> {
        let Segment(id) = Segment::from_request_parts(parts, state).await?;
        id.parse().map_err(|_| Error::NoSuchGame.into())
    }
}

impl<S: Send + Sync> FromRequestParts<S> for InvitationId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<InvitationId, Problem> {
        let Segment(id) = Segment::from_request_parts(parts, state).await?;
        id.parse().map_err(|_| Error::NoSuchInvitation.into())
    }
}

/// A query's fields. Those that `T` does not name are left for others.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Query<T>, Problem> {
        match axum::extract::Query::try_from_uri(&parts.uri) {
            Ok(fields) => Ok(Query(fields.0)),
            Err(rejection) => Err(Problem::new(Code::InvalidQuery, rejection.body_text())),
        }
    }
}

/// What the cookie holds, not yet checked.
pub struct SignInToken(pub TokenHash);

impl<S: Sync> FromRequestParts<S> for SignInToken {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<SignInToken, Problem> {
        Ok(SignInToken(Cookie::SIGN_IN.read(&parts.headers).ok_or(Error::NotSignedIn)?))
    }
}

impl FromRequestParts<Arc<Site>> for SignIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<SignIn, Problem> {
        Ok(Option::from_request_parts(parts, site).await?.ok_or(Error::NotSignedIn)?)
    }
}

impl axum::extract::OptionalFromRequestParts<Arc<Site>> for SignIn {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &Arc<Site>,
    ) -> Result<Option<SignIn>, Problem> {
        let Some(token_hash) = Cookie::SIGN_IN.read(&parts.headers) else { return Ok(None) };
        Ok(sign_ins::identify(site, token_hash).await?)
    }
}

impl FromRequestParts<Arc<Site>> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &Arc<Site>,
    ) -> Result<Address, Infallible> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.expect("the listener names every request's peer").ip();
        let forwarded_for = parts.headers.get_all("x-forwarded-for").iter();
        Ok(site.limits.proxies.client(peer, forwarded_for.map(HeaderValue::as_bytes)))
    }
}
