//! Games in play. Every change goes one way: read, decide, store if unchanged, publish.

pub mod company;
mod quick;
mod record;
pub mod rematch;
mod seat;
mod table;

use std::sync::Arc;

use futures_util::future::join_all;
use sholo_guti_engine::Level;
use sholo_guti_rules::{Minutes, Side};

pub use self::{
    quick::move_quickly,
    rematch::Rematch,
    seat::{Actor, Seat},
    table::{Action, Table, ZEN_TAKEN_UP_AFTER},
};
pub use crate::id::GameId;
use crate::{accounts::PlayerId, error::Error, site::Site, time::ServiceTime, zen};

/// So many overdue games are ended together, and share their commits.
const SWEPT_AT_ONCE: usize = 256;

pub async fn table(site: &Site, id: GameId) -> Result<Table, Error> {
    site.store.game(id).await?.ok_or(Error::NoSuchGame)
}

pub async fn start_against_zen(
    site: &Arc<Site>,
    player: PlayerId,
    side: Side,
    level: Level,
    minutes: Minutes,
) -> Result<Arc<Table>, Error> {
    let now = site.clock.moment();
    let lay_table = move |player| {
        let mut seats = [Seat::person(player), Seat::zen(level)];
        seats.rotate_left(side as usize);
        Table::new(seats, minutes, now)
    };
    let table = site.store.start_against_zen(player, lay_table).await?;
    let table = Arc::new(table.ok_or(Error::AlreadyPlaying)?);
    announce(site, &table);
    Ok(table)
}

/// Applies an action, and answers once it is on disk.
pub async fn act(site: &Arc<Site>, id: GameId, action: Action) -> Result<Arc<Table>, Error> {
    loop {
        let table = table(site, id).await?;
        let Some(next) = table.after(&action, site.clock.now())? else {
            // A move that is sent again may be one whose commit this node never heard back from.
            let table = Arc::new(table);
            site.bus.here.offer_game(&table);
            return Ok(table);
        };
        let next = Arc::new(next);
        if site.store.save_game(Arc::clone(&next)).await? {
            announce(site, &next);
            return Ok(next);
        }
        // Another change came first. The action is judged again against that one.
    }
}

/// Tells everyone whom a stored game concerns, Zen included.
pub fn announce(site: &Arc<Site>, table: &Arc<Table>) {
    site.bus.publish_game(table);
    site.metrics.games_started.inc_by(u64::from(table.version == 1));
    site.metrics.games_ended.inc_by(u64::from(table.outcome.is_some()));
    if table.game.moves().is_empty() || table.outcome.is_some() {
        table.people().for_each(|(_, player)| site.bus.publish_player(player));
    }
    zen::take_turn(site, table);
}

/// Among the games with a deadline by `horizon`, ends the overdue and hands Zen its turns.
pub async fn sweep(site: &Arc<Site>, horizon: ServiceTime) -> Result<(), Error> {
    let attend = async |id: GameId| -> Result<(), Error> {
        let table = act(site, id, Action::CallTime).await?;
        let until = site.clock.now() + ZEN_TAKEN_UP_AFTER;
        if table.zen_to_move().is_some() && site.store.claim_turn(&table, horizon, until).await? {
            zen::take_turn(site, &table);
        }
        Ok(())
    };
    let mut due = site.store.games_due(horizon).await?;
    due.retain(|&id| !site.zen.is_thinking_about(id));
    if !due.is_empty() {
        // The time may have gone in an outage that only the next heartbeat gives back.
        site.clock.beat(&site.store).await?;
    }
    // One game that cannot be read must not keep the others from ending.
    let mut result = Ok(());
    for ids in due.chunks(SWEPT_AT_ONCE) {
        let results = join_all(ids.iter().copied().map(&attend)).await;
        result = results.into_iter().fold(result, Result::and);
    }
    result
}
