//! Each player's progress, as one row.

use sholo_guti_model::{
    PlayerId,
    progress::{Parts, Progress},
};
use sqlx::{Row, any::AnyRow};

use crate::{Connection, StoreError, Transaction, damage::log_once};

impl Connection {
    /// A player's progress.
    pub async fn progress(&mut self, owner: PlayerId) -> Result<Progress, StoreError> {
        let find = sqlx::query("SELECT version, parts FROM progress WHERE player_id = $1");
        let read = |row: &AnyRow| Ok((row.try_get(0)?, row.try_get::<String, _>(1)?));
        let Some((version, json)) = self.optional(find.bind(owner.0), read).await? else {
            return Ok(Progress::empty(owner));
        };
        Ok(Progress { owner, version, parts: read_parts(owner, &json) })
    }
}

/// Damaged parts read as none, so that the player's devices put them back.
pub(crate) fn read_parts(owner: PlayerId, json: &str) -> Parts {
    let log =
        |why: &_| log_once(format!("the progress of player {} cannot be read: {why}", owner.0));
    serde_json::from_str(json).inspect_err(log).unwrap_or_default()
}

impl Transaction {
    /// Stores a version of a player's progress. Returns false if another save has made it already.
    pub async fn save_progress(
        &mut self,
        owner: PlayerId,
        version: i64,
        parts_as_json: &str,
    ) -> Result<bool, StoreError> {
        let save = sqlx::query(
            "INSERT INTO progress (player_id, version, parts) VALUES ($1, $2, $3)
             ON CONFLICT (player_id) DO UPDATE SET version = $2, parts = $3
             WHERE progress.version = $2 - 1",
        );
        Ok(self.run(save.bind(owner.0).bind(version).bind(parts_as_json)).await? > 0)
    }
}
