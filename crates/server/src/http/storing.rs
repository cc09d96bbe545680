//! Limits the records that one address can add. A limit on each player would not, since anybody
//! can make any number of players.

use axum::{
    extract::{FromRequestParts, MatchedPath, Request},
    middleware::Next,
    response::{IntoResponse, Response},
};
use sholo_guti_model::limits::{Address, LimitedAction};

use super::{SharedSite, problem::Problem};

/// The requests that add to the database, and how many records each counts as. Playing on,
/// leaving and deleting are never limited. A game from a device and a study are charged by their
/// services, which know their lengths.
const ADDING: [(&str, &str, u32); 21] = [
    ("POST", "/guests", 1),
    ("POST", "/accounts", 1),
    ("POST", "/sign-in", 1),
    ("POST", "/sign-in/code", 1),
    ("POST", "/games", 1),
    ("POST", "/seeks", 1),
    ("POST", "/invitations", 1),
    ("POST", "/games/{id}/rematch", 1),
    ("POST", "/tournaments", 1),
    // A place stands for its games, which may start with no request.
    ("POST", "/tournaments/{id}/join", 8),
    // A list counts as a usual class, whatever its length.
    ("POST", "/tournaments/{id}/entries", 40),
    ("POST", "/classes", 40),
    ("POST", "/classes/{id}/pupils", 40),
    ("POST", "/classes/{id}/work", 1),
    ("PUT", "/classes/{id}/teachers/{name}", 1),
    ("POST", "/reports", 1),
    // It keeps a copy of the study.
    ("POST", "/studies/{id}/reports", 64),
    ("POST", "/me/tokens", 1),
    ("PUT", "/me/push", 2),
    ("PUT", "/me/following/{name}", 1),
    ("PUT", "/me/blocked/{name}", 1),
];

/// Marks a successful answer to a request that added no record after all.
#[derive(Clone)]
pub struct NothingAdded;

/// Runs a request, unless it adds records and its address has added too many.
pub async fn limit(site: SharedSite, request: Request, next: Next) -> Response {
    let Some(count) = records_of(&request) else { return next.run(request).await };
    let (mut parts, body) = request.into_parts();
    let Ok(address) = Address::from_request_parts(&mut parts, &site).await;
    let action = LimitedAction::NewRecord(address);
    // They are spent first, or requests that come together could all pass.
    if let Err(refusal) = site.limits.allow_many(action, count) {
        return Problem::from(refusal).into_response();
    }
    let response = next.run(Request::from_parts(parts, body)).await;
    if !response.status().is_success() || response.extensions().get::<NothingAdded>().is_some() {
        site.limits.give_back(action, count);
    }
    response
}

fn records_of(request: &Request) -> Option<u32> {
    let route = request.extensions().get::<MatchedPath>()?.as_str().strip_prefix("/api/v1")?;
    let asked = (request.method().as_str(), route);
    ADDING.iter().find(|&&(method, route, _)| (method, route) == asked).map(|&(.., count)| count)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::ADDING;

    #[test]
    fn every_listed_request_is_a_route() {
        let document: Value = serde_json::from_str(crate::openapi()).unwrap();
        for (method, route, _) in ADDING {
            let described = &document["paths"][format!("/api/v1{route}")][method.to_lowercase()];
            assert!(described.is_object(), "{method} {route}");
        }
    }
}
