//! The staff's ranks, and the log of what they have done.

use sholo_guti_model::{
    PlayerId,
    moderation::{LogEntry, Staff},
    time::{ServiceTime, WallTime},
};
use sqlx::any::AnyRow;

use crate::{
    Connection, StoreError, Transaction,
    rows::{Row, get, row},
};

row! {
    struct LogRow in "staff_log" by "number" {
        number: i64,
        done_at: WallTime,
        actor: Option<String>,
        action: String,
        subject: String,
        detail: String,
        expiry: ServiceTime,
        actor_id: Option<PlayerId>,
        subject_id: Option<PlayerId>,
    }
}

impl Connection {
    pub async fn rank_of(&mut self, player: PlayerId) -> Result<Option<Staff>, StoreError> {
        let find = "SELECT staff FROM players WHERE id = $1 AND staff IS NOT NULL";
        self.optional(sqlx::query(find).bind(player.0), |row| get(row, "staff")).await
    }

    pub async fn has_operator(&mut self) -> Result<bool, StoreError> {
        let find = sqlx::query("SELECT id FROM players WHERE staff = 'operator' LIMIT 1");
        Ok(self.optional(find, |_| Ok(())).await?.is_some())
    }

    /// The names of the operators, and then of the moderators.
    pub async fn staff(&mut self) -> Result<Vec<(String, Staff)>, StoreError> {
        let find =
            "SELECT name, staff FROM players WHERE staff IS NOT NULL ORDER BY staff DESC, name";
        self.all_sound(sqlx::query(find), |row| Ok((get(row, "name")?, get(row, "staff")?))).await
    }

    /// The latest actions, the latest first.
    pub async fn staff_log(&mut self, limit: usize) -> Result<Vec<LogEntry>, StoreError> {
        let find = sqlx::query("SELECT * FROM staff_log ORDER BY number DESC LIMIT $1");
        self.all_sound(find.bind(limit as i64), read_entry).await
    }

    /// How many games the voiding with this entry has voided.
    pub async fn voided_count(&mut self, number: i64) -> Result<usize, StoreError> {
        let find =
            sqlx::query("SELECT CAST(detail AS BIGINT) AS games FROM staff_log WHERE number = $1");
        self.one(find.bind(number), |row| get(row, "games")).await
    }

    /// What the staff have done to a player, and what the player has done as one of them.
    pub async fn staff_log_of(&mut self, player: PlayerId) -> Result<Vec<LogEntry>, StoreError> {
        let find =
            "SELECT * FROM staff_log WHERE subject_id = $1 OR actor_id = $1 ORDER BY number DESC";
        self.all_sound(sqlx::query(find).bind(player.0), read_entry).await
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

    /// Adds an entry, and returns its number.
    pub async fn add_to_staff_log(&mut self, entry: LogEntry) -> Result<i64, StoreError> {
        let LogEntry {
            at: done_at,
            by: actor,
            action,
            subject,
            detail,
            expiry,
            actor: actor_id,
            player: subject_id,
        } = entry;
        let number = self.next_number("staff_log").await?;
        let row = LogRow {
            number,
            done_at,
            actor,
            action,
            subject,
            detail,
            expiry,
            actor_id,
            subject_id,
        };
        self.insert(&[row]).await.map(|()| number)
    }

    pub async fn add_to_voided_count(&mut self, number: i64, games: u64) -> Result<(), StoreError> {
        let add = "UPDATE staff_log SET detail = CAST(CAST(detail AS BIGINT) + $2 AS TEXT) WHERE number = $1";
        self.run(sqlx::query(add).bind(number).bind(games.cast_signed())).await.map(drop)
    }

    pub async fn forget_staff_log(&mut self, now: ServiceTime) -> Result<(), StoreError> {
        let forget = sqlx::query("DELETE FROM staff_log WHERE expiry <= $1");
        self.run(forget.bind(now.0)).await.map(drop)
    }
}

fn read_entry(row: &AnyRow) -> sqlx::Result<LogEntry> {
    let LogRow {
        done_at: at,
        actor: by,
        action,
        subject,
        detail,
        expiry,
        actor_id: actor,
        subject_id: player,
        ..
    } = Row::read(row)?;
    Ok(LogEntry { at, by, action, subject, detail, expiry, actor, player })
}
