//! The pairs of accounts that may be trading wins.

use std::time::Duration;

use sholo_guti_model::{
    moderation::{LEAST_PAIR_GAMES, PAIRS_WITHIN},
    time::{WallTime, millis},
};
use sholo_guti_store::{Error, Lock, Pair, StoreError};

use super::{LONGEST_LIST, Moderation};
use crate::changes::Change;

const WINDOW_MOVES_EVERY: Duration = Duration::from_hours(1);

impl Moderation {
    pub async fn pairs(&self) -> Result<Vec<Pair>, StoreError> {
        self.store.read(async |db| db.top_pairs(LEAST_PAIR_GAMES.into(), LONGEST_LIST).await).await
    }

    /// Drops the games that have grown too old, or takes them up again if the clock was set back.
    pub(super) async fn move_pair_window(&self) -> Result<(), Error> {
        let WallTime(start) = self.clock.wall() - PAIRS_WITHIN;
        let goal = WallTime(start - start % millis(WINDOW_MOVES_EVERY));
        while self.store.read(async |db| db.pair_window().await).await? != goal {
            self.changes
                .commit([Lock::PAIRS], async move |change| step(change, goal).await)
                .await?;
        }
        Ok(())
    }
}

async fn step(change: &mut Change<'_>, goal: WallTime) -> Result<(), Error> {
    let from = change.tx.pair_window().await?;
    let to = change.tx.step_of_pair_window(from, goal).await?;
    // A game that ended meanwhile would be judged by the old window.
    let playing = change.tx.playing_since(from, to).await?;
    change.tx.lock(playing.into_iter().map(Lock::player)).await?;
    Ok(change.tx.move_pair_window(from, to).await?)
}
