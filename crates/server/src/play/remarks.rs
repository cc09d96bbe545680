//! Greetings and reactions, which pass between a game's players and are not kept.

use sholo_guti_model::{GameId, PlayerId, Refusal, Remark, game::Actor, limits::LimitedAction};
use sholo_guti_store::Error;

use super::Play;
use crate::limits::Limits;

impl Play {
    /// Sends a player's remark to the game's sockets.
    pub async fn remark(
        &self,
        limits: &Limits,
        id: GameId,
        player: PlayerId,
        remark: Remark,
    ) -> Result<(), Error> {
        let game = self.game(id).await?;
        let side = game.side_of(Actor::Person(player))?;
        limits.allow(LimitedAction::Greeting(player))?;
        if let Some(opponent) = game.opponent_of(player)
            && self.store.read(async move |db| db.is_blocked([player, opponent]).await).await?
        {
            return Err(Refusal::NotAccepted.into());
        }
        self.bus.publish_remark(id, side, remark);
        Ok(())
    }
}
