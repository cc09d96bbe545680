//! Downloads of all a player's games. They are streamed, since a history has no bound.

use axum::{
    body::Body,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;
use sholo_guti_model::{
    PlayerId,
    game::GameState,
    limits::{Address, LimitedAction},
    people::Stance,
};
use sholo_guti_store::{StoreError, TournamentList};
use utoipa::ToSchema;

use super::{
    Shared, SharedSite,
    extract::Segment,
    moderation::OwnReport,
    people::{Contact, Contacts, Privacy, listed},
    players::Profile,
    problem::Problem,
    programs::Token,
    progress::Progress,
    push::Subscription,
    sender::Owner,
    views::{Game, Me, TournamentSummary, to_json},
};

const READ_AT_ONCE: usize = 50;

/// Everything stored about a player, but for the hashes of their secrets.
#[derive(Serialize, ToSchema)]
pub struct MyData {
    me: Me,
    profile: Profile,
    #[schema(format = DateTime)]
    joined_at: String,
    /// When each device's sign-in ends.
    signed_in_until: Vec<String>,
    games_abandoned_in_a_row: i64,
    progress: Progress,
    privacy: Privacy,
    following: Vec<Contact>,
    blocked: Vec<Contact>,
    /// Everybody against whom you have a result, with your score.
    opponents: Vec<Contact>,
    tokens: Vec<Token>,
    /// The devices that are sent notifications.
    push_subscriptions: Vec<Subscription>,
    reports: Vec<OwnReport>,
    /// Those that you organised or joined.
    tournaments: Vec<TournamentSummary>,
    /// Newest first.
    games: Vec<Game>,
}

/// Every game of a player's as one record file, newest first.
#[utoipa::path(get, path = "/players/{name}/records", params(("name" = String, Path)), responses(
    (status = 200, description = "The records.", body = String),
    (status = 404, description = "No player has that name."),
))]
pub async fn records(
    State(site): Shared,
    address: Address,
    Segment(name): Segment,
) -> Result<Response, Problem> {
    site.limits.allow(LimitedAction::Download(address))?;
    let player = site.accounts.named(&name).await?.id;
    let text = games_of(site, player).map_ok(|game| format!("{}\n", game.record()));
    Ok(attachment("sholo-guti-games.pdn", "text/plain; charset=utf-8", text))
}

/// Download your data.
#[utoipa::path(get, path = "/me/data", security(("cookie" = [])), responses(
    (status = 200, description = "All of it.", body = MyData),
))]
pub async fn my_data(
    State(site): Shared,
    address: Address,
    Owner(caller): Owner,
) -> Result<Response, Problem> {
    let player = caller.player;
    site.limits.allow(LimitedAction::Download(address))?;
    let stored = site.accounts.personal_data(player).await?;
    let opponents = site.people.opponents(player, i32::MAX as usize).await?;
    let subscriptions = site.push.subscriptions_of(player).await?;
    let tournaments = site.tournaments.list(TournamentList::Of(player), i32::MAX as usize).await?;
    let data = MyData {
        me: site.accounts.me(player).await?.into(),
        joined_at: stored.player.joined_at.to_string(),
        profile: stored.player.into(),
        signed_in_until: stored.signed_in_until.iter().map(ToString::to_string).collect(),
        games_abandoned_in_a_row: stored.games_abandoned_in_a_row,
        progress: site.accounts.progress(player).await?.into(),
        privacy: site.people.privacy(player).await?.into(),
        following: listed(&site, &caller, Stance::Follows).await?.players,
        blocked: listed(&site, &caller, Stance::Blocks).await?.players,
        opponents: Contacts::of(&site, Some(&caller), opponents).players,
        tokens: site.accounts.tokens(player).await?.into_iter().map(Token::from).collect(),
        push_subscriptions: subscriptions.into_iter().map(Subscription::from).collect(),
        reports: site
            .moderation
            .reports_by(player)
            .await?
            .into_iter()
            .map(OwnReport::from)
            .collect(),
        tournaments: tournaments.into_iter().map(TournamentSummary::from).collect(),
        games: Vec::new(),
    };
    // The games come last, so they are streamed into the empty list that ends the document.
    let mut head = to_json(&data);
    let tail = head.split_off(head.len() - "]}".len());
    let (now, mut comma) = (site.clock.now(), "");
    let games = games_of(site, player).map_ok(move |game| {
        format!("{}\n{}", std::mem::replace(&mut comma, ","), to_json(&Game::at(&game, now)))
    });
    let text = stream::iter([Ok(head)]).chain(games).chain(stream::iter([Ok(tail)]));
    Ok(attachment("sholo-guti-data.json", "application/json", text))
}

fn games_of(
    site: SharedSite,
    player: PlayerId,
) -> impl Stream<Item = Result<GameState, StoreError>> {
    // The state is the next page's cursor, and `None` after the last page.
    let pages = stream::try_unfold(Some(None), move |next| {
        let site = site.clone();
        async move {
            let Some(after) = next else { return Ok(None) };
            let page = site.play.games_of(player, after, READ_AT_ONCE).await?;
            Ok(Some((stream::iter(page.games).map(Ok), page.next.map(Some))))
        }
    });
    pages
        .inspect_err(|error: &StoreError| tracing::error!("a download broke off: {error}"))
        .try_flatten()
}

/// A file to download. No player's text goes into its name. A failure cuts the answer short, so
/// that the client sees it.
pub fn attachment(
    file: &str,
    content_type: &'static str,
    text: impl Stream<Item = Result<String, StoreError>> + Send + 'static,
) -> Response {
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file}\""))];
    (disposition, [(header::CONTENT_TYPE, content_type)], Body::from_stream(text)).into_response()
}
