//! Reads the parts of a request, and refuses bad ones with a problem document.

use std::error::Error as _;

use axum::{
    body::{Bytes, HttpBody, to_bytes},
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{HeaderMap, header, request::Parts},
};
use http_body_util::LengthLimitError;
use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned},
};
use serde_json::Value;
use sholo_guti_model::{ClassId, GameId, InvitationId, Refusal, TournamentId, name::NameSearch};
use tokio::time::timeout;

use super::{
    SharedSite, Site,
    problem::{Code, Problem},
};

/// The most bytes in a body, unless its route allows more.
pub const LARGEST_BODY: usize = 64 * 1024;

const LONGEST_SEARCH: usize = 40;

/// A JSON object of at most `LARGEST` bytes. No body at all reads as `{}`.
pub struct Body<T, const LARGEST: usize = LARGEST_BODY>(pub T);

impl<T: DeserializeOwned, const LARGEST: usize> FromRequest<SharedSite> for Body<T, LARGEST> {
    type Rejection = Problem;

    async fn from_request(request: Request, site: &SharedSite) -> Result<Self, Problem> {
        let is_json = is_json(request.headers());
        let bytes = read_body(request, LARGEST, site).await?;
        let json: &[u8] = match &*bytes {
            [] => b"{}",
            json if is_json => json,
            _ => return Err(Problem::new(Code::NotJson, "send the body as application/json")),
        };
        read_object(parse(json)?).map(Body)
    }
}

/// A JSON object, for a route that also takes any other body and ignores it.
pub struct OptionalBody<T>(pub T);

impl<T: DeserializeOwned + Default> FromRequest<SharedSite> for OptionalBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, site: &SharedSite) -> Result<OptionalBody<T>, Problem> {
        let bytes = read_body(request, LARGEST_BODY, site).await?;
        let object = parse(&bytes).ok().filter(Value::is_object);
        object.map_or_else(|| Ok(T::default()), read_object).map(OptionalBody)
    }
}

async fn read_body(request: Request, largest: usize, site: &Site) -> Result<Bytes, Problem> {
    let too_large =
        || Problem::new(Code::BodyTooLarge, format!("a body has at most {largest} bytes"));
    if request.body().size_hint().lower() > largest as u64 {
        return Err(too_large());
    }
    let bytes = timeout(site.request_timeout, to_bytes(request.into_body(), largest)).await;
    bytes.map_err(|_| Problem::too_slow(site.request_timeout))?.map_err(|error| {
        if error.source().is_some_and(|cause| cause.is::<LengthLimitError>()) {
            too_large()
        } else {
            Problem::new(Code::MalformedBody, format!("the body cannot be read: {error}"))
        }
    })
}

fn parse(json: &[u8]) -> Result<Value, Problem> {
    serde_json::from_slice(json).map_err(|error| {
        Problem::new(Code::MalformedBody, format!("the body is not JSON: {error}"))
    })
}

/// Reads a parsed body. From the text itself serde would fill a struct from an array, and would
/// call a number in the place of a word a syntax error.
fn read_object<T: DeserializeOwned>(value: Value) -> Result<T, Problem> {
    if !value.is_object() {
        return Err(Problem::new(Code::InvalidBody, "the body must be a JSON object"));
    }
    serde_path_to_error::deserialize(value)
        .map_err(|error| Problem::new(Code::InvalidBody, error.to_string()))
}

/// Reads a code that is one of a list, and names them all if it is not.
pub fn one_of<'de, D: Deserializer<'de>, T>(
    field: D,
    choices: impl Iterator<Item = (impl AsRef<str>, T)>,
) -> Result<T, D::Error> {
    let (given, mut codes) = (String::deserialize(field)?, Vec::new());
    for (code, choice) in choices {
        if code.as_ref() == given {
            return Ok(choice);
        }
        codes.push(format!("`{}`", code.as_ref()));
    }
    Err(de::Error::custom(format!(
        "unknown variant `{given}`, expected one of {}",
        codes.join(", ")
    )))
}

/// Reads an integer of a body, since serde's own refusal names a type of Rust's.
pub fn whole_number<'de, D: Deserializer<'de>>(field: D) -> Result<i64, D::Error> {
    let value = Value::deserialize(field)?;
    // To JSON Schema, 15.0 is an integer too.
    let spelt_as_float =
        value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15);
    let number = value.as_i64().or(spelt_as_float.map(|number| number as i64));
    number.ok_or_else(|| de::Error::custom("expected a whole number"))
}

/// A whole number of a body that is not negative.
#[derive(Clone, Copy)]
pub struct Count(pub usize);

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Count, D::Error> {
        let count = whole_number(field)?.try_into().map(Count);
        count.map_err(|_| de::Error::custom("expected a number that is not negative"))
    }
}

fn is_json(headers: &HeaderMap) -> bool {
    let content_type = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let media_type = content_type.and_then(|value| value.split(';').next());
    media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json"))
}

/// The one variable part of a route's path, or with a pair for `T` its two.
pub struct Segment<T = String>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Segment<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Segment<T>, Problem> {
        match Path::from_request_parts(parts, state).await {
            Ok(Path(segment)) => Ok(Segment(segment)),
            Err(rejection) => Err(Problem::new(Code::InvalidPath, rejection.body_text())),
        }
    }
}

/// Reads an id from the path. One that is malformed names nothing, like one that is unknown.
macro_rules! id_in_path {
    ($Id:ty, $missing:expr) => {
        impl FromRequestParts<SharedSite> for $Id {
            type Rejection = Problem;

            async fn from_request_parts(
                parts: &mut Parts,
                site: &SharedSite,
            ) -> Result<$Id, Problem> {
                let Segment(id) = <Segment>::from_request_parts(parts, site).await?;
                id.parse().map_err(|_| $missing.into())
            }
        }
    };
}

id_in_path!(ClassId, Refusal::NoSuchClass);
id_in_path!(GameId, Refusal::NoSuchGame);
id_in_path!(InvitationId, Refusal::NoSuchInvitation);
id_in_path!(TournamentId, Refusal::NoSuchTournament);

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

/// The starts of any words of a name, as they are searched for.
pub struct NameStart(pub NameSearch);

impl<'de> Deserialize<'de> for NameStart {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<NameStart, D::Error> {
        let typed = String::deserialize(field)?;
        if !(1..=LONGEST_SEARCH).contains(&typed.chars().count()) {
            return Err(de::Error::custom(format!(
                "a search has 1 to {LONGEST_SEARCH} characters"
            )));
        }
        Ok(NameStart(NameSearch::of(&typed)))
    }
}
