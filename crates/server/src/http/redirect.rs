//! Plain HTTP beside HTTPS. It answers the certificate authority, and sends everybody else on.

use axum::{
    Router,
    extract::{Path, State},
    http::{StatusCode, Uri},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};

use super::{Shared, SharedSite};

pub fn router(site: SharedSite) -> Router {
    let challenges =
        Router::new().route("/.well-known/acme-challenge/{token}", get(answer_challenge));
    challenges.fallback(redirect).with_state(site)
}

async fn answer_challenge(
    State(site): Shared,
    Path(token): Path<String>,
) -> Result<String, StatusCode> {
    let certificates = site.certificates.as_ref().ok_or(StatusCode::NOT_FOUND)?;
    certificates.answer_challenge(&token).await.ok_or(StatusCode::NOT_FOUND)
}

async fn redirect(State(site): Shared, uri: Uri) -> Response {
    let has_certificate = site.certificates.as_ref().is_some_and(|it| it.expires_at().is_some());
    let Some(origin) = site.public_url.as_ref().filter(|_| has_certificate) else {
        let text = "This site has no certificate yet. Its log says why.\n";
        return (StatusCode::SERVICE_UNAVAILABLE, text).into_response();
    };
    let path = uri.path_and_query().map(|it| it.as_str()).filter(|it| it.starts_with('/'));
    Redirect::permanent(&format!("{origin}{}", path.unwrap_or("/"))).into_response()
}
