//! The two sockets, and what each one sends.

use std::{sync::Arc, time::Duration};

use axum::{extract::State, response::Response};
use futures_util::{
    Stream, StreamExt,
    stream::{self, unfold},
};
use sholo_guti_model::{
    GameId, PlayerId, Refusal, Remark,
    game::{Actor, GameState},
    limits::{Address, LimitedAction},
    me::Me,
    player::Caller,
    time::ServiceTime,
};
use sholo_guti_store::Error;
use tokio::time::sleep;

use super::{
    Shared, Site,
    onlooker::Onlooker,
    problem::Problem,
    socket::{Ending, Pings, Upgrade},
    views::{Emoji, Game, Greeting, Phrase, Presence, Reaction, SocketMessage},
};
use crate::bus::{GameEvent, Priority, Subscription};

type Next = Result<SocketMessage, Error>;

/// How often a socket that waits for something to lapse looks at the clock, which may stand still.
const LOOK_AT_CLOCK_EVERY: Duration = Duration::from_millis(500);

/// Watch a game.
///
/// A WebSocket. It sends a `game` message at once and after every change, a `presence` message after
/// the first and whenever a player comes or goes, and each `greeting` and `reaction`.
#[utoipa::path(get, path = "/games/{id}/socket", params(("id" = String, Path)), responses(
    (status = 101, description = "The socket is open.", body = SocketMessage),
    (status = 404, description = "No game has that id."),
))]
pub async fn game_socket(
    State(site): Shared,
    id: GameId,
    address: Address,
    caller: Option<Caller>,
    upgrade: Result<Upgrade, Problem>,
) -> Result<Response, Problem> {
    let player = caller.as_ref().map(|caller| caller.player);
    site.limits
        .allow(player.map_or(LimitedAction::StrangersSocket(address), LimitedAction::Socket))?;
    let game = Onlooker::from(caller.clone()).game(&site, id).await?;
    let seat = player.and_then(|player| Some((player, game.side_of(Actor::Person(player)).ok()?)));
    let (priority, pings) = match seat {
        Some(_) => (Priority::Player, Pings::Required),
        None => (Priority::Spectator, Pings::None),
    };
    let changes = site.bus.watch_game(id, priority);
    let game = latest_since_subscribing(&site, game).await?;
    Ok(upgrade?.accept(async move |mut socket| {
        seat.inspect(|&(_, side)| site.bus.sit_down(id, side));
        let events = game_events(&site, &game, priority);
        let mut games = Box::pin(versions(game, changes).map(|game| {
            Ok(SocketMessage::Game { game: Box::new(Game::at(&game, site.clock.now())) })
        }));
        let first = stream::iter(games.next().await);
        let signing_out = stream::iter(&caller).then(|it| Box::pin(until_signed_out(&site, it)));
        let feed = first.chain(stream::select(stream::select(games, events), signing_out.map(Err)));
        let ending = socket.push(feed, pings).await;
        if let Some((player, side)) = seat
            && site.bus.stand_up(id, side)
            && ending != Ending::ComeBack
            && let Err(error) = Box::pin(site.play.leave_game(id, player)).await
        {
            tracing::warn!("a closed page's offer of a rematch is left to lapse: {error}");
        }
        socket.close(ending).await;
    }))
}

/// The latest version of a game that was read before the socket subscribed to it.
async fn latest_since_subscribing(
    site: &Site,
    read: Arc<GameState>,
) -> Result<Arc<GameState>, Error> {
    site.bus.offer_game(&read);
    if site.bus.join_game(read.id).await? {
        site.play.game(read.id).await?;
    }
    // A finished game's names may have changed with no new version, so the read wins a tie.
    Ok(site.bus.cached_game(read.id).filter(|known| known.version > read.version).unwrap_or(read))
}

/// Waits until the sign-in has ended, or cannot be checked.
async fn until_signed_out(site: &Site, caller: &Caller) -> Error {
    let mut changes = site.bus.watch_player(caller.player);
    loop {
        if let Err(error) = Box::pin(site.identity.require(caller.into())).await {
            return error;
        }
        changes.next().await;
    }
}

