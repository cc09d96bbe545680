//! What one node tells the others about a game.

use std::{error::Error, sync::Arc};

use serde::{Deserialize, Serialize};
use sholo_guti_model::{GameId, game::GameState};
use sholo_guti_store::GameRow;

use super::{GameEvent, Local};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Message {
    /// The whole game, so that the nodes that hear it need not read it.
    Game(Box<GameRow>),
    /// The codes of a side and of its remark.
    Remark(String, String),
    PresenceChanged,
}

impl Message {
    pub fn of_game(game: &GameState) -> Message {
        Message::Game(Box::new(game.into()))
    }

    /// Reads another node's message, and hands it to this node's sockets.
    pub fn deliver(
        json: &[u8],
        id: GameId,
        to: &Local,
    ) -> Result<(), Box<dyn Error + Send + Sync>> {
        match serde_json::from_slice(json)? {
            Message::Game(row) => to.offer_game(&Arc::new(row.to_game()?)),
            Message::Remark(side, remark) => {
                to.game_events.publish(id, GameEvent::Remark(side.parse()?, remark.parse()?));
            }
            Message::PresenceChanged => to.seats.presence_to_read.mark([id]),
        }
        Ok(())
    }
}
