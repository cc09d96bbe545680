//! What passes between a game's players and is not kept.

use sholo_guti_model::{GameId, Phrase, PlayerId, game::Actor, limits::LimitedAction};
use sholo_guti_store::Error;

use super::Play;
use crate::limits::Limits;

impl Play {
    /// Sends a player's greeting to the game's sockets.
    pub async fn greet(
        &self,
        limits: &Limits,
        id: GameId,
        player: PlayerId,
        phrase: Phrase,
    ) -> Result<(), Error> {
        let side = self.game(id).await?.side_of(Actor::Person(player))?;
        limits.allow(LimitedAction::Greeting(player))?;
        self.bus.publish_greeting(id, side, phrase);
        Ok(())
    }
}
