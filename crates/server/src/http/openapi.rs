//! The OpenAPI document, generated from the routes and their types.

use std::sync::LazyLock;

use axum::{http::header, response::IntoResponse};
use utoipa::{
    OpenApi,
    openapi::{
        Components, Content, HeaderBuilder, Object, Ref, RefOr, Required, Response, Schema, Type,
        path::Operation,
        security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme},
    },
};

use super::{
    cookie, described_routes,
    problem::{self, Problem},
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "T-3 Sholo Guti",
        description = "Actions are HTTP requests, and sockets only push. Signing up or in sets a \
            cookie, and a program sends a token. On a device with several players, the header \
            `Guti-Player` or the query field `player` names one, as `SLOT` or `SLOT.ID`. The cookie \
            is then `guti_sign_in_SLOT`, except for slot `0`, and if it is not that of the player \
            with that `id` the answer is 409 `other-player`. \
            A change or a socket from a foreign `Origin` gets 403. Every error is a \
            problem document with a stable `code`.",
    ),
    components(schemas(Problem))
)]
struct Frame;

static DOCUMENT: LazyLock<String> = LazyLock::new(|| {
    let mut document = Frame::openapi().merge_from(described_routes().into_openapi());
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(cookie::SIGN_IN)));
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("cookie", cookie);
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    components.add_security_scheme("token", token);
    for (status, name, description) in REFUSALS {
        components.responses.insert(name.to_owned(), refusal(status, description).into());
    }
    for path in document.paths.paths.values_mut() {
        path.post.iter_mut().for_each(|post| make_body_optional(post, components));
        path.get.iter_mut().for_each(|read| add_problems(read, false));
        let changes = path.post.iter_mut().chain(&mut path.put).chain(&mut path.delete);
        changes.for_each(|change| add_problems(change, true));
    }
    document.to_pretty_json().expect("the document is plain data")
});

/// The OpenAPI document, as JSON.
pub fn openapi() -> &'static str {
    &DOCUMENT
}

/// Marks a body that needs no field as optional, since no body at all reads as `{}`.
fn make_body_optional(operation: &mut Operation, components: &Components) {
    if let Some(RefOr::T(body)) = &mut operation.request_body
        && let Some(RefOr::T(content)) = body.content.get("application/json")
        && let Some(RefOr::Ref(named)) = &content.schema
        && let Some((_, name)) = named.ref_location.rsplit_once('/')
        && let Some(RefOr::T(Schema::Object(fields))) = components.schemas.get(name)
        && fields.required.is_empty()
    {
        body.required = Some(Required::False);
    }
}

/// The refusals that come from no handler, each with its status and its name in the document.
const REFUSALS: [(&str, &str, &str); 10] = [
    ("400", "Unreadable", "The path, query, body or socket's handshake cannot be read."),
    ("401", "NotSignedIn", "You are not signed in."),
    (
        "403",
        "ForeignOrigin",
        "The request came from another site's page, or needs more than a token.",
    ),
    ("408", "TooSlow", "The request took too long to arrive."),
    ("413", "TooLarge", "The body is too large."),
    ("415", "NotJson", "The body is not sent as `application/json`."),
    ("422", "InvalidBody", "A field is missing, or has a value that is not allowed."),
    ("429", "TooOften", "You ask too often, or have too many connections open."),
    ("503", "Unavailable", "The server is full, or cannot use its database."),
    ("default", "Refused", "Any other refusal."),
];

fn can_occur(status: &str, operation: &Operation, is_change: bool) -> bool {
    let has_body = operation.request_body.is_some();
    let is_socket = operation.responses.responses.contains_key("101");
    match status {
        "400" => has_body || is_socket || operation.parameters.is_some(),
        "401" => operation.security.is_some(),
        "403" => {
            is_change || is_socket || operation.security.as_ref().is_some_and(|it| it.len() == 1)
        }
        "413" | "415" | "422" => has_body,
        _ => true,
    }
}

/// Says once what every route would otherwise repeat. A route's own words for a status stand.
fn add_problems(operation: &mut Operation, is_change: bool) {
    for (status, response) in &mut operation.responses.responses {
        if let RefOr::T(response) = response
            && !status.starts_with(['1', '2'])
        {
            *response = refusal(status, &response.description);
        }
    }
    for (status, name, _) in REFUSALS {
        if can_occur(status, operation, is_change) {
            let shared = RefOr::Ref(Ref::from_response_name(name));
            operation.responses.responses.entry(status.to_owned()).or_insert(shared);
        }
    }
}

fn refusal(status: &str, description: &str) -> Response {
    let mut response = Response::new(description);
    let content = Content::new(Some(Ref::from_schema_name("Problem")));
    response.content.insert(problem::CONTENT_TYPE.to_owned(), content.into());
    if matches!(status, "429" | "503") {
        let wait = HeaderBuilder::new()
            .schema(Some(Object::with_type(Type::Integer)))
            .description(Some("The seconds to wait before trying again."));
        response.headers.insert("Retry-After".to_owned(), wait.build().into());
    }
    response
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", responses(
    (status = 200, description = "The document.", body = Object),
))]
pub async fn document() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], openapi())
}
