//! The players who changed lately. Triggers write them down, whichever process changed them.

use super::{Store, StoreError};
use crate::{accounts::PlayerId, time::WallTime};

impl Store {
    /// The entries after the one with this number, in order.
    pub async fn player_news(&self, after: i64) -> Result<Vec<(i64, PlayerId)>, StoreError> {
        let news =
            sqlx::query_as("SELECT id, player_id FROM player_news WHERE id > $1 ORDER BY id");
        let news = news.bind(after).fetch_all(&self.readers).await?;
        Ok(news.into_iter().map(|(id, player)| (id, PlayerId(player))).collect())
    }

    pub async fn forget_player_news(&self, before: WallTime) -> Result<(), StoreError> {
        let forget =
            move || sqlx::query("DELETE FROM player_news WHERE written_at < $1").bind(before.0);
        self.writer.execute(forget).await.map(drop)
    }
}
