//! The routes. A handler parses, calls one function and answers.

mod about;
mod accounts;
mod arrival;
mod classes;
mod client;
mod cookie;
mod downloads;
mod extract;
mod feeds;
mod games;
mod guard;
mod invitations;
mod leaderboards;
mod listener;
mod lobby;
mod moderation;
mod monitoring;
mod named_player;
mod offers;
mod onlooker;
mod openapi;
mod origin;
mod own_games;
mod paging;
mod people;
mod personal_data;
mod pictures;
mod players;
mod problem;
mod programs;
mod progress;
mod push;
mod redirect;
mod sender;
mod settings;
mod site;
mod slots;
mod socket;
mod storing;
mod studies;
mod tournaments;
mod views;
mod zen;

use axum::{
    Router,
    extract::State,
    http::{Method, Uri},
    middleware::from_fn_with_state,
    routing::get,
};
use tokio::net::TcpListener;
use utoipa_axum::{router::OpenApiRouter, routes};

use self::problem::{Code, Problem};
pub use self::{
    about::About,
    listener::max_connections,
    openapi::openapi,
    origin::PublicUrl,
    personal_data::data_as_json,
    site::{SharedSite, Site},
    slots::Slots,
};

type Shared = State<SharedSite>;

/// A node's open ports.
pub struct Listeners {
    pub plain: TcpListener,
    pub metrics: Option<TcpListener>,
    /// For HTTPS, and for the redirect to it.
    pub secure: Option<[TcpListener; 2]>,
}

/// Serves the site until it stops.
pub fn serve(site: &SharedSite, Listeners { plain, metrics, secure }: Listeners) {
    let serve =
        |port, tls, router| site.tasks.spawn(listener::serve(site.clone(), port, tls, router));
    let routes = router(site.clone());
    if let Some(([https, http], certificates)) = secure.zip(site.certificates.as_ref()) {
        serve(
            https,
            Some(certificates.acceptor()),
            routes.clone().layer(axum::Extension(arrival::OverTls)),
        );
        serve(http, None, redirect::router(site.clone()));
    }
    serve(plain, None, routes);
    if let Some(private) = metrics {
        // It is outside the limit on connections, so that a full node can still be watched.
        let routes = Router::new()
            .route("/metrics", get(monitoring::metrics))
            .route("/healthz", get(monitoring::health))
            .with_state(site.clone());
        let stopping = site.stopping.clone().cancelled_owned();
        site.tasks
            .spawn(axum::serve(private, routes).with_graceful_shutdown(stopping).into_future());
    }
}

fn router(site: SharedSite) -> Router {
    Router::from(described_routes())
        .method_not_allowed_fallback(wrong_method)
        .fallback(client::serve)
        .layer(from_fn_with_state(site.clone(), guard::guard))
        .with_state(site)
}

/// Every route. The router and the OpenAPI document are both made from this list.
fn described_routes() -> OpenApiRouter<SharedSite> {
    let api = OpenApiRouter::new()
        .routes(routes!(accounts::become_guest))
        .routes(routes!(accounts::sign_up))
        .routes(routes!(accounts::sign_in))
        .routes(routes!(accounts::sign_in_by_card))
        .routes(routes!(accounts::sign_out))
        .routes(routes!(accounts::sign_out_everywhere))
        .routes(routes!(accounts::recover))
        .routes(routes!(accounts::session))
        .routes(routes!(accounts::me))
        .routes(routes!(settings::choose_face))
        .routes(routes!(settings::choose_nickname))
        .routes(routes!(settings::change_password))
        .routes(routes!(settings::renew_recovery_code))
        .routes(routes!(settings::delete_account))
        .routes(routes!(progress::progress, progress::save_progress))
        .routes(routes!(own_games::own_games, own_games::keep_own_game))
        .routes(routes!(programs::tokens, programs::make_token))
        .routes(routes!(programs::revoke_token))
        .routes(routes!(programs::become_bot))
        .routes(routes!(programs::legal_moves))
        .routes(routes!(people::privacy, people::set_privacy))
        .routes(routes!(people::following))
        .routes(routes!(people::following_online))
        .routes(routes!(people::follow, people::unfollow))
        .routes(routes!(people::blocked))
        .routes(routes!(people::block, people::unblock))
        .routes(routes!(people::opponents))
        .routes(routes!(people::search))
        .routes(routes!(people::contact))
        .routes(routes!(people::bots))
        .routes(routes!(push::push_key))
        .routes(routes!(push::subscribe, push::unsubscribe))
        .routes(routes!(personal_data::my_data))
        .routes(routes!(feeds::me_socket))
        .routes(routes!(lobby::lobby))
        .routes(routes!(lobby::counts))
        .routes(routes!(lobby::seek, lobby::withdraw))
        .routes(routes!(invitations::invite))
        .routes(routes!(invitations::find_invitation))
        .routes(routes!(invitations::invitation, invitations::withdraw_invitation))
        .routes(routes!(invitations::ready, invitations::unready))
        .routes(routes!(invitations::decline))
        .merge(tournaments::routes())
        .merge(classes::routes())
        .merge(studies::routes())
        .merge(moderation::routes())
        .routes(routes!(about::about))
        .routes(routes!(about::notice))
        .routes(routes!(zen::levels))
        .routes(routes!(games::live_games, games::play_zen))
        .routes(routes!(games::recent_games))
        .routes(routes!(games::game))
        .routes(routes!(games::record))
        .routes(routes!(pictures::game_picture))
        .routes(routes!(pictures::position_picture))
        .routes(routes!(games::play_move))
        .routes(routes!(games::resign))
        .routes(routes!(offers::greet))
        .routes(routes!(offers::react))
        .routes(routes!(offers::want_rematch, offers::refuse_rematch))
        .routes(routes!(feeds::game_socket))
        .routes(routes!(players::profile))
        .routes(routes!(players::history))
        .routes(routes!(players::ratings))
        .routes(routes!(downloads::records))
        .routes(routes!(leaderboards::leaderboard))
        .routes(routes!(leaderboards::by_rating))
        .routes(routes!(leaderboards::this_week));
    OpenApiRouter::new()
        .nest("/api/v1", api)
        .routes(routes!(monitoring::health))
        .routes(routes!(monitoring::public_metrics))
        .routes(routes!(openapi::document))
}

async fn wrong_method(method: Method, uri: Uri) -> Problem {
    Problem::new(Code::MethodNotAllowed, format!("{} does not take {method}", uri.path()))
}
