//! Seeks: people who wait for an opponent, paired by minutes, first come first served.

pub mod invitations;

use std::{collections::HashMap, sync::Arc, time::Duration};

use sholo_guti_rules::Minutes;

use crate::{
    accounts::{Membership, PlayerId, SignIn},
    error::Error,
    play::{self, GameId, Table},
    site::Site,
    time::ServiceTime,
};

/// A seek lapses this long after it was last renewed.
const SEEK_LIFE: Duration = Duration::from_secs(15);

/// The seek of a player who is here is renewed once it has no more than this left.
const RENEWED_WITHIN: Duration = Duration::from_secs(10);

/// How long other nodes have to renew a lapsed seek, if its owner has a page open there.
const RENEWED_ELSEWHERE_WITHIN: Duration = Duration::from_secs(2);

/// From the third abandoned game in a row a player waits, and twice as long for each further one.
const ABANDONED_FREELY: i64 = 2;
const FIRST_DELAY: Duration = Duration::from_secs(30);
const MOST_DOUBLINGS: i64 = 4;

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
    /// Whether pairing calls off the player's game against Zen.
    pub leave_zen: bool,
}

/// What became of a seek.
pub enum Sought {
    Waiting,
    /// The new game, and the games against Zen that it called off.
    Paired(Box<Table>, Vec<Table>),
    /// The player has a live game against a person already.
    Playing(GameId),
}

/// Pairs the player with whoever has waited longest, or leaves them waiting.
pub async fn seek(
    site: &Arc<Site>,
    SignIn { player, membership, .. }: SignIn,
    minutes: Minutes,
    leave_zen: bool,
) -> Result<Option<Arc<Table>>, Error> {
    // Whoever seeks expects a rated game, which a guest cannot give them.
    if membership != Membership::Account {
        return Err(Error::AccountNeeded);
    }
    if site.limits.are_on {
        check_delay(site, player).await?;
    }
    let now = site.clock.moment();
    let seek = Seek { player, minutes, deadline: now.service + SEEK_LIFE, leave_zen };
    match site.store.pair_or_wait(seek, now).await? {
        Sought::Waiting => {
            site.bus.publish_player(player);
            Ok(None)
        }
        Sought::Paired(table, called_off) => {
            called_off.into_iter().for_each(|left| play::announce(site, &Arc::new(left)));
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

async fn check_delay(site: &Site, player: PlayerId) -> Result<(), Error> {
    let Some((in_a_row, latest)) = site.store.abandoned_games(player).await? else { return Ok(()) };
    let doublings = (in_a_row - ABANDONED_FREELY - 1).min(MOST_DOUBLINGS);
    let Ok(doublings) = u32::try_from(doublings) else { return Ok(()) };
    match (latest + FIRST_DELAY * 2_u32.pow(doublings)).since(site.clock.now()) {
        Duration::ZERO => Ok(()),
        wait => Err(Error::SeekDelayed(wait)),
    }
}

pub async fn withdraw(site: &Site, player: PlayerId) -> Result<(), Error> {
    if site.store.remove_seek(player).await? {
        site.bus.publish_player(player);
    }
    Ok(())
}

/// The player's last page on this node has closed.
pub async fn leave(site: &Site, player: PlayerId) -> Result<(), Error> {
    if site.bus.link.is_none() {
        return withdraw(site, player).await;
    }
    Ok(site.store.lapse_seek(player, site.clock.now()).await?)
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
    let grace = if site.bus.link.is_some() { RENEWED_ELSEWHERE_WITHIN } else { Duration::ZERO };
    for Seek { player, deadline, .. } in seeks {
        if deadline + grace <= now {
            site.store.remove_lapsed_seek(player, now).await?;
            site.bus.publish_player(player);
        } else if deadline <= now + RENEWED_WITHIN && site.online.is_here(player) {
            site.store.renew_seek(player, now + SEEK_LIFE).await?;
            if deadline <= now {
                site.bus.publish_player(player);
            }
        }
    }
    Ok(())
}
