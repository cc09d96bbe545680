//! Reads the parts of a request, and refuses bad ones with a problem document.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{HeaderMap, StatusCode, header, request::Parts},
};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    cookie,
    problem::{Code, Problem},
};
use crate::{
    accounts::{self, SignIn},
    error::Error,
    play::GameId,
    site::Site,
};

/// Far more than any request needs.
pub const LARGEST_BODY: usize = 64 * 1024;

/// A JSON object. No body at all reads as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, Problem> {
        let is_json = is_json(request.headers());
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| {
            if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
                Problem::new(Code::BodyTooLarge, format!("a body has at most {LARGEST_BODY} bytes"))
            } else {
                Problem::new(Code::MalformedBody, rejection.body_text())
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

impl FromRequestParts<Arc<Site>> for SignIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<SignIn, Problem> {
        let token_hash = cookie::read(&parts.headers).ok_or(Error::NotSignedIn)?;
        Ok(accounts::identify(site, token_hash).await?)
    }
}
