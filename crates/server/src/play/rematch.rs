//! Offering, accepting and declining a rematch.

use std::sync::Arc;

use sholo_guti_model::{
    GameId, PlayerId, Refusal,
    game::{Actor, Against, Contender, GameState, RematchStep, Sides},
};
use sholo_guti_store::{Error, Lock};

use super::Play;
use crate::lifecycle;

impl Play {
    /// Accepts the opponent's offer if there is one, and otherwise makes one. Returns the
    /// finished game.
    pub async fn ask_for_rematch(
        &self,
        id: GameId,
        player: PlayerId,
        leave_zen: bool,
    ) -> Result<Arc<GameState>, Error> {
        let ask = self.changes.commit([Lock::player(player)], async move |change| {
            let game = change.tx.lock_game(id).await?.ok_or(Refusal::NoSuchGame)?;
            let step = game.ask_for_rematch(player, leave_zen, change.now.service)?;
            if let Some(opponent) = game.opponent_of(player) {
                lifecycle::check_unblocked(change, [player, opponent]).await?;
                let opponent = change.tx.player(opponent).await?;
                if matches!(step, RematchStep::Offer(_)) {
                    opponent
                        .filter(|player| player.check_present().is_ok())
                        .ok_or(Refusal::NotAccepted)?;
                    game.seats[0].circle.check_meets(game.seats[1].circle)?;
                }
            }
            let next = match step {
                RematchStep::AlreadyBegun => return Ok(Arc::new(game)),
                RematchStep::Offer(offered) => {
                    let entrant = lifecycle::entrant(change, player, Against::Person).await?;
                    entrant.check_free(Against::Person)?;
                    lifecycle::check_not_stopping(change).await?;
                    *offered
                }
                RematchStep::Accept { opponent, offer } => {
                    let entrant = lifecycle::entrant(change, player, Against::Person).await?;
                    let accepter = Contender::Person { entrant, leave_zen };
                    // The opponent may have gone on to another game, which is not ours to clear.
                    let entrant =
                        change.tx.entrant(opponent).await?.ok_or(Refusal::NoSuchPlayer)?;
                    let both =
                        [accepter, Contender::Person { entrant, leave_zen: offer.leave_zen }];
                    let terms = game.rematch_terms();
                    game.followed_by(
                        lifecycle::start(change, terms, both, Sides::ByChance).await?.id,
                    )
                }
            };
            lifecycle::save_rematch(change, next).await
        });
        ask.await
    }

    /// Withdraws the player's offer, or declines their opponent's. Returns the finished game.
    pub async fn refuse_rematch(
        &self,
        id: GameId,
        player: PlayerId,
    ) -> Result<Arc<GameState>, Error> {
        let refuse = self.changes.commit([Lock::player(player)], async move |change| {
            let game = change.tx.lock_game(id).await?.ok_or(Refusal::NoSuchGame)?;
            match game.refuse_rematch(game.side_of(Actor::Person(player))?, change.now.service) {
                Some(next) => lifecycle::save_rematch(change, next).await,
                None => Ok(Arc::new(game)),
            }
        });
        refuse.await
    }

    /// Withdraws the offer of a player who has closed their last page on the game.
    pub async fn leave_game(&self, id: GameId, player: PlayerId) -> Result<(), Error> {
        if self.bus.cached_game(id).is_none_or(|game| game.rematch.offer.is_none()) {
            return Ok(());
        }
        self.changes
            .commit([Lock::player(player)], async move |change| {
                lifecycle::withdraw_offer(change, id, player).await
            })
            .await
    }
}
