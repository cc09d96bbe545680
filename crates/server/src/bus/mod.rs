//! Carries news of stored changes to the sockets that wait for it, on this node and on others.
//!
//! Every message stands for a whole state, so a slow reader may miss all but the last.

pub mod catch_up;
mod marked;
mod message;
mod nats;
mod recent;
mod topics;

use std::sync::Arc;

use tokio::sync::watch;

use self::{marked::Marked, message::Message, recent::Recent, topics::Topics};
pub use self::{
    nats::{Link, Nats},
    topics::{Row, Subscription},
};
use crate::{
    accounts::PlayerId,
    lobby::Seekers,
    play::{GameId, Table, company::Company},
};

pub struct Bus {
    pub here: Arc<Here>,
    /// To the other nodes, if there may be any.
    pub link: Option<Link>,
    lobby: watch::Sender<Seekers>,
}

/// The part of the bus that reaches this node's own sockets.
#[derive(Default)]
pub struct Here {
    pub games: Topics<GameId, Arc<Table>>,
    pub company: Topics<GameId, Company>,
    pub players: Topics<PlayerId, ()>,
    pub recent: Recent,
    /// The games at which a player has come or gone on another node.
    pub reseated: Marked<GameId>,
    /// Those at which one has come or gone here, of which the other nodes have yet to learn.
    pub untold: Marked<GameId>,
}

impl Here {
    /// For a game that was read or heard of, and that the sockets may well have had already.
    pub fn offer_game(&self, table: &Arc<Table>) {
        if self.recent.keep(table) {
            self.games.publish(table.id, Arc::clone(table));
        }
    }
}

impl Bus {
    pub fn new(link: Option<Link>) -> Bus {
        Bus { here: Arc::default(), link, lobby: watch::Sender::default() }
    }

    /// Racing changes may be published out of order: readers keep the highest version.
    pub fn publish_game(&self, table: &Arc<Table>) {
        self.here.recent.keep(table);
        self.here.games.publish(table.id, Arc::clone(table));
        self.link.as_ref().inspect(|link| link.tell_game(table.id, &Message::of_game(table)));
    }

    pub fn watch_game(&self, id: GameId, row: Row) -> Subscription<GameId, Arc<Table>> {
        let listen = || Some(self.link.as_ref()?.listen_to_game(id, Arc::clone(&self.here)));
        self.here.games.subscribe(id, row, listen)
    }

    pub fn publish_company(&self, id: GameId, news: Company) {
        self.here.company.publish(id, news);
        match (&self.link, news) {
            (Some(link), Company::Greeting(side, phrase)) => {
                link.tell_game(id, &Message::Greeting(side.code().to_owned(), phrase));
            }
            (Some(_), Company::CameOrWent) => self.here.untold.mark([id]),
            (None, _) => {}
        }
    }

    /// News from other nodes comes only while the game itself is watched too.
    pub fn watch_company(&self, id: GameId, row: Row) -> Subscription<GameId, Company> {
        self.here.company.subscribe(id, row, || None)
    }

    /// Says that a player's rating, games, seek or sign-ins changed. Readers ask the store how.
    pub fn publish_player(&self, id: PlayerId) {
        self.here.players.publish(id, ());
        self.link.as_ref().inspect(|link| link.tell_player(id));
    }

    pub fn watch_player(&self, id: PlayerId) -> Subscription<PlayerId, ()> {
        let listen = || Some(self.link.as_ref()?.listen_to_player(id, Arc::clone(&self.here)));
        self.here.players.subscribe(id, Row::Front, listen)
    }

    /// Wakes the readers only if they differ from the last. Each node reads the lobby for itself.
    pub fn publish_lobby(&self, seekers: Seekers) {
        self.lobby.send_if_modified(|last| std::mem::replace(last, seekers) != *last);
    }

    pub fn watch_lobby(&self) -> watch::Receiver<Seekers> {
        self.lobby.subscribe()
    }
}
