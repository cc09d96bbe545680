//! The routes. A handler parses, calls one function and answers.

mod accounts;
mod client;
mod company;
mod cookie;
mod downloads;
mod extract;
mod feeds;
mod games;
mod invitations;
mod lobby;
mod openapi;
mod origin;
mod paging;
mod players;
mod preview;
mod problem;
mod settings;
mod socket;
mod views;

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderValue, Method, Uri, header},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use self::problem::{Code, Problem};
pub use self::{openapi::openapi, origin::PublicUrl};
use crate::site::Site;

type Shared = State<Arc<Site>>;

pub fn router(site: Arc<Site>) -> Router {
    Router::from(described_routes())
        .method_not_allowed_fallback(wrong_method)
        .fallback(client::serve)
        .layer(DefaultBodyLimit::max(extract::LARGEST_BODY))
        .layer(from_fn_with_state(Arc::clone(&site), guard))
        .with_state(site)
}

/// The router and the OpenAPI document are both made from this list.
fn described_routes() -> OpenApiRouter<Arc<Site>> {
    let api = OpenApiRouter::new()
        .routes(routes!(accounts::become_guest))
        .routes(routes!(accounts::sign_up))
        .routes(routes!(accounts::sign_in))
        .routes(routes!(accounts::sign_out))
        .routes(routes!(accounts::sign_out_everywhere))
        .routes(routes!(accounts::recover))
        .routes(routes!(accounts::session))
        .routes(routes!(accounts::me))
        .routes(routes!(settings::change_password))
        .routes(routes!(settings::renew_recovery_code))
        .routes(routes!(settings::delete_account))
        .routes(routes!(downloads::my_data))
        .routes(routes!(feeds::me_socket))
        .routes(routes!(lobby::lobby))
        .routes(routes!(lobby::seek, lobby::withdraw))
        .routes(routes!(invitations::invite))
        .routes(routes!(invitations::invitation, invitations::withdraw_invitation))
        .routes(routes!(invitations::ready, invitations::unready))
        .routes(routes!(games::live_games, games::play_zen))
        .routes(routes!(games::game))
        .routes(routes!(games::record))
        .routes(routes!(games::play_move))
        .routes(routes!(games::resign))
        .routes(routes!(company::greet))
        .routes(routes!(company::want_rematch, company::refuse_rematch))
        .routes(routes!(feeds::game_socket))
        .routes(routes!(players::profile))
        .routes(routes!(players::history))
        .routes(routes!(players::ratings))
        .routes(routes!(downloads::records))
        .routes(routes!(players::leaderboard));
    OpenApiRouter::new()
        .nest("/api/v1", api)
        .routes(routes!(health))
        .routes(routes!(openapi::document))
}

/// What every request passes through.
async fn guard(State(site): Shared, request: Request, next: Next) -> Response {
    let mut response = match origin::check(site.public_url.as_ref(), &request) {
        Err(problem) => problem.into_response(),
        Ok(()) if request.method().is_safe() => next.run(request).await,
        // A handler is dropped when its client hangs up. On a task of its own, a change that was
        // stored is always published too.
        Ok(()) => site.tasks.spawn(next.run(request)).await.unwrap_or_else(|_| {
            Problem::new(Code::Internal, "the server failed; its log says why").into_response()
        }),
    };
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn wrong_method(method: Method, uri: Uri) -> Problem {
    Problem::new(Code::MethodNotAllowed, format!("{} does not take {method}", uri.path()))
}

/// Whether this node can serve.
#[utoipa::path(get, path = "/healthz", responses(
    (status = 200, description = "It can.", body = String),
    (status = 503, description = "It cannot write to its database."),
))]
async fn health(State(site): Shared) -> Result<&'static str, Problem> {
    if site.clock.is_running() {
        Ok("ok\n")
    } else {
        Err(Problem::new(Code::Unavailable, "this node cannot write to its database"))
    }
}
