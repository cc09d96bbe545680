//! Finds in the database what the bus did not bring, and writes there who is connected here.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use sholo_guti_rules::Side;

use super::{Message, Row, Subscription};
use crate::{
    error::Error,
    play::{GameId, Table, company::Company},
    site::Site,
    store::{Glance, Seated},
};

const GAMES_AT_ONCE: usize = 1000;

const JOINING: Duration = Duration::from_secs(5);

/// How long the database keeps news of players. A node that was cut off for half of it asks anew.
const NEWS_KEPT: Duration = Duration::from_secs(60);

/// How far a node has read the news of players.
pub struct Bookmark {
    last: i64,
    read_at: Instant,
}

impl Default for Bookmark {
    fn default() -> Bookmark {
        Bookmark { last: 0, read_at: Instant::now() }
    }
}

pub async fn on_players(site: &Site, bookmark: &mut Bookmark) -> Result<(), Error> {
    let news = site.store.player_news(bookmark.last).await?;
    let players: HashSet<_> = if bookmark.read_at.elapsed() < NEWS_KEPT / 2 {
        news.iter().map(|&(_, player)| player).collect()
    } else {
        site.bus.here.players.watched()
    };
    players.into_iter().for_each(|player| site.bus.here.players.publish(player, ()));
    let last = news.last().map_or(bookmark.last, |&(last, _)| last);
    *bookmark = Bookmark { last, read_at: Instant::now() };
    Ok(())
}

/// Checks every game that this node has sockets for.
pub async fn on_games(site: &Site) -> Result<(), Error> {
    if site.bus.link.is_some() {
        site.store.call_the_roll(site.node).await?;
    }
    glance_at(site, &Vec::from_iter(site.bus.here.games.watched())).await
}

/// Tells the other nodes who came or went here, and reads who did there.
pub async fn on_seats(site: &Site) -> Result<(), Error> {
    let (here, Some(link)) = (&site.bus.here, &site.bus.link) else { return Ok(()) };
    let untold = here.untold.take();
    if !untold.is_empty() {
        let seats: Vec<_> = untold.iter().map(|&id| (id, seated_here(site, id))).collect();
        let saved = site.store.save_seats(site.node, &seats).await;
        saved.inspect_err(|_| here.untold.mark(untold.iter().copied()))?;
        untold.into_iter().for_each(|id| link.tell_game(id, &Message::CameOrWent));
    }
    glance_at(site, &here.reseated.take()).await
}

/// Subscribes to a game that has just been read, and gives its latest version since.
pub async fn join_game(
    site: &Site,
    table: Arc<Table>,
    row: Row,
) -> Result<(Arc<Table>, Subscription<GameId, Arc<Table>>), Error> {
    let changes = site.bus.watch_game(table.id, row);
    site.bus.here.offer_game(&table);
    if site.bus.link.is_some() {
        glance_at(site, &[table.id]).await?;
    }
    // A finished game's names may have changed with no new version, so the read wins a tie.
    let newer = site.bus.here.recent.get(table.id).filter(|known| known.version > table.version);
    Ok((newer.unwrap_or(table), changes))
}

/// Brings these games, and who sits at them, up to date. It needs PostgreSQL.
async fn glance_at(site: &Site, games: &[GameId]) -> Result<(), Error> {
    let here = &site.bus.here;
    for games in games.chunks(GAMES_AT_ONCE) {
        let glances = site.store.glance_at(site.node, games).await?;
        let is_news =
            |it: &&Glance| here.recent.get(it.game).is_none_or(|known| known.version < it.version);
        let changed: Vec<_> = glances.iter().filter(is_news).map(|glance| glance.game).collect();
        if !changed.is_empty() {
            let tables = site.store.games(&changed).await?;
            tables.into_iter().for_each(|table| here.offer_game(&Arc::new(table)));
        }
        for glance in glances {
            let id = glance.game;
            if here.recent.set_seated_elsewhere(id, glance.seated_elsewhere) {
                here.company.publish(id, Company::CameOrWent);
            }
            if site.bus.link.is_some() && glance.seated_here != seated_here(site, id) {
                here.untold.mark([id]);
            }
        }
    }
    Ok(())
}

/// Forgets old news, and the games that nobody here watches or is likely to move in.
pub async fn tidy(site: &Site) -> Result<(), Error> {
    let (watched, now) = (site.bus.here.games.watched(), site.clock.now());
    // A game that has just changed is kept for a socket that has read it and not yet subscribed.
    site.bus.here.recent.retain(|table| {
        watched.contains(&table.id) || now < table.deadline().unwrap_or(table.turn_start + JOINING)
    });
    Ok(site.store.forget_player_news(site.clock.wall() - NEWS_KEPT).await?)
}

fn seated_here(site: &Site, id: GameId) -> Seated {
    Side::BOTH.map(|side| site.seated.is_here((id, side)))
}