/// Who is present, at once and after each change, and every remark.
fn game_events<'a>(
    site: &'a Site,
    game: &GameState,
    priority: Priority,
) -> impl Stream<Item = Next> + use<'a> {
    let (id, is_zen) = (game.id, game.seats.each_ref().map(|seat| seat.player().is_none()));
    unfold((site.bus.watch_game_events(id, priority), None), move |(mut events, sent)| async move {
        loop {
            let seated = site.bus.seated(id);
            let present = [0, 1].map(|side| seated[side] || is_zen[side]);
            if sent != Some(present) {
                let [soldiers, t3rminators] = present;
                let presence = Presence { soldiers, t3rminators };
                return Some((Ok(SocketMessage::Presence { presence }), (events, Some(present))));
            }
            let message = match events.next().await {
                GameEvent::PresenceChanged => continue,
                GameEvent::Removed => Err(Refusal::NoSuchGame.into()),
                GameEvent::Remark(side, Remark::Reaction(emoji)) => {
                    let reaction = Reaction { side: side.into(), emoji: Emoji(emoji) };
                    Ok(SocketMessage::Reaction { reaction })
                }
                GameEvent::Remark(side, Remark::Greeting(phrase)) => {
                    let greeting = Greeting { side: side.into(), phrase: Phrase(phrase) };
                    Ok(SocketMessage::Greeting { greeting })
                }
            };
            return Some((message, (events, sent)));
        }
    })
}

/// The game as it is, and then each later version.
fn versions(
    first: Arc<GameState>,
    changes: Subscription<GameId, Arc<GameState>>,
) -> impl Stream<Item = Arc<GameState>> {
    let later = unfold((changes, first.version), |(mut changes, sent)| async move {
        loop {
            let game = changes.next().await;
            if game.version > sent {
                return Some((Arc::clone(&game), (changes, game.version)));
            }
        }
    });
    stream::iter([first]).chain(later)
}

/// Hear of your games, your rating and the lobby.
///
/// A WebSocket. It sends a `me` and a `lobby` message at once and after every change. The
/// lobby's counts leave out your own seek. While the socket is open you are online and your seek
/// stays alive. When your last one closes the seek is withdrawn, unless it is `lasting`.
#[utoipa::path(get, path = "/me/socket", security(("cookie" = []), ("token" = [])), responses(
    (status = 101, description = "The socket is open.", body = SocketMessage),
))]
pub async fn me_socket(
    State(site): Shared,
    caller: Caller,
    upgrade: Upgrade,
) -> Result<Response, Problem> {
    site.limits.allow(LimitedAction::Socket(caller.player))?;
    Ok(upgrade.accept(async move |mut socket| {
        site.bus.page_opened(caller.player);
        let mut me = Box::pin(me_feed(&site, &caller));
        let first = stream::iter(me.next().await);
        let feed = first.chain(stream::select(me, lobby_feed(&site, caller.player)));
        let ending = socket.push(feed, Pings::Required).await;
        // A page that the server sends away will be back before its seek lapses.
        if site.bus.page_closed(caller.player)
            && ending == Ending::ClientLeft
            && let Err(error) = Box::pin(site.lobby.leave(caller.player)).await
        {
            tracing::warn!("a closed page's seek is left to lapse: {error}");
        }
        socket.close(ending).await;
    }))
}

/// The player, at once and after each change. It subscribes before it first reads, so that no
/// change can fall between the two.
fn me_feed(site: &Site, caller: &Caller) -> impl Stream<Item = Next> {
    let start = (site.bus.watch_player(caller.player), None::<Me>, None);
    unfold(start, move |(mut changes, sent, mut lapses_at)| async move {
        loop {
            if sent.is_some() {
                tokio::select! {
                    () = changes.next() => {}
                    () = until(site, lapses_at) => {}
                }
            }
            let read = Box::pin(async {
                site.identity.require(caller.into()).await?;
                site.accounts.me_until(caller.player).await
            });
            match read.await {
                Ok((me, at)) if sent.as_ref() == Some(&me) => lapses_at = at,
                Ok((me, at)) => {
                    let message = SocketMessage::Me { me: Box::new(me.clone().into()) };
                    return Some((Ok(message), (changes, Some(me), at)));
                }
                Err(error) => return Some((Err(error), (changes, sent, None))),
            }
        }
    })
}

/// Waits until a service time, or for ever if there is none.
async fn until(site: &Site, time: Option<ServiceTime>) {
    let Some(time) = time else { return std::future::pending().await };
    while site.clock.now() < time {
        sleep(time.since(site.clock.now()).min(LOOK_AT_CLOCK_EVERY)).await;
    }
}

fn lobby_feed(site: &Site, reader: PlayerId) -> impl Stream<Item = Next> {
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
