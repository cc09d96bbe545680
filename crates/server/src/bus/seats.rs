//! Which players have their game open, on this node and on others.
//!
//! Nodes write that in the database, and the bus says only that it has changed.

use sholo_guti_model::GameId;
use sholo_guti_rules::Side;
use sholo_guti_store::{Seated, SeatsAt, StoreError};

use super::{Bus, GameEvent, Message, marked::Marked};
use crate::presence::Presence;

const GAMES_AT_ONCE: usize = 1000;

#[derive(Default)]
pub(super) struct Seats {
    here: Presence<(GameId, Side)>,
    /// The games at which a player has come or gone here, of which other nodes have yet to learn.
    presence_to_send: Marked<GameId>,
    /// The games at which a player has come or gone on another node.
    pub presence_to_read: Marked<GameId>,
}

impl Bus {
    /// Which players have the game open on any node.
    pub fn seated(&self, id: GameId) -> Seated {
        let (here, elsewhere) = (self.seated_here(id), self.local.cache.seated_elsewhere(id));
        [0, 1].map(|side| here[side] || elsewhere[side])
    }

    /// Reads who has a game open that this node has just subscribed to. Returns whether another
    /// node may have changed the game just before that, so that it must be read again.
    pub async fn join_game(&self, id: GameId) -> Result<bool, StoreError> {
        self.read_seats(&[id]).await.map(|()| self.link.is_some())
    }

    /// Counts one more socket of a player's on their game.
    pub fn sit_down(&self, id: GameId, side: Side) {
        self.local.seats.here.enter((id, side));
        self.presence_changed(id);
    }

    /// Counts one socket fewer. Returns whether it was the player's last on any node.
    pub fn stand_up(&self, id: GameId, side: Side) -> bool {
        self.local.seats.here.leave((id, side));
        self.presence_changed(id);
        !self.seated(id)[side as usize]
    }

    /// Tells the other nodes who came or went here, and reads who did there.
    pub async fn exchange_seats(&self) -> Result<(), StoreError> {
        let (seats, node, Some(link)) = (&self.local.seats, self.node, &self.link) else {
            return Ok(());
        };
        let games = seats.presence_to_send.take();
        if !games.is_empty() {
            let rows: Vec<_> = games.iter().map(|&id| (id, self.seated_here(id))).collect();
            let saved = self.store.read(async move |db| db.save_seats(node, &rows).await).await;
            saved.inspect_err(|_| seats.presence_to_send.mark(games.iter().copied()))?;
            games.into_iter().for_each(|id| link.tell_game(id, &Message::PresenceChanged));
        }
        self.read_seats(&seats.presence_to_read.take()).await
    }

    /// Clears away the seats of nodes that are gone, and reads those of every watched game.
    pub async fn check_seats(&self) -> Result<(), StoreError> {
        if self.link.is_some() {
            let node = self.node;
            self.store.read(async move |db| db.register_node(node).await).await?;
        }
        self.read_seats(&self.watched_games()).await
    }

    /// Reads who has these games open on other nodes, and checks what is stored of this one.
    async fn read_seats(&self, games: &[GameId]) -> Result<(), StoreError> {
        for games in games.chunks(GAMES_AT_ONCE).filter(|_| self.link.is_some()) {
            let (node, games) = (self.node, games.to_vec());
            let stored = self.store.read(async move |db| db.seats(node, &games).await).await?;
            for SeatsAt { game, here, elsewhere } in stored {
                if self.local.cache.set_seated_elsewhere(game, elsewhere) {
                    self.local.game_events.publish(game, GameEvent::PresenceChanged);
                }
                if here != self.seated_here(game) {
                    self.local.seats.presence_to_send.mark([game]);
                }
            }
        }
        Ok(())
    }

    fn presence_changed(&self, id: GameId) {
        self.local.game_events.publish(id, GameEvent::PresenceChanged);
        self.local.seats.presence_to_send.mark(self.link.as_ref().map(|_| id));
    }

    fn seated_here(&self, id: GameId) -> Seated {
        Side::BOTH.map(|side| self.local.seats.here.contains((id, side)))
    }
}
