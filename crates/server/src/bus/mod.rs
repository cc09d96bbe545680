//! Carries news of stored changes to the sockets that wait for it.
//!
//! Every message stands for a whole state, so a slow reader may miss all but the last.

mod topics;

use std::sync::Arc;

use tokio::sync::watch;

pub use self::topics::Subscription;
use self::topics::Topics;
use crate::{
    accounts::PlayerId,
    lobby::Seekers,
    play::{GameId, Table, company::Company},
};

#[derive(Default)]
pub struct Bus {
    games: Topics<GameId, Arc<Table>>,
    company: Topics<GameId, Company>,
    players: Topics<PlayerId, ()>,
    lobby: watch::Sender<Seekers>,
}

impl Bus {
    /// Racing changes may be published out of order: readers keep the highest version.
    pub fn publish_game(&self, table: &Arc<Table>) {
        self.games.publish(table.id, Arc::clone(table));
    }

    pub fn watch_game(&self, id: GameId) -> Subscription<GameId, Arc<Table>> {
        self.games.subscribe(id)
    }

    pub fn publish_company(&self, id: GameId, news: Company) {
        self.company.publish(id, news);
    }

    pub fn watch_company(&self, id: GameId) -> Subscription<GameId, Company> {
        self.company.subscribe(id)
    }

    /// Says that a player's rating, games, seek or sign-ins changed. Readers ask the store how.
    pub fn publish_player(&self, id: PlayerId) {
        self.players.publish(id, ());
    }

    pub fn watch_player(&self, id: PlayerId) -> Subscription<PlayerId, ()> {
        self.players.subscribe(id)
    }

    /// Wakes the readers only if they differ from the last.
    pub fn publish_lobby(&self, seekers: Seekers) {
        self.lobby.send_if_modified(|last| std::mem::replace(last, seekers) != *last);
    }

    pub fn watch_lobby(&self) -> watch::Receiver<Seekers> {
        self.lobby.subscribe()
    }
}
