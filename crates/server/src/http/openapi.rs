//! The OpenAPI document, generated from the routes and their types.

use std::sync::LazyLock;

use axum::{http::header, response::IntoResponse};
use utoipa::{
    OpenApi,
    openapi::{
        Content, Ref, RefOr, Response,
        path::Operation,
        security::{ApiKey, ApiKeyValue, SecurityScheme},
    },
};

use super::{
    cookie::Cookie,
    described_routes,
    problem::{self, Problem},
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "T-3 Sholo Guti",
        description = "Actions are HTTP requests, and sockets only push. Signing up or in sets a \
            cookie. A change or a socket from a foreign `Origin` gets 403. Every error is a \
            problem document with a stable `code`.",
    ),
    components(schemas(Problem))
)]
struct Frame;

static DOCUMENT: LazyLock<String> = LazyLock::new(|| {
    let mut document = Frame::openapi().merge_from(described_routes().into_openapi());
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(Cookie::SIGN_IN.name)));
    document.components.get_or_insert_default().add_security_scheme("cookie", cookie);
    for path in document.paths.paths.values_mut() {
        [&mut path.get, &mut path.post, &mut path.delete]
            .into_iter()
            .flatten()
            .for_each(add_problems);
    }
    document.to_pretty_json().expect("the document is plain data")
});

/// The OpenAPI document, as JSON.
pub fn openapi() -> &'static str {
    &DOCUMENT
}

/// Says once what every route would otherwise repeat.
fn add_problems(operation: &mut Operation) {
    let responses = &mut operation.responses.responses;
    if operation.security.is_some() {
        responses.insert("401".to_owned(), Response::new("You are not signed in.").into());
    }
    responses.insert("default".to_owned(), Response::new("Any other refusal.").into());
    for (status, response) in responses {
        if let RefOr::T(response) = response
            && !status.starts_with(['1', '2'])
        {
            let content = Content::new(Some(Ref::from_schema_name("Problem")));
            response.content.insert(problem::CONTENT_TYPE.to_owned(), content.into());
        }
    }
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", responses(
    (status = 200, description = "The document.", body = Object),
))]
pub async fn document() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], openapi())
}
