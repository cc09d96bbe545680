//! Another game between the same two people, offered at the end of one.

use std::{sync::Arc, time::Duration};

use sholo_guti_rules::Side;

use super::{Actor, GameId, Table, announce, table};
use crate::{accounts::PlayerId, error::Error, site::Site, time::ServiceTime};

const OFFER_LIFE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Offered { by: Side, until: ServiceTime },
    Begun(GameId),
}

impl Table {
    /// Leaves out an offer that has lapsed.
    pub fn rematch_at(&self, now: ServiceTime) -> Option<Rematch> {
        self.rematch.filter(|it| !matches!(*it, Rematch::Offered { until, .. } if until <= now))
    }

    pub fn with_rematch(&self, rematch: Option<Rematch>) -> Table {
        Table { version: self.version + 1, rematch, ..self.clone() }
    }
}

/// Accepts the opponent's offer if there is one, and otherwise makes one.
pub async fn want(site: &Arc<Site>, id: GameId, player: PlayerId) -> Result<Arc<Table>, Error> {
    loop {
        let (table, now) = (table(site, id).await?, site.clock.moment());
        let side = table.side_of(Actor::Person(player))?;
        let opponent = table.seat(!side).player().ok_or(Error::AgainstZen)?;
        if table.outcome.is_none() {
            return Err(Error::GameNotOver);
        }
        let stored = match table.rematch_at(now.service) {
            Some(Rematch::Begun(_)) => return Ok(Arc::new(table)),
            Some(Rematch::Offered { by, .. }) if by != side => {
                let begun = site.store.begin_rematch(table, [player, opponent], now).await?;
                begun.map(|[ended, new]| {
                    announce(site, &Arc::new(new));
                    Arc::new(ended)
                })
            }
            _ if site.store.plays_a_person(player).await? => return Err(Error::AlreadyPlaying),
            _ => {
                let offer = Rematch::Offered { by: side, until: now.service + OFFER_LIFE };
                store(site, &table, Some(offer)).await?
            }
        };
        if let Some(table) = stored {
            site.bus.publish_game(&table);
            return Ok(table);
        }
    }
}

/// Takes away an open offer, if `whose` picks the side that made it.
pub async fn drop_offer(
    site: &Site,
    id: GameId,
    player: PlayerId,
    whose: impl Fn(Side) -> bool,
) -> Result<Arc<Table>, Error> {
    loop {
        let table = table(site, id).await?;
        table.side_of(Actor::Person(player))?;
        match table.rematch_at(site.clock.now()) {
            Some(Rematch::Offered { by, .. }) if whose(by) => {}
            _ => return Ok(Arc::new(table)),
        }
        if let Some(table) = store(site, &table, None).await? {
            site.bus.publish_game(&table);
            return Ok(table);
        }
    }
}

/// `None` if another change came first.
async fn store(
    site: &Site,
    table: &Table,
    rematch: Option<Rematch>,
) -> Result<Option<Arc<Table>>, Error> {
    let next = Arc::new(table.with_rematch(rematch));
    Ok(site.store.save_rematch(Arc::clone(&next)).await?.then_some(next))
}
