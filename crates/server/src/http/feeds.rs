//! The two sockets, and what each one sends.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use futures_util::{
    Stream, StreamExt,
    stream::{self, unfold},
};

use super::{
    Shared,
    problem::Problem,
    socket::{Ending, Pings, Upgrade},
    views::{Game, Greeting, Presence, SocketMessage},
};
use crate::{
    accounts::{self, Me, PlayerId, SignIn, sign_ins},
    bus::{Row, Subscription, catch_up},
    error::Error,
    limits::{self, Address, Deed},
    lobby,
    play::{
        self, Actor, GameId, Table,
        company::{self, Company},
        rematch,
    },
    site::Site,
};

type News = Result<SocketMessage, Error>;

/// Watch a game.
///
/// A WebSocket. It sends a `game` message at once and after every change, a `presence` message after
/// the first and whenever a player comes or goes, and each `greeting`.
#[utoipa::path(get, path = "/games/{id}/socket", params(("id" = String, Path)), responses(
    (status = 101, description = "The socket is open.", body = SocketMessage),
    (status = 404, description = "No game has that id."),
))]
pub async fn game_socket(
    State(site): Shared,
    id: GameId,
    address: Address,
    sign_in: Option<SignIn>,
    upgrade: Result<Upgrade, Problem>,
) -> Result<Response, Problem> {
    let player = sign_in.as_ref().map(|sign_in| sign_in.player);
    limits::allow(&site, player.map_or(Deed::StrangersSocket(address), Deed::Socket))?;
    let table = Arc::new(play::table(&site, id).await?);
    let seat = player.and_then(|player| Some((player, table.side_of(Actor::Person(player)).ok()?)));
    let row = if seat.is_some() { Row::Front } else { Row::Back };
    let (table, changes) = catch_up::join_game(&site, table, row).await?;
    Ok(upgrade?.accept(async move |mut socket| {
        seat.inspect(|&(_, side)| company::sit_down(&site, id, side));
        let company = company_feed(&site, &table, row);
        let mut games = Box::pin(versions(table, changes).map(|table| {
            Ok(SocketMessage::Game { game: Box::new(Game::at(&table, site.clock.now())) })
        }));
        let first = stream::iter(games.next().await);
        let signing_out = stream::iter(&sign_in).then(|it| Box::pin(sign_out(&site, it))).map(Err);
        let feed = first.chain(stream::select(stream::select(games, company), signing_out));
        let ending =
            socket.push(feed, if seat.is_some() { Pings::Required } else { Pings::None }).await;
        if let Some((player, side)) = seat
            && company::stand_up(&site, id, side)
            && ending != Ending::ComeBack
            && site.bus.here.recent.get(id).is_some_and(|table| table.rematch.is_some())
            && let Err(error) = rematch::drop_offer(&site, id, player, |by| by == side).await
        {
            tracing::warn!("a closed page's offer of a rematch is left to lapse: {error}");
        }
        socket.close(ending).await;
    }))
}

/// Waits until the sign-in has ended, or cannot be checked.
async fn sign_out(site: &Site, sign_in: &SignIn) -> Error {
    let mut changes = site.bus.watch_player(sign_in.player);
    loop {
        if let Err(error) = still_signed_in(site, sign_in).await {
            return error;
        }
        changes.next().await;
    }
}

fn company_feed<'a>(site: &'a Site, table: &Table, row: Row) -> impl Stream<Item = News> + use<'a> {
    let (id, is_zen) = (table.id, table.seats.each_ref().map(|seat| seat.player().is_none()));
    unfold((site.bus.watch_company(id, row), None), move |(mut news, sent)| async move {
        loop {
            let connected = company::connected(site, id, is_zen);
            if sent != Some(connected) {
                let [soldiers, t3rminators] = connected;
                let presence = Presence { soldiers, t3rminators };
                return Some((Ok(SocketMessage::Presence { presence }), (news, Some(connected))));
            }
            if let Company::Greeting(side, phrase) = news.next().await {
                let greeting = Greeting { side: side.into(), phrase };
                return Some((Ok(SocketMessage::Greeting { greeting }), (news, sent)));
            }
        }
    })
}

/// The game as it is, and then each later version.
fn versions(
    first: Arc<Table>,
    changes: Subscription<GameId, Arc<Table>>,
) -> impl Stream<Item = Arc<Table>> {
    let later = unfold((changes, first.version), |(mut changes, sent)| async move {
        loop {
            let table = changes.next().await;
            if table.version > sent {
                return Some((Arc::clone(&table), (changes, table.version)));
            }
        }
    });
    stream::iter([first]).chain(later)
}

/// Hear of your games, your rating and the lobby.
///
/// A WebSocket. It sends a `me` and a `lobby` message at once and after every change. The
/// lobby's counts leave out your own seek. While the socket is open your seek stays alive, and
/// when your last one closes the seek is withdrawn.
#[utoipa::path(get, path = "/me/socket", security(("cookie" = [])), responses(
    (status = 101, description = "The socket is open.", body = SocketMessage),
))]
pub async fn me_socket(
    State(site): Shared,
    sign_in: SignIn,
    upgrade: Upgrade,
) -> Result<Response, Problem> {
    limits::allow(&site, Deed::Socket(sign_in.player))?;
    Ok(upgrade.accept(async move |mut socket| {
        site.online.enter(sign_in.player);
        let mut me = Box::pin(me_feed(&site, &sign_in));
        let first = stream::iter(me.next().await);
        let feed = first.chain(stream::select(me, lobby_feed(&site, sign_in.player)));
        let ending = socket.push(feed, Pings::Required).await;
        // A page that the server sends away will be back before its seek lapses.
        if site.online.leave(sign_in.player)
            && ending == Ending::ClientLeft
            && let Err(error) = lobby::leave(&site, sign_in.player).await
        {
            tracing::warn!("a closed page's seek is left to lapse: {error}");
        }
        socket.close(ending).await;
    }))
}

/// It subscribes before it first reads, so that no change can fall between the two.
fn me_feed(site: &Site, sign_in: &SignIn) -> impl Stream<Item = News> {
    let changes = site.bus.watch_player(sign_in.player);
    unfold((changes, None::<Me>), move |(mut changes, sent)| async move {
        loop {
            if sent.is_some() {
                changes.next().await;
            }
            match me_if_signed_in(site, sign_in).await {
                Ok(me) if sent.as_ref() == Some(&me) => {}
                Ok(me) => {
                    let message = SocketMessage::Me { me: me.clone().into() };
                    return Some((Ok(message), (changes, Some(me))));
                }
                Err(error) => return Some((Err(error), (changes, sent))),
            }
        }
    })
}

async fn me_if_signed_in(site: &Site, sign_in: &SignIn) -> Result<Me, Error> {
    still_signed_in(site, sign_in).await?;
    accounts::me(site, sign_in.player).await
}

async fn still_signed_in(site: &Site, sign_in: &SignIn) -> Result<(), Error> {
    sign_ins::identify(site, sign_in.token_hash.clone()).await?.map(drop).ok_or(Error::NotSignedIn)
}

fn lobby_feed(site: &Site, reader: PlayerId) -> impl Stream<Item = News> {
    let mut seekers = site.bus.watch_lobby();
    seekers.mark_changed();
    unfold((seekers, None), move |(mut seekers, sent)| async move {
        loop {
            seekers.changed().await.ok()?;
            let waiting = seekers.borrow_and_update().count_without(Some(reader));
            if sent != Some(waiting) {
                let message = SocketMessage::Lobby { lobby: waiting.into() };
                return Some((Ok(message), (seekers, Some(waiting))));
            }
        }
    })
}
