//! The staff's ranks, and the log of what they have done.

use sholo_guti_model::{
    PlayerId,
    moderation::{LogEntry, Staff},
    time::WallTime,
};
use sqlx::{Row, any::AnyRow};

use crate::{Connection, StoreError, Transaction, connection::parsed};

impl Connection {
    pub async fn rank_of(&mut self, player: PlayerId) -> Result<Option<Staff>, StoreError> {
        let find = "SELECT staff FROM players WHERE id = $1 AND staff IS NOT NULL";
        self.optional(sqlx::query(find).bind(player.0), |row| parsed(row, "staff")).await
    }

    /// The latest actions, the latest first.
    pub async fn staff_log(&mut self, limit: usize) -> Result<Vec<LogEntry>, StoreError> {
        let find = sqlx::query("SELECT * FROM staff_log ORDER BY number DESC LIMIT $1");
        let read = |row: &AnyRow| {
            Ok(LogEntry {
                at: WallTime(row.try_get("done_at")?),
                by: row.try_get("actor")?,
                action: row.try_get("action")?,
                subject: row.try_get("subject")?,
                detail: row.try_get("detail")?,
            })
        };
        self.all_sound(find.bind(limit as i64), read).await
    }
}

impl Transaction {
    pub async fn save_rank(
        &mut self,
        player: PlayerId,
        rank: Option<Staff>,
    ) -> Result<(), StoreError> {
        let save = sqlx::query("UPDATE players SET staff = $2 WHERE id = $1");
        self.run(save.bind(player.0).bind(rank.map(Staff::code))).await.map(drop)
    }

    pub async fn add_to_staff_log(&mut self, entry: LogEntry) -> Result<(), StoreError> {
        let add = sqlx::query(
            "INSERT INTO staff_log (number, done_at, actor, action, subject, detail)
             SELECT COALESCE(MAX(number), 0) + 1, $1, $2, $3, $4, $5 FROM staff_log",
        );
        let LogEntry { at, by, action, subject, detail } = entry;
        self.run(add.bind(at.0).bind(by).bind(action).bind(subject).bind(detail)).await.map(drop)
    }

    pub async fn forget_staff_log(&mut self, before: WallTime) -> Result<(), StoreError> {
        self.run(sqlx::query("DELETE FROM staff_log WHERE done_at < $1").bind(before.0))
            .await
            .map(drop)
    }
}
