//! Seeks: people who wait for an opponent, paired by minutes, first come first served.

mod presence;

use std::{collections::HashMap, sync::Arc, time::Duration};

use sholo_guti_rules::Minutes;

pub use self::presence::Presence;
use crate::{
    accounts::{Player, PlayerId},
    error::Error,
    play::{self, GameId, Seat, Table},
    site::Site,
    time::ServiceTime,
};

/// A seek lapses this long after it was last renewed.
const SEEK_LIFE: Duration = Duration::from_secs(15);

/// The seek of a player who is here is renewed once it has no more than this left.
const RENEWED_WITHIN: Duration = Duration::from_secs(10);

/// How many seek each clock, in the order of `Minutes::ALL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting(pub [i64; 4]);

/// Who seeks which clock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seekers(HashMap<PlayerId, Minutes>);

impl Seekers {
    fn at(seeks: &[Seek], now: ServiceTime) -> Seekers {
        let alive = seeks.iter().filter(|seek| seek.deadline > now);
        Seekers(alive.map(|seek| (seek.player, seek.minutes)).collect())
    }

    /// A player is told only of others, or their own seek would look like an opponent.
    pub fn count_without(&self, reader: Option<PlayerId>) -> Waiting {
        let others = || self.0.iter().filter(|&(&player, _)| Some(player) != reader);
        Waiting(Minutes::ALL.map(|clock| others().filter(|&(_, &m)| m == clock).count() as i64))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Seek {
    pub player: PlayerId,
    pub minutes: Minutes,
    pub deadline: ServiceTime,
}

/// What became of a seek.
pub enum Sought {
    Waiting,
    Paired(Box<Table>),
    /// The player has a live game against a person already.
    Playing(GameId),
}

/// Pairs the player with whoever has waited longest, or leaves them waiting.
pub async fn seek(
    site: &Arc<Site>,
    player: PlayerId,
    minutes: Minutes,
) -> Result<Option<Arc<Table>>, Error> {
    let (now, wall) = (site.clock.now(), site.clock.wall());
    let lay_table = move |players: [Player; 2]| {
        let mut seats = players.map(Seat::person);
        if rand::random() {
            seats.reverse();
        }
        Table::new(seats, minutes, now, wall)
    };
    let seek = Seek { player, minutes, deadline: now + SEEK_LIFE };
    match site.store.pair_or_wait(seek, now, lay_table).await? {
        Sought::Waiting => {
            site.bus.publish_player(player);
            Ok(None)
        }
        Sought::Paired(table) => {
            let table = Arc::from(table);
            play::announce(site, &table);
            Ok(Some(table))
        }
        // A client that only renews its seek learns of its game this way.
        Sought::Playing(id) => match play::table(site, id).await? {
            table if table.has_moved(player) => Err(Error::AlreadyPlaying),
            table => Ok(Some(Arc::new(table))),
        },
    }
}

pub async fn withdraw(site: &Site, player: PlayerId) -> Result<(), Error> {
    if site.store.remove_seek(player).await? {
        site.bus.publish_player(player);
    }
    Ok(())
}

pub async fn waiting(site: &Site) -> Result<Waiting, Error> {
    Ok(Seekers::at(&site.store.seeks().await?, site.clock.now()).count_without(None))
}

/// Renews the seeks of those who are here, lets the others lapse, and publishes who waits.
///
/// Publishing here and not on each change keeps a busy lobby from flooding every socket.
pub async fn sweep(site: &Site) -> Result<(), Error> {
    let (seeks, now) = (site.store.seeks().await?, site.clock.now());
    site.bus.publish_lobby(Seekers::at(&seeks, now));
    for Seek { player, deadline, .. } in seeks {
        if deadline <= now {
            site.store.remove_lapsed_seek(player, now).await?;
            site.bus.publish_player(player);
        } else if deadline <= now + RENEWED_WITHIN && site.presence.is_here(player) {
            site.store.renew_seek(player, now + SEEK_LIFE).await?;
        }
    }
    Ok(())
}
