//! Keeping the games that a player has finished on a device.

use sholo_guti_model::{
    PlayerId,
    limits::{Address, LimitedAction},
    own_game::{MOST_KEPT, OwnGame, Submitted},
};
use sholo_guti_store::{Error, Lock, OwnGamesCursor, OwnGamesPage, StoreError};

use super::Accounts;
use crate::standing;

/// The game that a player has under a key.
pub enum Kept {
    Now(OwnGame),
    Already(OwnGame),
}

impl Accounts {
    pub async fn own_games(
        &self,
        player: PlayerId,
        after: Option<OwnGamesCursor>,
        limit: usize,
    ) -> Result<OwnGamesPage, StoreError> {
        self.store.read(async move |db| db.own_games(player, after, limit).await).await
    }

    /// Keeps a game, unless the player has one with its key. The address is charged by its length.
    pub async fn keep_own_game(
        &self,
        (address, player): (Address, PlayerId),
        submitted: Submitted,
    ) -> Result<Kept, Error> {
        // It is replayed here, so that no move waits for that.
        let game = submitted.check(self.clock.wall())?;
        let (action, records) = (LimitedAction::NewRecord(address), game.records());
        self.limits.allow_many(action, records)?;
        let keep = self.changes.commit([Lock::player(player)], async move |change| {
            standing::find(change, player).await?.check_present()?;
            if let Some(earlier) = change.tx.own_game(player, &game.key).await? {
                return Ok(Kept::Already(earlier));
            }
            change.tx.save_own_game(player, &game).await?;
            change.tx.remove_own_games_beyond(player, MOST_KEPT).await?;
            Ok(Kept::Now(game))
        });
        let kept = keep.await;
        if !matches!(kept, Ok(Kept::Now(_))) {
            self.limits.give_back(action, records);
        }
        kept
    }
}
